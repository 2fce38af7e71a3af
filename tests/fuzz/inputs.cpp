// The reader of a described format. The first line is the `input` of a problem.json, and the rest is an input file.

#include <algorithm>

#include "solver/base/tokens.hpp"
#include "solver/custom/description.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace tilesmith {
namespace {

using Instances = std::vector<Instance>;

bool holds(const StrictReading& reading, const Instances& instances) {
    return std::holds_alternative<Instances>(reading) && std::get<Instances>(reading) == instances;
}

void fuzz_file(std::string_view text, const Problem& problem) {
    const StrictReading strict = read_strictly(text, problem, Range::unbounded);
    const StrictReading lenient = read_leniently(text, problem, Range::unbounded);
    if (const auto* const instances = std::get_if<Instances>(&strict)) {
        require(input_text(problem.input, *instances) == text, "what is read is written back as the same text");
        require(holds(lenient, *instances), "the lenient reader agrees on a valid file");
    }
    if (const auto* const instances = std::get_if<Instances>(&lenient))
        require(holds(read_strictly(input_text(problem.input, *instances), problem, Range::unbounded), *instances),
                "what is read leniently is written as a valid file");
    for (const StrictReading* const reading : {&strict, &lenient})
        if (const auto* const violation = std::get_if<Violation>(reading))
            require(
                violation->line >= 1 && violation->line <= std::ranges::count(text, '\n') + 1 && violation->column >= 1,
                "a violation has its place in the file");
}

}  // namespace
}  // namespace tilesmith

void fuzz(std::string_view bytes) {
    using namespace tilesmith;
    const std::string json = fmt::format(R"({{"solution": "a.cpp", "input": {}}})", take_until(bytes, '\n'));
    Problem problem{.name = "fuzzed"};
    allow_refusal([&] { problem.input = custom::read_description(json, "problem.json").input; });
    if (problem.input.is_described()) fuzz_file(bytes, problem);
}

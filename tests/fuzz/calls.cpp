// Pasted arguments. The first line is the `call` and the `input` of a problem.json, and the rest is the arguments.

#include "solver/base/tokens.hpp"
#include "solver/custom/description.hpp"
#include "solver/format/call_text.hpp"
#include "solver/format/strict_reader.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace tilesmith {
namespace {

void fuzz_arguments(std::string_view text, const Problem& problem) {
    const schema::Call& call = *problem.call;
    answer_of_literals(std::string(text), call);
    const std::string file = file_of_call_text(call, text);
    const StrictReading reading = read_by_format(file, problem.input);
    if (reading.index() != 0) return;
    std::vector<Record> records;
    for (const Instance& instance : std::get<0>(reading)) records.push_back({instance, &problem});
    const StrictReading again = read_by_format(file_of_call_text(call, call_text(call, records)), problem.input);
    require(again.index() == 0 && std::get<0>(again) == std::get<0>(reading), "printed arguments read back");
}

}  // namespace
}  // namespace tilesmith

void fuzz(std::string_view bytes) {
    using namespace tilesmith;
    const std::string json = fmt::format(R"({{"solution": "a.cpp", {}}})", take_until(bytes, '\n'));
    allow_refusal([&] {
        const custom::Description description = custom::read_description(json, "problem.json");
        Problem problem{.name = "fuzzed"};
        problem.input = description.input;
        problem.call = description.call;
        if (problem.call) schema::at_place("", [&] { fuzz_arguments(bytes, problem); });
    });
}

// The arithmetic of problem.json.

#include <array>
#include <optional>

#include "solver/model/formula.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace tilesmith {
namespace {

const std::vector<std::string> names{"rows", "cols", "k"};
constexpr Range any_result{-Range::unbounded, Range::unbounded};
constexpr std::array<Range, 3> ranges{{{1, 1000}, {-3, 4}, any_result}};

/// Writing spells out brackets and signs, so the text may become too long to read.
std::optional<Formula> written_and_read(const Formula& formula) {
    try {
        return Formula::parse(formula.write({[](int variable) { return names.at(variable); }}), names);
    } catch (const InputError& error) {
        require(std::string_view(error.what()).ends_with("too long for a formula"), "what is written can be read");
        return std::nullopt;
    }
}

void fuzz_formula(std::string_view text) {
    const Formula formula = Formula::parse(text, names);
    const std::optional<Formula> again = written_and_read(formula);
    const Range results = formula.over(ranges);
    require((results & any_result) == results, "no result is out of bounds");
    for (const int rows : {1, 7, 1000}) {
        for (const int cols : {-3, -1, 0, 1, 2, 4}) {
            for (const int k : {any_result.lo, -1, 0, 46'341, any_result.hi}) {
                const std::array values{rows, cols, k};
                const int result = formula(values);
                require(results.contains(result), "the range holds every result");
                require(!again || (*again)(values) == result, "the written form gives the same");
                require(formula.uses(2) || formula(std::array{rows, cols, 0}) == result,
                        "an unused name has no effect");
            }
        }
    }
}

}  // namespace
}  // namespace tilesmith

void fuzz(std::string_view bytes) {
    allow_refusal([&] { tilesmith::fuzz_formula(bytes); });
}

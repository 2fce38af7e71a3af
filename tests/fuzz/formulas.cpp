// The arithmetic of problem.json.

#include <array>

#include "solver/schema/builder.hpp"
#include "solver/schema/expression_parser.hpp"
#include "solver/schema/expression_text.hpp"
#include "solver/schema/outlook.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace tilesmith::schema {
namespace {

Tree three_values() {
    TreeBuilder builder;
    builder.written = {"rows", "cols", "k"};
    builder.declare({.name = "rows", .range = "1..1000"});
    builder.declare({.name = "cols", .range = "-3..4"});
    builder.declare({.name = "k", .range = "-10^18..10^18"});
    builder.add_line("rows cols k", "");
    return std::move(builder).finish("");
}

void fuzz_formula(std::string_view text) {
    static const Tree tree = three_values();
    const Expression formula = parse_formula(text, tree);
    const Expression again = parse_formula(text_of(formula, tree), tree);
    const Interval results = Outlook(tree, widest_ranges(tree)).of(formula);
    const Interval k = tree.traits[2].widest;
    for (const Number rows : {1, 7, 1000}) {
        for (const Number cols : {-3, -1, 0, 1, 2, 4}) {
            for (const Number third : std::array<Number, 5>{k.lo, -1, 0, 46'341, k.hi}) {
                const std::array values{rows, cols, third};
                const auto value_of = [&](const Expression& name) { return values.at(name.variable()); };
                Calculator calculator;
                const Number result = calculator.evaluate(formula, value_of);
                if (calculator.has_overflowed) continue;
                require(results.contains(result), "the range holds every result");
                require(calculator.evaluate(again, value_of) == result, "the written form gives the same");
            }
        }
    }
}

}  // namespace
}  // namespace tilesmith::schema

void fuzz(std::string_view bytes) {
    allow_refusal([&] { tilesmith::schema::at_place("", [&] { tilesmith::schema::fuzz_formula(bytes); }); });
}

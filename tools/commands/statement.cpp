#include "tools/export/statement.hpp"

#include "generator/suite/plan.hpp"
#include "solver/base/text.hpp"
#include "solver/model/trust.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/exporting.hpp"
#include "tools/cli/options/plan.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {
namespace {

ExitCode run_statement(const Arguments& arguments, Console& console) {
    const Problem& problem = read_problem(arguments, *arguments.game());
    const Limits limits = read_board_limits(arguments, problem);
    TestSet set = can_run(problem) ? standard_plan(problem, limits, standard_suite_size).head : TestSet::of(problem);
    const Package package(std::move(set), problem.name, read_language(arguments));
    const Statement statement(package, Markup::markdown);
    console.write(statement.draft());
    if (const std::string origin = statement.passage("origin"); !origin.empty()) console.note("{}", trimmed(origin));
    return ExitCode::ok;
}

}  // namespace

Command statement_command() {
    return {
        .name = "statement",
        .section = Section::make,
        .summary = "print a game's rules as a statement to read or edit",
        .game = GameOperand::required,
        .uses_catalog = false,
        .description =
            "Prints the rules, the input, the output and the examples as Markdown. Edit it, and give it to 'suite' or "
            "'export' as --statement FILE. It may have TeX formulas between dollar signs, and pictures. A section "
            "headed Notes follows the samples. Where the puzzle comes from goes to standard error, so that your "
            "statement does not give it away.",
        .options = std::vector<OptionGroup>{{"Statement", {language_option(), max_side_option(), trust_option()}},
                                            board_limit_options()} +
                   rule_options(),
        .examples = {"statement sichuan --turns 2", "statement block4 --language ko > statement.md"},
        .run = run_statement};
}

}  // namespace tilesmith

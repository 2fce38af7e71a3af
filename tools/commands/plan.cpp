#include "generator/suite/plan.hpp"

#include "solver/custom/setter_problem.hpp"
#include "tools/cli/options/plan.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/views/folder_plan.hpp"

namespace tilesmith {
namespace {

ExitCode run_plan(const Arguments& arguments, Console& console) {
    const Plan plan = read_suite_plan(arguments, console);
    console.write(custom::has_problem_files(*plan.head.problem) ? folder_plan_text(plan) : plan_text(plan));
    return ExitCode::ok;
}

}  // namespace

Command plan_command() {
    const OptionGroup options{"Plan",
                              {cases_option(),
                               seed_option(),
                               {"title", "TEXT", "the problem's title"},
                               max_side_option(),
                               time_limit_option(),
                               memory_limit_option()}};
    return {.name = "plan",
            .section = Section::make,
            .summary = "print the default suite as a plan file to edit",
            .game = GameOperand::required,
            .uses_catalog = false,
            .description =
                "Prints the game, title, rules, limits, seed, samples and groups as JSON. Give each subtask a group "
                "with a name, points, constraints such as {\"rows\": \"..10\"}, a number of cases and any boards of "
                "your own; then 'tilesmith suite --plan FILE' builds it. For a problem folder, it prints the "
                "problem.json with these keys filled in; save that in the folder under another name.",
            .options = std::vector<OptionGroup>{options, board_limit_options()} + rule_options(),
            .examples = {"plan block4 --max-side 300 > plan.json", "plan sichuan --turns 2 --outside --seed 7"},
            .run = run_plan};
}

}  // namespace tilesmith

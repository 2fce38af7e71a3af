#include "tools/cli/options/plan.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/cli/options/exporting.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {
namespace {

Plan read_plan_text(const std::string& text, const std::filesystem::path& path, const Problem* own_problem,
                    Console& console) {
    const auto load = [&](const std::string& file, const Problem& problem, int max_side) {
        return read_records(open_source(path.parent_path() / file),
                            told_to(console, ReadOptions::only(problem, max_side)));
    };
    return read_plan(text, path, load, own_problem);
}

void refuse_board_limits(const Arguments& arguments, const Problem& problem) {
    for (const Option& option : board_limit_options().options)
        if (arguments.has(option.name))
            throw UsageError(R"(--{} is for built-in games; "input" in {}{} gives the limits of {})", option.name,
                             problem.assets_place, custom::description_file, problem.name);
}

/// A problem folder has its plan in its problem.json. Where that has no groups, flags may still shape it.
Plan plan_of_folder(const Problem& problem, const Arguments& arguments, Console& console) {
    const std::string file(custom::description_file);
    refuse_board_limits(arguments, problem);
    problem.prepare(read_task(arguments, console));
    Plan plan = read_folder_plan(problem, console);
    if (const auto cases = arguments.number("cases", suite_sizes)) {
        if (!plan.groups.front().group.name.empty())
            throw UsageError("--cases cannot be used with the groups of {}{}", problem.assets_place, file);
        plan.groups.front().cases = std::max(*cases - static_cast<int>(plan.head.cases.size()), 1);
    }
    return plan;
}

Plan read_plan_file(const Arguments& arguments, Console& console) {
    arguments.forbid_together("plan", {"cases", "max-side", "rows", "cols", "alphabet"});
    arguments.forbid_together("plan", option_names(arguments.games(), rule_options()));
    const std::string path = arguments.required("plan");
    const std::string text = as_utf8(open_source(path)).read_up_to(max_line_bytes + 1);
    if (text.size() > max_line_bytes)
        throw InputError("{}: a plan may have {} MiB at most", path, max_line_bytes >> 20);
    const Json keys = parse_json(text, path);
    const bool is_problem = !keys.contains("game") && (keys.contains("solution") || keys.contains("input"));
    Plan plan = read_plan_text(
        text, path, is_problem ? arguments.find_game((std::filesystem::path(".") / path).string()) : nullptr, console);
    if (arguments.game() && arguments.game()->name != plan.head.problem->name)
        throw UsageError("{} is a plan for {}, not {}", path, plan.head.problem->name, arguments.game()->name);
    return plan;
}

Plan plan_from_flags(const Arguments& arguments, Console& console) {
    if (!arguments.game()) throw UsageError("name a game{}, or give --plan FILE", suggest_one_of("", game_names()));
    const Problem& game = *arguments.game();
    if (custom::has_problem_files(game)) return plan_of_folder(game, arguments, console);
    const Problem& problem = read_problem(arguments, game);
    return standard_plan(problem, read_board_limits(arguments, problem),
                         arguments.number("cases", suite_sizes).value_or(standard_suite_size));
}

}  // namespace

Plan read_folder_plan(const Problem& problem, Console& console) {
    const std::string file(custom::description_file);
    return read_plan_text(problem.assets.at(file), problem.assets_place + file, &problem, console);
}

Option cases_option() {
    return {"cases", "N", fmt::format("how many cases, the samples included (default: {})", standard_suite_size)};
}

OptionGroup board_limit_options() {
    return {.title = "Limits of a built-in game",
            .options = {{"rows", "RANGE", "the limits on rows: N, LO..HI, LO.. or ..HI (default: the game's)"},
                        {"cols", "RANGE", "the limits on columns"},
                        {"alphabet", "TILES", "the only tiles that occur, such as RGBPY or A-F"}},
            .is_for_built_in_games = true};
}

Limits read_board_limits(const Arguments& arguments, const Problem& game) {
    if (custom::has_problem_files(game)) refuse_board_limits(arguments, game);
    return with_wanted_limits(
        game, read_limits(arguments, game, Limits::standard(game)),
        {arguments.text("rows"), arguments.text("cols"), arguments.text("alphabet"), arguments.has("max-side")});
}

Option effort_option() {
    return {"effort", "PERCENT", fmt::format("how long to search on a problem folder (default: {})", standard_effort)};
}

int read_effort(const Arguments& arguments) {
    return arguments.number("effort", efforts).value_or(standard_effort);
}

Plan read_suite_plan(const Arguments& arguments, Console& console) {
    Plan plan = arguments.has("plan") ? read_plan_file(arguments, console) : plan_from_flags(arguments, console);
    read_title_and_limits(arguments, plan.head);
    if (arguments.has("time-limit")) plan.derives_time_limit = false;
    if (arguments.has("seed") || !plan.head.seed) plan.head.seed = read_seed(arguments, console);
    return plan;
}

std::string suite_origin(const Arguments& arguments, const Plan& plan) {
    const TestSet& head = plan.head;
    std::string command = "tilesmith suite ";
    command += arguments.has("plan") ? "--plan " + shell_word(arguments.required("plan")) : game_operand(*head.problem);
    for (const std::string flag : {"max-side", "rows", "cols", "alphabet", "cases", "effort"})
        if (const auto value = arguments.text(flag)) command += fmt::format(" --{} {}", flag, shell_word(*value));
    if (arguments.has("keep")) command += " --keep";
    if (arguments.has("against")) command += " --against";
    for (const std::string& file : arguments.list("against")) command += ' ' + shell_word(file);
    return fmt::format("{} --seed {} --out {}-{}", command, *head.seed, head.problem->name, *head.seed);
}

}  // namespace tilesmith

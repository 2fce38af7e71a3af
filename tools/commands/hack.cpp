#include "db/set_editing.hpp"
#include "generator/builtin_designers.hpp"
#include "generator/suite/counterexample.hpp"
#include "generator/suite/stored_answers.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/format/call_text.hpp"
#include "solver/model/input_text.hpp"
#include "solver/run/glue.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/judging.hpp"
#include "tools/cli/options/plan.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/views/terminal/scoreboard.hpp"

namespace tilesmith {
namespace {

/// Its mutants may have to be compiled.
constexpr int seconds_for_problem_folder = 60;

/// The set that --set or a package gives, or else one with no cases.
TestSet read_hacked_set(const Arguments& arguments, Console& console) {
    const std::optional<std::string> name = read_set_name(arguments);
    if (!name) {
        if (arguments.has("group")) throw UsageError("--group needs --set");
        TestSet set = TestSet::of(read_problem(arguments, *arguments.game()));
        if (custom::has_problem_files(*set.problem) && custom::files_of(*set.problem).description().lists_boards)
            for (PlannedGroup& planned : read_folder_plan(*set.problem, console).groups)
                std::ranges::move(planned.own_cases, std::back_inserter(set.cases));
        return set;
    }
    arguments.forbid_together("set", option_names(arguments.games(), rule_options()));
    db::Selection selection = db::Selection::of_set(*name);
    if (const Problem* const game = arguments.game()) {
        if (read_problem(arguments, *game) != *game)
            throw UsageError("{} is a set of {}; for other rules, name the game in its place", *name, game->label());
        selection.games = {{game}};
    }
    TestSet set = load_selection(open_catalog(arguments, db::Access::read, console), selection);
    require_options_of_game(arguments, *set.problem);
    return set;
}

HackOptions read_hack_options(const Arguments& arguments, const TestSet& set, Console& console) {
    HackOptions options{.constraints = read_constraints(arguments, *set.problem),
                        .first = {set.cases.begin(), set.cases.end()}};
    if (const auto group = arguments.text("group")) {
        std::ranges::copy(set.groups[db::place_of_group(set, *group)].constraints.conditions,
                          std::back_inserter(options.constraints.conditions));
        options.constraints.group = *group;
    }
    options.boards = arguments.number("boards", Range::at_least(1)).value_or(options.boards);
    if (set.problem->faults_are_mutants()) options.seconds = seconds_for_problem_folder;
    options.seconds = arguments.number("seconds", {1, 1'000'000}).value_or(options.seconds);
    options.seed = read_seed(arguments, console);
    return options;
}

/// Whether it found a counter-example.
bool hack_solution(const run::Solution& solution, const std::optional<schema::Call>& call, const HackOptions& options,
                   const Arguments& arguments, const Task& task, Console& console) {
    const HackResult findings = find_counterexample(solution, designer_of(solution.problem()), options, task);
    const std::optional<Case> failing = findings.failing_case();
    const std::string as_call = failing && call ? call_text(*call, failing->records()) : "";
    const bool prints_call = arguments.text("format") == "arguments";
    if (failing) console.write(prints_call ? as_call : input_text(failing->records()));
    console.note_block(render_findings(findings, solution));
    constexpr std::size_t longest_call_shown = 5000;
    if (!prints_call && as_call.size() > longest_call_shown)
        console.note("--format arguments prints it as the arguments of {}", call->signature());
    else if (!prints_call && !as_call.empty())
        console.note_block(fmt::format("as the arguments of {}:\n{}", call->signature(), as_call));
    return failing.has_value();
}

ExitCode run_hack(const Arguments& arguments, Console& console) {
    const TestSet set = read_hacked_set(arguments, console);
    const Limits limits = read_limits(arguments, *set.problem, set.limits);
    const Task task = read_task(arguments, console);
    check_stored_answers(set, task);
    const HackOptions options = read_hack_options(arguments, set, console);
    const run::IoFiles io = read_io_files(arguments);
    const std::vector<std::string> files = read_solution_files(arguments, 0);
    if (arguments.text("format") == "arguments" && !set.problem->call)
        throw UsageError(R"(--format arguments needs a "call" in the problem.json of {})", set.problem->name);

    const InterruptGuard guard;
    ExitCode status = ExitCode::ok;
    for (const std::string& file : files) {
        std::optional<run::Solution> solution;
        std::optional<schema::Call> call;
        try {
            const run::ProgramSource source = run::read_program(file);
            if (set.problem->call) call = run::as_declared_in(source, *set.problem->call);
            solution.emplace(source, *set.problem, limits, read_style(arguments), task.stop, io);
            console.note_block(quote_messages(solution->compiler_errors()));
            if (!solution->compiled()) throw InputError("{} does not compile", file);
        } catch (const Error& error) {
            if (error.blame() == Blame::usage) throw;
            console.error("{}", error.what());
            status = std::max(status, error.blame() == Blame::system ? ExitCode::system : ExitCode::failed);
            continue;
        }
        if (hack_solution(*solution, call, options, arguments, task, console))
            status = std::max(status, ExitCode::failed);
    }
    return status;
}

}  // namespace

Command hack_command() {
    const HackOptions standard;
    const OptionGroup search{
        "Search",
        {{"set", "SET", "a set in the catalog, in place of GAME: its rules and limits hold, and its cases come first"},
         {"group", "GROUP", "with --set, keep to this group's constraints"},
         {"format",
          "FORMAT",
          "print the input as a file, or as a function's arguments (default: text)",
          {"text", "arguments"}},
         seed_option(),
         {"boards", "N", fmt::format("the most boards to try (default: {})", standard.boards)},
         {"seconds", "N",
          fmt::format("the most time to take, shrinking included (default: {}, or {} for a problem folder)",
                      standard.seconds, seconds_for_problem_folder)},
         jobs_option()}};
    const OptionGroup running{
        "Running",
        {style_option(), io_option(), time_limit_option(), memory_limit_option(), max_side_option(), trust_option()}};
    return {.name = "hack",
            .section = Section::check,
            .summary = "find a small board that a solution gets wrong",
            .game = GameOperand::required,
            .game_flag = "set",
            .usage = "SOLUTION...",
            .operands = Range::at_least(1),
            .description =
                "Runs each solution on the examples, on small boards, then on a whole suite, then on boards of every "
                "size. It shrinks the first failures, confirms the smallest in a fresh process, and prints it as judge "
                "text. Standard error gets both answers and the fault models that behave the same. The exit status is "
                "1 if a board is found. An exported folder or zip in place of GAME acts as --set does. Solutions are "
                "as for 'judge', and run with your own permissions.",
            .options = std::vector{search, running} + rule_options() + vocabulary_options("What the board must meet"),
            .examples = {"hack block4 solution.py", "hack sichuan Solution.java --turns 2 --seed 7 > killer.txt",
                         "hack --set finals --group small a.py b.cpp",
                         "hack block4 solution.cpp --rows ..10 --boards 1000000 --seconds 300"},
            .run = run_hack};
}

}  // namespace tilesmith


#include "db/findings.hpp"
#include "generator/builtin_designers.hpp"
#include "generator/suite/against.hpp"
#include "generator/suite/expectations.hpp"
#include "generator/suite/kept_cases.hpp"
#include "generator/suite/measurements.hpp"
#include "generator/suite/suite_memory.hpp"
#include "generator/suite/witnesses.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/exporting.hpp"
#include "tools/cli/options/judging.hpp"
#include "tools/cli/options/plan.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/cli/options/storing.hpp"
#include "tools/views/terminal/overview_table.hpp"
#include "tools/views/terminal/scoreboard.hpp"
#include "tools/views/terminal/suite_summary.hpp"

namespace tilesmith {
namespace {

void note_against(const AgainstResult& result, Console& console) {
    if (const auto size = result.failing_size)
        console.note("{} fails on a case of {}, which is in the set", result.solution, *size);
    else
        console.warn("{} got all {} right, so no case is added for it", result.solution,
                     counted(result.boards_tried, "board"));
}

void print_suite(const Suite& suite, Console& console) {
    console.write(suite_table(suite, console.has_colour(Stream::out), console.results().width));
    console.write('\n' + overview_table(overview_of(suite.set), "", console.has_colour(Stream::out)));
    for (const std::string& line : describe_groups(suite)) console.note("{}", line);
    for (const std::string& warning : suite.warnings) console.warn("{}", warning);
    const Strength strength = describe_strength(suite);
    strength.has_survivors ? console.warn("{}", strength.sentence) : console.note("{}", strength.sentence);
}

void print_judgements(const CheckedSuite& checked, Console& console) {
    const run::JudgedSet set = run::JudgedSet::of(checked.suite.set);
    console.write('\n' +
                  render_expectations(checked.judgements, checked.expected, set, console.has_colour(Stream::out)));
    if (checked.advice) console.write('\n' + render_limit_advice(*checked.advice, console.has_colour(Stream::out)));
    warn_of_close_times(checked.judgements, set, console);
}

/// The stored set that has the plan's name, if it is of some version of the plan's problem.
std::optional<TestSet> load_earlier_set(const TestSet& head, const db::Catalog& catalog) {
    if (!catalog.has_set(head.name)) return std::nullopt;
    const Problem& stored = *catalog.set_head(head.name).problem;
    if (stored.name != head.problem->name) return std::nullopt;
    db::Selection selection = db::Selection::of_set(head.name);
    if (stored == *head.problem && custom::has_problem_files(stored)) selection.games = {{head.problem}};
    return catalog.load(selection);
}

void note_kept_inputs(const KeptInputs& inputs, Console& console) {
    const std::vector<std::string>& changed = inputs.with_new_answers;
    console.note("Keeping {}; {}", counted(inputs.kept, "input"),
                 changed.empty() ? "no answer has changed"
                                 : fmt::format("these have new answers: {}", fmt::join(changed, ", ")));
    if (inputs.beyond_plan > 0)
        console.warn(
            "--keep drops no valid input, so the set has {} more than planned; 'tilesmith set drop' removes cases",
            counted(inputs.beyond_plan, "case"));
    for (const std::string& dropped : inputs.dropped) console.warn("dropped case {}", dropped);
}

/// From the catalog, if nothing that the search depends on has changed.
std::optional<CheckedSuite> recalled(const Plan& plan, const std::string& key, std::optional<TestSet> earlier,
                                     const db::Catalog& catalog) {
    if (key.empty() || !earlier || earlier->cases.empty() || earlier->problem != plan.head.problem) return std::nullopt;
    const auto memory =
        db::read_finding(catalog.connection(), earlier->cases.front().first(), memory_topic(key, *earlier));
    return memory ? std::optional(recall_suite(plan, std::move(*earlier), *memory)) : std::nullopt;
}

Plan read_named_plan(const Arguments& arguments, const db::SetRequest& request, Console& console) {
    Plan plan = read_suite_plan(arguments, console);
    plan.effort = read_effort(arguments);
    plan.head.name = request.name.value_or(fmt::format("{}-{}", plan.head.problem->name, *plan.head.seed));
    return plan;
}

/// With `keeps_all`, it uses `earlier` up.
void keep_earlier_cases(Plan& plan, std::optional<TestSet>& earlier, bool keeps_all, const Task& task,
                        Console& console) {
    if (keeps_all && !earlier)
        throw UsageError(
            "--keep needs a stored set, but there is no '{}' of {}; name one of 'tilesmith set list' with --set",
            plan.head.name, plan.head.problem->name);
    if (earlier) keep_cases(plan, *earlier, task);
    if (keeps_all) return note_kept_inputs(keep_inputs(plan, *std::exchange(earlier, std::nullopt), task), console);
    if (!plan.kept_cases.empty())
        console.note("Keeping {} that you added to '{}' or edited", counted(std::ssize(plan.kept_cases), "case"),
                     plan.head.name);
}

/// With all that a report or a later `suite` can use without running the problem's code.
db::StoredSet store_suite(const CheckedSuite& checked, const std::string& key, bool is_recalled, db::IfTaken if_taken,
                          db::Catalog& catalog, const Task& task) {
    const Suite& suite = checked.suite;
    const TestSet& set = suite.set;
    std::vector<FaultFindings> findings;
    for (std::size_t index = 0; index < set.cases.size(); ++index)
        findings.push_back({suite.catches[index], suite.not_tried[index]});
    std::vector<FaultWitness> witnesses;
    if (set.problem->faults_are_mutants() && !is_recalled) witnesses = smallest_witnesses(set, suite.catches);
    find_wrong_answers(witnesses, set, task);

    db::Writer writer(catalog);
    db::StoredSet stored = writer.store_set(set, if_taken, findings);
    for (const auto& [model, index, difference] : witnesses)
        if (difference)
            db::write_wrong_answer(catalog.connection(), set.cases[index].records(), set.problem->fault_models()[model],
                                   *difference);
    if (const auto memory = key.empty() ? std::nullopt : memory_of(checked))
        db::write_finding(catalog.connection(), set.cases.front().first(), memory_topic(key, set), *memory);
    writer.commit();
    return stored;
}

ExitCode run_suite(const Arguments& arguments, Console& console) {
    ExportOptions options = read_export_options(arguments, console);
    const Task task = read_task(arguments, console);
    db::SetRequest request = read_set_request(arguments);
    // A name that we chose, or one that --keep asks for, must not stand in the user's way.
    if ((!request.name || arguments.has("keep")) && request.if_taken == db::IfTaken::refuse)
        request.if_taken = db::IfTaken::move_away;
    Plan plan = read_named_plan(arguments, request, console);
    const Problem& problem = *plan.head.problem;
    check_export(options, problem);
    if (!arguments.has("seed") && !arguments.has("plan")) options.destination.check_room_for_new_set();
    db::Catalog catalog = open_catalog(arguments, db::Access::create, console);
    refuse_taken_name_early(catalog, plan.head, request.if_taken);
    std::optional<TestSet> earlier = load_earlier_set(plan.head, catalog);
    keep_earlier_cases(plan, earlier, arguments.has("keep"), task, console);

    const std::string origin = suite_origin(arguments, plan);
    const Designer& designer = designer_of(problem);
    for (const std::string& file : arguments.list("against")) {
        const InterruptGuard guard;
        note_against(add_counterexample(plan, designer, file, origin, task), console);
    }
    const std::string key = search_key(plan);
    std::optional<CheckedSuite> known = recalled(plan, key, std::exchange(earlier, std::nullopt), catalog);
    CheckedSuite checked = known ? std::move(*known) : make_checked_suite(plan, designer, origin, task);
    Suite& suite = checked.suite;
    remember_verdicts(suite.set, checked.judgements);
    const db::StoredSet stored = store_suite(checked, key, known.has_value(), request.if_taken, catalog, task);
    print_suite(suite, console);
    if (arguments.has("catches")) console.write(list_catches(suite));
    if (!checked.judgements.empty()) print_judgements(checked, console);
    note_stored_set(console, catalog.path(), stored);
    if (checked.advice && !checked.advice->separates()) checked.unmet.push_back(describe_overlap(*checked.advice));
    options.has_unmet_expectation = !checked.unmet.empty();
    options.runs_listed_solutions = true;
    options.judged = std::move(checked.judgements);
    export_and_tell(std::move(suite.set), options, task, console, catch_names(problem, suite.catches));
    for (const std::string& sentence : checked.unmet) console.error("{}", sentence);
    return checked.unmet.empty() ? ExitCode::ok : ExitCode::failed;
}

}  // namespace

Command suite_command() {
    OptionGroup options{
        "Suite",
        {cases_option(),
         seed_option(),
         effort_option(),
         trust_option(),
         {"plan", "FILE", "build from a plan file, as 'tilesmith plan' prints; needs no GAME"},
         {"against", "FILE...", "add cases that catch these wrong solutions of yours"},
         {"keep", "",
          "keep the stored set's inputs that are still valid, solve them again, and add only what is missing"},
         {"catches", "", "after the table, name every fault model that each case catches"},
         jobs_option()}};
    for (const Option& option : set_options("the set's name in the catalog (default: GAME-SEED)"))
        options.options.push_back(option);
    return {
        .name = "suite",
        .section = Section::make,
        .summary = "make a complete test set, store it and export it",
        .game = GameOperand::optional,
        .usage = "--out PATH",
        .description =
            "Makes the statement's examples, the edge cases, large boards on which any wrong decision shows, and "
            "small ones that catch every fault model. The set goes into the catalog, and out to PATH. If the plan "
            "lists solutions, they are judged on it, and the exit status is 1 unless each gets what it should.",
        .options = std::vector<OptionGroup>{options, board_limit_options()} + export_options() + rule_options(),
        .examples = {"suite block4 --out out/block4", "suite sichuan --turns 2 --to kattis --out sichuan.zip --seed 7",
                     "suite block4 --against wrong.py --out tests",
                     "suite block4 --rows 12 --cols 6 --alphabet RGBPY --out puyo",
                     "suite --plan plan.json --to cms --out blocks"},
        .run = run_suite};
}

}  // namespace tilesmith

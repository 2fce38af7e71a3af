#include "solver/run/judge.hpp"

#include <algorithm>

#include "generator/suite/stored_answers.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/judging.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/export/staged_output.hpp"
#include "tools/import/judged_files.hpp"
#include "tools/import/manifest_reader.hpp"
#include "tools/packages/submissions.hpp"
#include "tools/views/feedback.hpp"
#include "tools/views/grades.hpp"
#include "tools/views/terminal/scoreboard.hpp"

namespace tilesmith {
namespace {

run::JudgedSet load_stored_set(const Arguments& arguments, Console& console) {
    const TestSet set = load_selection(open_catalog(arguments, db::Access::read, console),
                                       db::Selection::of_set(arguments.required("set")));
    check_stored_answers(set, read_task(arguments, console));
    return run::JudgedSet::of(set);
}

/// The cases, and the package that they are from if it names no game.
struct CasesToJudge {
    run::JudgedSet set;
    std::optional<ContestPackage> package;
};

CasesToJudge load_package(FileTree tree, const Arguments& arguments, Console& console) {
    if (arguments.has("max-side")) throw UsageError("--max-side needs --game");
    CasesToJudge cases{.package = ContestPackage(std::move(tree), read_package_options(arguments, console))};
    const ContestPackage& package = *cases.package;
    if (const std::vector<std::string>& varying = package.settings().varying_limits;
        !varying.empty() && !arguments.has("time-limit"))
        throw InputError("the package {}, which tilesmith does not support; give one --time-limit for all",
                         varying.front());
    cases.set = package.set_to_judge(interruption());
    cases.set.limits = read_time_and_memory(arguments, cases.set.limits);
    return cases;
}

CasesToJudge load_cases(const Arguments& arguments, Console& console) {
    arguments.forbid_together("set", {"game", "max-side"});
    const Problem* const problem = read_game_flag(arguments);
    // The game is a flag here, so the parser could not check that the rule options are its own.
    if (problem)
        require_options_of_game(arguments, *problem);
    else
        arguments.forbid(option_names(all_games(), rule_options()),
                         "needs --game; a manifest or a catalog's set has its own rules");
    run::JudgedSet set;
    if (arguments.has("set")) {
        set = load_stored_set(arguments, console);
    } else {
        FileTree tree(arguments.operands().front());
        if (!problem && !has_manifest(tree)) return load_package(std::move(tree), arguments, console);
        if (arguments.operands().size() < 2) throw UsageError("judge needs DIR SOLUTION..., or --set SET SOLUTION...");
        set = read_set_to_judge(std::move(tree), problem ? read_input_options(arguments, *problem, console)
                                                         : read_package_options(arguments, console));
    }
    set.limits = read_limits(arguments, *set.problem, set.limits);
    if (!can_run(*set.problem) && set.problem->needs_checker() && !arguments.has("trust"))
        throw NeedsTrust(custom::files_of(*set.problem).description().checker.file);
    if (!can_run(*set.problem))
        console.note("Using the stored answers; the reference of {} is not run", set.problem->name);
    return {std::move(set)};
}

/// Returns the judgements of the accepted submissions, if it has had to run them.
std::vector<run::Judgement> settle_time_limit(CasesToJudge& cases, const Arguments& arguments, Console& console) {
    if (!cases.package || !derives_time_limit(*cases.package) || arguments.has("time-limit")) return {};
    const std::vector<std::string> accepted = files_of(runnable_submissions(*cases.package, {}), /*are_accepted=*/true);
    if (arguments.has("trust") && !accepted.empty())
        return measure_time_limit(*cases.package, accepted, cases.set, read_package_options(arguments, console),
                                  read_task(arguments, console));
    console.warn("the package states no time limit, so {} s is used; {}", cases.set.limits.time_ms / 1000.0,
                 accepted.empty() ? "--time-limit gives another"
                                  : "--trust works it out from the accepted submissions, as its judge does");
    return {};
}

void print_judgements(const std::vector<run::Judgement>& judgements, const run::JudgedSet& set,
                      const Arguments& arguments, Console& console) {
    if (arguments.text("format") == "jsonl")
        for (const run::Judgement& judgement : judgements) console.print("{}\n", judgement_json(judgement, set));
    else if (arguments.text("format") == "csv")
        print_grades(judgements, set, console.results());
    else
        console.write(render_scoreboard(judgements, set, console.has_colour(Stream::out)));
    for (const run::Judgement& judgement : judgements)
        if (arguments.has("one-process") && judgement.style == run::Style::program)
            console.note("{} is a program, so each case had its own process", judgement.solution);
    warn_of_close_times(judgements, set, console);
}

void check_is_writable_folder(const std::filesystem::path& folder) {
    check_writable(folder);
    if (exists(folder) && !is_directory(folder)) throw InputError("{} exists, and is not a folder", folder.string());
}

/// A missing compiler or a wrong flag is no fault of the solution, so its row must not pass for a grade.
ExitCode status_of_refusals(const std::vector<run::Judgement>& judgements, Console& console) {
    ExitCode status = ExitCode::ok;
    for (const run::Judgement& judgement : judgements) {
        if (judgement.refusal.value_or(Blame::input) == Blame::input) continue;
        console.error("{}", judgement.compiler_errors);
        status = std::max(status, judgement.refusal == Blame::system ? ExitCode::system : ExitCode::usage);
    }
    return status;
}

/// Whether a limit separates the solutions.
bool suggest_limit(const std::vector<run::Judgement>& judgements, const run::JudgedSet& set,
                   const run::JudgeOptions& options, const Task& task, const Arguments& arguments, Console& console) {
    const run::LimitAdvice advice = run::suggest_time_limit(judgements, arguments.list("too-slow"), set, options, task);
    if (arguments.text("format").value_or("table") == "table")
        console.write('\n' + render_limit_advice(advice, console.has_colour(Stream::out)));
    else
        console.note_block(render_limit_advice(advice, /*colour=*/false));
    if (!advice.separates()) console.error("{}", describe_overlap(advice));
    return advice.separates();
}

/// The package's submissions, against the verdicts that the jury has filed them under.
ExitCode judge_own_submissions(CasesToJudge cases, const Arguments& arguments, Console& console) {
    const ContestPackage& package = *cases.package;
    const std::vector<ListedSolution> submissions =
        runnable_submissions(package, read_package_options(arguments, console));
    if (submissions.empty())
        throw UsageError("judge needs DIR SOLUTION..., since {} has no submissions of its own", package.tree().name());
    if (!package.is_trusted())
        throw UsageError("name some solutions, or add --trust to judge the package's own submissions");
    arguments.forbid({"feedback", "suggest-limit", "fail-fast"}, "needs solutions that you name");

    std::vector<run::Judgement> judgements = settle_time_limit(cases, arguments, console);
    std::erase_if(judgements, [](const run::Judgement& each) { return each.first_failure().has_value(); });
    std::vector<std::string> files;
    for (const ListedSolution& each : submissions)
        if (std::ranges::count(judgements, each.file, &run::Judgement::solution) == 0) files.push_back(each.file);
    // Where a time-out costs the whole group, its later cases would only take long.
    const bool may_skip = std::ranges::all_of(cases.set.aggregations,
                                              [](const auto& each) { return each.second == run::Aggregation::least; });
    std::ranges::move(
        judge_submissions(package, files, cases.set, {.skips_after_time_out = may_skip}, read_task(arguments, console)),
        std::back_inserter(judgements));

    std::vector<std::string> filed;
    filed.reserve(judgements.size());
    for (const run::Judgement& each : judgements)
        filed.push_back(std::ranges::find(submissions, each.solution, &ListedSolution::file)->expect);
    if (arguments.text("format").value_or("table") == "table")
        console.write(render_expectations(judgements, filed, cases.set, console.has_colour(Stream::out)));
    else
        print_judgements(judgements, cases.set, arguments, console);
    std::size_t as_filed = 0;
    for (std::size_t index = 0; index < judgements.size(); ++index)
        if (is_as_filed(judgements[index], filed[index]))
            ++as_filed;
        else
            console.error("{} is filed as {}, but gets {}", judgements[index].solution, filed[index],
                          describe_judgement(judgements[index], cases.set));
    console.note("{} of {} as filed, on {}, within {} s and {} MiB", as_filed,
                 counted(std::ssize(judgements), "submission"), counted(std::ssize(cases.set.cases), "case"),
                 cases.set.limits.time_ms / 1000.0, cases.set.limits.memory_mib);
    return as_filed == judgements.size() ? ExitCode::ok : ExitCode::failed;
}

ExitCode run_judge(const Arguments& arguments, Console& console) {
    if (arguments.has("too-slow") && !arguments.has("suggest-limit"))
        throw UsageError("--too-slow needs --suggest-limit");
    arguments.forbid_together("fail-fast", {"suggest-limit"});
    CasesToJudge cases = load_cases(arguments, console);
    const run::JudgedSet& set = cases.set;
    if (cases.package && arguments.operands().size() == 1) {
        const InterruptGuard guard;
        return judge_own_submissions(std::move(cases), arguments, console);
    }
    std::vector<std::string> files = read_solution_files(arguments, arguments.has("set") ? 0 : 1);
    for (const std::string& file : arguments.list("too-slow"))
        if (std::ranges::count(files, file) == 0) files.push_back(file);
    const bool is_one_named_file = files == std::vector{arguments.operands().back()};
    const run::JudgeOptions options{.one_process = arguments.has("one-process"),
                                    .style = read_style(arguments),
                                    .io = read_io_files(arguments),
                                    .keeps_going = !is_one_named_file,
                                    .skips_lost_groups = arguments.has("fail-fast")};
    if (arguments.has("feedback")) check_is_writable_folder(arguments.required("feedback"));
    const Task task = read_task(arguments, console);
    const InterruptGuard guard;
    settle_time_limit(cases, arguments, console);
    const std::vector<run::Judgement> judgements = run::assess_files(files, set, options, task);
    print_judgements(judgements, set, arguments, console);
    if (const auto folder = arguments.text("feedback")) {
        const int written = write_feedback(*folder, judgements, set, options, task);
        console.note("Wrote feedback for {} to {}", counted(written, "failing solution"), *folder);
    }

    const auto accepted = std::ranges::count(judgements, run::Verdict::accepted, &run::Judgement::verdict);
    console.note("{} of {} accepted on {}{}, within {} s and {} MiB", accepted,
                 counted(std::ssize(judgements), "solution"), counted(std::ssize(set.cases), "case"),
                 set.problem ? " of " + set.problem->label() : "", set.limits.time_ms / 1000.0, set.limits.memory_mib);
    const bool is_good = arguments.has("suggest-limit")
                             ? suggest_limit(judgements, set, options, task, arguments, console)
                             : accepted == std::ssize(judgements);
    return std::max(is_good ? ExitCode::ok : ExitCode::failed, status_of_refusals(judgements, console));
}

}  // namespace

Command judge_command() {
    const OptionGroup cases{"Cases",
                            {{"set", "SET", "a set in the catalog, in place of DIR"},
                             {"game", "GAME", "the game or problem folder of a DIR that has no manifest"},
                             max_side_option(),
                             trust_option()}};
    const OptionGroup running{
        "Running",
        {time_limit_option(),
         memory_limit_option(),
         {"one-process", "", "call a function on all the cases in one process, as some judges do"},
         {"fail-fast", "", "skip the rest of a group once a failure has cost all its points"},
         style_option(),
         io_option(),
         jobs_option()}};
    const OptionGroup results{
        "Results",
        {{"format", "FORMAT", "what to print; csv is a grade table (default: table)", {"table", "jsonl", "csv"}},
         {"feedback", "DIR", "write a file there for each failing solution, to send to its author"},
         {"suggest-limit", "", "measure a time limit that passes the accepted solutions and fails those that get TLE"},
         {.name = "too-slow",
          .value = "FILE",
          .help = "with --suggest-limit, a solution that must fail too; may be given again",
          .repeats = true}}};
    return {.name = "judge",
            .section = Section::check,
            .summary = "run solutions on a test set",
            .usage = "DIR [SOLUTION...]",
            .operands = Range::at_least(1),
            .description =
                "Runs each solution on each case of a set in a folder or a zip, and counts its points. A contest "
                "package is judged by its own comparison, checker, limits and points; with --trust and no SOLUTION, "
                "its own submissions are held to the verdicts that they are filed under. Any other inputs with their "
                "answers are compared token by token. A "
                "solution is a file of C, C++, Java, Python, JavaScript, Kotlin, Go, Rust or C#, or any executable; a "
                "folder stands for the files in it. It either reads judge text on standard input, or is a "
                "function such as solution(m, n, board), pasted unchanged. In the matrix a dot is AC, and a letter is "
                "the first of WA, TLE, MLE, OLE, RE or CE. The exit status is 1 unless every solution is accepted. "
                "This is not a security sandbox: solutions run with your own permissions.",
            .options = std::vector{cases, running, results} + rule_options(),
            .examples = {"judge out/block4 mine.py Solution.java", "judge old-problem/ --trust",
                         "judge --set finals a.cpp --time-limit 0.5",
                         "judge out/block4 class/ --format csv --feedback notes > grades.csv",
                         "judge tests/ fast.cpp --suggest-limit --too-slow naive.py",
                         "judge old-tests/ ./a.out --game sichuan --turns 2 --format jsonl"},
            .run = run_judge};
}

}  // namespace tilesmith

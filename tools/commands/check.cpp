#include "db/check.hpp"

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/model/trust.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/cli/progress_bar.hpp"

namespace tilesmith {
namespace {

/// Returns how many boards were not solved again.
std::int64_t warn_of_unsolved(const db::Catalog& catalog, Console& console) {
    std::int64_t unsolved = 0;
    for (const Problem* problem : catalog.problems()) {
        const std::int64_t boards = can_run(*problem) ? 0 : catalog.count({.games = {{problem}}});
        if (boards > 0)
            console.warn("skipped solving {} of {} again, {}", counted(boards, "board"), catalog.label_of(*problem),
                         problem->lacks_programs ? "since it came without its programs"
                                                 : "which would run code from the catalog; --trust allows that");
        unsolved += boards;
    }
    return unsolved;
}

ExitCode run_check(const Arguments& arguments, Console& console) {
    const int jobs = read_jobs(arguments);
    const db::Catalog catalog = open_existing_catalog(catalog_path(arguments), console, arguments.has("trust"));
    Progress progress(watched_task(console), "boards", catalog.count());
    std::int64_t boards = 0;
    std::int64_t problems = 0;
    const auto on_problem = [&](const std::string& problem) {
        console.print("{}\n", printable(problem));
        ++problems;
    };
    const auto on_boards_checked = [&](std::int64_t count) {
        progress.advance(count);
        boards += count;
    };
    db::check(catalog, jobs, {on_problem, on_boards_checked});
    const std::int64_t unsolved = warn_of_unsolved(catalog, console);
    if (problems > 0)
        throw InputError("{} has {}; 'tilesmith remove ID' deletes a board that is wrong", catalog.path(),
                         counted(problems, "problem"));
    const std::string contents =
        fmt::format("{} and {}", counted(boards, "board"), counted(std::ssize(catalog.sets()), "set"));
    if (unsolved == 0)
        console.note("{} is sound: {}", catalog.path(), contents);
    else
        console.note("Checked the ids, inputs and limits of {} in {}, but not the answers of {}", contents,
                     catalog.path(), counted(unsolved, "board"));
    return ExitCode::ok;
}

}  // namespace

Command check_command() {
    return {.name = "check",
            .section = Section::catalog,
            .summary = "verify the whole catalog",
            .description =
                "Runs SQLite's integrity check, solves every board again to compare its id, answer, metrics and "
                "score, and holds every set to its own limits and groups. Prints a line for each problem and exits "
                "with 1 if there are any, or with 3 if the file itself is damaged. It changes nothing. The boards of a "
                "problem folder are solved again only with --trust.",
            .options = {{"Checking", {jobs_option(), trust_option()}}},
            .examples = {"check", "check --db colleague.db --jobs 4"},
            .run = run_check};
}

}  // namespace tilesmith

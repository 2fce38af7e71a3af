#include "tools/cli/options/settling.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "db/trials.hpp"
#include "db/twins.hpp"
#include "generator/suite/cover.hpp"
#include "solver/base/text.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {
namespace {

/// The boards among which the faults are to decide.
db::Selection before_faults(const db::Selection& selection) {
    return {.games = selection.games, .set = selection.set, .tag = selection.tag, .ids = selection.ids};
}

void try_selected_boards(db::Selection& selection, db::Catalog& catalog, const Task& task, Console& console) {
    if (selection.kills)
        selection.games = db::games_with_fault(catalog, before_faults(selection), *selection.kills, task);
    const db::Selection candidates = before_faults(selection);
    db::make_trials(catalog, candidates, task);
    const std::int64_t too_large = db::count_too_large(catalog, candidates, selection.kills);
    if (too_large == 0) return;
    if (selection.kills)
        console.warn("left out {} on which {} was not tried, since that would take too long",
                     counted(too_large, "board"), *selection.kills);
    else
        console.warn(
            "some faults were not tried on {}, since that would take too long; --sort catches counts only the "
            "others, and puts a board last if it catches none of those",
            counted(too_large, "board"));
}

void tell_of_cover(const Cover& cover, Console& console) {
    const Problem& problem = *cover.problem;
    console.note("Kept {} of {} of {}, with the same {} and the same limits", cover.places.size(),
                 counted(cover.cases_seen, "case"), problem.label(), counted(cover.faults_caught, "fault"));
    // Most of the mutants that nothing catches are no faults at all.
    constexpr std::size_t most_named_mutants = 10;
    const std::size_t most_named = problem.faults_are_mutants() ? most_named_mutants : cover.faults_missed.size();
    if (!cover.faults_missed.empty())
        console.warn("no selected board catches {}: {}", counted(std::ssize(cover.faults_missed), "fault"),
                     first_few(cover.faults_missed, most_named));
    if (!cover.faults_not_tried.empty())
        console.warn("no selected board is known to catch {}, which would take too long to try on some: {}",
                     counted(std::ssize(cover.faults_not_tried), "more fault"),
                     fmt::join(cover.faults_not_tried, ", "));
    if (!cover.limits_missed.empty())
        console.warn("the limits allow {}, but no selected board has that", fmt::join(cover.limits_missed, ", "));
}

void reduce_to_cover(db::Selection& selection, db::Catalog& catalog, const Task& task, Console& console) {
    db::make_trials(catalog, selection, task);
    std::map<std::string, CoverFinder> finders;
    db::for_each_trial(catalog, selection, task,
                       [&](std::int64_t place, const TestCase& test, const FaultFindings& findings) {
                           const Problem& problem = test.problem();
                           const std::string key = problem.label() + '@' + problem.fingerprint;
                           if (!finders.contains(key)) finders.try_emplace(key, catalog.head_for(selection, problem));
                           finders.at(key).add(place, test, findings);
                       });
    if (finders.empty()) return;

    selection.places.emplace();
    for (const auto& [key, finder] : finders) {
        const Cover cover = finder.find();
        std::ranges::copy(cover.places, std::back_inserter(*selection.places));
        tell_of_cover(cover, console);
    }
}

}  // namespace

void settle_selection(db::Selection& selection, const Arguments& arguments, db::Catalog& catalog, Console& console) {
    if (arguments.has("shuffle")) selection.shuffle = read_seed(arguments, console);
    if (selection.distinct) db::complete_twin_keys(catalog);
    const Task task = read_task(arguments, console);
    if (selection.kills || std::ranges::count(selection.sort, db::catches_key) > 0)
        try_selected_boards(selection, catalog, task, console);
    if (arguments.has("cover")) reduce_to_cover(selection, catalog, task, console);
}

}  // namespace tilesmith

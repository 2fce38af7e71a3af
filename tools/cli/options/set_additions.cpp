#include "tools/cli/options/set_additions.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/builtin_games.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/settling.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {
namespace {

/// A word that could be either is a file only if there is one of that name.
bool names_a_file(const std::string& word) {
    return !looks_like_id(word) || std::filesystem::is_regular_file(word);
}

/// `game` is the set's, if that is known yet.
ReadOptions options_for_files(const Arguments& arguments, const Problem* game, const Problem* problem,
                              Console& console) {
    if (!game) throw UsageError("a new set made from files needs --game: {}", fmt::join(game_names(), ", "));
    ReadOptions options = read_input_options(arguments, *game, console);
    if (problem && options.chosen_rules.empty()) options.problem = problem;
    options.max_side = game->side_ceiling();  // The set's own limit is checked when it is stored.
    return options;
}

/// Where a problem's input holds several boards, a file is one case.
void add_file(const std::string& path, const ReadOptions& options, std::vector<TestCase>& cases) {
    std::vector<Record> records = read_records(open_source(path), options);
    rate(records);
    if (options.problem->input.has_several_boards())
        cases.push_back({Case(std::move(records))});
    else
        for (Record& record : records) cases.push_back({std::move(record)});
}

/// As `game` has it, if several versions of a problem do.
Record find_board(const db::Catalog& catalog, const std::string& id, const Problem* game) {
    Record record = catalog.find(id).record;
    if (game && db::are_other_versions(*game, *record.problem))
        catalog.for_each({.games = {{game}}, .ids = {id}}, [&](const TestCase& each) { record = each.first(); });
    return record;
}

TestSet gather_named(const Arguments& arguments, const db::Catalog& catalog, const Problem* game,
                     const Problem* problem, Console& console) {
    for (const std::string& option : selection_options_given(arguments))
        if (std::ranges::none_of(all_games(), [&](const Problem* each) { return each->find_rule(option) != nullptr; }))
            throw UsageError(
                "give ids and files, or a selection, but not both; --{} is part of a selection, whose game goes after "
                "--game",
                option);
    std::vector<TestCase> cases;
    for (const std::string& word : std::span(arguments.operands()).subspan(1)) {
        if (names_a_file(word))
            add_file(word, options_for_files(arguments, game, problem, console), cases);
        else
            cases.push_back({find_board(catalog, word, game)});
        if (!problem) problem = &cases.front().problem();
        game = problem;
    }
    require_options_of_game(arguments, *game);
    TestSet set = TestSet::of(*problem);
    for (const TestCase& each : cases)
        for (const Record& record : each.records()) set.limits.make_room_for(record.board);
    set.cases = std::move(cases);
    return set;
}

TestSet gather_selected(const Arguments& arguments, db::Catalog& catalog, const Problem* game, const Problem* problem,
                        Console& console) {
    if (selection_options_given(arguments).empty()) throw UsageError("set add needs ids, files or a selection");
    if (game) require_options_of_game(arguments, *game);
    db::Selection selection = read_selection(arguments, game);
    if (problem) selection.games.front().rules.insert(problem->rules.begin(), problem->rules.end());
    settle_selection(selection, arguments, catalog, console);
    return load_selection(catalog, selection);
}

}  // namespace

TestSet gather_additions(const Arguments& arguments, db::Catalog catalog, const std::string& name, Console& console) {
    const Problem* problem = catalog.has_set(name) ? catalog.set_head(name).problem : nullptr;
    const Problem* const named = read_game_flag(arguments);
    if (problem && named && *named == *problem) problem = named;  // A folder's can run.
    if (problem && named && named->name != problem->name)
        throw InputError("the set '{}' is of {}, not of {}", name, problem->label(), named->name);
    const Problem* const game = problem ? problem : named;
    TestSet set = arguments.operands().size() > 1 ? gather_named(arguments, catalog, game, problem, console)
                                                  : gather_selected(arguments, catalog, game, problem, console);
    set.name = name;
    set.seed.reset();  // No seed makes a set that was put together by hand.
    return set;
}

}  // namespace tilesmith

#include "tools/cli/options/selection.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {
namespace {

std::vector<std::string> filter_words(const Problem& problem) {
    std::vector<std::string> words = vocabulary(problem);
    for (const RuleOption& option : problem.rule_options) words.emplace_back(option.name);
    return words;
}

/// The games' words, each once.
std::vector<std::string> filter_words(const std::vector<const Problem*>& games) {
    std::vector<std::string> words;
    for (const Problem* problem : games)
        for (std::string& word : filter_words(*problem))
            if (std::ranges::find(words, word) == words.end()) words.push_back(std::move(word));
    return words;
}

db::GameFilter read_game_filter(const Arguments& arguments, const Problem& game) {
    db::GameFilter filter{.game = &game, .constraints = read_constraints(arguments, game)};
    filter.rules = arguments.has("standard-rules") ? read_problem(arguments, game).rules : read_rules(arguments, game);
    return filter;
}

/// Earlier versions of a problem take part only where a set or ids say which boards are meant.
Games games_to_select(const Arguments& arguments, const Problem* game, bool names_boards) {
    if (!game) return names_boards ? arguments.games() : db::current_versions(arguments.games());
    Games games{game};
    // A folder, and a name with a version, mean just that version.
    if (names_boards && game->assets_place.empty() && db::find_version(arguments.games(), game->name) == game)
        for (const Problem* other : arguments.games())
            if (db::are_other_versions(*other, *game)) games.push_back(other);
    return games;
}

std::vector<db::GameFilter> read_game_filters(const Arguments& arguments, const Games& games,
                                              const std::vector<std::string>& sort) {
    std::vector<std::string> used = filter_words(games);
    std::vector<std::string> keys = used;
    std::erase(keys, "where");
    keys.insert(keys.end(), {std::string(db::area_key), std::string(db::catches_key)});
    for (const std::string& key : sort)
        if (std::ranges::count(keys, key) == 0)
            throw UsageError("--sort cannot be '{}'{}", key, suggest_one_of(key, keys));
    std::erase_if(used,
                  [&](const std::string& word) { return !arguments.has(word) && std::ranges::count(sort, word) == 0; });

    std::vector<db::GameFilter> filters;
    std::exception_ptr refusal;
    for (const Problem* problem : games) {
        const std::vector<std::string> words = filter_words(*problem);
        const auto has = [&](const std::string& word) { return std::ranges::find(words, word) != words.end(); };
        if (!std::ranges::all_of(used, has)) continue;
        try {
            filters.push_back(read_game_filter(arguments, *problem));
        } catch (const UsageError&) {
            refusal = std::current_exception();  // --answer IMPOSSIBLE is no number, but suits another game.
        }
    }
    if (!filters.empty()) return filters;
    if (refusal) std::rethrow_exception(refusal);
    throw UsageError("no game has all of {}", fmt::join(used, ", "));
}

}  // namespace

std::vector<OptionGroup> selection_options() {
    const std::vector<OptionGroup> choosing{
        {"Selection",
         {{"set", "SET", "only the cases of a set, in its order"},
          {"tag", "TAG", "only boards with this tag"},
          {"id", "ID...", "only these boards; any unique prefix will do"},
          {"standard-rules", "", "only boards whose rules are the standard ones, apart from the rule options given"},
          {"kills", "NAME", "only boards that catch this fault model; 'tilesmith faults GAME' lists them"},
          {"distinct", "", "only the first of any boards that are equal up to relabelling and the game's symmetries"},
          {.name = "sort",
           .value = "KEY",
           .help = "order by rows, cols, area, answer, score, difficulty, catches, a metric or a rule option; give it "
                   "again to break ties",
           .repeats = true},
          {"shuffle", "", "a random order; with --sort, a random order among ties"},
          {"seed", "S", "with --shuffle, the same seed gives the same order (default: a fresh one, which is printed)"},
          {"desc", "", "reverse the order"},
          {"limit", "N", "at most N boards"},
          {"cover", "",
           "of the boards so selected, a few that catch every fault and reach every limit that they all do"}}}};
    const auto rule_filters = [](const Problem& game) {
        OptionGroup group{fmt::format("Rules of {}, as filters", game.name)};
        for (const RuleOption& rule : game.rule_options) {
            group.options.push_back(option_for(rule));
            group.options.back().help = rule.help;
        }
        return group;
    };
    return choosing + vocabulary_options("Filters") + std::vector{OptionGroup::for_each_game(rule_filters)};
}

std::vector<OptionGroup> trial_options() {
    return {{"Trying faults, for --kills, --sort catches and --cover", {trust_option(), jobs_option()}}};
}

db::Selection read_selection(const Arguments& arguments) {
    db::Selection selection = read_selection(arguments, arguments.game());
    selection.set = read_set_name(arguments);
    return selection;
}

db::Selection read_selection(const Arguments& arguments, const Problem* game,
                             const std::vector<std::string>& more_ids) {
    if (arguments.has("seed") && !arguments.has("shuffle")) throw UsageError("--seed needs --shuffle");
    db::Selection selection{.set = arguments.text("set"),
                            .tag = arguments.text("tag"),
                            .ids = arguments.list("id"),
                            .kills = arguments.text("kills"),
                            .sort = arguments.list("sort"),
                            .descending = arguments.has("desc"),
                            .distinct = arguments.has("distinct"),
                            .limit = arguments.number("limit", Range{})};
    selection.ids.insert(selection.ids.end(), more_ids.begin(), more_ids.end());
    const Games games = games_to_select(arguments, game, selection.set || !selection.ids.empty());
    selection.games = read_game_filters(arguments, games, selection.sort);
    return selection;
}

void require_options_of_game(const Arguments& arguments, const Problem& problem) {
    const std::vector<std::string> own = filter_words(problem);
    for (const std::string& word : filter_words(arguments.games()))
        if (arguments.has(word) && std::ranges::find(own, word) == own.end())
            throw UsageError("--{} is not an option of {}", word, problem.name);
}

bool looks_like_id(std::string_view word) {
    return word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::vector<std::string> selection_options_given(const Arguments& arguments) {
    std::vector<std::string> names = option_names(arguments.games(), selection_options());
    std::erase_if(names, [&](const std::string& name) { return !arguments.has(name); });
    return names;
}

Option all_boards_option() {
    return {"all", "", "every board, or every board of the GAME; needed if nothing else selects"};
}

void require_narrowed(const Arguments& arguments, const db::Selection& selection) {
    const std::set<std::string> about_order{"sort", "desc", "shuffle", "seed"};
    const auto narrows = [&](const std::string& name) { return !about_order.contains(name); };
    if (selection.ids.empty() && !arguments.has("all") &&
        std::ranges::none_of(selection_options_given(arguments), narrows))
        throw UsageError("no boards are selected; give --id, --set, --tag or a filter, or --all for every board");
}

void print_selection(const db::Catalog& catalog, const db::Selection& selection, PrintFormat format,
                     RecordDetail detail, Console& console) {
    console.end_when_unread();
    if (!list_boards(catalog, selection, format, detail, console.results(), watched_task(console)))
        console.note("Nothing to list: {}", explain_empty(catalog, selection));
}

}  // namespace tilesmith

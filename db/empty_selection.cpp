#include "db/empty_selection.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "db/game_tables.hpp"
#include "db/input_conditions.hpp"
#include "db/selection_sql.hpp"
#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"

namespace tilesmith::db {
namespace {

/// One filter of a selection.
struct Narrowing {
    std::string flag;
    std::function<void(Selection&)> apply;
    std::string column;  ///< The number that it is about, if any.
};

void add_rule_narrowings(const Selection& whole, std::vector<Narrowing>& steps) {
    const auto everyone_has = [&](std::string_view rule) {
        return std::ranges::all_of(whole.games,
                                   [&](const auto& game) { return game.game->find_rule(rule) != nullptr; });
    };
    for (std::size_t game = 0; game < whole.games.size(); ++game) {
        const Problem& problem = *whole.games[game].game;
        for (const auto& rule : whole.games[game].rules) {
            const bool is_switch = problem.find_rule(rule.first)->is_switch;
            steps.push_back({!is_switch    ? fmt::format("--{} {}", rule.first, rule.second)
                             : rule.second ? fmt::format("--{}", rule.first)
                                           : "--standard-rules",
                             [=](Selection& part) { part.games[game].rules.insert(rule); },
                             everyone_has(rule.first) ? std::string(rule.first) : ""});
        }
    }
}

std::vector<Narrowing> narrowings(const Selection& whole) {
    std::vector<Narrowing> steps;
    if (whole.set) steps.push_back({"--set " + shell_word(*whole.set), [&](auto& part) { part.set = whole.set; }});
    if (whole.tag) steps.push_back({"--tag " + shell_word(*whole.tag), [&](auto& part) { part.tag = whole.tag; }});
    if (!whole.ids.empty())
        steps.push_back({fmt::format("--id {}", fmt::join(whole.ids, " ")), [&](auto& part) { part.ids = whole.ids; }});
    add_rule_narrowings(whole, steps);
    if (whole.games.empty()) return steps;
    for (const Condition& condition : whole.games.front().constraints.conditions) {
        const auto apply = [&](Selection& part) {
            for (std::size_t game = 0; game < whole.games.size(); ++game)
                for (const Condition& own : whole.games[game].constraints.conditions)
                    if (own.name == condition.name) part.games[game].constraints.conditions.push_back(own);
        };
        const bool about_text = condition.name == "answer" &&
                                std::ranges::any_of(whole.games, [](auto& game) { return !game.game->answer_metric; });
        steps.push_back({Constraints{{condition}}.to_flags(), apply,
                         about_text || !has_column(condition)    ? ""
                         : condition.quantity == Quantity::score ? "score"
                                                                 : condition.name});
    }
    if (whole.kills)
        steps.push_back({"--kills " + shell_word(*whole.kills), [&](auto& part) { part.kills = whole.kills; }});
    return steps;
}

/// Counting stops here, so that an empty result is as quick on a large catalog as any other.
constexpr std::int64_t most_counted = 1000;

std::int64_t count_roughly(const Catalog& catalog, Selection selection) {
    selection.limit = most_counted + 1;
    return catalog.count(selection);
}

/// ", with rounds from 0 to 20"
std::string describe_spread(const Catalog& catalog, Selection selection, const std::string& column) {
    if (column.empty()) return {};
    selection.sort = {column};
    selection.limit = 1;
    std::vector<std::int64_t> ends;
    for (const bool descending : {false, true}) {
        selection.descending = descending;
        const SelectionSql sql(catalog.connection(), selection);
        for (const GameFilter& game : sql.games())
            if (const auto end = catalog.connection().number(
                    fmt::format(R"(SELECT g."{}" {})", column_for(*game.game, column), sql.rows_of(game))))
                ends.push_back(*end);
    }
    if (ends.size() != 2) return {};
    return ends[0] == ends[1] ? fmt::format(", with {} {}", column, ends[0])
                              : fmt::format(", with {} from {} to {}", column, ends[0], ends[1]);
}

/// " in this version; it has boards of chains@3fa9c2d1"
std::string describe_other_versions(const Catalog& catalog, const Selection& selection) {
    std::vector<std::string> versions;
    for (const Problem* stored : catalog.problems()) {
        const auto is_other = [&](const GameFilter& filter) { return are_other_versions(*filter.game, *stored); };
        if (std::ranges::any_of(selection.games, is_other) && count_roughly(catalog, {.games = {{stored}}}) > 0)
            versions.push_back(version_name(*stored));
    }
    return versions.empty() ? "" : fmt::format(" in this version; it has boards of {}", fmt::join(versions, ", "));
}

}  // namespace

std::string explain_empty(const Catalog& catalog, const Selection& selection) {
    if (!std::filesystem::exists(catalog.path()))
        return fmt::format("there is no catalog {}; 'generate', 'suite' and 'import' make one", catalog.path());
    if (selection.limit == 0) return "--limit 0 leaves no board";
    if (count_roughly(catalog, {}) == 0) return fmt::format("{} has no boards", catalog.path());
    if (selection.set && count_roughly(catalog, Selection::of_set(*selection.set)) == 0)
        return fmt::format("the set '{}' has no cases", *selection.set);

    const bool has_every_game = std::ranges::all_of(all_games(), [&](const Problem* game) {
        return std::ranges::any_of(selection.games,
                                   [&](const GameFilter& each) { return each.game->name == game->name; });
    });
    Selection part;
    std::vector<std::string_view> names;
    for (const GameFilter& game : selection.games) {
        part.games.push_back({game.game});
        if (!has_every_game && std::ranges::count(names, game.game->name) == 0) names.push_back(game.game->name);
    }
    std::int64_t left = count_roughly(catalog, part);
    if (left == 0)
        return fmt::format("{} has no boards of {}{}", catalog.path(),
                           names.empty() ? "any current problem" : fmt::to_string(fmt::join(names, " or ")),
                           describe_other_versions(catalog, selection));
    std::string passed = fmt::to_string(fmt::join(names, " or "));
    for (const Narrowing& step : narrowings(selection)) {
        Selection narrower = part;
        step.apply(narrower);
        const std::int64_t count = count_roughly(catalog, narrower);
        if (count == 0)
            return fmt::format(
                "no board passes {}; {} has {}{}", step.flag, passed.empty() ? catalog.path() : passed,
                left > most_counted ? fmt::format("over {} boards", most_counted) : counted(left, "board"),
                describe_spread(catalog, part, step.column));
        part = std::move(narrower);
        left = count;
        passed += (passed.empty() ? "" : " ") + step.flag;
    }
    if (selection.places) return "--cover leaves no board, since none catches a fault or reaches a limit";
    return "no board matched, but another program has added some since";
}

TestSet load_selection(const Catalog& catalog, const Selection& selection) {
    TestSet set = catalog.load(selection);
    if (set.cases.empty()) throw InputError("{}", explain_empty(catalog, selection));
    return set;
}

}  // namespace tilesmith::db

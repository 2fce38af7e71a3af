#include "db/selection_sql.hpp"

#include <algorithm>
#include <map>

#include <fmt/ranges.h>

#include "db/game_tables.hpp"
#include "db/input_conditions.hpp"
#include "db/problem_rows.hpp"
#include "db/set_rows.hpp"
#include "solver/base/text.hpp"

namespace tilesmith::db {
namespace {

/// Fewer boards than this are as quickly read whole and sorted.
constexpr std::int64_t many_boards = 2000;

std::int64_t count_up_to_many(Connection& connection, const std::string& rows) {
    return connection.number(fmt::format("SELECT count(*) FROM (SELECT 1 FROM {} LIMIT {})", rows, many_boards))
        .value_or(0);
}

/// The condition again, as a list of the values that occur. An index keeps each value's boards in the order stored, so
/// given such a list SQLite reads only the first few of each.
std::string among_values(const Problem& problem, const Condition& condition) {
    return fmt::format(
        R"(g."{0}" IN (WITH RECURSIVE found(value) AS (SELECT min("{0}") FROM {1} WHERE "{0}" >= {2} )"
        R"(UNION ALL SELECT (SELECT min("{0}") FROM {1} WHERE "{0}" > found.value) FROM found WHERE value < {3}) )"
        R"(SELECT value FROM found))",
        column_for(problem, condition.name), table_of(problem), condition.range.lo, condition.range.hi);
}

}  // namespace

Serial find_serial(Connection& connection, std::string_view id_prefix, const std::vector<const Problem*>& games) {
    const std::string prefix = lower_case(trimmed(id_prefix));
    if (prefix.empty()) throw UsageError("an id cannot be empty");
    // 'g' comes after every hexadecimal digit, and after '@'.
    Statement matches(connection, "SELECT serial, id FROM stored_boards WHERE id >= ?1 AND id < ?1 || 'g' ORDER BY id");
    if (!matches.with(prefix).next())
        throw InputError("no board in {} has an id that begins with '{}'", connection.name(), id_prefix);
    const Serial serial = matches.integer(0);
    const std::string id(without_fingerprint(matches.view(1)));
    std::map<std::string, Serial> by_stored_id;
    do {
        if (!matches.view(1).starts_with(id))
            throw InputError("'{}' begins more than one id, such as {} and {}; give more of it", id_prefix, id,
                             matches.view(1).substr(0, id.size()));
        by_stored_id[matches.text(1)] = matches.integer(0);
    } while (matches.next());
    for (const Problem* game : games)
        if (const auto found = by_stored_id.find(id + '@' + game->fingerprint); found != by_stored_id.end())
            return found->second;
    return serial;
}

SelectionSql::SelectionSql(Connection& connection, Selection selection)
    : connection_(connection), selection_(std::move(selection)) {
    if (selection_.games.empty())
        for (const Problem* problem : stored_games(connection)) selection_.games.push_back({problem});
    std::erase_if(selection_.games, [&](const GameFilter& filter) { return !has_table(connection, *filter.game); });
    std::vector<const Problem*> games(selection_.games.size());
    std::ranges::transform(selection_.games, games.begin(), &GameFilter::game);
    if (selection_.set) set_serial_ = set_named(connection, *selection_.set);
    for (const std::string& id : selection_.ids) serials_.push_back(find_serial(connection, id, games));
    if (selection_.kills)
        fault_ = connection.number("SELECT serial FROM stored_fault_names WHERE name = " + literal(*selection_.kills))
                     .value_or(0);
}

SelectionSql::Source SelectionSql::choose_source(const GameFilter& filter) const {
    const Problem& problem = *filter.game;
    const std::string table = table_of(problem) + " g";
    const auto through = [&](const std::string& index) { return fmt::format(R"({} INDEXED BY "{}")", table, index); };
    if (selection_.set)
        return {
            fmt::format("stored_sets s CROSS JOIN stored_cases c CROSS JOIN {} ON g.serial = c.board", table),
            "c.position",
            fmt::format("s.serial = {0} AND s.game = {1} AND c.test_set = {0}", set_serial_, literal(problem.name))};

    Source best{table + " NOT INDEXED"};
    std::int64_t fewest = count_up_to_many(connection_, table);
    if (!serials_.empty() || selection_.places || fewest < many_boards) return best;
    const auto consider = [&](const std::string& rows, Source source) {
        const std::int64_t count = count_up_to_many(connection_, rows);
        // On a tie the later wins, which puts metrics before sizes: they tend to be the rarer.
        if (count > fewest || (count == many_boards && !can_stop_early())) return;
        fewest = count;
        best = std::move(source);
    };
    for (const Condition& condition : filter.constraints.conditions) {
        const std::string index = has_column(condition) ? index_on(problem, column_for(problem, condition.name)) : "";
        if (index.empty()) continue;
        consider(fmt::format("{} WHERE {}", through(index), condition_sql(problem, condition)),
                 {.tables = through(index), .condition = among_values(problem, condition)});
    }
    if (selection_.tag) {
        const std::string tagged = "t.tag = " + literal(*selection_.tag);
        consider("stored_tags t WHERE " + tagged,
                 {fmt::format("stored_tags t CROSS JOIN {} ON g.serial = t.board", table), "t.board", tagged});
    }
    if (selection_.kills) {
        const std::string caught = fmt::format("k.fault = {} AND k.is_caught = 1 AND k.further = ''", fault_);
        consider("stored_catches k WHERE " + caught,
                 {fmt::format("stored_catches k CROSS JOIN {} ON g.serial = k.board", table), "k.board", caught});
    }
    if (fewest < many_boards) return best;

    const bool sorts_by_column = !selection_.sort.empty() && has_word(problem, selection_.sort.front());
    const std::string sorted = sorts_by_column ? index_on(problem, column_for(problem, selection_.sort.front())) : "";
    if (!sorted.empty() && can_stop_early()) return {through(sorted)};
    // With no filter at all SQLite chooses well: for a count, it reads just an index.
    return filter.constraints.conditions.empty() && !selection_.tag && !selection_.kills ? Source{table} : best;
}

bool SelectionSql::can_stop_early() const {
    return selection_.limit && !selection_.distinct && !(selection_.shuffle && selection_.sort.empty());
}

std::string SelectionSql::further_boards(const Problem& problem) const {
    if (!selection_.set || !problem.input.has_several_boards()) return "''";
    return "coalesce((SELECT group_concat(board) FROM (SELECT board FROM stored_further_boards f "
           "WHERE f.test_set = c.test_set AND f.position = c.position ORDER BY f.place)), '')";
}

std::string SelectionSql::kills_condition(const Problem& problem, const std::string& fault) const {
    // Trials are made under the standard limits, but a fault about limits follows those of a set.
    for (const FaultModel& model : selection_.set ? short_array_models() : std::vector<FaultModel>{})
        if (model.name == fault)
            return fmt::format("g.{} >= {}", model.short_side == &Size::rows ? "rows" : "cols",
                               read_set_head(connection_, set_serial_).largest_size().*model.short_side);
    return fmt::format(
        "EXISTS (SELECT 1 FROM stored_catches WHERE board = g.serial AND further = {} AND fault = {} AND is_caught)",
        further_boards(problem), fault_);
}

std::string SelectionSql::from_where(const GameFilter& filter, const Source& source) const {
    std::vector<std::string> conditions{source.condition.empty() ? "1" : source.condition};
    for (const auto& [option, value] : filter.rules) conditions.push_back(fmt::format(R"(g."{}" = {})", option, value));
    // A plus sign hides a column from the planner, which would otherwise prefer its range to its list of values.
    for (const Condition& condition : filter.constraints.conditions)
        conditions.push_back((source.condition.empty() ? "" : "+") + condition_sql(*filter.game, condition));
    if (selection_.tag)
        conditions.push_back(fmt::format("EXISTS (SELECT 1 FROM stored_tags WHERE board = g.serial AND tag = {})",
                                         literal(*selection_.tag)));
    if (!serials_.empty()) conditions.push_back(fmt::format("g.serial IN ({})", fmt::join(serials_, ", ")));
    if (selection_.kills) conditions.push_back(kills_condition(*filter.game, *selection_.kills));
    if (selection_.places)
        conditions.push_back(fmt::format("{} IN ({})", source.place, fmt::join(*selection_.places, ", ")));
    return fmt::format("FROM {} WHERE {}", source.tables, fmt::join(conditions, " AND "));
}

std::vector<std::string> SelectionSql::ranks(const Problem& problem) const {
    std::vector<std::string> terms;
    for (const std::string& key : selection_.sort) {
        if (key == area_key && !has_word(problem, key))
            terms.emplace_back("g.rows * g.cols");
        else if (key == catches_key && !has_word(problem, key))
            terms.push_back(fmt::format("(SELECT catches FROM stored_trials WHERE board = g.serial AND further = {})",
                                        further_boards(problem)));
        else
            terms.push_back(fmt::format(R"(g."{}")", column_for(problem, key)));
    }
    // By id, so that the same boards come in the same order in every catalog.
    if (selection_.shuffle)
        terms.push_back(
            fmt::format("(SELECT hash('{}' || substr(id, 1, 16)) FROM stored_boards WHERE serial = g.serial)",
                        *selection_.shuffle));
    return terms;
}

std::string SelectionSql::order_by() const {
    const char* const direction = selection_.descending ? " DESC" : "";
    std::string order = "ORDER BY ";
    for (std::size_t index = 0; index < selection_.sort.size() + (selection_.shuffle ? 1 : 0); ++index) {
        const bool may_be_unknown = index < selection_.sort.size() && selection_.sort[index] == catches_key;
        order += fmt::format("rank{}{}{}, ", index, direction, may_be_unknown ? " NULLS LAST" : "");
    }
    return order + "place" + direction;
}

std::string SelectionSql::ordered() const {
    const std::string ending = order_by() + (selection_.limit ? fmt::format(" LIMIT {}", *selection_.limit) : "");
    std::vector<std::string> parts;
    for (const GameFilter& filter : games()) {
        const Source source = choose_source(filter);
        std::string columns = fmt::format("g.serial AS serial, {} AS game, {} AS place, {} AS further", parts.size(),
                                          source.place, further_boards(*filter.game));
        for (int index = 0; const std::string& rank : ranks(*filter.game))
            columns += fmt::format(", {} AS rank{}", rank, index++);
        if (selection_.distinct)
            columns += ", (SELECT twin_key FROM stored_boards WHERE serial = g.serial) AS twin_key";
        const std::string part = fmt::format("SELECT {} {}", columns, from_where(filter, source));
        parts.push_back(selection_.limit && !selection_.distinct ? fmt::format("SELECT * FROM ({} {})", part, ending)
                                                                 : part);
    }
    if (parts.empty()) return "SELECT 0 AS serial, 0 AS game, 0 AS place, '' AS further WHERE 0";
    if (!selection_.distinct) return fmt::format("{} {}", union_all(parts), ending);
    return fmt::format(
        "SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY game, twin_key, further {}) AS turn FROM ({})) "
        "WHERE turn = 1 {}",
        order_by(), union_all(parts), ending);
}

std::string SelectionSql::rows_of(const GameFilter& filter) const {
    if (!selection_.limit && !selection_.distinct) return from_where(filter, choose_source(filter));
    return fmt::format("FROM ({}) chosen CROSS JOIN {} g ON g.serial = chosen.serial WHERE 1", ordered(),
                       table_of(*filter.game));
}

}  // namespace tilesmith::db

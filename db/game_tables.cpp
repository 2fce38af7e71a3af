#include "db/game_tables.hpp"

#include <algorithm>

#include "db/board_rows.hpp"
#include "db/input_conditions.hpp"
#include "db/problem_rows.hpp"
#include "db/trial_rows.hpp"
#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/tokens.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"

namespace tilesmith::db {
namespace {

/// Every game's table begins with serial, rows, cols, answer and score.
constexpr int shared_column_count = 5;

std::vector<std::string_view> indexed_columns(const Problem& problem) {
    std::vector<std::string_view> columns{"rows", "cols", "score"};
    for (const Metric& metric : problem.metrics) columns.push_back(metric.name);
    return columns;
}

std::vector<std::string_view> missing_columns(Connection& connection, const Problem& problem) {
    std::vector<std::string_view> missing = own_columns(problem);
    for (const std::string& column : connection.texts(fmt::format(
             "SELECT name FROM pragma_table_info('{}') WHERE cid >= {}", table_of(problem), shared_column_count)))
        if (std::erase(missing, column) == 0)
            throw SystemError("{} was written by a newer tilesmith, in which {} has '{}'; upgrade to use it",
                              connection.name(), problem.name, column);
    return missing;
}

void refuse_unknown_games(Connection& connection) {
    for (const std::string& name : connection.texts("SELECT name FROM stored_games"))
        if (!find_game(name))
            throw SystemError("{} was written by a newer tilesmith, which has the game '{}'; upgrade to use it",
                              connection.name(), name);
}

/// Throws if a newer tilesmith solved its boards, since this one would bring the wrong answers back.
bool is_current(Connection& connection, const Problem& problem) {
    const bool has_all_columns = missing_columns(connection, problem).empty();
    Statement stored(connection, "SELECT revision, scoring FROM stored_games WHERE name = ?");
    if (!stored.with(problem.name).next()) return false;
    if (stored.integer(0) > problem.revision)
        throw SystemError("{} was written by a newer tilesmith, which corrects the answers of {}; upgrade to use it",
                          connection.name(), problem.name);
    return has_all_columns && stored.integer(0) == problem.revision && stored.view(1) == problem.fingerprint;
}

void add_table_and_columns(Connection& connection, const Problem& problem) {
    const std::string table = table_of(problem);
    // A BLOB column converts nothing, so the answer 12 stays a number and 012 stays text.
    connection.execute(fmt::format(
        "CREATE TABLE IF NOT EXISTS {} (serial INTEGER PRIMARY KEY REFERENCES stored_boards ON DELETE CASCADE "
        "DEFERRABLE INITIALLY DEFERRED, "
        "rows INTEGER NOT NULL, cols INTEGER NOT NULL, answer {} NOT NULL, score INTEGER NOT NULL)",
        table,
        problem.answer_metric       ? "INTEGER"
        : problem.has_mixed_answers ? "BLOB"
                                    : "TEXT"));
    for (const std::string_view column : missing_columns(connection, problem)) {
        // Boards from before a rule option existed were played under its standard value.
        const RuleOption* const rule = problem.find_rule(column);
        connection.execute(fmt::format(R"(ALTER TABLE {} ADD COLUMN "{}" INTEGER NOT NULL DEFAULT {})", table, column,
                                       rule ? rule->standard : 0));
    }
}

void add_indexes(Connection& connection, const Problem& problem) {
    for (const std::string_view column : indexed_columns(problem))
        connection.execute(fmt::format(R"(CREATE INDEX IF NOT EXISTS "{}" ON {} ("{}"))", index_on(problem, column),
                                       table_of(problem), column));
}

void update_table(Connection& connection, const Problem& problem) {
    add_table_and_columns(connection, problem);
    solve_rows_again(connection, problem);
    add_indexes(connection, problem);
    forget_trials(connection, problem);  // What a board catches depends on its answer.
    Statement(connection, "REPLACE INTO stored_games VALUES (?, ?, ?)")
        .with(problem.name, problem.fingerprint, problem.revision)
        .run();
}

/// The rows of a view, in which the game is called `name`. `more` are columns of the game's own table.
std::string view_query(const Problem& problem, const std::string& name, const std::vector<std::string_view>& more) {
    std::string columns = "CASE";
    for (const Band& band : bands) columns += fmt::format(" WHEN score <= {} THEN '{}'", band.scores.hi, band.name);
    columns += " END AS difficulty";
    for (const std::string_view column : more) columns += fmt::format(R"(, g."{0}" AS "{0}")", column);
    const bool has_grid = problem.input.grid.has_value();
    if (!has_grid && !more.empty()) columns += ", NULL AS kinds";
    const bool is_setters = custom::has_problem_files(problem);
    const std::string board =
        is_setters ? "replace(replace(substr(text, i.board_at, i.board_length), ' ', i.comma), char(10), ' ')"
                   : "replace(b.grid, '/', ' ')";
    return fmt::format(
        "SELECT {} AS id, {} AS game, {} AS board, answer, score, {}, origin, serial, {}, "
        "printf('%016x', twin_key) AS twin_key, b.origin_version AS origin_version "
        "FROM {} g JOIN stored_boards b USING (serial){}",
        is_setters ? "substr(id, 1, 16)" : "id", literal(name),
        has_grid ? "rows, cols, " + board : "NULL AS rows, NULL AS cols, NULL", columns,
        is_setters
            ? R"("values", CASE i.queries_length WHEN 0 THEN '[]' ELSE '[[' || )"
              "replace(replace(substr(text, i.queries_at, i.queries_length), ' ', ','), char(10), '],[') || ']]' "
              "END AS queries, text"
            : R"('{"rows":' || rows || ',"cols":' || cols || '}' AS "values", '[]' AS queries, )"
              "rows || ' ' || cols || char(10) || replace(b.grid, '/', char(10)) || char(10) AS text",
        table_of(problem), is_setters ? " JOIN stored_inputs i USING (serial)" : "");
}

}  // namespace

std::string table_of(const Problem& problem) {
    if (!custom::has_problem_files(problem)) return fmt::format("stored_{}", problem.name);
    return "stored_problem_" + Hash().add(problem.name).add(problem.fingerprint).text();
}

std::vector<std::string_view> own_columns(const Problem& problem) {
    std::vector<std::string_view> columns;
    for (const RuleOption& option : problem.rule_options) columns.push_back(option.name);
    for (const Metric& metric : problem.metrics) columns.push_back(metric.name);
    return columns;
}

bool has_word(const Problem& problem, std::string_view word) {
    return problem.find_metric(word) || problem.find_rule(word) != nullptr ||
           (word != "where" && std::ranges::count(vocabulary(problem), word) > 0);
}

std::string_view column_for(const Problem& problem, std::string_view word) {
    if (word == "difficulty") return "score";
    if (word == "answer" && problem.answer_metric) return problem.metrics[*problem.answer_metric].name;
    if (!has_word(problem, word)) throw UsageError("{} has no '{}'", problem.name, word);
    return word;
}

std::string index_on(const Problem& problem, std::string_view column) {
    const std::vector<std::string_view> columns = indexed_columns(problem);
    if (std::ranges::find(columns, column) == columns.end()) return {};
    return fmt::format("{}_by_{}", table_of(problem), column);
}

std::string condition_sql(const Problem& problem, const Condition& condition) {
    if (condition.quantity == Quantity::answer_text)
        return custom::has_problem_files(problem) ? "g._tokens = " + literal(tokens_hash(condition.value))
                                                  : "g.answer = " + literal(condition.value);
    if (condition.quantity == Quantity::boards) return "1";  // No single board can break it.
    if (!has_column(condition)) return input_condition_sql(problem, condition);
    if (condition.quantity == Quantity::answer_number)
        return fmt::format("(typeof(g.answer) = 'integer' AND g.answer BETWEEN {} AND {})", condition.range.lo,
                           condition.range.hi);
    const auto within = [&](auto range) {
        return fmt::format(R"(g."{}" BETWEEN {} AND {})", column_for(problem, condition.name), range.lo, range.hi);
    };
    return within(condition.range) + (condition.gap ? " AND NOT " + within(*condition.gap) : "");
}

std::string tokens_hash(std::string_view answer) {
    return Hash().add(single_spaced(answer)).text();
}

void create_table(Connection& connection, const Problem& problem) {
    add_table_and_columns(connection, problem);
    connection.execute(fmt::format("ALTER TABLE {} ADD COLUMN _tokens TEXT", table_of(problem)));
    add_indexes(connection, problem);
}

void remake_views(Connection& connection) {
    const auto remake = [&](std::string_view view, const std::string& query) {
        connection.execute(fmt::format(R"(DROP VIEW IF EXISTS "{0}"; CREATE VIEW "{0}" AS {1})", view, query));
    };
    const std::vector<const Problem*> games = stored_games(connection);
    std::vector<std::string> queries;
    for (const Problem* problem : games) {
        const bool is_current_version = find_version(games, problem->name) == problem;
        const std::string name = is_current_version ? problem->name : version_name(*problem);
        const bool is_setters = custom::has_problem_files(*problem);
        if (is_setters && is_current_version)
            connection.execute(fmt::format(R"(DROP VIEW IF EXISTS "problem_{}")", version_name(*problem)));
        remake(is_setters ? "problem_" + name : name, view_query(*problem, name, own_columns(*problem)));
        queries.push_back(view_query(*problem, name, {}));
    }
    remake("boards", union_all(queries));
}

bool game_tables_are_current(Connection& connection) {
    refuse_unknown_games(connection);
    // Every game is asked, since any of them may show that the catalog is newer.
    return std::ranges::count_if(all_games(),
                                 [&](const Problem* problem) { return !is_current(connection, *problem); }) == 0;
}

void update_game_tables(Connection& connection) {
    refuse_unknown_games(connection);
    for (const Problem* problem : all_games())
        if (!is_current(connection, *problem)) update_table(connection, *problem);
    remake_views(connection);
}

}  // namespace tilesmith::db

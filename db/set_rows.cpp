#include "db/set_rows.hpp"

#include <nlohmann/json.hpp>

#include <set>

#include "db/game_tables.hpp"
#include "db/problem_rows.hpp"
#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/base/version.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/record_json.hpp"

namespace tilesmith::db {
namespace {

/// [["rows", "..10"], ...]
std::string encode_constraints(const Constraints& constraints) {
    Json pairs = Json::array();
    for (const Condition& condition : constraints.conditions)
        pairs.push_back(Json::array({condition.name, condition.value}));
    return dump_json(pairs);
}

Constraints decode_constraints(const Problem& problem, std::string_view text) {
    Constraints constraints;
    for (const Json& pair : parse_json(text, "a group's constraints"))
        constraints.add(problem, pair.at(0).get<std::string>(), pair.at(1).get<std::string>());
    return constraints;
}

/// SQL for whether the board `g` has a tile that the set's alphabet lacks.
std::string has_foreign_tile(const TestSet& head) {
    std::string foreign = head.problem->input.alphabet.tiles.characters();
    std::erase_if(foreign, [&](char tile) { return head.limits.alphabet.find(tile) != std::string::npos; });
    return "(SELECT grid FROM stored_boards WHERE serial = g.serial) GLOB " + literal("*[" + foreign + "]*");
}

/// The columns that read_set_head selects.
struct HeadColumn {
    enum {
        name,
        game,
        rules,
        title,
        max_side,
        time_ms,
        memory_mib,
        seed,
        fingerprint,
        rows,
        cols,
        alphabet,
        materials,
        is_edited,
        is_draft
    };
};

const Problem& problem_of(Connection& connection, const Statement& row) {
    if (row.is_null(HeadColumn::fingerprint)) return game_named(row.view(HeadColumn::game));
    const std::string version = fmt::format("{}@{}", row.view(HeadColumn::game), row.view(HeadColumn::fingerprint));
    const Problem* const problem = find_version(stored_problems(connection), version);
    if (!problem) throw InputError("its problem {} is gone", version);
    return *problem;
}

TestSet decode_head(const Problem& problem, const Statement& row, Statement& groups) {
    TestSet head{&with_json_rules(problem, parse_json(row.view(HeadColumn::rules), "its rules"), "its rules"),
                 row.text(HeadColumn::name), row.text(HeadColumn::title)};
    head.limits = {parse_number(row.view(HeadColumn::max_side), allowed_max_sides(problem), "max_side"),
                   parse_number(row.view(HeadColumn::time_ms), time_limits_ms, "time_ms"),
                   parse_number(row.view(HeadColumn::memory_mib), memory_limits_mib, "memory_mib")};
    head.seed = parse_unsigned(row.view(HeadColumn::seed));
    if (!row.is_null(HeadColumn::rows)) head.limits.rows = parse_range(row.view(HeadColumn::rows), "rows");
    if (!row.is_null(HeadColumn::cols)) head.limits.cols = parse_range(row.view(HeadColumn::cols), "cols");
    if (!row.is_null(HeadColumn::alphabet)) head.limits.alphabet = row.text(HeadColumn::alphabet);
    if (!row.is_null(HeadColumn::materials))
        head.materials = materials_from_json(parse_json(row.view(HeadColumn::materials), "materials"), "its row");
    head.is_edited = row.integer(HeadColumn::is_edited) != 0;
    head.is_draft = row.integer(HeadColumn::is_draft) != 0;
    while (groups.next())
        head.groups.push_back({groups.text(0), parse_number(groups.view(1), {}, "points"),
                               decode_constraints(problem, groups.view(2)),
                               parse_json(groups.view(3), "a group's dependencies").get<std::vector<std::string>>()});
    return head;
}

}  // namespace

std::optional<SetSerial> find_set(Connection& connection, std::string_view name) {
    Statement found(connection, "SELECT serial FROM stored_sets WHERE name = ?");
    if (!found.with(name).next()) return std::nullopt;
    return found.integer(0);
}

SetSerial set_named(Connection& connection, std::string_view name) {
    if (const auto set = find_set(connection, name)) return *set;
    const std::string guess = did_you_mean(name, connection.texts("SELECT name FROM stored_sets ORDER BY name"));
    throw InputError("there is no set '{}' in {}{}", name, connection.name(),
                     guess.empty() ? "; 'tilesmith set list' names its sets" : guess);
}

TestSet read_set_head(Connection& connection, SetSerial set) {
    Statement row(connection,
                  "SELECT name, game, rules, title, max_side, time_ms, memory_mib, seed, fingerprint, "
                  "rows, cols, alphabet, materials, is_edited, is_draft FROM stored_sets WHERE serial = ?");
    Statement groups(
        connection,
        "SELECT name, points, constraints, depends FROM stored_groups WHERE test_set = ? ORDER BY position");
    row.with(set).next();
    try {
        return decode_head(problem_of(connection, row), row, groups.with(set));
    } catch (const SystemError&) {
        throw;
    } catch (const std::exception& error) {
        connection.fail_as_damaged(fmt::format("set '{}': {}", row.view(HeadColumn::name), error.what()));
    }
}

SetSerial insert_set_head(Connection& connection, const TestSet& head, std::string_view name) {
    const auto if_narrowed = [](Range range) { return range.is_any() ? "" : to_string(range); };
    Statement(connection,
              "INSERT INTO stored_sets VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, ''), "
              "nullif(?, ''), nullif(?, ''), nullif(?, ''), nullif(?, ''), ?, ?, ?)")
        .with(name, head.problem->name, dump_json(rules_json(*head.problem)), head.title, head.limits.max_side,
              head.limits.time_ms, head.limits.memory_mib, head.seed ? std::to_string(*head.seed) : "",
              custom::has_problem_files(*head.problem) ? head.problem->fingerprint : "", if_narrowed(head.limits.rows),
              if_narrowed(head.limits.cols), head.limits.alphabet,
              head.materials.empty() ? "" : dump_json(materials_json(head.materials)), version(), head.is_edited,
              head.is_draft)
        .run();
    const SetSerial set = connection.last_serial();
    Statement add_group(connection, "INSERT INTO stored_groups VALUES (?, ?, ?, ?, ?, ?)");
    int position = 0;
    for (const Group& group : head.groups)
        add_group
            .with(set, ++position, group.name, group.points, encode_constraints(group.constraints),
                  dump_json(group.depends))
            .run();
    return set;
}

std::string encode_measurement(const Measurement& measured) {
    if (measured.verdicts.empty()) return "";
    return dump_json(Json::array({measured.time_ms, measured.memory_mib, measured.verdicts, measured.ms}));
}

Measurement decode_measurement(Connection& connection, std::string_view text) {
    try {
        const Json json = parse_json(text, "JSON");
        Measurement measured{json.at(0).get<int>(), json.at(1).get<int>()};
        json.at(2).get_to(measured.verdicts);
        if (json.size() > 3) json.at(3).get_to(measured.ms);
        return measured;
    } catch (const std::exception& error) {
        connection.fail_as_damaged(fmt::format("the verdicts of a case: {}", error.what()));
    }
}

std::optional<std::string> find_set_flaw(Connection& connection, SetSerial set) {
    const TestSet head = read_set_head(connection, set);
    const Problem& problem = *head.problem;
    std::string cause;
    const auto forbid = [&](const std::string& condition, const std::string& message) {
        cause += fmt::format(" WHEN {} THEN {}", condition, literal(message));
    };
    std::string other_game = "g.serial IS NULL";
    for (const auto& [rule, value] : problem.rules) other_game += fmt::format(R"( OR g."{}" <> {})", rule, value);
    forbid(other_game, fmt::format("is not a board of the set's game and rules, {}", head.problem->label()));
    forbid(fmt::format("max(g.rows, g.cols) > {}", head.limits.max_side),
           fmt::format("is larger than the set's --max-side {}", head.limits.max_side));
    for (const Condition& limit : head.limits.narrow().conditions)
        forbid(limit.quantity == Quantity::tiles ? has_foreign_tile(head) : "NOT " + condition_sql(problem, limit),
               fmt::format("breaks the set's --{} {}", limit.name, limit.value));
    std::set<std::string_view> names;
    std::string known = "''";
    for (const Group& group : head.groups) {
        if (!names.insert(group.name).second) return fmt::format("two groups are named '{}'", group.name);
        known += ", " + literal(group.name);
        for (const Condition& condition : group.constraints.conditions)
            forbid(fmt::format("c.group_name = {} AND NOT {}", literal(group.name), condition_sql(problem, condition)),
                   fmt::format("breaks --{} {} of its group '{}'", condition.name, condition.value, group.name));
    }
    forbid(fmt::format("c.group_name NOT IN ({})", known), "is in a group that the set does not have");

    Statement flawed(
        connection,
        fmt::format("SELECT position, cause, (SELECT substr(id, 1, 16) FROM stored_boards WHERE serial = board) FROM ("
                    "SELECT c.position, c.board, CASE{} END AS cause FROM ("
                    "SELECT position, board, group_name FROM stored_cases WHERE test_set = ?1 UNION ALL "
                    "SELECT position, f.board, group_name FROM stored_further_boards f JOIN stored_cases "
                    "USING (test_set, position) WHERE test_set = ?1) c LEFT JOIN {} g ON g.serial = c.board) "
                    "WHERE cause IS NOT NULL ORDER BY position",
                    cause, table_of(problem)));
    if (!flawed.with(set).next()) return std::nullopt;
    return fmt::format("case {} ({}) {}", flawed.integer(0), flawed.view(2), flawed.view(1));
}

}  // namespace tilesmith::db

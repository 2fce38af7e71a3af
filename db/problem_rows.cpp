#include "db/problem_rows.hpp"

#include <filesystem>
#include <list>
#include <map>
#include <mutex>
#include <tuple>

#include "db/copied_problem.hpp"
#include "db/folder_edits.hpp"
#include "db/game_tables.hpp"
#include "db/stored_solver.hpp"
#include "db/twins.hpp"
#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/hash.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/fingerprint.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith::db {
namespace {

std::string hash_of(const Files& files) {
    Hash hash;
    for (const auto& [path, content] : files) hash.add(path).add(content);
    return hash.text();
}

const Problem& read_problem(Connection& connection, std::int64_t serial, const std::string& name,
                            const std::string& fingerprint, std::string_view files_hash, std::list<Problem>& kept) {
    custom::ProblemFiles files{.name = name, .is_trusted = connection.consent().trusted};
    Statement file(connection, "SELECT path, content FROM stored_problem_files WHERE problem = ?");
    for (file.with(serial); file.next();) files.files[file.text(0)] = file.text(1);
    if (hash_of(files.files) != files_hash)
        connection.fail_as_damaged(fmt::format("the files of problem '{}' are not those that were stored", name));
    Problem problem;
    try {
        custom::check_problem_name(name, "its name");
        problem = copied_problem(files, fingerprint, connection.consent().stop);
    } catch (const InputError& error) {
        connection.fail_as_damaged(fmt::format("problem '{}': {}", name, error.what()));
    }
    kept.push_back(std::move(problem));
    if (!can_run(kept.back())) answer_from_catalog(kept.back(), connection.name());
    return kept.back();
}

void write_files(Connection& connection, std::int64_t serial, const Files& files) {
    Statement(connection, "DELETE FROM stored_problem_files WHERE problem = ?").with(serial).run();
    Statement add(connection, "INSERT INTO stored_problem_files VALUES (?, ?, ?)");
    for (const auto& [path, content] : files) {
        add.with(serial, path).bind_bytes(content);
        add.run();
    }
    Statement(connection, "UPDATE stored_problems SET files_hash = ? WHERE serial = ?")
        .with(hash_of(files), serial)
        .run();
}

/// As the least recent version of its name.
void add_version(Connection& connection, const Problem& problem) {
    Statement alike(connection, "SELECT name FROM stored_problems WHERE name <> ?1 AND name = ?1 COLLATE NOCASE");
    if (alike.with(problem.name).next())
        throw InputError("{} has a problem '{}', and SQL cannot tell '{}' from it; choose another \"name\"",
                         connection.name(), alike.view(0), problem.name);
    Statement(connection,
              "INSERT INTO stored_problems (name, fingerprint, recency, files_hash) "
              "SELECT ?1, ?2, coalesce(min(recency), 1) - 1, '' FROM stored_problems WHERE name = ?1")
        .with(problem.name, problem.fingerprint)
        .run();
    write_files(connection, connection.last_serial(), problem.assets);
    create_table(connection, problem);
}

/// A fingerprint that was only stated may be false, and the boards of one version must share a table.
void check_is_same_version(const Problem& stored, const Problem& other) {
    const custom::ProblemFiles one = custom::files_of(stored);
    const custom::ProblemFiles two = custom::files_of(other);
    if (one.description().input_json != two.description().input_json ||
        one.description().metrics != two.description().metrics ||
        (!stored.lacks_programs && !other.lacks_programs && !have_same_answers(one, two)))
        throw InputError(
            "two problems with different inputs, metrics or programs both claim to be {}; use another --db",
            version_name(stored));
}

/// A folder's files take the place of the stored ones. A copy can only add programs that those lack.
void refresh_files(Connection& connection, const Problem& problem) {
    const Problem& stored = *find_version(stored_problems(connection), problem.name + '@' + problem.fingerprint);
    if (stored.assets == problem.assets) return;
    check_is_same_version(stored, problem);
    if (problem.is_copy && (problem.lacks_programs || !stored.lacks_programs)) return;
    const auto serial =
        connection.number(fmt::format("SELECT serial FROM stored_problems WHERE name = {} AND fingerprint = {}",
                                      literal(problem.name), literal(problem.fingerprint)));
    if (!problem.is_copy) update_sets(connection, stored, problem);
    write_files(connection, serial.value_or(0), problem.is_copy ? completed_files(stored, problem) : problem.assets);
    renew_twin_keys(connection, problem);  // Its symmetries may have changed.
}

void make_current(Connection& connection, const Problem& problem) {
    Statement(connection,
              "UPDATE stored_problems SET recency = (SELECT max(recency) + 1 FROM stored_problems) "
              "WHERE name = ? AND fingerprint = ?")
        .with(problem.name, problem.fingerprint)
        .run();
}

}  // namespace

std::vector<const Problem*> stored_problems(Connection& connection) {
    static std::mutex mutex;
    static std::list<Problem> kept;
    // By catalog, name, fingerprint with the hash of the files, and trust.
    static std::map<std::tuple<std::filesystem::path, std::string, std::string, bool>, const Problem*> known;
    const std::scoped_lock lock(mutex);
    std::vector<const Problem*> problems;
    Statement row(connection,
                  "SELECT serial, name, fingerprint, files_hash FROM stored_problems ORDER BY name, recency DESC");
    while (row.next()) {
        const Problem*& problem = known[{std::filesystem::absolute(connection.name()), row.text(1),
                                         row.text(2) + row.text(3), connection.consent().trusted}];
        if (!problem) problem = &read_problem(connection, row.integer(0), row.text(1), row.text(2), row.view(3), kept);
        problems.push_back(problem);
    }
    return problems;
}

std::vector<const Problem*> stored_games(Connection& connection) {
    std::vector<const Problem*> games = stored_problems(connection);
    games.insert(games.begin(), all_games().begin(), all_games().end());
    return games;
}

bool has_table(Connection& connection, const Problem& problem) {
    return !custom::has_problem_files(problem) ||
           Statement(connection, "SELECT 1 FROM stored_problems WHERE name = ? AND fingerprint = ?")
               .with(problem.name, problem.fingerprint)
               .next();
}

std::string store_problem(Connection& connection, const Problem& problem) {
    const Problem* const current = find_version(stored_problems(connection), problem.name);
    const bool is_new = !has_table(connection, problem);
    const bool differs = current && are_other_versions(*current, problem);
    const bool becomes_current = !problem.is_copy && differs;
    is_new ? add_version(connection, problem) : refresh_files(connection, problem);
    if (!problem.is_copy) remember_folder(connection, problem);
    if (becomes_current) make_current(connection, problem);
    if (!is_new && !becomes_current) return {};
    remake_views(connection);
    if (!differs) return {};
    if (becomes_current)
        return fmt::format(
            "The programs or the input of {0} have changed. Its earlier boards and sets keep their answers, apart from "
            "the new ones, as {1}",
            problem.name, version_name(*current));
    return fmt::format("{} has another version of {}, so this one's boards and sets are kept apart, as {}",
                       connection.name(), problem.name, version_name(problem));
}

}  // namespace tilesmith::db

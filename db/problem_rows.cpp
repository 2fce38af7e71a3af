#include "db/problem_rows.hpp"

#include <filesystem>
#include <list>
#include <map>
#include <mutex>
#include <tuple>

#include "db/game_tables.hpp"
#include "db/stored_solver.hpp"
#include "db/twins.hpp"
#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/hash.hpp"
#include "solver/builtin_games.hpp"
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
                            const std::string& fingerprint, std::list<Problem>& kept) {
    custom::ProblemFiles files{.name = name, .is_trusted = connection.consent().trusted};
    Statement file(connection, "SELECT path, content FROM stored_problem_files WHERE problem = ?");
    for (file.with(serial); file.next();) files.files[file.text(0)] = file.text(1);
    const Problem* problem = nullptr;
    try {
        custom::check_problem_name(name, "its name");
        problem = &custom::runnable_problem(files, connection.consent().stop);
    } catch (const InputError& error) {
        connection.fail_as_damaged(fmt::format("problem '{}': {}", name, error.what()));
    }
    if (problem->fingerprint != fingerprint)
        connection.fail_as_damaged(fmt::format("the files of problem '{}' are not those of its fingerprint", name));
    if (can_run(*problem)) return *problem;
    answer_from_catalog(kept.emplace_back(*problem), connection.name());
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
              "INSERT INTO stored_problems SELECT NULL, ?1, ?2, coalesce(min(recency), 1) - 1, '', NULL "
              "FROM stored_problems WHERE name = ?1")
        .with(problem.name, problem.fingerprint)
        .run();
    write_files(connection, connection.last_serial(), problem.assets);
    create_table(connection, problem);
}

void refresh_files(Connection& connection, const Problem& problem) {
    Statement stale(connection,
                    "SELECT serial FROM stored_problems WHERE name = ? AND fingerprint = ? AND files_hash <> ?");
    if (!stale.with(problem.name, problem.fingerprint, hash_of(problem.assets)).next()) return;
    const std::int64_t serial = stale.integer(0);
    stale.reset();
    write_files(connection, serial, problem.assets);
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
        if (!problem) problem = &read_problem(connection, row.integer(0), row.text(1), row.text(2), kept);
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
    const bool is_from_folder = !problem.assets_place.empty();
    const bool differs = current && are_other_versions(*current, problem);
    const bool becomes_current = is_from_folder && differs;
    if (is_new) add_version(connection, problem);
    if (is_from_folder) refresh_files(connection, problem);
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

#include "db/folder_edits.hpp"

#include "db/set_rows.hpp"
#include "solver/base/files.hpp"
#include "solver/base/json_node.hpp"
#include "solver/custom/setter_problem.hpp"

namespace tilesmith::db {
namespace {

namespace fs = std::filesystem;

const std::string& description_text(const Problem& problem) {
    return problem.assets.at(std::string(custom::description_file));
}

Json description_keys(const Problem& problem) {
    return parse_json(description_text(problem), custom::description_file);
}

Json plan_with_samples(const Problem& problem) {
    Json plan = Json::array({description_keys(problem).value("groups", Json())});
    for (const std::string& sample : custom::files_of(problem).description().samples)
        plan.push_back(problem.assets.contains(sample) ? problem.assets.at(sample) : "");
    return plan;
}

fs::path folder_of_catalog(const Connection& connection) {
    return fs::absolute(connection.name()).parent_path();
}

/// `suite --plan` takes a description under any name.
fs::path description_in(const fs::path& folder, const Problem& stored) {
    const std::string& text = description_text(stored);
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable))
        if (entry.path().extension() == ".json" && entry.file_size(unreadable) == text.size() &&
            read_whole_file(entry.path()) == text)
            return entry.path();
    return folder / custom::description_file;
}

}  // namespace

void follow_edits(TestSet& head, const Problem& stored, const Problem& edited) {
    Limits& limits = head.limits;
    if (head.title == stored.title) head.title = edited.title;
    if (limits.memory_mib == stored.standard_memory_mib) limits.memory_mib = edited.standard_memory_mib;
    if (!measures_time_limit(edited) && (measures_time_limit(stored) || limits.time_ms == stored.standard_time_ms))
        limits.time_ms = edited.standard_time_ms;
}

void update_sets(Connection& connection, const Problem& stored, const Problem& edited) {
    Statement update(connection, "UPDATE stored_sets SET title = ?, time_ms = ?, memory_mib = ? WHERE name = ?");
    for (const std::string& name :
         connection.texts(fmt::format("SELECT name FROM stored_sets WHERE game = {} AND fingerprint = {}",
                                      literal(stored.name), literal(stored.fingerprint)))) {
        TestSet head = read_set_head(connection, set_named(connection, name));
        follow_edits(head, stored, edited);
        update.with(head.title, head.limits.time_ms, head.limits.memory_mib, name).run();
    }
}

bool measures_time_limit(const Problem& problem) {
    const Json keys = description_keys(problem);
    const auto limits = JsonNode(keys, problem.name).find("limits");
    const auto time = limits ? limits->find("time_ms") : std::nullopt;
    return time && !custom::read_time_limit(*time);
}

bool has_other_plan(const Problem& stored, const Problem& edited) {
    return plan_with_samples(stored) != plan_with_samples(edited);
}

void remember_folder(Connection& connection, const Problem& edited) {
    std::error_code unreadable;
    const fs::path folder = fs::relative(edited.assets_place, folder_of_catalog(connection), unreadable);
    if (folder.empty()) return;
    Statement(connection, "UPDATE stored_problems SET folder = ? WHERE name = ?")
        .with(folder.string(), edited.name)
        .run();
}

std::optional<fs::path> find_edited_folder(Connection& connection, const Problem& stored) {
    const std::vector<std::string> known = connection.texts(
        fmt::format("SELECT folder FROM stored_problems WHERE name = {} AND folder NOT NULL", literal(stored.name)));
    if (known.empty() || stored.lacks_programs) return std::nullopt;
    std::error_code unreadable;
    const fs::path folder = fs::proximate(folder_of_catalog(connection) / known.front(), unreadable);
    const fs::path description = description_in(folder, stored);
    if (!fs::is_regular_file(description, unreadable)) return std::nullopt;
    try {
        const custom::ProblemFiles now = custom::read_problem_folder(description);
        if (now.name != stored.name || now.files == stored.assets) return std::nullopt;
    } catch (const InputError&) {
        return folder;  // It could be read when it was stored.
    }
    return folder;
}

}  // namespace tilesmith::db

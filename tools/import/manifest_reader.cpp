#include "tools/import/manifest_reader.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <list>
#include <mutex>

#include "db/copied_problem.hpp"
#include "generator/search/target.hpp"
#include "solver/base/error.hpp"
#include "solver/base/json_node.hpp"
#include "solver/base/json_stream.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"
#include "tools/import/boards/words.hpp"
#include "tools/import/manifest.hpp"

namespace tilesmith {
namespace {

/// The problem folder that the manifest `source` carries. It lives as long as the program.
const Problem& packaged_problem(const std::string& name, const Json& json, const std::string& source, bool is_trusted) {
    custom::check_problem_name(name, source);
    if (!json.contains("files") || !json.at("files").is_object())
        throw InputError(R"({}: "problem" must have an object "files")", source);
    // The package then stands for the problem in the commands that we record and suggest.
    custom::ProblemFiles files{
        .name = name, .place = std::filesystem::path(source).remove_filename(), .is_trusted = is_trusted};
    for (const auto& [path, file] : json.at("files").items())
        files.files[path] = bytes_from_json(file, fmt::format("{}: the file '{}'", source, excerpt(path)));
    const std::string fingerprint = JsonNode(json, source, "problem").at("fingerprint").text();

    static std::mutex mutex;
    static std::list<Problem> copies;
    const std::scoped_lock lock(mutex);
    return copies.emplace_back(db::copied_problem(files, fingerprint));
}

/// Turns a manifest's JSON into a Manifest. It may have been edited, so every value is checked.
class ManifestParser {
public:
    ManifestParser(std::string name, std::string folder, const ReadOptions& options)
        : name_(std::move(name)), folder_(std::move(folder)), options_(options) {}

    /// All but the cases.
    Manifest parse(const Json& json) const {
        Manifest manifest{name_, text(json, "format"), parse_head(json)};
        for (const Json& file : member(json, "other_files", Json::array()))
            if (file.is_string()) manifest.other_files.push_back(folder_ + file.get<std::string>());
        member(json, "cases", Json::array());  // Checks its type.
        return manifest;
    }

    ListedCase parse_case(const Json& json, const Problem& problem) const {
        const std::string input = text(json, "file");
        const std::string answer_file = text(json, "answer_file");
        if (input.empty()) throw InputError("{}: a case has no \"file\"", name_);
        ListedCase listed{.input = folder_ + input,
                          .answer_file = answer_file.empty() ? "" : folder_ + answer_file,
                          .sample = member(json, "sample", false).get<bool>(),
                          .group = text(json, "group"),
                          .purpose = text(json, "purpose"),
                          .id = text(json, "id"),
                          .origin = text(json, "origin"),
                          .origin_version = text(json, "origin_version"),
                          .by_hand = member(json, "by_hand", false).get<bool>()};
        if (custom::has_problem_files(problem))
            listed.stored = parse_boards(json, problem);
        else if (const auto answer = json.find("answer"); answer != json.end() && !answer->is_null())
            listed.answer = input::standard_answer(dump_json(*answer), problem);
        return listed;
    }

private:
    /// The value under `key`, which must have the type of the `standard` that stands in for a missing one.
    Json member(const Json& object, const char* key, Json standard) const {
        const auto found = object.find(key);
        if (found == object.end() || found->is_null()) return standard;
        if (found->type() != standard.type())
            throw InputError("{}: \"{}\" must be of the type {}, not {}", name_, key, standard.type_name(),
                             found->type_name());
        return *found;
    }

    std::string text(const Json& object, const char* key, const std::string& standard = {}) const {
        return member(object, key, standard).get<std::string>();
    }

    int number(const Json& object, const char* key, int standard, Range allowed) const {
        const auto found = object.find(key);
        return found == object.end() ? standard : parse_number(dump_json(*found), allowed, key);
    }

    const Problem& parse_problem(const Json& json) const {
        const std::string name = text(json, "game");
        if (!json.contains("problem")) return game_named(excerpt(name));
        const Problem* const named = options_.problem;
        if (named && named->name == name && can_run(*named) && custom::has_problem_files(*named)) return *named;
        return packaged_problem(name, json.at("problem"), name_, options_.trusts_packages);
    }

    StoredBoard parse_board(const Json& json, const std::string& id, const Problem& problem) const {
        const Json answer = json.contains("answer") ? json.at("answer") : Json("");
        StoredBoard board{id,
                          {answer.is_string() ? answer.get<std::string>() : dump_json(answer)},
                          number(json, "score", 0, {0, bands.back().scores.hi})};
        if (const Json place = member(json, "answer_bytes", Json::array()); !place.empty()) {
            const auto end_of = [&](std::size_t index) -> std::size_t {
                return parse_number(index < place.size() ? dump_json(place[index]) : "", {}, "answer_bytes");
            };
            board.answer_bytes = {end_of(0), end_of(1)};
        }
        const Json metrics = member(json, "metrics", Json::object());
        for (const Metric& metric : problem.metrics)
            board.outcome.metrics.push_back(metrics.contains(metric.name) && metrics.at(metric.name).is_number_integer()
                                                ? metrics.at(metric.name).get<std::int64_t>()
                                                : 0);
        return board;
    }

    std::vector<StoredBoard> parse_boards(const Json& json, const Problem& problem) const {
        const Json ids = member(json, "ids", Json::array());
        const Json boards = member(json, "boards", Json::array());
        if (ids.empty()) return {parse_board(json, text(json, "id"), problem)};
        std::vector<StoredBoard> stored;
        for (std::size_t index = 0; index < std::min(ids.size(), boards.size()); ++index)
            stored.push_back(
                parse_board(boards[index], ids[index].is_string() ? ids[index].get<std::string>() : "", problem));
        return stored;
    }

    TestSet parse_head(const Json& json) const {
        const Problem& problem = parse_problem(json);
        TestSet head = TestSet::of(with_json_rules(problem, member(json, "rules", Json::object()), name_));
        head.title = text(json, "title", head.title);
        const Json limits = member(json, "limits", Json::object());
        head.limits = {number(limits, "max_side", head.limits.max_side, allowed_max_sides(problem)),
                       number(limits, "time_ms", head.limits.time_ms, time_limits_ms),
                       number(limits, "memory_mib", head.limits.memory_mib, memory_limits_mib)};
        if (limits.contains("rows")) head.limits.rows = parse_range(text(limits, "rows"), "rows");
        if (limits.contains("cols")) head.limits.cols = parse_range(text(limits, "cols"), "cols");
        if (json.contains("alphabet"))
            head.limits.alphabet = parse_alphabet(problem, text(json, "alphabet"), "alphabet").characters();
        head.is_draft = json.contains("draft") && json.at("draft") == true;
        if (json.contains("materials")) head.materials = materials_from_json(json.at("materials"), name_);
        if (const std::string seed = text(json, "seed"); !seed.empty() && !(head.seed = parse_unsigned(seed)))
            throw InputError("{}: the seed '{}' is not a whole number", name_, excerpt(seed));
        const Json groups = member(json, "groups", Json::array());
        if (groups.size() > most_groups)
            throw InputError("{}: there are {} groups, but the limit is {}", name_, groups.size(), most_groups);
        for (const Json& each : groups) {
            Group& group = head.groups.emplace_back(Group{text(each, "name"), number(each, "points", 0, {})});
            const Json constraints = member(each, "constraints", Json::object());
            for (const auto& [name, value] : constraints.items())
                group.constraints.add(problem, name, value.is_string() ? value.get<std::string>() : dump_json(value));
            for (const Json& name : member(each, "depends", Json::array()))
                group.depends.push_back(name.is_string() ? name.get<std::string>() : dump_json(name));
            if (const auto flaw = find_dependency_flaw(group, std::span(head.groups).first(head.groups.size() - 1)))
                throw InputError("{}: {}", name_, *flaw);
        }
        return head;
    }

    std::string name_;
    std::string folder_;
    const ReadOptions& options_;
};

/// Other tools have files of this name too.
bool mentions_tilesmith(const Source& source) {
    constexpr std::string_view word = "\"tilesmith\"";
    constexpr std::size_t bytes_per_read = 1 << 16;
    for (std::string text, piece; !(piece = source.read_up_to(bytes_per_read)).empty();) {
        text = text.substr(text.size() - std::min(text.size(), word.size())) + piece;
        if (text.find(word) != std::string::npos) return true;
    }
    return false;
}

enum class ManifestPart { head, whole };

std::optional<Manifest> read_manifest_file(const FileTree& tree, const std::string& file, const ReadOptions& options,
                                           ManifestPart part) {
    if (!mentions_tilesmith(as_utf8(tree.open(file)))) return std::nullopt;
    const std::string name = tree.full_name(file);
    const std::uint64_t bytes = tree.size_of(file);
    const auto check_size = [&](std::int64_t cases) {
        if (const auto excess = find_manifest_excess({bytes, cases})) throw InputError("{}: {}", name, *excess);
    };
    const auto read_cases = [&](std::int64_t total, const std::function<void(const Json&)>& take) {
        Progress progress(tree.task(), "cases listed", total);
        const auto take_and_tell = [&](const Json& each) {
            take(each);
            progress.advance();
        };
        return parse_json_stream(as_utf8(tree.open(file)), {"cases", take_and_tell, max_manifest_values});
    };
    try {
        // How to read a case depends on the problem, which may follow the cases. So the text is read twice.
        std::int64_t count = 0;
        check_size(count);
        const ManifestParser parser(name, file.substr(0, file.size() - manifest_name.size()), options);
        Manifest manifest = parser.parse(read_cases(0, [&](const Json& /*each*/) { check_size(++count); }));
        if (part == ManifestPart::whole)
            read_cases(count, [&](const Json& each) {
                manifest.cases.push_back(parser.parse_case(each, *manifest.head.problem));
            });
        return manifest;
    } catch (const UsageError& error) {
        throw InputError("{}: {}", name, error.what());
    }
}

}  // namespace

std::optional<Manifest> read_manifest(const FileTree& tree, const ReadOptions& options) {
    std::optional<Manifest> manifest;
    for (const auto& [file, place] : tree.files()) {
        if (!is_manifest_path(file)) continue;
        std::optional<Manifest> found = read_manifest_file(tree, file, options, ManifestPart::whole);
        if (found && manifest)
            throw InputError("{} holds several sets, with {} and {}; name each on its own", tree.name(), manifest->name,
                             found->name);
        if (found) manifest = std::move(found);
    }
    return manifest;
}

bool has_manifest(const FileTree& tree) {
    return std::ranges::any_of(tree.files(), [&](const auto& each) {
        return is_manifest_path(each.first) && mentions_tilesmith(as_utf8(tree.open(each.first)));
    });
}

const Problem* problem_of_package(const std::filesystem::path& path, bool is_trusted) {
    // A folder is not searched, since it may be a whole home folder.
    std::error_code unreadable;
    const bool may_be_package = std::filesystem::is_directory(path, unreadable)
                                    ? std::filesystem::is_regular_file(path / manifest_name, unreadable)
                                    : FileTree::is_tree(path);
    if (!may_be_package) return nullptr;
    const FileTree tree(path);
    for (const auto& [file, place] : tree.files()) {
        if (!is_manifest_path(file)) continue;
        if (const auto manifest = read_manifest_file(tree, file, {.trusts_packages = is_trusted}, ManifestPart::head))
            return manifest->head.problem;
    }
    return nullptr;
}

}  // namespace tilesmith

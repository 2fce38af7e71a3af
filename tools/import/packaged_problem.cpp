#include "tools/import/packaged_problem.hpp"

#include <filesystem>
#include <list>
#include <mutex>

#include "db/copied_problem.hpp"
#include "solver/base/error.hpp"
#include "solver/base/json_node.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {

Json packaged_problem_json(const Problem& problem, const Files& files) {
    Json texts = Json::object();
    for (const auto& [path, bytes] : files) texts[path] = bytes_json(bytes);
    return {{"fingerprint", problem.fingerprint}, {"files", texts}};
}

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

}  // namespace tilesmith

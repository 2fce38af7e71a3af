#include "solver/run/toolchain.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>
#include <sstream>

#include <unistd.h>

#include "solver/base/environment.hpp"
#include "solver/base/text.hpp"
#include "solver/run/process.hpp"

namespace tilesmith::run {

std::string locate(const Tool& tool, const std::filesystem::path& file) {
    for (const std::string_view name : tool.names) {
        std::istringstream folders(environment("PATH").value_or("/usr/bin:/bin"));
        for (std::string folder; std::getline(folders, folder, ':');) {
            const std::filesystem::path path = std::filesystem::absolute(std::filesystem::path(folder) / name);
            if (access(path.c_str(), X_OK) == 0 && !std::filesystem::is_directory(path)) return path;
        }
    }
    throw SystemError("{} needs {}, which is not on the PATH; install the package {}", file.string(),
                      tool.names.front(), tool.package);
}

const std::string& introduction_of(const Tool& tool, const std::string& path, StopToken stop) {
    static std::mutex mutex;
    static std::map<std::string, std::string> known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(path); found != known.end()) return found->second;
    try {
        return known[path] = run_tool(Scratch(), joined({path}, tool.introduction), stop);
    } catch (const CompileError& error) {
        throw SystemError("{} does not work: {}", path, first_error_in(error.what()));
    }
}

std::string run_tool(const Scratch& scratch, const Words& command, StopToken stop) {
    constexpr Allowance allowance{
        .ms = 120'000, .memory_mib = 4096, .output_bytes = 64 * mebibyte, .errors_kept = 64 * mebibyte};
    Invocation invocation{command, scratch.path(), {text_is_utf8, "TMPDIR=" + scratch.path().string()}};
    invocation.stop = stop;
    Process tool(invocation, "");
    if (tool.wait(allowance) != Event::ended)
        throw CompilerOverrun(
            fmt::format("compiling took over {} s or {} MiB", allowance.ms / 1000, allowance.memory_mib));
    const std::string output = tool.take_output();
    const std::string errors = tool.take_errors();
    if (errors.find(std::strerror(ENOSPC)) != std::string::npos)
        throw SystemError("cannot compile in {}: {}", scratch.path().string(), std::strerror(ENOSPC));
    if (tool.status() != 0) throw CompileError(output + errors);
    return output + errors;
}

std::string first_error_in(std::string_view messages) {
    const std::vector<std::string_view> lines = split_lines(trimmed(messages));
    const auto error = std::ranges::find_if(
        lines, [](std::string_view line) { return lower_case(line).find("error") != std::string::npos; });
    return std::string(error != lines.end() ? *error : lines.back());
}

}  // namespace tilesmith::run

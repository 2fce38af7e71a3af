#include "solver/run/toolchain.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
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

std::string compile(const Scratch& scratch, const Words& command) {
    constexpr Allowance allowance{.ms = 120'000, .memory_mib = 4096};
    Invocation invocation = scratch.invocation(command);
    invocation.errors_kept = output_limit_mib << 20;
    Process compiler(invocation, "");
    if (compiler.wait(allowance) != Event::ended)
        throw CompilerOverrun(
            fmt::format("compiling took over {} s or {} MiB", allowance.ms / 1000, allowance.memory_mib));
    if (compiler.errors().find(std::strerror(ENOSPC)) != std::string::npos)
        throw SystemError("cannot compile in {}: {}", scratch.path().string(), std::strerror(ENOSPC));
    if (compiler.status() != 0) throw CompileError(compiler.output() + compiler.errors());
    return compiler.output();
}

void compile_in_any_standard(const Scratch& scratch, const NativeLanguage& language, Words command) {
    std::optional<CompileError> first_error;
    for (const std::string& standard : language.standards) {
        try {
            command.push_back("-std=" + standard);  // The last one counts.
            compile(scratch, command);
            return;
        } catch (const CompilerOverrun&) {
            throw;
        } catch (const CompileError& error) {
            if (!first_error) first_error = error;
        }
    }
    throw CompileError(*first_error);
}

std::string first_error_in(std::string_view messages) {
    const std::vector<std::string_view> lines = split_lines(trimmed(messages));
    const auto error = std::ranges::find_if(
        lines, [](std::string_view line) { return lower_case(line).find("error") != std::string::npos; });
    return std::string(error != lines.end() ? *error : lines.back());
}

}  // namespace tilesmith::run

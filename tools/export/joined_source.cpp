#include "tools/export/joined_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <sstream>

#include "solver/base/template.hpp"
#include "solver/base/version.hpp"
#include "tools/export/passages.hpp"

namespace tilesmith {

JoinedSource& JoinedSource::add_own(const std::string& file) {
    add(problem_.assets, file, own_files_);
    return *this;
}

JoinedSource& JoinedSource::add_shared(const std::string& file) {
    static const Files shared = embedded_folder("tools/export/assets");
    add(shared, file, shared_files_);
    return *this;
}

void JoinedSource::add(const Files& folder, const std::string& file, std::set<std::string>& added) {
    constexpr std::string_view local_include = "#include \"";
    constexpr std::string_view testlib_include = R"(#include "testlib.h")";  // The judge supplies this one.
    if (!added.insert(file).second) return;
    std::istringstream lines(folder.contains(file) ? folder.at(file) : std::string(embedded_file(file)));
    body_ += '\n';
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(local_include) && line != testlib_include) {
            const std::string name = line.substr(local_include.size(), line.rfind('"') - local_include.size());
            const bool is_from_top = embedded_files().contains(name);
            add(folder,
                is_from_top ? name : std::filesystem::path(file).replace_filename(name).lexically_normal().string(),
                added);
        } else if (line.starts_with("#include <")) {
            system_includes_.insert(line);
        } else if (line != "#pragma once") {
            body_ += line + '\n';
        }
    }
}

std::string JoinedSource::render(const Json& values) const {
    Json all = rule_values(problem_);
    all.update(values);
    std::string body = body_;
    for (std::size_t gap = 0; (gap = body.find("\n\n\n", gap)) != std::string::npos;) body.erase(gap, 1);
    return fmt::format("// {}\n{}\n\n{}", source_credit(problem_), fmt::join(system_includes_, "\n"),
                       render_template(body.substr(body.find_first_not_of('\n')), all, comment_tags));
}

std::string source_credit(const Problem& problem) {
    return fmt::format("For {}. Written by tilesmith {}.", problem.label(), version());
}

}  // namespace tilesmith

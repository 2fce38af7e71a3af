#include "solver/run/siblings.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "solver/base/json.hpp"
#include "solver/base/template.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/run/source_code.hpp"

namespace tilesmith::run {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

/// The path of what `file` names as `other`.
std::string path_beside(const std::string& file, const std::string& other) {
    return (fs::path(file).parent_path() / other).lexically_normal();
}

/// The first group of each match. Patterns bound their repetitions, since the matcher recurses on each character.
Paths matches_in(std::string_view text, const std::regex& pattern) {
    Paths found;
    for (std::cregex_iterator match(text.data(), text.data() + text.size(), pattern), end; match != end; ++match)
        found.push_back(match->str(1));
    return found;
}

/// The siblings as a JSON object, which is also a literal of Python and of JavaScript.
std::string as_literal(const Files& siblings) {
    return Json(siblings).dump(1, ' ', false, Json::error_handler_t::replace);
}

// C and C++

Paths headers_in_line(const std::string& file, std::string_view line) {
    if (!trimmed(line).starts_with('#')) return {};
    static const std::regex include(R"re(^\s{0,99}#\s{0,99}include\s{0,99}"([^"]{1,999})")re");
    Paths paths = matches_in(line, include);
    for (std::string& path : paths) path = path_beside(file, path);
    return paths;
}

Paths headers_in(const std::string& file, const std::string& text) {
    Paths paths;
    for (const std::string_view line : split_lines(text))
        std::ranges::move(headers_in_line(file, line), std::back_inserter(paths));
    return paths;
}

/// Each header goes in where it is first included.
std::string with_headers(const std::string& file, const std::string& text, Files& left, const Files& all) {
    std::string joined;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_until(rest, '\n');
        const Paths headers = headers_in_line(file, line);
        if (headers.empty() || !all.contains(headers.front()))
            joined.append(trimmed(line) == "#pragma once" ? "" : line).push_back('\n');
        else if (const auto header = left.extract(headers.front()))
            joined += with_headers(header.key(), header.mapped(), left, all);
    }
    return joined;
}

std::string joined_headers(const ProgramSource& source) {
    Files left = source.siblings;
    return with_headers("", source.text, left, source.siblings);
}

// Python

/// Any name of an import may be a module, or a package on the way to one.
void add_module_paths(fs::path folder, const std::string& dotted, Paths& paths) {
    static const std::regex name(R"(([^.]{1,999}))");
    for (const std::string& part : matches_in(dotted, name)) {
        folder /= part;
        paths.insert(paths.end(), {folder.string() + ".py", folder / "__init__.py"});
    }
}

Paths modules_in(const std::string& file, const std::string& text) {
    static const std::regex statement(R"(\b(?:from\s{1,9}(\.{0,9})([\w.]{0,999})\s{1,9})?import\b\s{0,9})"
                                      R"((\([^)]{0,999}\)|[^\n;]{1,999}))");
    static const std::regex name(R"(([\w.]{1,999}))");
    const SourceCode source(text, CommentStyle::python);
    Paths paths;
    for (std::sregex_iterator match(source.code().begin(), source.code().end(), statement), end; match != end;
         ++match) {
        fs::path folder = match->length(1) > 0 ? file : "";
        for (auto dots = match->length(1); dots > 0; --dots) folder = folder.parent_path();
        add_module_paths(folder, match->str(2), paths);
        for (const std::string& each : matches_in(match->str(3), name))
            add_module_paths(folder, match->str(2) + '.' + each, paths);
    }
    return paths;
}

/// The loader goes after what Python takes only at the top of a file.
std::string joined_modules(const ProgramSource& source) {
    std::size_t top = 0;
    for (const std::string_view line : split_lines(source.text)) {
        const auto start = static_cast<std::size_t>(line.data() - source.text.data());
        if (line.starts_with("from __future__") || (start == top && line.starts_with('#')))
            top = start + line.size() + 1;
    }
    const std::string loader = render_template(embedded_file("solver/run/assets/joined/modules.py"),
                                               {{"files", as_literal(source.siblings)}}, string_tags);
    return std::string(source.text).insert(std::min(top, source.text.size()), loader);
}

// Java

Paths classes_in(const std::string& /*file*/, const std::string& text) {
    static const std::regex used(R"(\b([A-Z]\w{0,99})\b)");
    static const std::regex declared(R"(\b(?:class|interface|enum|record)\s{1,9}(\w{1,99}))");
    static const std::regex imported(R"(\bimport\s[\w. ]{1,999}\.(\w{1,99}))");
    const SourceCode source(text, CommentStyle::c);
    std::set<std::string> names;
    for (const std::string& name : matches_in(source.code(), used)) names.insert(name + ".java");
    for (const std::regex* const known : {&declared, &imported})
        for (const std::string& name : matches_in(source.code(), *known)) names.erase(name + ".java");
    return {names.begin(), names.end()};
}

std::string joined_classes(const ProgramSource& source) {
    std::string imports;
    std::string classes;
    const auto add = [&](const std::string& text) {
        for (const std::string_view line : split_lines(text))
            (line.starts_with("import ") ? imports : classes).append(line).push_back('\n');
    };
    add(source.text);
    for (const auto& [path, text] : source.siblings) add(standalone_java(SourceCode(text, CommentStyle::c)));
    return imports + classes;
}

// JavaScript

Paths scripts_in(const std::string& file, const std::string& text) {
    static const std::regex required(R"re(\brequire\(\s{0,9}['"](\.[^'"\n]{1,999})['"])re");
    Paths paths;
    for (const std::string& name : matches_in(text, required))
        paths.insert(paths.end(), {path_beside(file, name), path_beside(file, name + ".js")});
    return paths;
}

std::string joined_scripts(const ProgramSource& source) {
    Files files = source.siblings;
    files[""] = source.text;
    return render_template(embedded_file("solver/run/assets/joined/scripts.cjs"), {{"files", as_literal(files)}},
                           string_tags);
}

// Rust

const std::regex& rust_module() {
    static const std::regex declaration(R"(\bmod\s{1,9}(\w{1,99})\s{0,9};)");
    return declaration;
}

/// The modules of a module lie in a folder of its name.
Paths paths_of_module(const std::string& file, const std::string& name, bool is_root) {
    const fs::path path(file);
    const fs::path folder =
        is_root || path.filename() == "mod.rs" ? path.parent_path() : path.parent_path() / path.stem();
    return {folder / (name + ".rs"), folder / name / "mod.rs"};
}

Paths rust_modules_in(const std::string& file, const std::string& text) {
    Paths paths;
    for (const std::string& name : matches_in(SourceCode(text, CommentStyle::c).code(), rust_module()))
        for (const bool is_root : {true, false})
            std::ranges::move(paths_of_module(file, name, is_root), std::back_inserter(paths));
    return paths;
}

std::string with_modules(const std::string& file, std::string text, const Files& siblings) {
    const SourceCode source(text, CommentStyle::c);
    const std::vector<std::smatch> matches(
        std::sregex_iterator(source.code().begin(), source.code().end(), rust_module()), std::sregex_iterator());
    for (auto match = matches.rbegin(); match != matches.rend(); ++match)
        for (const std::string& path : paths_of_module(file, match->str(1), file.empty()))
            if (siblings.contains(path))
                text.replace(match->position() + match->length() - 1, 1,
                             " {\n" + with_modules(path, siblings.at(path), siblings) + "\n}");
    return text;
}

std::string joined_rust_modules(const ProgramSource& source) {
    return with_modules("", source.text, source.siblings);
}

}  // namespace

const SiblingRules included_headers{headers_in, joined_headers};
const SiblingRules python_modules{modules_in, joined_modules};
const SiblingRules java_classes{classes_in, joined_classes};
const SiblingRules required_scripts{scripts_in, joined_scripts};
const SiblingRules rust_modules{rust_modules_in, joined_rust_modules};

}  // namespace tilesmith::run

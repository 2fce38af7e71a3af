#include "solver/run/siblings.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/json.hpp"
#include "solver/base/template.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/run/source_code.hpp"

namespace tilesmith::run {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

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

/// Pastes each header wherever the preprocessor would read it.
class HeaderJoiner {
public:
    explicit HeaderJoiner(const ProgramSource& source) : source_(source) {}

    std::string join() && {
        paste("", source_.text, /*is_sure=*/true);
        return std::move(joined_);
    }

private:
    /// `is_sure` unless it stands within an #if.
    void paste(const std::string& file, const std::string& text, bool is_sure) {
        constexpr std::size_t most_mib = 64;
        if (joined_.size() > most_mib << 20)
            throw InputError("{} has over {} MiB with its headers", source_.file, most_mib);
        const SourceCode source(text, CommentStyle::c);
        static const std::regex once(R"(#\s{0,9}pragma\s{1,9}once)");
        static const std::regex guard(R"(^#\s{0,9}ifndef\s{1,9}(\w{1,99})\s{1,99}#\s{0,9}define\s{1,9}\1\b)");
        const std::string start(trimmed(source.code()).substr(0, 1000));
        const bool says_once = std::regex_search(start, once);
        const bool has_guard = std::regex_search(start, guard);
        if (is_sure && (says_once || has_guard)) done_.insert(file);
        // The pragma is about a file, and so means nothing once the text is pasted.
        if (says_once) joined_ += fmt::format("#ifndef JOINED_{0}\n#define JOINED_{0}\n", Hash().add(file).text());
        open_.insert(file);
        int depth = has_guard ? -1 : 0;
        for (std::string_view rest = source.text(); !rest.empty();) {
            const std::string_view line = take_until(rest, '\n');
            std::string directive = source.code().substr(line.data() - source.text().data(), line.size());
            std::erase_if(directive, [](char each) { return each == ' ' || each == '\t' || each == '\r'; });
            depth += (directive.starts_with("#if") ? 1 : 0) - (directive.starts_with("#endif") ? 1 : 0);
            const Paths headers = directive.starts_with("#include") ? headers_in_line(file, line) : Paths{};
            if (headers.empty() || !source_.siblings.contains(headers.front()))
                joined_.append(directive == "#pragmaonce" ? "" : line).push_back('\n');
            else if (!done_.contains(headers.front()) && !open_.contains(headers.front()))
                paste(headers.front(), source_.siblings.at(headers.front()), is_sure && depth <= 0);
        }
        open_.erase(file);
        if (says_once) joined_ += "#endif\n";
    }

    const ProgramSource& source_;
    std::set<std::string> open_;
    /// The headers that are sure to have been read, and are empty from then on.
    std::set<std::string> done_;
    std::string joined_;
};

std::string joined_headers(const ProgramSource& source) {
    return HeaderJoiner(source).join();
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
    static const std::regex future(
        R"(\bfrom\s{1,9}__future__\s{1,9}import\s{0,9}(\([^)]{0,999}\)|(\\\n|[^\n]){0,999})[^\n]{0,999}\n?)");
    std::size_t top = 0;
    while (top < source.text.size() && source.text[top] == '#')
        top = std::min(source.text.find('\n', top), source.text.size()) + 1;
    const SourceCode code(source.text, CommentStyle::python);
    for (std::sregex_iterator match(code.code().begin(), code.code().end(), future), end; match != end; ++match)
        top = match->position() + match->length();
    const std::string loader = render_template(embedded_file("solver/run/assets/joined/modules.py"),
                                               {{"files", as_literal(source.siblings)}}, string_tags);
    return std::string(code.text()).insert(std::min(top, code.text().size()), loader);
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

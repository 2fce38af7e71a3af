#include "solver/run/glue.hpp"

#include <cctype>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "solver/base/template.hpp"
#include "solver/base/text.hpp"
#include "solver/run/languages.hpp"
#include "solver/run/reading_code.hpp"

namespace tilesmith::run {
namespace {

using Item = schema::ValueType::Item;

std::string_view glue_asset(std::string_view name) {
    return embedded_file(fmt::format("solver/run/assets/{}", name));
}

/// What every template has a hole for.
Json glue_values(const schema::Call& call, const Dialect& dialect) {
    return {{"name", dump_json(call.name)},
            {"wanted", dump_json(call.result ? schema::ValueType{call.result->item}.name() : "")},
            {"wanted_depth", call.result ? call.result->depth : 0},
            {"remark", dump_json(wrong_type_remark(call))},
            {"keeps_blanks", call.result && !call.is_of_game ? 1 : 0},
            {"arguments", call.arguments.size()},
            {"changed", call.changed},
            {"slots", call.tree->variables.size() + 1},
            {"reading", reading_code(call, dialect)}};
}

/// Where types are known, the glue converts to them, and needs no hint.
schema::Call without_declarations(schema::Call call) {
    for (schema::Argument& argument : call.arguments) argument.declared.reset();
    return call;
}

/// Programmers passes an array's length after it.
std::string c_arguments(const schema::Call& call, bool has_lengths) {
    std::vector<std::string> words;
    for (std::size_t place = 0; place < call.arguments.size(); ++place) {
        const auto [item, depth] = call.type_of(call.arguments[place]);
        if (depth > (item == Item::string ? 1 : 0))
            throw CompileError(fmt::format("a function in C takes only single values and lists of strings, and not {}",
                                           call.arguments[place].label));
        const char* const reader = depth > 0 ? "rows" : item == Item::number ? "number_at" : "string_at";
        words.push_back(fmt::format("{}tilesmith_{}({})", item == Item::character ? "*" : "", reader, place));
        if (depth > 0 && has_lengths) words.push_back(fmt::format("tilesmith_length_at({})", place));
    }
    return fmt::to_string(fmt::join(words, ", "));
}

std::string java_package_of(const SourceCode& code) {
    const std::vector<std::size_t> places = code.find_outermost("package");
    return places.empty() ? "" : code.name_after(places.front()) + '.';
}

std::string render_python_glue(const ProgramSource& source, const std::string& function) {
    Json values = glue_values(
        as_declared_in(source, *source.call),
        {.counted_loop = "for _ in range({1}):", .while_loop = "while {}:", .loop_end = "", .statement_end = ""});
    values["libraries"] =
        dump_json(source.call->has_usual_name()
                      ? ""
                      : "typing collections heapq bisect itertools functools operator math string re random copy sys");
    std::string text = boost::replace_all_copy(valid_utf8(function), "\\", "\\\\");
    values["source"] = R"("""\)"
                       "\n" +
                       boost::replace_all_copy(text, R"(""")", R"(\"\"\")") + "\n\"\"\"";
    return render_template(glue_asset("python/tilesmith_glue.py"), values, string_tags);
}

std::string render_javascript_glue(const ProgramSource& source, const std::string& function) {
    Json values = glue_values(as_declared_in(source, *source.call),
                              {.counted_loop = "for (let left{0} = {1}; left{0} > 0; left{0}--) {{"});
    values["source"] = Json(split_lines(function)).dump(1, ' ', false, Json::error_handler_t::replace);
    return render_template(glue_asset("glue/glue.cjs"), values, string_tags);
}

}  // namespace

bool has_function(const ProgramSource& source, const schema::Call& call) {
    return language_of(source.file) != nullptr && language_of(source.file)->has_functions &&
           code_of(source).may_define(call.name, call.arguments.size());
}

schema::Call as_declared_in(const ProgramSource& source, schema::Call call) {
    if (call.is_of_game || !has_function(source, call)) return call;
    for (const std::vector<std::string>& parameters : code_of(source).parameter_lists(call.name))
        for (std::size_t place = 0; place < call.arguments.size() && parameters.size() >= call.arguments.size();
             ++place)
            if (const auto type = schema::type_in(parameters[place])) call.arguments[place].declared = type;
    return call;
}

std::string wrong_type_remark(const schema::Call& call) {
    return call.result ? fmt::format("(not a {})", call.result->name()) : "";
}

std::vector<std::pair<std::size_t, std::size_t>> skipped_parts(const ProgramSource& source) {
    if (!source.call) return {};
    const SourceCode code = code_of(source);
    std::vector<std::pair<std::size_t, std::size_t>> parts;
    if (language_of(source.file)->syntax != CommentStyle::python) {
        for (const std::size_t at : code.find_word("main")) parts.emplace_back(at, code.end_of_declaration(at));
        return parts;
    }
    const std::string_view text = code.text();
    const auto begins_statement = [&](std::size_t at) {
        return at == 0 || at == text.size() ||
               (text[at - 1] == '\n' && std::isalpha(static_cast<unsigned char>(text[at])) != 0);
    };
    for (const std::size_t at : code.find_word(source.call->name)) {
        std::size_t start = at;
        std::size_t end = at + 1;
        while (!begins_statement(start)) --start;
        while (!begins_statement(end)) ++end;
        const std::string_view part = text.substr(start);
        if (!part.starts_with("def ") && !part.starts_with("class ") && start != at) parts.emplace_back(start, end);
    }
    return parts;
}

std::string native_glue(const ProgramSource& source) {
    return render_template(glue_asset("glue/glue.c"),
                           glue_values(without_declarations(*source.call),
                                       {.counted_loop = "for (long long left{0} = {1}; left{0} > 0; --left{0}) {{"}),
                           comment_tags);
}

std::string native_caller(const ProgramSource& source, const std::string& function) {
    const schema::Call call = without_declarations(*source.call);
    const SourceCode code = code_of(source);
    std::string macros = fmt::format("#define TILESMITH_NAME {}\n", call.name);
    const bool is_c = language_of(source.file)->name == "C";
    if (is_c && call.changed >= 0) throw CompileError("a function in C must return its result");
    if (is_c) {
        macros += fmt::format("#define TILESMITH_ARGUMENTS {}\n",
                              c_arguments(call, code.may_define(call.name, call.arguments.size() + 1)));
        if (const auto size = code.row_size_in(call.name)) macros += "#define TILESMITH_ROW_SIZE " + *size + '\n';
    } else {
        std::vector<std::string> types(call.arguments.size());
        for (std::size_t place = 0; place < types.size(); ++place) types[place] = fmt::format("Type{}_", place);
        macros += fmt::format("#define TILESMITH_TYPES {}\n#define TILESMITH_CLASSES class {}\n",
                              fmt::join(types, ", "), fmt::join(types, ", class "));
        if (call.changed >= 0) macros += fmt::format("#define TILESMITH_CHANGED {}\n", call.changed);
        const bool is_method = code.find_outermost(call.name).empty();
        if (is_method) macros += "#define TILESMITH_METHOD\n";
        if (is_method && !call.has_usual_name()) macros += "#include <bits/stdc++.h>\nusing namespace std;\n";
    }
    return render_template(glue_asset(is_c ? "glue/caller.c" : "glue/caller.cpp"),
                           {{"macros", macros}, {"function", function}, {"glue", glue_asset("glue/glue.h")}},
                           comment_tags);
}

std::string java_function(const ProgramSource& source) {
    const SourceCode code = code_of(source);
    const std::size_t top = java_package_of(code).empty() ? 0 : code.code().find(';') + 1;
    // They share a line with what was there, so that the compiler's line numbers still hold.
    return standalone_java(code).insert(
        top, source.call->has_usual_name()
                 ? ""
                 : "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ");
}

std::string java_glue(const ProgramSource& source) {
    const SourceCode code(java_function(source), CommentStyle::c);
    std::vector<std::string> classes;
    for (const std::size_t at : code.find_outermost("class"))
        if (at == 0 || code.code()[at - 1] != '.')
            classes.push_back(dump_json(java_package_of(code) + code.name_after(at)));
    Json values = glue_values(
        without_declarations(*source.call),
        {.indent = 8, .counted_loop = "for (long left{0} = {1}; left{0} > 0; left{0}--) {{", .long_suffix = "L"});
    values["classes"] = fmt::to_string(fmt::join(classes, ", "));
    return render_template(glue_asset("glue/TilesmithGlue.java"), values, comment_tags) + '\n' +
           std::string(glue_asset("glue/TilesmithLiteral.java"));
}

std::string python_glue(const ProgramSource& source) {
    return render_python_glue(source, "");
}

std::string javascript_glue(const ProgramSource& source) {
    return render_javascript_glue(source, "");
}

std::string as_one_program(const ProgramSource& source) {
    const std::string_view language = language_of(source.file)->name;
    const std::string text = code_of(source).text();
    if (language == "Python") return "#!/usr/bin/env python3\n" + render_python_glue(source, text);
    if (language == "JavaScript") return render_javascript_glue(source, text);
    if (language == "Java")
        return java_function(source) + '\n' + boost::replace_all_copy(java_glue(source), "TilesmithGlue", "Main");
    if (language == "C++") return native_glue(source) + '\n' + native_caller(source, text);
    throw InputError(
        "{} is a function, which a package cannot hold in that language; give it a main that reads standard input",
        source.file);
}

}  // namespace tilesmith::run

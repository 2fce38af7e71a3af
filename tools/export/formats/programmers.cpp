#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "solver/base/assets.hpp"
#include "solver/base/template.hpp"
#include "solver/base/tokens.hpp"
#include "solver/format/call_text.hpp"
#include "solver/schema/literals.hpp"
#include "tools/export/format.hpp"
#include "tools/export/statement.hpp"

namespace tilesmith {
namespace {

using schema::ValueType;

std::string cpp_type(ValueType type, std::string_view number) {
    if (type.depth > 0) return fmt::format("std::vector<{}>", cpp_type({type.item, type.depth - 1}, number));
    const std::array<std::string_view, 4> items{number, "bool", "char", "std::string"};
    return std::string(items.at(static_cast<std::size_t>(type.item)));
}

class CallTable {
public:
    explicit CallTable(const Package& package) : package_(package), call_(*package.problem().call) {
        for (const TestCase& test : package.set.cases)
            for (const Record& record : test.records()) answers_.emplace_back(record.outcome.answer);
        result = call_.result ? *call_.result : schema::type_of_answers(answers_);
        for (const schema::Argument& argument : call_.arguments) headings.push_back(argument.label);
        headings.emplace_back("answer");
    }

    /// The arguments, and last the result.
    std::vector<std::string> row_of(const Record& record) const {
        std::vector<std::string> cells = argument_literals(call_, record);
        cells.push_back(schema::at_place(package_.problem().name + ": call", [&] {
            return schema::literal_text(
                schema::result_of_answer(record.outcome.answer, result, call_.result && !call_.is_of_game));
        }));
        return cells;
    }

    /// The types that a function in C++ has on that site.
    Json cpp_values() const {
        std::vector<std::string> parameters;
        for (const schema::Argument& argument : call_.arguments) {
            const auto is_small = [&](int variable) {
                const Interval range = call_.tree->traits[variable].widest;
                return std::in_range<int>(range.lo) && std::in_range<int>(range.hi);
            };
            parameters.push_back(cpp_type(call_.type_of(argument),
                                          std::ranges::all_of(argument.variables, is_small) ? "int" : "long long"));
        }
        std::string_view number = "int";
        for (std::string_view rest : answers_)
            for (std::string_view word; number != "double" && !(word = take_token(rest)).empty();)
                if (const auto whole = answer_as_number(word); !whole || !std::in_range<int>(*whole))
                    number = whole ? "long long" : "double";
        if (call_.changed < 0)
            return {{"prototype", fmt::format("{0} {1}({2});\nconst auto function = {1};", cpp_type(result, number),
                                              call_.name, fmt::join(parameters, ", "))}};
        parameters[call_.changed] += '&';
        return {{"prototype", fmt::format("void {0}({1});\nconst auto function = {0};\n#define CHANGED {2}", call_.name,
                                          fmt::join(parameters, ", "), call_.changed)}};
    }

    ValueType result;
    std::vector<std::string> headings;

private:
    const Package& package_;
    const schema::Call& call_;
    std::vector<std::string_view> answers_;
};

std::string programmers_statement(const Package& package, const CallTable& table) {
    const Statement statement(package, Markup::markdown);
    const bool has_own_words = package.written_statement() != nullptr && !package.problem().input.is_plain();
    std::string text = fmt::format("# {}\n\n{}{}{}{}", statement.title(), statement.passage("story"),
                                   statement.sections({"parameters"}), statement.heading("result"),
                                   statement.passage(has_own_words ? "output" : "result"));
    if (!package.samples.empty())
        text += fmt::format("{}| {} |\n|{}|\n", statement.heading("examples"), fmt::join(table.headings, " | "),
                            fmt::join(std::vector<std::string>(table.headings.size(), "---"), "|"));
    for (const std::size_t index : package.samples) {
        for (const Record& record : package.set.cases[index].records()) {
            for (const std::string& cell : table.row_of(record))
                text += fmt::format("| {} ", boost::replace_all_copy(code_span(cell), "|", "\\|"));
            text += "|\n";
        }
    }
    return text + statement.closing();
}

void add_test_files(Package& package, const CallTable& table) {
    const auto add = [&](const std::string& name, const Json& values, Delimiters tags) -> std::string& {
        return package.files[name].text =
                   render_template(embedded_file("tools/export/assets/programmers/" + name), values, tags);
    };
    const Json name{{"name", dump_json(package.problem().call->name)}, {"changed", package.problem().call->changed}};
    add("test.cpp", table.cpp_values(), comment_tags);
    add("test.py", name, string_tags);
    add("test.js", name, string_tags);
    add("SolutionTest.java", name, comment_tags)
        .append("\n")
        .append(embedded_file("solver/run/assets/glue/TilesmithLiteral.java"));
}

std::string write_programmers(Package& package) {
    const CallTable table(package);
    std::string& all = package.files["cases.tsv"].text = fmt::format("{}\n", fmt::join(table.headings, "\t"));
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        const std::string stem = "cases/" + package.case_number(index);
        const CaseFiles& paths = package.case_files[index] = {stem + ".in", stem + ".out"};
        std::string& input = package.files[paths.input].text;
        std::string& answer = package.files[paths.answer].text;
        for (const Record& record : package.set.cases[index].records()) {
            const std::vector<std::string> cells = table.row_of(record);
            all += fmt::format("{}\n", fmt::join(cells, "\t"));
            input += fmt::format("{}{}", input.empty() ? "" : ",\n", fmt::join(cells.begin(), cells.end() - 1, ", "));
            answer += cells.back() + '\n';
        }
        input += '\n';
    });
    package.files["statement.md"] = programmers_statement(package, table);
    add_test_files(package, table);
    if (!package.problem().call->result)
        package.warn(R"(the results are read from the answers as {0}, which may lose blanks or the shape of a list; )"
                     R"(end "call" with their type, as in "-> {0}")",
                     table.result.name());
    return "Programmers has no known bulk upload, so copy the literals from cases/ or cases.tsv; each test file says "
           "how to run it";
}

}  // namespace

Format programmers_format() {
    return {.name = function_style_format,
            .holds_groups = false,
            .calls_a_function = true,
            .no_checker = "each case is one literal result",
            .write = write_programmers};
}

}  // namespace tilesmith

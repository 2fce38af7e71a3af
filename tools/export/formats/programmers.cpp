#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "solver/base/assets.hpp"
#include "solver/base/error.hpp"
#include "solver/base/template.hpp"
#include "tools/export/format.hpp"
#include "tools/export/statement.hpp"

namespace tilesmith {
namespace {

std::string argument_literals(const Board& board, std::string_view separator) {
    std::string rows;
    for (int row = 0; row < board.rows(); ++row) rows += fmt::format("{}\"{}\"", row > 0 ? ", " : "", board.row(row));
    return fmt::format("{1}{0}{2}{0}[{3}]", separator, board.rows(), board.cols(), rows);
}

std::string result_literal(const Record& record) {
    return record.problem->answer_metric ? record.outcome.answer : '"' + record.outcome.answer + '"';
}

std::string case_literals(const Record& record, const std::string& separator) {
    return argument_literals(record.board, separator) + separator + result_literal(record);
}

std::string programmers_statement(const Package& package) {
    const Statement statement(package, Markup::markdown);
    std::string text = fmt::format("# {}\n\n{}{}", statement.title(), statement.passage("story"),
                                   statement.sections({"parameters", "result"}));
    if (!package.samples.empty())
        text += statement.heading("examples") + "| m | n | board | answer |\n|---|---|---|---|\n";
    for (const std::size_t index : package.samples)
        text += fmt::format("| `{}` |\n", case_literals(package.set.cases[index].first(), "` | `"));
    return text + statement.closing();
}

std::string write_programmers(Package& package) {
    if (!package.has_one_line_answers())
        throw InputError("programmers takes one literal as a result, but some answers of {} have several lines",
                         package.problem().name);
    std::string& table = package.files["cases.tsv"] = "m\tn\tboard\tanswer\n";
    package.add_cases(package.all_cases(), "cases/", ".out");
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        const Record& record = package.set.cases[index].first();
        table += case_literals(record, "\t") + '\n';
        package.files[package.case_files[index].input] = argument_literals(record.board, ", ") + '\n';
        package.files[package.case_files[index].answer] = result_literal(record) + '\n';
    });
    package.files["statement.md"] = programmers_statement(package);
    for (const std::string name : {"test.cpp", "test.py", "test.js", "SolutionTest.java"})
        package.files[name] = embedded_file("tools/export/assets/programmers/" + name);
    std::string& cpp = package.files["test.cpp"];
    const std::string alias =
        fmt::format("using Answer = {};", package.problem().answer_metric ? "int" : "std::string");
    cpp = render_template(cpp, {{"answer_alias", alias}}, comment_tags);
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

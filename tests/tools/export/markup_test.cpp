#include <nlohmann/json.hpp>

#include "solver/base/template.hpp"
#include "tests/support/catch.hpp"
#include "tools/export/markup.hpp"

namespace tilesmith::test {

TEST_CASE("templates: a value goes in as it is, with any delimiters") {
    const Json values{{"text", "<a & {{other}}>"}, {"other", 7}, {"none", nullptr}};
    CHECK(render_template("{{text}} {{other}}{{#none}}!{{/none}}", values) == "<a & {{other}}> 7");
    CHECK(render_template("x{{1}, /*{{other}}*/};", values, comment_tags) == "x{{1}, 7};");
    CHECK(render_template("a=(\"{{other}}\")", values, string_tags) == "a=(7)");
    CHECK(render_template("{{>part}}", values, plain_tags, {{"part", "{{text}}"}}) == "<a & {{other}}>");
}

TEST_CASE("templates: an unknown name or bad syntax is an error") {
    const char* const text = GENERATE("{{nope}}", "{{#nope}}{{/nope}}", "{{^nope}}{{/nope}}", "{{>text}}", "{{#text}}");
    CHECK_THROWS_AS(render_template(text, {{"text", "a"}}), std::logic_error);
}

TEST_CASE("markup: CommonMark becomes LaTeX that needs no package") {
    CHECK(
        render_markdown("## A & B\n\n*m* ≤ 5,\n*not* **50%** `a_b`\n\n1. one\n2. [two]\n\n```\n#.\n```\n",
                        Markup::tex) ==
        "\\section*{A \\& B}\n\n$m$ $\\le$ 5, \\emph{not} \\textbf{50\\%} \\texttt{a\\_b}\n\n"
        "\\begin{enumerate}\n\\item one\n\\item {}[two]\n\\end{enumerate}\n\n\\begin{verbatim}\n#.\n\\end{verbatim}\n");
}

TEST_CASE("markup: a table keeps its columns, and a bar in a formula parts none") {
    const std::string table = "| Group | Limit |\n|---|--:|\n| a & b | $|S| < 5$ |\n";
    CHECK(render_markdown(table, Markup::tex) ==
          "\\begin{center}\n\\begin{tabular}{|l|r|}\n\\hline\nGroup & Limit \\\\ \\hline\n"
          "a \\& b & $|S| < 5$ \\\\ \\hline\n\\end{tabular}\n\\end{center}\n");
    CHECK_THAT(render_markdown(table, Markup::html), has("<tr>\n<td>a &amp; b</td>\n<td align=\"right\">|"));
}

TEST_CASE("markup: in HTML, a sum above a fraction's bar keeps its brackets") {
    CHECK(render_markdown(R"($\frac{12+345}{n}$)", Markup::html) == "<p>(12 + 345)/<i>n</i></p>\n");
}

TEST_CASE("markup: cells that look like markup stay cells") {
    CHECK(render_markdown(code_span("`"), Markup::html) == "<p><code>`</code></p>\n");
    CHECK(verbatim_block("<&\n", Markup::html) == "<pre>\n&lt;&amp;\n</pre>\n");
    CHECK(verbatim_block("```\n", Markup::markdown) == "````\n```\n````\n");
}

}  // namespace tilesmith::test

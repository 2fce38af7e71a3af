#include "tools/export/setter_statement.hpp"

#include "tests/support/catch.hpp"
#include "tools/export/markup.hpp"

namespace tilesmith::test {

TEST_CASE("formulas: their signs are not Markdown, and prices and code are not formulas") {
    const auto html = [](const char* text) { return render_markdown(text, Markup::html); };
    CHECK(render_markdown("$a_i * b_i * c$ is 5%", Markup::tex) == "$a_i * b_i * c$ is 5\\%\n");
    CHECK(render_markdown("$$x ≤ \\{1\\}$$", Markup::tex) == "$$x \\le  \\{1\\}$$\n");
    CHECK(html("$-1 < \\frac{n+1}{2}$") == "<p>−1 &lt; (<i>n</i> + 1)/2</p>\n");
    CHECK(html("$\\binom{a}{b} < 1$") == "<p>$\\binom{a}{b} &lt; 1$</p>\n");
    CHECK(html("$5 or $6, `$x$`, \\$y\\$") == "<p>$5 or $6, <code>$x$</code>, $y$</p>\n");
    CHECK(html("    $x$") == "<pre><code>$x$\n</code></pre>\n");
}

TEST_CASE("a setter's statement: sections that it lacks are added, and those that it has are kept") {
    const auto body = [](const char* text) {
        return SetterStatement(text).body({"In", "i"}, {"Out", "o"}, {"Score", "s"});
    };
    CHECK(body("Story") == "Story\n\n## In\n\ni\n\n## Out\n\no\n\n## Score\n\ns");
    CHECK(body("Story\n## Input\n{{input}}\n## Output\nSum\n{{scoring}}\n## Notes\nSee") ==
          "Story\n\n## Input\n\ni\n\n## Output\n\nSum\n\n## Score\n\ns");
    CHECK(body("## 입력\nMine\n## 출력\n`{{input}}`") == "## 입력\n\nMine\n\n## 출력\n\n`{{input}}`\n\n## Score\n\ns");
}

TEST_CASE("a setter's statement: it parts at headings, but not at those within code") {
    using enum SetterStatement::Part;
    const SetterStatement statement("# T\nStory\n```\n# Output\n```\n{{input}}\nMore\n## Ausgabe\nSum\n## Notes\nSee");
    CHECK(statement.title() == "T");
    CHECK(statement.part(story) == "Story\n```\n# Output\n```");
    CHECK(statement.part(input, "i") == "i\n\nMore");
    CHECK(statement.part(output, "o") == "Sum");
    CHECK(statement.part(notes) == "See");
}

TEST_CASE("a setter's statement: a bold line that only names the input or the output is a heading") {
    using enum SetterStatement::Part;
    const SetterStatement statement("Story\n\n### Input:\n\nIn\n\n**Output -1 if none.**\n\n**Output:**\n\nOut\n");
    CHECK(statement.part(input) == "In\n\n**Output -1 if none.**");
    CHECK(statement.part(output, "generated") == "Out");
}

}  // namespace tilesmith::test

#include "tests/support/catch.hpp"
#include "tests/tools/commands/contest_support.hpp"

namespace tilesmith::test {
namespace {

struct StatementBox : Sandbox {
    StatementBox() {
        write("boards.txt", "2 2\nAA\nAA\n2 2\nAB\nBA\n");
        output("tilesmith import block4 boards.txt --set s && tilesmith set edit s 1 --sample");
        write("text/art/my board.png", "PNG\xff");
        write("text/story.md",
              "\xef\xbb\xbf# Jelly Crush\r\n\r\nJellies melt if $a_1 \\le 10^9$.\r\n\r\n![a "
              "board](art/my%20board.png)\r\n\r\n"
              "{{input}}\r\n\r\n## Output\r\n\r\nCount them.\r\n\r\n## Notes\r\n\r\nAll four melt.\r\n");
    }

    /// The package is in a folder with the format's name.
    void export_to(const std::string& format, const std::string& flags = "--statement text/story.md") {
        output("tilesmith export --set s --to " + format + " --out " + format + ' ' + flags);
    }
};

}  // namespace

TEST_CASE("statement: the setter's words, formulas, pictures and notes reach each format") {
    struct Expected {
        std::string format, file, formula, link, picture;
    };
    const std::string html = "<i>a</i><sub>1</sub> ≤ 10<sup>9</sup>";
    const std::string tex = "$a_1 \\le 10^9$";
    const std::string data = "data:image/png;base64,UE5H/w==";
    StatementBox box;
    for (const auto& [format, file, formula, link, picture] : std::vector<Expected>{
             {"kattis", "problem_statement/problem.en.tex", tex, "]{picture1.png}", "problem_statement/picture1.png"},
             {"polygon", "statements/english/problem.tex", tex, "]{picture1.png}", "statements/english/picture1.png"},
             {"cms", "statement/statement.tex", tex, "]{picture1.png}", "statement/picture1.png"},
             {"hydro", "problem.md", tex, "(file://picture1.png)", "additional_file/picture1.png"},
             {"dmoj", "statement.md", "~a_1 \\le 10^9~", "(picture1.png)", "picture1.png"},
             {"programmers", "statement.md", tex, "(picture1.png)", "picture1.png"},
             {"domjudge", "problem.html", html, data},
             {"qduoj", "1/problem.json", html, data}}) {
        CAPTURE(format);
        box.export_to(format);
        CHECK_THAT(box.read(format + '/' + file), has("Jellies melt") && has(formula) && has(link) &&
                                                      has("All four melt.") && !has("Friends") && !has("{{"));
        if (!picture.empty()) CHECK(box.read(format + '/' + picture) == "PNG\xff");
        const Json manifest = Json::parse(box.read(format + "/manifest.json"));
        CHECK(manifest["title"] == "Jelly Crush");
        CHECK_THAT(manifest["credit"].get<std::string>(), has("Programmers 17679"));
    }
    const std::string page = box.read("domjudge/problem.html");
    CHECK(page.find("Count them.") < page.rfind("<pre>"));
    CHECK(page.rfind("</pre>") < page.find("All four melt."));
}

TEST_CASE("statement: a title of one's own moves the credit to the metadata") {
    StatementBox box;
    box.export_to("domjudge", "");
    CHECK_THAT(box.read("domjudge/problem.html"), has("Programmers 17679"));
    box.export_to("domjudge", "--title Jelly --force");
    CHECK_THAT(box.read("domjudge/problem.html"), !has("Programmers"));
    CHECK_THAT(box.read("domjudge/problem.yaml"), has("source: ") && has("Programmers 17679"));
}

TEST_CASE("statement: what the command prints is a statement whose input section follows the set") {
    StatementBox box;
    const std::string draft = box.output("tilesmith statement block4");
    CHECK_THAT(draft, has("falls straight down") && has("≤ 30") && has("CCBDE") && !has("Programmers"));
    box.write("draft.md", draft);
    box.export_to("dmoj", "--statement draft.md --max-side 7");
    CHECK_THAT(box.read("dmoj/statement.md"),
               has("falls straight down") && has("≤ 7") && !has("≤ 30") && !has("CCBDE") && !has("<!--"));
}

TEST_CASE("statement: a picture that is missing, or that TeX cannot show, is an error") {
    StatementBox box;
    box.write("a.md", "![map](map.svg)");
    CHECK_THAT(box.run("tilesmith export --set s --to kattis --statement a.md --out k").err,
               has("a.md names map.svg, but"));
    box.write("map.svg", "<svg/>");
    CHECK_THAT(box.run("tilesmith export --set s --to kattis --statement a.md --out k").err,
               has("cannot show map.svg"));
    CHECK_FALSE(box.exists("k"));
}

TEST_CASE("export: --force keeps a copy of what was edited by hand, and of nothing else") {
    StatementBox box;
    box.export_to("dmoj", "");
    CHECK_THAT(box.run("tilesmith export --set s --to dmoj --out dmoj --force --title A").err, !has("edited"));
    box.write("dmoj/statement.md", "my words");
    CHECK_THAT(box.run("tilesmith export --set s --to dmoj --out dmoj --force").err,
               has("replaced statement.md, which had been edited by hand; dmoj.edited keeps a copy"));
    CHECK(box.output("ls dmoj.edited && cat dmoj.edited/*") == "statement.md\nmy words");

    box.output("echo 5 > dmoj/01.out && cd dmoj && python3 -m zipfile -c ../d.zip *");
    box.output("tilesmith export --set s --to dmoj --out d.zip --force");
    CHECK(box.read("d.zip.edited/01.out") == "5\n");
}

TEST_CASE("export: a packaged solution compiles as it is packaged") {
    StatementBox box;
    box.write("mine.java", "public class Solution { public static void main(String[] a) { System.out.println(4); } }");
    box.write("lib/four.h", "#pragma once\n#define FOUR \"4\"\n");
    box.write("mine.c", "#include <stdio.h>\n#include \"lib/four.h\"\nint main(void) { puts(FOUR); }\n");
    box.export_to("kattis", "--solution mine.java mine.c");
    CHECK(box.output("cd kattis/submissions/wrong_answer && gcc mine.c && ./a.out && cd mine && javac *.java && java "
                     "Solution") == "4\n4\n");
}

}  // namespace tilesmith::test

#include "tests/tools/commands/rows_problem.hpp"

namespace tilesmith::test {

TEST_CASE("limits: a statement that is too large to convert is refused by the limit's name") {
    Sandbox box;
    store_examples(box);
    for (const auto& [text, said] : std::vector<std::pair<std::string, std::string>>{
             {std::string(40'000, '>') + " a", "the limit is 100 levels"},
             {repeated_text("- ", 500) + "a", "the limit is 100 levels"},
             {repeated_text("|a", 3000) + "\n" + repeated_text("|-", 3000) + "\n",
              "3000 columns, but the limit is 100"},
             {repeated_text("|a", 90) + "\n" + repeated_text("|-", 90) + repeated_text("\na", 9000), "too many cells"},
             {repeated_text("words ", 30'000), "the limit is 128 KiB"},
             {"10<sup>9</sup>", "cannot show the HTML '<sup>'"},
             {"<div>\nLost words\n</div>", "cannot show the HTML"}}) {
        box.write("s.md", text);
        check_refused(box, "tilesmith export block4 --to kattis --statement s.md --out out", 1, said);
    }
}

TEST_CASE("limits: a problem.json or a plan that is too large is refused by the limit's name") {
    Sandbox box;
    write_rows_problem(box, std::string(16 << 20, ' '));
    check_refused(box, "tilesmith plan ./p", 1, "may have 16 MiB at most");
    write_rows_problem(box);
    box.output(R"(sed -i 's/"tiles"/"queries": {"count": "10^9", "fields": ["row"]}, &/' p/problem.json)");
    check_refused(box, "tilesmith suite ./p --out out", 1, "the limit of 64 MiB on an input");
    box.write("plan.json", R"({"game": "block4", "groups": [)" + repeated_text("{},", 1000) + "{}]}");
    check_refused(box, "tilesmith suite --plan plan.json --out out", 1, "1001 groups, but the limit is 1000");
}

}  // namespace tilesmith::test

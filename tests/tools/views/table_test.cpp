#include "tools/views/table.hpp"

#include "tests/support/catch.hpp"

namespace tilesmith::test {

TEST_CASE("table: Hangul is two columns wide, numbers go right, and escape codes stay text") {
    Table table({"name", "n"});
    table.add({"사천성", "7"});
    table.add({"a\x1b", "120"});
    CHECK(table.render(false) ==
          "name      n\n"
          "사천성    7\n"
          "a\\x1b   120\n");
}

TEST_CASE("table: on a narrow terminal, columns move closer, then texts are cut, and then columns go") {
    const auto row_within = [](int width) {
        Table table({"id", "rows", "note", "cols"});
        table.add({"0123456789abcdef", "30", "한글로 적은 메모", "7"});
        const std::string text = table.render(false, width);
        return text.substr(text.find('\n') + 1);
    };
    CHECK(row_within(46) == "0123456789abcdef    30  한글로 적은 메모     7\n");
    CHECK(row_within(45) == "0123456789abcdef   30 한글로 적은 메모    7\n");
    CHECK(row_within(31) == "012345678…   30 한글로 적…    7\n");
    CHECK(row_within(20) == "01234567…   30\n");
}

}  // namespace tilesmith::test

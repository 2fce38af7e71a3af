#include "solver/base/text.hpp"

#include <nlohmann/json.hpp>

#include "solver/base/json.hpp"
#include "solver/base/range.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {

TEST_CASE("text: control codes and broken UTF-8 become visible, and Hangul stays") {
    CHECK(printable("a\nb\x1b[0m\xff 사천성") == "a\\nb\\x1b[0m\\xff 사천성");
    CHECK(printable("\xc2\x9b") == "\\xc2\\x9b");
    CHECK(valid_utf8("\xed\xa0\x80!") == "���!");
}

TEST_CASE("text: characters are counted and cut whole") {
    CHECK(count_characters("a판😀\xff") == 4);
    CHECK(first_character("판a").bytes == "판");
    CHECK(first_character("").bytes.empty());
    CHECK(abbreviated("사천성", 9) == "사천성");
    CHECK(abbreviated("사천성", 8) == "사천…");
    CHECK(abbreviated("사천성", 3) == "…");
    CHECK(excerpt(std::string(59, 'a') + "판") == std::string(59, 'a') + "...");
}

TEST_CASE("text: long texts are quoted from a whole character before the place where they differ") {
    using Quotes = std::pair<std::string, std::string>;
    CHECK(quoted_apart("14", "12") == Quotes{"14", "12"});
    const std::string start = std::string(50, 'a') + "사천성사천성사천성";
    CHECK(quoted_apart(start + "1", start + "2") == Quotes{"…성사천성사천성1", "…성사천성사천성2"});
}

TEST_CASE("json: any bytes are read back, and damaged digits are refused") {
    const std::string bytes("\xff\0a", 3);
    CHECK(dump_json(bytes_json(bytes)) == R"({"hex":"ff0061"})");
    CHECK(bytes_from_json(bytes_json(bytes), "f") == bytes);
    const std::string digits = GENERATE("ff0", "fg", "-1");
    CHECK_THROWS_WITH(bytes_from_json({{"hex", digits}}, "f"), "f is damaged");
}

TEST_CASE("text: the width is what a terminal shows") {
    CHECK(display_width("4×5 사천성") == 10);
    CHECK(display_width("Ａ😀") == 4);
    CHECK(display_width("e\u0301\u200B") == 1);
    CHECK(display_width("\u1111\u1161\u11AB") == 2);
}

TEST_CASE("text: a shell reads a quoted word back unchanged") {
    const std::string word = GENERATE("plain", "", "it's", "a b", "$(id) `id`", "new\nline's \\ \xff\x1b", "=1+1");
    CHECK(Sandbox().output("printf %s " + shell_word(word)) == word);
    CHECK(printable(shell_word(word)) == shell_word(word));
}

TEST_CASE("text: a near name is suggested and a far one is not") {
    CHECK(did_you_mean("sovle", {"show", "solve"}) == "; did you mean 'solve'?");
    CHECK(did_you_mean("banana", {"show", "solve"}).empty());
}

TEST_CASE("range: each of the four forms is read and written back") {
    CHECK(parse_range("3", "n") == Range{3, 3});
    CHECK(parse_range("3..5", "n") == Range{3, 5});
    CHECK(parse_range("3..", "n") == Range::at_least(3));
    CHECK(parse_range("..5", "n") == Range{0, 5});
    for (const std::string text : {"3", "3..5", "3..", "..5"}) CHECK(to_string(parse_range(text, "n")) == text);
}

TEST_CASE("range: anything else is refused by name") {
    const std::string text = GENERATE("", "..", "-1", "1.5", "5..3", "1...3", "99999999999", "1-3", "+2");
    CHECK_THROWS_WITH(parse_range(text, "--rows"), has("--rows"));
}

}  // namespace tilesmith::test

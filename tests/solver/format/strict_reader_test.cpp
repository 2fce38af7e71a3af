#include "solver/format/strict_reader.hpp"
#include "solver/builtin_games.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

std::string strict_verdict(std::string_view name, const std::string& text) {
    const Problem& problem = game_named(name);
    const auto violation = find_violation(Source::of_text("f", text), problem, problem.sides().hi);
    return violation ? violation->describe("f") : "valid";
}

}  // namespace

TEST_CASE("strict: judge text is valid, up to the limits") {
    CHECK(strict_verdict("block4", "2 2\nAB\nBA\n") == "valid");
    CHECK(strict_verdict("block4", plain_text(Board(30, 30, 'Z'))) == "valid");
    CHECK(strict_verdict("sichuan", "1 4\nA.*A\n") == "valid");
}

TEST_CASE("strict: each departure is named with its line and column") {
    const auto [game, text, message] = GENERATE(table<std::string, std::string, std::string>({
        {"block4", "", "f:1:1: the file is empty"},
        {"block4", "\xEF\xBB\xBF\x32 2\nAB\nBA\n", "f:1:1: a byte order mark"},
        {"block4", "2 2\r\nAB\r\nBA\r\n", "f:1:4: expected the end of the line, but found a carriage return"},
        {"block4", "2 2\nAB\nBA\r\n", "f:3:3: expected the end of the line, but found a carriage return"},
        {"block4", "2 2\nAB\nBA", "f:3:3: the last line has no final newline"},
        {"block4", "2 2\nAB\nBA\n\n", "f:4:1: an extra blank line"},
        {"block4", "2 2\n\nAB\nBA\n", "f:2:1: expected a cell (A-Z), but found a blank line"},
        {"block4", " 2 2\nAB\nBA\n", "f:1:1: expected the number of rows, but found a stray space"},
        {"block4", "2  2\nAB\nBA\n", "f:1:3: expected the number of columns, but found a stray space"},
        {"block4", "2\t2\nAB\nBA\n", "f:1:2: expected a space and the number of columns, but found a tab"},
        {"block4", "2 2\nAB \nBA\n", "f:2:3: expected the end of the line, but found a stray space"},
        {"block4", "2 02\nAB\nBA\n", "f:1:3: the number of columns has a leading zero"},
        {"block4", "+2 2\nAB\nBA\n", "f:1:1: expected the number of rows, but found '+'"},
        {"block4", "1 2\nAB\n", "f:1:1: the number of rows is 1, but must be 2 to 30"},
        {"block4", "2 31\n", "f:1:3: the number of columns is 31, but must be 2 to 30"},
        {"block4", plain_text(Board(2, 31, 'A')), "--max-side"},
        {"block4", "18446744073709551618 2\nAB\nBA\n", "f:1:1: the number of rows is too large"},
        {"block4", "2 2\nA\nBA\n", "f:2:2: row 1 has 1 cell, not 2"},
        {"block4", "2 2\nAB\nBAA\n", "f:3:3: row 2 has 3 cells, not 2"},
        {"block4", "3 2\nAB\nBA\n", "f:4:1: grid has 3 rows, but the file ends after 2"},
        {"block4", "2 2\nAB\nBA\nAB\n", "f:4:1: expected the end of the file, but an extra line follows"},
        {"block4", "3 2\nABA\nBAB\n", "f:2:3: row 1 has 3 cells, not 2; the numbers of rows and columns look swapped"},
        {"block4", "2 2\nAB\nBA\n2 2\nAB\nBA\n", "f:4:1: expected the end of the file, but an extra line follows"},
        {"block4", "2 2\nAB\nBa\n", "f:3:2: expected a cell (A-Z), but found 'a'"},
        {"sichuan", "1 3\nABA\n", "f:2:2: B appears once"},
        {"sichuan", "2 2\nAA\n.A\n", "f:3:2: A appears 3 times"},
        {"sichuan", "1 1\n.\n", "f:2:1: the board has no tiles"},
    }));
    CHECK_THAT(strict_verdict(game, text), has(message));
}

TEST_CASE("strict: no byte can be added to a valid file, or taken from it") {
    const std::string valid = "2 3\nAB.\nBA*\n";
    for (std::size_t place = 0; place <= valid.size(); ++place) {
        if (place < valid.size()) CHECK(strict_verdict("sichuan", std::string(valid).erase(place, 1)) != "valid");
        for (int byte = 0; byte < 256; ++byte)
            if (strict_verdict("sichuan", std::string(valid).insert(place, 1, static_cast<char>(byte))) == "valid")
                FAIL("byte " << byte << " at " << place);
    }
}

}  // namespace tilesmith::test

#include <nlohmann/json.hpp>

#include "solver/base/random.hpp"
#include "solver/model/record_json.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/tools/import/reading.hpp"

namespace tilesmith::test {
namespace {

/// A game whose rows can look like numbers. Any answer that begins with 1 is right, and "XX" is too hard for it.
const Problem& digit_game() {
    const auto solve = [](const Board& board) {
        return board.cells() == "XX" ? Outcome::undecided({}) : Outcome{"1 1 1 2"};
    };
    const auto check = [](FileView /*file*/, std::string_view /*expected*/, std::string_view given) {
        return given.starts_with('1');
    };
    static const Problem game{
        .name = "digits",
        .input = InputFormat::plain({1, 30}, {Tiles::of_characters("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"), '.', '*'}),
        .standard_max_side = 30,
        .answers_in_capitals = true,
        .solver = {.solve = one_by_one(solve), .check = check},
        .faults = FaultModels()};
    return game;
}

std::vector<InputBoard> all_boards(const std::string& text, const ReadOptions& options) {
    std::vector<InputBoard> boards;
    read_boards(Source::of_text("f", text), options,
                {.take = [&](InputBoard board) { boards.push_back(std::move(board)); }});
    return boards;
}

/// Repeats `piece` for ever.
Source endless(const std::string& start, const std::string& piece, std::size_t& sent) {
    return {"f", [=, &sent](char* into, std::size_t room) {
                for (std::size_t index = 0; index < room; ++index, ++sent)
                    into[index] = sent < start.size() ? start[sent] : piece[(sent - start.size()) % piece.size()];
                return room;
            }};
}

}  // namespace

TEST_CASE("input: rows of digits are told from sizes") {
    const auto [text, expected] = GENERATE(table<std::string, std::string>({
        {"2 2\n11\n22\n", "11/22"},
        {"11\n22\n", "11/22"},
        {"12\n12\n34\n34\n", "12/12/34/34"},
        {"2\n2\n11\n22\n1\n2\n33\n", "11/22 33"},
        {"2 2\n1 2\n2 1\n2 2\n3 3\n4 4\n", "12/21 33/44"},
        {"2 3\n4X5\n4x5\n", "4X5/4X5"},
        {"1 2 3\n3 2 1\n", "123/321"},
        {"2, 2, [12, 21]", "12/21"},
        {"2 2 12 21", "12/21"},
        {"[[1, 2], [2, 1]]", "12/21"},
        {R"({"board": [[1, 2], [2, 1]], "answer": "1 1  2 2"})", "12/21=1 1 2 2"},
        {"rows,cols,board,answer\n3,2,02 02 11,1 1 2 1\n", "02/02/11=1 1 2 1"},
        {"1 2\n77\nanswer: 1 1 1 2\n", "77=1 1 1 2"},
        {"1 2\n77\n1 1 2 2\n1 2\n88\n10 11 10 12\n", "77=1 1 2 2 88=10 11 10 12"},
        {"1 2\n77\nOutput\n1 1 1 2\n", "77=1 1 1 2"},
        {"2 2\n11\n22\n33\n", "error: f:1: the size line says 2 rows of 2, but 3 rows of 2 follow"},
        {"rows,cols,board\n1,4,11\n", "error: f:2: the size line says 1 row of 4, but 1 row of 2 follows"},
    }));
    CAPTURE(text);
    CHECK(boards_in(text, {&digit_game()}) == expected);
}

TEST_CASE("input: the game decides whether a stated answer is right") {
    const ReadOptions digits{&digit_game()};
    CHECK(record_to_keep(all_boards("1 2\nAA\nanswer: 1 2 1 1", digits)[0]).origin == "f");
    CHECK_THROWS_WITH(record_to_keep(all_boards("1 2\nAA\nanswer: 2 2", digits)[0]), has("the file says 2 2"));
    CHECK_THROWS_WITH(record_to_keep(all_boards("2 2\nAA\nAA\nanswer: 16", reading("block4"))[0]),
                      "f:1: the file says 16, but the answer is 4");
}

TEST_CASE("input: an undecided board is solved, but never kept") {
    auto boards = all_boards("1 2\nXX\nanswer: 9 9\n1 2\nXX\n", {&digit_game()});
    const Record undecided = make_record(digit_game(), boards[0]);
    CHECK(undecided.outcome.answer == unknown);
    CHECK_NOTHROW(check_stated_answer(boards[0], undecided));
    CHECK_THROWS_WITH(record_to_keep(boards[1]), has("f:4: the solver ran out of steps"));
}

TEST_CASE("input: a record is read under its own rules, unless they contradict the chosen ones") {
    const std::string text = GENERATE(R"({"game":"sichuan","rules":{"turns":2,"outside":true},"board":["AB","BA"]})",
                                      "game,turns,outside,board\nsichuan,2,TRUE,AB BA");
    const Problem& problem = game_named("sichuan");
    const auto with_turns = [&](int turns) {
        const Rules chosen{{"turns", turns}};
        return ReadOptions{&with_rules(problem, chosen), chosen};
    };
    CHECK(all_boards(text, reading("sichuan"))[0].problem->label() == "sichuan --turns 2 --outside");
    CHECK(all_boards(text, with_turns(2))[0].problem->label() == "sichuan --turns 2 --outside");
    CHECK_THAT(boards_in(text, with_turns(1)), has("its rule 'turns' is 2, not 1"));
    CHECK(all_boards(R"({"board":["AA"]})", with_turns(3))[0].problem->label() == "sichuan --turns 3");
}

TEST_CASE("input: the size limit is the game's unless it is raised") {
    const std::string text = plain_text(Board(31, 2, 'A'));
    ReadOptions options = reading("block4");
    CHECK_THAT(boards_in(text + text, options), has("--max-side 31 raises the limit"));
    options.max_side = largest_side;
    CHECK(all_boards(text + text, options).size() == 2);
    const Board largest(largest_side, largest_side, 'A');
    CHECK(all_boards(plain_text(largest), options).at(0).board == largest);
    CHECK(all_boards(dump_json(board_json(largest), 2), options).at(0).board == largest);
}

TEST_CASE("input: the fast path agrees with the line-by-line one, on clean and on damaged text") {
    const int seed = GENERATE(range(0, 300));
    Random random(seed);
    std::string text;
    for (int count = 0; count < 6; ++count) {
        const int rows = 2 + random.below(4);
        Board board(rows, 2 + random.below(29), 'A');
        for (int index = 0; index < board.area(); ++index)
            board[board.cell_at(index)] = static_cast<char>('A' + random.below(3));
        text += plain_text(board) + (seed % 5 == 0 ? "\n" : "");
    }
    if (seed % 2 == 0) {
        const std::size_t place = random.below(static_cast<int>(text.size()));
        text[place] = "A\n\r 3a."[random.below(7)];
    }
    for (auto at = text.find('\n'); seed % 3 == 0 && at != std::string::npos; at = text.find('\n', at + 2))
        text.insert(at, "\r");
    CAPTURE(text);
    CHECK(boards_in(text, reading("block4")) == boards_in(text, reading("block4"), 1));
    if (seed % 2 != 0) CHECK(all_boards(text, reading("block4")).size() == 6);
}

TEST_CASE("input: reading can go on past a bad board in every form") {
    const std::string text = GENERATE("2 2\nAA\nAA\n2 2\nAA\nA\n2 2\nBB\nBB\n", "AA\nAA\n\nA?\nAA\n\nBB\nBB",
                                      "2 2\nAA\nAA\n999999 2\nAB\nAB\n2 2\nBB\nBB\n", "m,board\n2,AA AA\n2,\n2,BB BB\n",
                                      "[AA, AA]\n3, 3, [AA, AA]\n[BB, BB]",
                                      "{\"board\":\"AA AA\"}\n{\"board\":[\"AA\",\"A\n{\"board\":\"BB BB\"}\n");
    std::string seen;
    read_boards(Source::of_text("f", text), reading("block4"),
                {.take = [&](const InputBoard& input) { seen += input.board.cells(); },
                 .skip = [&](const InputError& /*error*/) { seen += " bad "; }});
    CAPTURE(text);
    CHECK(seen == "AAAA bad BBBB");
}

TEST_CASE("input: a board is handed over before waiting, once, and later lines still count") {
    std::vector<std::string> typed{"2 2\n", "AA\n", "AA\n", "2, 2, [AB, AB]\n", "2 2\n", "CC\nCC\n", "answer: 5\n"};
    std::string log;
    std::size_t next = 0;
    std::size_t offset = 0;
    const auto read = [&](char* into, std::size_t room) -> std::size_t {
        if (next == typed.size()) return 0;
        if (offset == 0) log += '.';
        const std::size_t count = typed[next].copy(into, room, offset);
        offset = (offset + count) % typed[next].size();
        if (offset == 0) ++next;
        return count;
    };
    const BoardSink sink{.take = [&](const InputBoard& input) { log += input.board.cells(); }, .pause = [] {}};
    CHECK_THROWS_WITH(read_boards({"f", read, [&] { return offset == 0; }}, reading("block4"), sink), has("says 5"));
    CHECK(log == "...AAAA.ABAB..CCCC.");
}

TEST_CASE("input: endless input is refused at a limit") {
    const auto [start, piece, message] = GENERATE(table<std::string, std::string, std::string>({
        {"", "A", "the limit is 8 MiB"},
        {"", "AB\n", "more than 1000 rows"},
        {"2 2\n", "AB\n", "more than 1000 rows"},
        {"[", "'AB',\n", "more than 1000 rows"},
        {"['AB',", "\n", "the limit is 8 MiB"},
        {"{\"a\":\"", std::string(999, 'x') + '\n', "the limit is 8 MiB"},
        {"{\"a\":[", "1,1,1,1,1,1,1,1,1,1,\n", "more than 1100000 values"},
        {"m,board\n2,\"", std::string(999, 'x') + '\n', "the limit is 8 MiB"},
        {"", std::string(99, '[') + '\n', "nested more than 32 deep"},
        {"{\"a\":" + std::string(99, '[') + std::string(99, ']') + "}\n", "\n", "nested more than 32 deep"},
    }));
    CAPTURE(start, piece);
    std::size_t sent = 0;
    CHECK_THROWS_WITH(read_boards(endless(start, piece, sent), reading("block4"), {}), has(message));
    CHECK(sent < 2 * max_line_bytes);
}

}  // namespace tilesmith::test

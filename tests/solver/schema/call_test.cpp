#include <string>
#include <vector>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "solver/draw/drawing.hpp"
#include "solver/schema/call_arguments.hpp"
#include "solver/schema/literals.hpp"
#include "tests/support/calls.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

const std::string_view yard = R"({"lines": ["n m q", "g[n][2*m]", "q: op r c"],
    "values": {"n m q": "0..9", "g": {"chars": ".#"}, "op": ["UP", "DOWN"], "r c": "-5..5"}})";

std::string file_for(std::string_view input, std::string_view call, std::string_view arguments) {
    try {
        const schema::Call parsed = schema::parse_call(call, format_of(input).tree);
        return file_of_arguments(parsed, schema::parse_literals(arguments, parsed));
    } catch (const schema::Mistake& mistake) {
        return mistake.what();
    }
}

}  // namespace

TEST_CASE("calls: an input's arguments give that input back") {
    Random random(GENERATE(range(0, 200)));
    const std::string description = random_description(random);
    const InputFormat format = format_of(description);
    const std::optional<schema::Call> call = call_with_all_values(format);
    if (!call) return;
    const schema::Input input = draw(format.space(), {random.next()}, random).input.value();
    std::string text;
    for (const Json& argument : arguments_of(*call, input)) text += schema::literal_text(argument) + '\n';
    CAPTURE(description, call->signature(), text);
    CHECK(file_of_arguments(*call, schema::parse_literals(text)) == input_text(format, instance_of(format, input)));
}

TEST_CASE("calls: arguments are read as the sites show them, and sizes are seen from the lists") {
    const std::string arguments =
        GENERATE(as<std::string>{}, R"([".#", "##"], [["UP", -1, 2]])",
                 "[[\".\",\"#\"],[\"#\",\"#\"]]\r\n[[\"UP\",-1,2]]\r\n", "Input: g = ['.#', '##'], moves = ['UP -1 2']",
                 "[“.#”, “##”], [('UP', −1, +2)]", R"(solution({".#", "##"}, {{"UP", -1, 2},});)");
    CHECK(file_for(yard, "solution(g, [op, r, c])", arguments) == "2 1 1\n.#\n##\nUP -1 2\n");
}

TEST_CASE("calls: named arguments may come in any order") {
    CHECK(file_for(yard, "f(g, op, to = [r, c])", "to = [[1e0, 2]], g = [], op = ['UP']") == "0 0 1\nUP 1 2\n");
}

TEST_CASE("calls: a mistake in a call or in its arguments is named") {
    const auto with_call = [](std::string_view call) { return file_for(yard, call, ""); };
    CHECK_THAT(with_call("solution"), has("as in solution(n, m, g)"));
    CHECK_THAT(with_call("f(grid, [op, r, c])"), has("the input has no 'grid'"));
    CHECK_THAT(with_call("f(g, [r, c])"), has("is not given op"));
    CHECK_THAT(with_call("f(g, [n, op, r, c])"), has("must stand on one line"));
    CHECK_THAT(file_for(R"({"lines": ["n m", "a[n*m]"], "values": {"n m a": "1..9"}})", "f(a)", ""),
               has("is not given n"));
    CHECK_THAT(with_call("f(g, op, 'r c')"), has("only as a whole"));
    CHECK_THAT(with_call("f(g, op, r, c) -> list"), has("'list' is no type"));

    const auto with_arguments = [](std::string_view text) { return file_for(yard, "f(n, g, op, [r, c])", text); };
    CHECK_THAT(with_arguments(R"(1, [".#"])"), has("takes 4 arguments, not 2"));
    CHECK_THAT(with_arguments(R"(2, [".#"], [], [])"), has("g has a list of 1, but n is 2"));
    CHECK_THAT(with_arguments(R"(2, [".#", "...."], [], [])"), has("g has a list of 4, but 2 * m is 2"));
    CHECK_THAT(with_arguments(R"(1, [".#"], ["UP"], [])"), has("goes with one of 1"));
    CHECK_THAT(with_arguments(R"(1, [".#"], ["UP"], [[1]])"), has("[1] does not fit [r, c]"));
    CHECK_THAT(with_arguments(R"(1, [".#"], [UP], [[1, 1]])"), has("nor a string in quotes"));
    CHECK_THAT(with_arguments(std::string(100'000, '[')), has("nested lists"));
}

TEST_CASE("calls: a result is plain lines in the answer, and its type is seen from the answers") {
    const auto [literal, answer] = GENERATE(table<std::string, std::string>({{"-7", "-7\n"},
                                                                             {"true", "true\n"},
                                                                             {R"("007 a")", "007 a\n"},
                                                                             {"[1, 2]", "1\n2\n"},
                                                                             {R"(["#.", "10"])", "#.\n10\n"},
                                                                             {"[[1, 2], [3, 4]]", "1 2\n3 4\n"}}));
    CHECK(schema::answer_of_result(schema::parse_literals(literal).front()) == answer);
    const std::string_view stored = std::string_view(answer).substr(0, answer.size() - 1);
    CHECK(schema::literal_text(schema::result_of_answer(stored, schema::type_of_answers({&stored, 1}), false)) ==
          literal);
}

}  // namespace tilesmith::test

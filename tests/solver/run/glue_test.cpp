#include "solver/run/glue.hpp"

#include <memory>
#include <string>

#include <nlohmann/json.hpp>

#include "solver/draw/drawing.hpp"
#include "solver/run/builder.hpp"
#include "solver/schema/call_arguments.hpp"
#include "solver/schema/literals.hpp"
#include "tests/support/calls.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

std::string printed_by(const run::ProgramSource& source, const std::string& input, run::Flavour flavour = {}) {
    const run::RunResult result =
        run::build(source, {.flavour = flavour})->run(input, {.allowance = {.ms = 20'000, .memory_mib = 256}});
    return result.output + result.errors;
}

run::ProgramSource function(const std::string& file, const std::string& text, std::string_view input,
                            std::string_view call) {
    return {.file = file,
            .text = text,
            .call = std::make_shared<const schema::Call>(schema::parse_call(call, format_of(input).tree))};
}

}  // namespace

TEST_CASE("glue: a function gets the arguments that hack would print, whatever the description") {
    const auto [file, echo] =
        GENERATE(table<std::string, std::string>({{"a.py", "import json\ndef solution(*all): return json.dumps(all)"},
                                                  {"a.js", "const solution = (...all) => JSON.stringify(all);"}}));
    int tried = 0;
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const std::string description = random_description(random);
        const InputFormat format = format_of(description);
        const std::optional<schema::Call> call = call_with_all_values(format);
        if (!call) continue;
        const schema::Input input = draw(format.space(), {random.next()}, random).input.value();
        const std::string printed =
            printed_by({.file = file, .text = echo, .call = std::make_shared<schema::Call>(*call)},
                       input_text(format, instance_of(format, input)));
        CAPTURE(file, description, printed);
        CHECK(Json::parse(printed) == Json(arguments_of(*call, input)));
        ++tried;
    }
    CHECK(tried >= 10);
}

TEST_CASE("glue: typed functions get what they declare, here and as one program") {
    const std::string_view input = R"({
        "lines": ["n k", "g[n][w]", "t[2][k/2]", "n: c 'to' v a[k-3]", {"repeat": "0..9", "until": "0", "lines": ["1 x | 2 y d"]}],
        "values": {"n k w": "1..9", "g": {"chars": "\"\\]"}, "t": {"chars": "0-9"}, "c d": {"chars": "a-z"},
                   "v": "-10^18..10^18", "a x y": "1..9"},
        "boards": {"count": "1..2"}})";
    const auto [file, text] = GENERATE(table<std::string, std::string>({{"a.cpp", R"(class Solution {
public:
    vector<vector<string>> f(vector<vector<char>>& g, const vector<vector<int>>& t, vector<char> c,
                             vector<vector<long long>> rows, vector<string> moves) {
        cout << "debug" << endl;
        return {{{g[1][0]}, {g[0][2]}}, {to_string(t[1][0] + t[0][1]), {c[1]}, to_string(rows[0][0] + rows[1][1])}, moves};
    }
};)"},
                                                                        {"a.java", R"(class Solution {
    public List<List<Object>> f(char[][] g, int[][] t, List<Character> c, List<long[]> rows, String[] moves) {
        System.out.println("debug");
        return List.of(List.of(g[1][0], g[0][2]), List.of(t[1][0] + t[0][1], c.get(1), rows.get(0)[0] + rows.get(1)[1]),
                       Arrays.asList((Object[]) moves));
    }
})"},
                                                                        {"a.py", R"(class Solution:
    def f(self, g: List[List[str]], t: List[List[int]], c, rows, moves):
        print("debug", deque())
        g[1][1] = "changed"
        return [(g[1][0], g[0][2]), [t[1][0] + t[0][1], c[1], rows[0][0] + rows[1][1]], [" ".join(map(str, m)) for m in moves]])"}}));
    const std::string board = "2 4\n\"\\]\n\\]\"\n12\n94\np to -900000000000000000 3\nq to 5 7\n1 5\n2 6 z\n0\n";
    const std::string answer = "\\]\n11 q -899999999999999993\n1 5 2 6 z\n";
    const run::ProgramSource source = function(file, text, input, "f(g, t, c, [v, a], [x, y, d])");
    CAPTURE(file);
    CHECK(printed_by(source, "2\n" + board + board) == answer + answer);
    CHECK(printed_by({file, run::as_one_program(source)}, "1\n" + board) == answer);
}

TEST_CASE("glue: under a declared type, every language prints a result so that it can be read back whole") {
    const std::string_view input = R"({"lines": ["k"], "values": {"k": "0..9"}})";
    const auto [type, literal, answer] = GENERATE(table<std::string, std::string, std::string>(
        {{"string[][]", R"([["x", "y"], [], ["a b", "", "\""]])", "x y\n[]\n\"a\\sb\" \"\" \"\\\"\"\n"},
         {"char[][]", R"([["#", " ", "#"], ["#", " "]])", "# #\n\"#\\s\"\n"}}));
    std::string braced = literal;
    std::ranges::replace(braced, '[', '{');
    std::ranges::replace(braced, ']', '}');
    for (const auto& [file, text] :
         {std::pair<std::string, std::string>{"a.py", "def f(k): return " + literal},
          {"a.js", "exports.f = k => " + literal},
          {"a.java", "class A { Object f(int k) { return new String[][] " + braced + "; } }"},
          {"a.cpp", "#include <vector>\nstd::vector<std::vector<const char*>> f(char k) { return " + braced + "; }"}}) {
        CAPTURE(file, type);
        CHECK(printed_by(function(file, text, input, "f(k) -> " + type), "1\n") == answer);
        if (type == "char[][]")
            CHECK(printed_by(function(file, text, input, "f(k) -> string[]"), "1\n").ends_with("\n(not a string[])\n"));
    }
    const schema::ValueType declared = schema::type_in(type).value();
    CHECK(answer_of_result(Json::parse(literal), declared) == answer);
    CHECK(result_of_answer(answer, declared, true) == Json::parse(literal));
}

TEST_CASE("glue: the parts of a file that never run are known") {
    const auto skipped_in = [](const std::string& file, const std::string& text) {
        std::string parts;
        for (const auto& [start, end] :
             skipped_parts(function(file, text, R"({"lines": ["k"], "values": {"k": "0..9"}})", "f(k)")))
            parts += text.substr(start, end - start);
        return parts;
    };
    CHECK(skipped_in("a.py", "N = 2\ndef f(k):\n    return f(k - 1)\nif N:\n    print(f(3))\nM = 1\n") ==
          "if N:\n    print(f(3))\n");
    CHECK(skipped_in("a.cpp", "int f(int k);\nint main() { if (f(1)) {} }\nint f(int k) { return k; }") ==
          "main() { if (f(1)) {} }");
}

TEST_CASE("glue: the result may be an argument that the function changes") {
    const std::string_view input = R"({"lines": ["n k", "a[n][n]"], "values": {"n k a": "0..9"}})";
    const auto [file, text] = GENERATE(table<std::string, std::string>(
        {{"a.cpp", "#include <vector>\nvoid f(int k, std::vector<std::vector<int>>& a) { a[1][0] = k; }"},
         {"a.java", "class Solution { void f(int k, int[][] a) { a[1][0] = k; } }"},
         {"a.py", "def f(k, a): a[1][0] = k"},
         {"a.js", "var f = function(k, a) { a[1][0] = k; return true; };"}}));
    const run::ProgramSource source = function(file, text, input, "f(k, a) -> a");
    CAPTURE(file);
    CHECK(printed_by(source, "2 7\n1 2\n3 4\n", file == "a.js" ? run::Flavour::plain : run::Flavour::traced) ==
          "1 2\n7 4\n");
}

}  // namespace tilesmith::test

#include <set>

#include "solver/base/text.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "tests/support/boards.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/checker_source.hpp"

namespace tilesmith::test {
namespace {

/// Each case is alone in a group that pins its answer, its score and every metric to the plain solver's.
TestSet pinned_set(const Problem& problem, int count) {
    const Problem& game = problem;
    TestSet set = TestSet::of(problem);
    Random random(11);
    for (int index = 0; index < count; ++index) {
        const Board board = lively_board(problem, random, game.needs_checker() ? 6 : index % 2 == 0 ? 7 : 24);
        const Outcome outcome = problem.solver.solve_plain(board);
        const Record record{board, &problem, outcome, game.score(outcome.metrics)};
        Group group{std::to_string(index)};
        if (!game.needs_checker()) group.constraints.add(game, "answer", outcome.answer);
        group.constraints.add(game, "score", std::to_string(record.score));
        for (std::size_t metric = 0; metric < game.metrics.size(); ++metric)
            group.constraints.add(game, game.metrics[metric].name, std::to_string(outcome.metrics[metric]));
        set.groups.push_back(group);
        set.cases.push_back({record, false, "", group.name});
    }
    return set;
}

/// One program that runs the validator that its first argument picks; it compiles far quicker than one for each.
std::string joined_validators(std::vector<Package>& packages) {
    std::string source;
    std::string calls;
    for (std::size_t index = 0; index < packages.size(); ++index) {
        add_validator(packages[index], "validator.cpp", Protocol::kattis);
        const std::string validator = packages[index].files.at("validator.cpp").bytes();
        const std::size_t body = validator.find("\n\n");
        source += fmt::format("{}\nnamespace v{} {{{}}}\n", validator.substr(0, body), index, validator.substr(body));
        calls += fmt::format("if (std::atoi(argv[1]) == {0}) return v{0}::main(argc, argv);\n", index);
    }
    return source + "int main(int argc, char** argv) {\n" + calls + "}\n";
}

/// The text with each byte in turn dropped, doubled or replaced, and with things before and after it.
std::vector<std::string> damaged_copies(const std::string& text) {
    std::set<std::string> copies{"", text, text + '\n', text + text, "0" + text, "+" + text, "\xEF\xBB\xBF" + text};
    for (std::size_t at = 0; at < std::min<std::size_t>(text.size(), 14); ++at) {
        for (const std::size_t place : {at, text.size() - 1 - at}) {
            copies.insert(std::string(text).erase(place, 1));
            for (const char added : {text[place], ' ', '\r'}) copies.insert(std::string(text).insert(place, 1, added));
            for (const char other : {'a', 'Q', '.', '*', '\0'})
                copies.insert(std::string(text).replace(place, 1, 1, other));
        }
    }
    for (const char* size : {"1 1\nA\n", "0 0\n", "-2 2\n", "99999999999999999999 2\n", "2 2\n..\n..\n", "1 2\nAA\n"})
        copies.insert(size);
    for (const int side : {12, 13}) {
        Board tall(side, 2, text.find(games::empty_cell) == std::string::npos ? 'A' : games::empty_cell);
        tall.at(0, 0) = tall.at(0, 1) = 'A';
        copies.insert({plain_text(tall), plain_text(tall.transposed())});
    }
    return {copies.begin(), copies.end()};
}

/// What `command` prints for each of the files 0 to `count` - 1, which it knows as $i.
std::vector<std::string> for_each_file(Sandbox& box, std::size_t count, const std::string& command) {
    return lines_of(box.output(fmt::format("for ((i = 0; i < {}; i++)); do {}; done", count, command)));
}

}  // namespace

TEST_CASE("packages: under every rule option, the C++ and Python code agrees with the plain solver") {
    const Problem& game = *GENERATE(from_range(all_games()));
    constexpr int count = 30;
    std::vector<Package> packages;
    for (const Problem* problem : games_under_all_rules(game))
        packages.emplace_back(pinned_set(*problem, count), "demo", "en");
    Sandbox box;
    box.write("validators.cpp", joined_validators(packages));
    box.output(strict_compiler + "-o validators validators.cpp");

    for (std::size_t variant = 0; variant < packages.size(); ++variant) {
        const Package& package = packages[variant];
        const Problem& problem = *package.set.problem;
        CAPTURE(problem.label());
        if (!game.needs_checker()) CHECK(package.warnings.empty());
        for (int index = 0; index < count; ++index) box.write(std::to_string(index), package.input_text(index));

        // The validator holds the C++ solution, and accepts a case for its group only if it gets every number right.
        const std::string validator = fmt::format("./validators {} < $i --group", variant);
        CHECK(for_each_file(box, count, validator + " $i 2>&1; echo $?") == std::vector<std::string>(count, "42"));
        // In another case's group a case fails, unless the two agree in all that the validator can compute.
        CHECK(std::ranges::count(for_each_file(box, 10, validator + " $((i + 1)) 2>/dev/null; echo $?"), "43") >= 5);

        box.write("solution.py", accepted_solutions(problem).back().source);
        const auto answers =
            lines_of(box.output(fmt::format("python3 -B -c 'import solution\nfor i in range({}): "
                                            "print(solution.solve(open(str(i)).read().split()[2:]))'",
                                            count)));
        for (int index = 0; index < count; ++index) {
            const Record& record = package.set.cases[index].first();
            CAPTURE(input_text(record), answers.at(index));
            CHECK(problem.accepts(record, record.outcome.answer, answers.at(index)));
        }
    }
}

TEST_CASE("packages: the validator agrees with validate on damaged inputs, with each judge's exit codes") {
    const Problem& problem = *GENERATE(from_range(all_games()));
    const bool is_kattis = &problem == all_games().front();
    CAPTURE(problem.label(), is_kattis);
    TestSet set = grouped_set(problem);
    set.limits.max_side = 12;
    const Package package = packaged(set, is_kattis ? "kattis" : "polygon");
    Sandbox box;
    box.write("validator.cpp",
              package.files.at(is_kattis ? "input_validators/validator.cpp" : "files/validator.cpp").bytes());
    box.output(strict_compiler + "-o validator validator.cpp");

    const std::vector<std::string> inputs = damaged_copies(package.input_text(2));
    for (std::size_t index = 0; index < inputs.size(); ++index) box.write(std::to_string(index), inputs[index]);
    const auto statuses = for_each_file(box, inputs.size(), "./validator < $i 2>/dev/null; echo $?");
    const int valid = is_kattis ? 42 : 0;
    const int invalid = is_kattis ? 43 : 3;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        CAPTURE(inputs[index]);
        CHECK(std::stoi(statuses.at(index)) ==
              (find_violation(Source::of_text("case", inputs[index]), problem, 12) ? invalid : valid));
    }
    CHECK(box.run("./validator --group small", package.input_text(2)).status == valid);
    CHECK(box.run("./validator --testset tests --group large", package.input_text(3)).status == valid);
    CHECK(box.run("./validator --testset tests --group small", package.input_text(3)).status == invalid);
    CHECK(box.run("./validator --group smal", package.input_text(2)).status == invalid);
}

TEST_CASE("packages: a package's own solutions pass its cases") {
    const Problem& problem = *GENERATE(from_range(all_games()));
    CAPTURE(problem.label());
    Sandbox box;
    export_to(box, "demo", grouped_set(problem), "kattis");
    CHECK(box.run("tilesmith judge demo demo/submissions/accepted/solution.{cpp,py}").status == 0);
}

TEST_CASE("packages: each judge's checker takes the right answer, however it is spaced, and no other") {
    struct Calling {
        Protocol protocol;
        std::string command;
        std::string right;
        std::string wrong;
    };
    const Calling calling = GENERATE(
        Calling{Protocol::testlib, "./checker in out ans 2>&1; echo $?", "ok the answer is right\n0\n", "\n1\n"},
        Calling{Protocol::kattis, "./checker in ans . < out; echo $?", "42\n", "43\n"},
        Calling{Protocol::cms, "./checker in ans out", "1.0\n", "0.0\n"},
        Calling{Protocol::hustoj, "./checker in ans out; echo $?", "0\n", "1\n"},
        Calling{Protocol::hustoj, "./checker in out; echo $?", "0\n", "1\n"});
    const auto with_checker = std::ranges::find_if(all_games(), &Problem::needs_checker);
    const Problem& problem = with_checker == all_games().end() ? *all_games().back() : **with_checker;
    CAPTURE(calling.command);
    Sandbox box;
    box.write("checker.cpp", checker_source(Package(TestSet::of(problem), "demo", "en"), calling.protocol));
    box.output(strict_compiler + "-o checker checker.cpp");
    for (const Instance& example : problem.examples) {
        const Board& board = example.board;
        const std::string answer = outcome_of(problem, board).answer;
        box.write("in", plain_text(board));
        box.write("ans", answer + '\n');
        const std::string opposite = answer == impossible ? "1 1 1 2" : std::string(impossible);
        for (const std::string& given : {answer, "\n " + answer + " \r\n\n", std::string(), opposite, answer + " 1",
                                         answer.substr(1), answer + ' ' + answer}) {
            CAPTURE(answer, given);
            box.write("out", given);
            const bool is_right = is_right_on(problem, board, answer, trimmed(given));
            CHECK(box.output(calling.command).ends_with(is_right ? calling.right : calling.wrong));
        }
    }
}

TEST_CASE("packages: the programmers test files pass a right function and fail a wrong one") {
    TestSet set = TestSet::of(game_of("sichuan"));
    for (const char* sketch : {"AA", "A./*A"}) set.cases.push_back({make_record(*set.problem, Board::sketch(sketch))});
    set.cases.push_back({make_record(*set.problem, Board::sketch("B/B"))});
    struct Runner {
        std::string file;
        std::string source;
        std::string command;
    };
    const Runner runner = GENERATE(
        Runner{"solution.py", "def solution(m, n, board):\n    return board[m - 1][n - 1] if n > 1 else 'X'",
               "python3 test.py"},
        Runner{"solution.js", "const solution = (m, n, board) => n > 1 ? board[m - 1][n - 1] : 'X';", "node test.js"},
        Runner{"solution.cpp",
               "#include <string>\n#include <vector>\nusing namespace std;\n"
               "string solution(int m, int n, vector<string> board) { return n > 1 ? board[m - 1].substr(n - 1) : "
               "\"X\"; }",
               strict_compiler + "-o test test.cpp solution.cpp && ./test"},
        Runner{"Solution.java",
               "class Solution { public String solution(int m, int n, String[] board) {"
               " return n > 1 ? board[m - 1].substring(n - 1) : \"X\"; } }",
               "javac Solution.java SolutionTest.java && java SolutionTest"});
    CAPTURE(runner.file);
    Sandbox box;
    export_to(box, "demo", set, "programmers");
    CHECK(box.read("demo/cases/02.in") == "2, 2, [\"A.\", \"*A\"]\n");
    CHECK(box.read("demo/cases/02.out") == "\"A\"\n");
    box.write("demo/" + runner.file, runner.source);
    const Result result = box.run("cd demo && " + runner.command);
    CHECK(result.status == 1);
    CHECK(result.out.starts_with("case 3: expected "));
    CHECK_THAT(result.out, has("2 of 3 cases passed"));
}

}  // namespace tilesmith::test

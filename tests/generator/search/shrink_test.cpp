#include "generator/search/shrink.hpp"

#include "solver/builtin_games.hpp"
#include "solver/model/input_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"
#include "tests/support/targets.hpp"
#include "tests/support/toy_problems.hpp"

namespace tilesmith::test {
namespace {

Board shrink_while(const Problem& problem, const Board& board, const std::function<bool(const std::string&)>& wanted) {
    return shrink(problem, board,
                  [&](std::span<const Instance> boards) -> std::optional<std::size_t> {
                      for (std::size_t index = 0; index < boards.size(); ++index)
                          if (wanted(problem.solver.solve_plain(boards[index]).answer)) return index;
                      return std::nullopt;
                  })
        .board;
}

/// The text of what is left of an instance. Every instance on the way must be valid.
std::string shrunk_text(const Problem& problem, const Instance& start,
                        const std::function<bool(const Record&)>& wanted) {
    const auto first_wanted = [&](std::span<const Instance> instances) -> std::optional<std::size_t> {
        for (std::size_t index = 0; index < instances.size(); ++index) {
            REQUIRE(verdict_on(problem.input, input_text(problem.input, instances[index])) == "valid");
            if (wanted(make_record(problem, instances[index]))) return index;
        }
        return std::nullopt;
    };
    return input_text(problem.input, shrink(problem, start, first_wanted));
}

}  // namespace

TEST_CASE("shrink: a board that loses tiles ends as one square") {
    const Problem& problem = game_named("block4");
    const Board small =
        shrink_while(problem, problem.examples[1].board, [](const std::string& answer) { return answer != "0"; });
    CHECK(to_sketch(small) == "AA/AA");
}

TEST_CASE("shrink: pairs and obstacles that play no part are dropped") {
    const Problem& problem = game_named("sichuan");
    const Board board = Board::sketch("BB*../.Q*Q./*..CC");
    CHECK(to_sketch(shrink_while(problem, board, [](const std::string& answer) { return answer == impossible; })) ==
          "A*A");
}

TEST_CASE("shrink: numbers and values come down as far as the failure allows") {
    const Instance start = instance_in(toys::sums().input, "2 3\n0 900\n1500 2000\n44 7\n29\n");
    const auto has_large_k = [](const Record& record) {
        return record.outcome.metrics[1] >= 13 && record.outcome.metrics[2] > 0;
    };
    CHECK(shrunk_text(toys::sums(), start, has_large_k) == "1 2\n0\n1\n13\n");
}

TEST_CASE("shrink: a square board stays square, and its queries move with their cells") {
    const Instance start =
        instance_in(toys::squares().input, "4\nGG# \n#  #\n #BB\n #  \n3\n1 1 3 3\n3 3 3 4\n1 2 3 4\n");
    const auto has_yes = [](const Record& record) { return record.outcome.answer.find("YES") != std::string::npos; };
    CHECK(shrunk_text(toys::squares(), start, has_yes) == "2\nRR\n  \n1\n1 1 1 2\n");
}

TEST_CASE("shrink: when everything fails, any instance ends at its format's least size and fewest queries") {
    const auto [problem, start] = GENERATE(table<const Problem*, std::string>({{&toys::sums(), "1 1\n0\n1\n"},
                                                                               {&toys::triples(), "1\n3\n"},
                                                                               {&toys::stream(), "w w w\nw w w\n"},
                                                                               {&toys::probes(), "1 1 1\n.\n1\n"}}));
    for (const Record& record : boards_for(target_for(*problem), 10)) {
        const std::string text = shrunk_text(*problem, record, [](const Record& /*record*/) { return true; });
        CHECK(text.substr(0, start.size()) == start);
    }
}

}  // namespace tilesmith::test

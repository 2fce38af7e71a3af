#include "solver/games/common.hpp"

namespace tilesmith::games {

std::string kinds_on(const Board& board) {
    std::array<bool, 256> present{};
    for (const unsigned char cell : board.cells()) present[cell] = true;
    std::string found;
    for (char code = '0'; code <= 'Z'; ++code)
        if (present[code] && is_tile(code)) found += code;
    return found;
}

Problem as_built_in(Problem problem) {
    problem.assets = embedded_folder("solver/games/" + problem.name + "/assets");
    problem.fingerprint = problem.score.text();
    schema::Call call =
        schema::parse_call(fmt::format("solution(rows, cols, grid) -> {}", problem.answer_metric ? "number" : "string"),
                           problem.input.tree);
    for (std::size_t place = 0; const char* const label : {"m", "n", "board"}) call.arguments[place++].label = label;
    call.is_of_game = true;
    problem.call = std::make_shared<const schema::Call>(std::move(call));
    problem.answers_in_capitals = true;
    return problem;
}

}  // namespace tilesmith::games

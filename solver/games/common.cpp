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
    problem.has_function_style = true;
    problem.answers_in_capitals = true;
    return problem;
}

}  // namespace tilesmith::games

#include "../read_grid.hpp"
#include "parts.hpp"

std::string solve(const Grid& grid);

std::string find_mistake_unaided(const std::string& input, const std::string& given) {
    std::istringstream stream(input);
    const Grid grid = read_grid(stream);
    return find_mistake(grid, solve(grid), given);
}

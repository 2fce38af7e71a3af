#include "../read_grid.hpp"
#include "parts.hpp"

Grid grid_of(const std::string& input) {
    std::istringstream stream(input);
    return read_grid(stream);
}

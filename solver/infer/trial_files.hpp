#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/draw/drawing.hpp"
#include "solver/infer/layout.hpp"
#include "solver/model/input_format.hpp"

namespace tilesmith::infer {

// Inputs to try a validator or a solution on.

std::optional<schema::Input> drawn_board(const schema::Space& space, const schema::Style& style);

std::string file_of(const schema::Tree& tree, const schema::Input& board, Number copies);

/// With one board. Nothing if none can be drawn.
std::optional<std::string> drawn_file(const schema::Space& space, const schema::Style& style);

schema::Style small_style(int turn);

/// Some small inputs that keep to a format, smallest first. The same on every call.
std::vector<std::string> small_inputs(const InputFormat& format, int count);

}  // namespace tilesmith::infer

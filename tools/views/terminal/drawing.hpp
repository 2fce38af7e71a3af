#pragma once

#include <string>

#include "solver/model/problem.hpp"

// Boards and plays as lines of text. Pass Console::has_colour as `colour`; nothing is lost without it.

namespace tilesmith {

/// A grid with a longer side is drawn as a picture.
inline constexpr int max_drawn_side = 200;

/// How much of a long play is shown. The rest is counted, and the end is always there.
struct PlayLimits {
    int lines = 100'000;
    int frames = 1000;
    int cells = 300'000;  ///< Over all frames: enough for the longest play of a board of standard size.
};

/// Each grid of the input, and the rest as numbered lines, within the limits on lines and on frames.
std::string draw_board(const Record& record, bool colour, PlayLimits limits = {});
/// Then draw_board() puts each line of the answer beside its query.
bool has_answer_per_query(const Record& record);

/// A line for each step and one for what is stuck, then the frames side by side.
/// Tiles that are about to vanish are in [brackets], and stuck ones in (parentheses); on a wide board, lower case.
std::string draw_play(const Record& record, const Play& play, bool colour, PlayLimits limits = {});

/// "stuck: A at (1,1) (2,2); B at (1,2) (2,1)", with no line end; empty if nothing is stuck.
std::string describe_stuck(const Record& record, const Play& play);

}  // namespace tilesmith

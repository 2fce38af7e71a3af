#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "solver/base/json.hpp"
#include "solver/model/problem.hpp"

// What the terminal, SVG and HTML views of a play have in common.

namespace tilesmith {

/// Whether a problem's plays are the frames that its reference reports, and not steps.
bool plays_by_frames(const Problem& problem);

/// The states that follow the record's board: the frames, without a first one that only repeats the board.
std::span<const Board> frames_after_start(const Record& record, const Play& play);

/// The board after all of a play's steps.
Board board_after(const Record& record, const Play& play);

/// Cells times steps, which is what Problem::play costs, judged without playing.
std::int64_t play_cost(const Record& record);

/// No view plays a board that costs more. It allows 300×300 with 10,000 rounds.
inline constexpr std::int64_t max_play_cost = 1'000'000'000;

/// Each takes about 200 bytes of memory as JSON.
inline constexpr std::int64_t max_json_moves = 2'000'000;

/// The record's play. Throws an InputError if it costs more than max_play_cost.
Play play_of(const Record& record);

/// A play for a view that is of use without it.
struct OptionalPlay {
    Play play;
    std::string why_none;  ///< Empty if there is something to play, or if the game has steps.
    bool needs_trust = false;
};
OptionalPlay optional_play_of(const Record& record);

/// {"steps":[{"removed":[[1,1],…],"paths":[[[1,1],[1,3]]],"moves":[[[1,2],[3,2]],…]},…],"stuck":[[2,2],…]}
/// A cell is [row, column], counted from 1, so a path outside the board passes row or column 0.
/// A play of frames adds "frames":[["AB","BA"],…], with rows as records have them.
/// Throws an InputError for more than max_json_moves moves.
Json play_json(const Play& play);

/// The `jsonl` record with its play: `steps` if they are wanted, `stuck`, and `stuck_tiles`, the kinds that are stuck.
Json played_record_json(const Record& record, bool with_steps);

/// "k 3, moves 10": the values other than the sides of the first grid.
std::string describe_values(const Record& record);

/// One picture of a play: the board just before a step, after the last, or as a reference reported it.
struct Frame {
    std::string caption;
    Board board;
    std::vector<Cell> marked;  ///< The tiles that are about to vanish, or at the end those that are stuck.
    std::vector<Path> paths;
    bool stuck = false;
};

/// The first steps and the end: as many as fit in `most_frames` frames and `most_cells` cells, but at least the end.
std::vector<Frame> frames_of(const Record& record, const Play& play, int most_frames, int most_cells);

/// 1 if any of the frames' paths leaves the board, so that their pictures need a ring of cells around it; else 0.
int margin_for(const std::vector<Frame>& frames);

}  // namespace tilesmith

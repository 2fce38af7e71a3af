#include "tools/views/report/play_data.hpp"

#include <nlohmann/json.hpp>

#include <array>

#include "tools/views/palette.hpp"

namespace tilesmith {
namespace {

/// Neighbouring tiles mostly move alike, so moves are written as runs: [from, shift, stride, count].
Json move_runs(const std::vector<Move>& moves, int cols) {
    std::vector<std::array<int, 4>> runs;
    for (const Move& move : moves) {
        const int from = move.from.row * cols + move.from.col;
        const int by = move.to.row * cols + move.to.col - from;
        if (!runs.empty()) {
            auto& [first, shift, stride, count] = runs.back();
            if (shift == by && count == 1) stride = from - first;
            if (shift == by && from == first + stride * count) {
                ++count;
                continue;
            }
        }
        runs.push_back({from, by, 0, 1});
    }
    return runs;
}

Json compact_steps(const Board& board, const Play& play) {
    const auto indexes = [&](const std::vector<Cell>& cells) {
        Json list = Json::array();
        for (const Cell cell : cells) list.push_back(cell.row * board.cols() + cell.col);
        return list;
    };
    Json steps = Json::array();
    for (const Step& step : play.steps) {
        Json paths = Json::array();
        for (const Path& path : step.paths) {
            Json& corners = paths.emplace_back(Json::array());
            for (const Cell corner : path) corners.push_back({corner.row, corner.col});
        }
        steps.push_back(Json::array({indexes(step.removed), std::move(paths), move_runs(step.moves, board.cols())}));
    }
    return {{"cells", board.cells()}, {"steps", std::move(steps)}, {"stuck", indexes(play.stuck)}};
}

/// For any alphabet, so cells are codes. Each frame is the cells in which it differs from the one before.
Json compact_frames(const Record& record, const Play& play, const std::string& why_none) {
    constexpr int empty_code = 0;
    constexpr int obstacle_code = 1;
    constexpr int first_tile_code = 2;
    const Legend legend(record, play);
    const auto code = [&](Symbol symbol) {
        if (legend.is_tile(symbol)) return first_tile_code + legend.rank(symbol);
        return legend.is_vacant(symbol) ? empty_code : obstacle_code;
    };
    Json data{{"cells", Json::array()},  {"steps", Json::array()},  {"stuck", Json::array()},
              {"labels", Json::array()}, {"frames", Json::array()}, {"whyNone", why_none}};
    for (const Symbol kind : legend.kinds()) data["labels"].push_back(legend.label(kind));
    Json& cells = data["cells"];
    for (int index = 0; index < record.board.area(); ++index) cells.push_back(code(record.board.symbol(index)));
    const Board* before = &record.board;
    for (const Board& frame : frames_after_start(record, play)) {
        Json& changes = data["frames"].emplace_back(Json::array());
        for (int index = 0; index < frame.area(); ++index) {
            if (frame.symbol(index) == before->symbol(index)) continue;
            changes.push_back(index);
            changes.push_back(code(frame.symbol(index)));
        }
        before = &frame;
    }
    return data;
}

}  // namespace

Json play_data(const Record& record, const OptionalPlay& played) {
    return plays_by_frames(*record.problem) ? compact_frames(record, played.play, played.why_none)
                                            : compact_steps(record.board, played.play);
}

}  // namespace tilesmith

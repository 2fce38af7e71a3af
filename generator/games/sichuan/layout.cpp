#include "generator/games/sichuan/layout.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "generator/games/sichuan/backwards.hpp"
#include "generator/games/sichuan/forwards.hpp"
#include "generator/games/sichuan/stuck_pairs.hpp"
#include "solver/games/paths/sight.hpp"
#include "solver/games/sichuan/sichuan.hpp"

namespace tilesmith::games::sichuan {
namespace {

/// Building backwards needs about this much room for its long paths.
constexpr int empty_cells_per_pair = 12;
constexpr int least_side_for_backwards = 4;
/// The percent chance that a core grows down and not across. Ends nearer to 0 and 100 would give thin cores.
constexpr Range core_tallness{30, 70};
/// The percent of a core that is filled. A path with two turns gets round a loose crowd, so it needs a denser one.
constexpr Range core_crowding{50, 100};
constexpr Range dense_core_crowding{85, 100};
/// The empty lines beside a core that show the search where paths can go round it.
constexpr int core_margin = 2;

/// Marks, with a '+' on `needed`, the cells that the play's paths pass when it goes wave by wave.
void mark_paths(Board board, PathRule rule, Board& needed, StopToken stop) {
    std::vector<Pair> left = find_pairs(board);
    for (std::size_t before = 0; before != left.size();) {
        before = left.size();
        const Board start = board;
        const Sight sight(start, rule.outside);
        std::erase_if(left, [&](const Pair& pair) {
            if (rule.turns <= Sight::most_turns && !sight.joins(pair.first, pair.second, rule.turns)) return false;
            stop.throw_if_requested();
            const auto path = find_path(start, pair.first, pair.second, rule);
            if (!path) return false;
            for (const Cell cell : cells_along(*path))
                if (needed.contains(cell)) needed[cell] = '+';
            remove_pair(board, pair);
            return true;
        });
    }
}

/// Adds obstacles where they change nothing, up to the number wanted. Returns whether there was room.
bool scatter_obstacles(Board& board, const LayoutSpec& spec, Random& random) {
    const int lacking = spec.obstacles.lo - static_cast<int>(std::ranges::count(board.cells(), obstacle_cell));
    if (lacking <= 0) return true;
    Board needed = board;
    mark_paths(board, spec.rule, needed, spec.stop);
    if (spec.near_miss) mark_paths(board, spec.rule_with_one_more_turn(), needed, spec.stop);
    std::vector<Cell> spare = needed.find_all(empty_cell);
    random.shuffle(spare);
    spare.resize(std::min<std::size_t>(spare.size(), lacking));
    for (const Cell cell : spare) board[cell] = obstacle_cell;
    return std::ssize(spare) == lacking;
}

/// A part of the board with at least `area` cells, or all of it.
Size core_size(Size size, int area, Random& random) {
    Size core{1, 1};
    const int tallness = random.within(core_tallness);
    while (core.area() < area && core != size) {
        const bool grows_down = core.cols == size.cols || (core.rows < size.rows && random.percent(tallness));
        ++(grows_down ? core.rows : core.cols);
    }
    return core;
}

/// Building forwards needs a crowded board, so it works on a small part, the core. With a `margin`, empty cells lie
/// below and to the right.
Board build_core(const LayoutSpec& spec, bool margin, Random& random) {
    const int tiles = 2 * spec.pairs;
    const int wanted_obstacles =
        std::min(spec.obstacles.hi, std::max(spec.obstacles.lo > 0 ? 4 : 0, random.below(spec.pairs + 5)));
    const int crowding = random.within(spec.rule.turns >= 2 ? dense_core_crowding : core_crowding);
    const Size area = core_size(spec.size, (tiles + wanted_obstacles) * 100 / crowding, random);
    const int empties = spec.size.area() - tiles - spec.obstacles.lo;
    const int obstacle_count =
        std::clamp(wanted_obstacles, std::max(area.area() - tiles - empties, 0), area.area() - tiles);

    const int extra = margin ? core_margin : 0;
    Board core(std::min(area.rows + extra, spec.size.rows), std::min(area.cols + extra, spec.size.cols), empty_cell);
    if (spec.stuck > 0) place_stuck_pairs(core, area, spec, obstacle_count, random);
    std::vector<Cell> unassigned = core.find_all(empty_cell);
    const int in_cluster = core.area() - static_cast<int>(unassigned.size());
    std::erase_if(unassigned, [&](Cell cell) { return cell.row >= area.rows || cell.col >= area.cols; });
    random.shuffle(unassigned);
    unassigned.resize(tiles + obstacle_count - in_cluster);
    for (const Cell cell : unassigned) core[cell] = obstacle_cell;
    build_forwards(core, unassigned, spec, random);
    return core;
}

enum class Placing { stretched, anywhere, in_corner };

/// Where each of the core's `count` rows or columns goes among `total`.
std::vector<int> place_lines(int count, int total, Placing placing, Random& random) {
    std::vector<int> lines(placing == Placing::stretched ? total : count);
    std::iota(lines.begin(), lines.end(), placing == Placing::anywhere ? random.between(0, total - count) : 0);
    random.shuffle(lines);
    lines.resize(count);
    std::sort(lines.begin(), lines.end());
    if (random.one_in(2))
        for (int& line : lines) line = total - 1 - line;
    return lines;
}

Board place_core(const Board& core, Size size, Placing placing, Random& random) {
    const std::vector<int> rows = place_lines(core.rows(), size.rows, placing, random);
    const std::vector<int> cols = place_lines(core.cols(), size.cols, placing, random);
    Board board(size.rows, size.cols, empty_cell);
    for (int row = 0; row < core.rows(); ++row)
        for (int col = 0; col < core.cols(); ++col) board.at(rows[row], cols[col]) = core.at(row, col);
    return board;
}

}  // namespace

Board lay_out(const LayoutSpec& spec, Random& random) {
    const int empties = spec.size.area() - 2 * spec.pairs - spec.obstacles.lo;
    const bool has_room = empties >= empty_cells_per_pair * spec.pairs &&
                          std::min(spec.size.rows, spec.size.cols) >= least_side_for_backwards;
    const bool can_stretch = spec.rule.turns <= 1;
    if (has_room && (!can_stretch || !random.one_in(3))) {
        auto board = build_backwards(spec, random);
        if (board && scatter_obstacles(*board, spec, random)) return *board;
    }
    // A path of one turn keeps to its tiles' own rows and columns, so empty ones in between change nothing.
    // A longer path could use them, so then the core stays in a corner and is built with the open side in view.
    const Board core = build_core(spec, !can_stretch && empties > spec.size.area() / 4, random);
    Board board = place_core(core, spec.size, can_stretch ? Placing::stretched : Placing::in_corner, random);
    if (scatter_obstacles(board, spec, random) || !can_stretch) return board;
    board = place_core(core, spec.size, Placing::anywhere, random);
    scatter_obstacles(board, spec, random);
    return board;
}

}  // namespace tilesmith::games::sichuan

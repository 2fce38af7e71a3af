#include <algorithm>
#include <array>

#include "generator/games/block4/cascade.hpp"
#include "generator/games/block4/designer.hpp"
#include "generator/games/block4/patterns.hpp"
#include "generator/games/common.hpp"
#include "solver/games/block4/block4.hpp"

namespace tilesmith::games::block4 {
namespace {

/// How far above its lower end a metric is aimed. Wider spreads give more variety, but are harder to build.
constexpr std::array round_spreads{3, 12, 12, 40, 200};
constexpr int overlap_spread = 12;
constexpr int split_spread = 5;
constexpr int extra_squares_spread = 8;
/// In tall columns tiles slide past many others, and with few letters some would match by chance. So a palette has a
/// letter for this many rows if it can.
constexpr int rows_per_letter = 12;
constexpr int usual_fewest_letters = 3;
/// With more rows per letter than this, every second attempt builds a regular cascade.
constexpr int most_irregular_rows_per_letter = 30;
/// The values at which these metrics have earned all their points, so that more does not change the score.
constexpr int most_scored_removed = 40;
constexpr int most_scored_overlaps = 10;
constexpr int most_scored_splits = 3;
/// Each attempt is more regular than the last, and so more likely to succeed; after this many steps they start again.
constexpr Range first_irregularity{30, 100};
constexpr int irregularity_steps = 4;
/// The percent of its irregularity that each try within one attempt keeps.
constexpr std::array retry_percents{100, 60, 30, 10, 0, 0};
/// A cascade has room for about one split, or one overlap, in this many cells. More need a special shape.
constexpr int area_per_cascade_split = 30;
constexpr int area_per_cascade_overlap = 4;
/// On a larger board, the tiles that fall into a patch's place nearly always make a square somewhere by chance.
constexpr int largest_area_with_quiet_falls = 10'000;
/// Drawing again keeps a board uniform, so it is tried this often before the letters are put in by force.
constexpr int redraws_for_every_letter = 20;

/// A value of `range` that is at most `spread` above its lower end.
int near_bottom(Range range, int spread, Random& random) {
    return random.between(range.lo, std::min(range.hi, range.lo + spread));
}

Counts draw_aim(const Reach& reach, int square, Random& random) {
    const int one = square * square;
    const int spread = random.pick(round_spreads);
    Counts aim{};
    aim[overlaps] = near_bottom(reach[overlaps], overlap_spread, random);
    aim[splits] = near_bottom(reach[splits], split_spread, random);
    // Rounds leave room for the other metrics, and the fuller the board is to be, the less there is for them.
    const int room = std::min(reach[removed].hi, reach.size().area() * 9 / 10) - aim[overlaps] - aim[splits] * square;
    aim[rounds] = near_bottom({reach[rounds].lo, reach[rounds].clamp(room / one)}, spread, random);
    if (aim[rounds] == 0) return {};
    const int least = aim[rounds] * one + aim[overlaps] + aim[splits] * square;
    aim[removed] = reach[removed].clamp(least + (random.one_in(2) ? 0 : random.below(extra_squares_spread * one)));
    return aim;
}

std::string pick_palette(const Reach& reach, Random& random) {
    const Range counts = reach[letters];
    const bool is_asked_for = !reach.target().constraints.metric(letters).is_any();
    const int fewest = counts.clamp(
        is_asked_for && counts.hi > 1 ? 2 : std::max(usual_fewest_letters, reach.size().rows / rows_per_letter));
    const bool may_be_one = counts.lo == 1 && is_asked_for && random.one_in(counts.hi);
    return pick_tiles(reach.target(), may_be_one ? 1 : random.between(fewest, counts.hi), random);
}

CascadeSpec cascade_spec(const Reach& reach, const Counts& aim, int attempt, Random& random) {
    const bool holds_aim = !reach.target().constraints.score().is_any();
    const auto wanted = [&](int metric, int most_scored) {
        if (!holds_aim) return reach[metric];
        return Range{aim[metric], aim[metric] >= most_scored ? reach[metric].hi : aim[metric]};
    };
    const int irregularity = random.within(first_irregularity) *
                             (irregularity_steps - attempt % (irregularity_steps + 1)) / irregularity_steps;
    return {reach.size(),
            square_of(*reach.target().problem),
            pick_palette(reach, random),
            aim[rounds],
            wanted(removed, most_scored_removed),
            wanted(overlaps, most_scored_overlaps),
            wanted(splits, most_scored_splits),
            irregularity,
            reach.target().stop};
}

Board patch_board_for(const Reach& reach, const Counts& aim, std::string_view palette, Random& random) {
    const int square = square_of(*reach.target().problem);
    if (reach.target().constraints.metric(overlaps).is_any()) {
        const int patches = aim[removed] / random.between(square * square, largest_usual_patch);
        return patch_board(reach.size(), square, palette, aim[removed], std::max(patches, 1), random);
    }
    // All of a patch overlaps but for its four corners.
    const int corners = 4 + random.below(1 + (reach.size().area() - aim[overlaps]) / 2);
    const int tiles = reach[removed].clamp(aim[overlaps] + corners);
    return patch_board(reach.size(), square, palette, tiles, std::max((tiles - aim[overlaps]) / 4, 1), random);
}

/// A cascade is the richest board, but the extremes of the other metrics have shapes of their own, which also take
/// turns with it once it has missed.
std::optional<Board> special_shape(const Reach& reach, const Counts& aim, std::string_view palette, int attempt,
                                   Random& random) {
    if (attempt % 4 == 2 || reach.target().constraints.score().lo >= bands[1].scores.lo) return std::nullopt;
    const Size size = reach.size();
    const int square = square_of(*reach.target().problem);
    const int least_rounds = reach[rounds].lo;
    const bool is_due = attempt % 2 == 1 || reach[removed].lo * 4 > size.area() * 3;
    if (least_rounds <= size.rows / (2 * square) &&
        reach[splits].lo > (is_due ? 0 : size.area() / area_per_cascade_split))
        return split_board(size, square, palette, aim[splits], random);
    if (least_rounds <= 1 && attempt % 4 == 3 && size.area() > largest_area_with_quiet_falls && palette.size() > 2)
        return board_with_top_patch(size, square, palette, aim[removed], random);
    if (least_rounds <= 1 && (is_due || reach[overlaps].lo > size.area() / area_per_cascade_overlap))
        return patch_board_for(reach, aim, palette, random);
    if (is_due && least_rounds <= size.rows / square && size.cols >= 2 * square && aim[removed] >= size.rows * square)
        return patch_board_with_nest(size, square, palette, aim[removed], least_rounds, random);
    return std::nullopt;
}

}  // namespace

Board draw_board(const Reach& reach, Random& random) {
    const Target& target = reach.target();
    const bool is_counted = !target.constraints.metric(letters).is_any();
    const std::string palette =
        is_counted ? pick_tiles(target, random.within(reach[letters]), random) : target.alphabet.characters();
    std::string cells(reach.size().area(), empty_cell);
    const auto has_every_letter = [&] {
        return std::ranges::all_of(palette, [&](char letter) { return cells.find(letter) != std::string::npos; });
    };
    for (int tries = 0; tries < redraws_for_every_letter; ++tries) {
        for (char& cell : cells) cell = random.pick(palette);
        if (!is_counted || has_every_letter()) return {reach.size().rows, reach.size().cols, std::move(cells)};
    }
    // With nearly as many letters as cells, drawing again would never end.
    cells.replace(0, palette.size(), palette);
    random.shuffle(cells);
    return {reach.size().rows, reach.size().cols, std::move(cells)};
}

Board construct_board(const Reach& reach, int attempt, Random& random) {
    const Size size = reach.size();
    const int square = square_of(*reach.target().problem);
    const Counts aim = reach.aim([&] { return draw_aim(reach, square, random); });
    CascadeSpec spec = cascade_spec(reach, aim, attempt, random);
    if (aim[rounds] == 0 || spec.palette.size() == 1)
        return board_without_squares(size, spec.palette, spec.irregularity, random);

    if (auto board = special_shape(reach, aim, spec.palette, attempt, random)) return *board;
    const bool has_too_few_letters = std::ssize(spec.palette) * most_irregular_rows_per_letter < size.rows;
    const int first_choice = has_too_few_letters && attempt % 2 == 0 ? 0 : spec.irregularity;
    for (const int percent : retry_percents) {
        spec.irregularity = first_choice * percent / 100;
        if (auto board = build_cascade(spec, random)) return *board;
    }
    return board_without_squares(size, spec.palette, 100, random);
}

void mutate_board(Instance& instance, const Reach& reach, Random& random) {
    Board& board = instance.board;
    const Cell cell = board.cell_at(random.below(board.area()));
    const Cell beside = cell + random.pick(directions);
    // Mostly a neighbour's letter, which tends to make squares; sometimes any on the board; seldom a new one.
    const int tenth = random.below(10);
    const char letter = tenth == 0                             ? pick_tile(reach.target(), random)
                        : tenth < 4 || !board.contains(beside) ? random.pick(board.cells())
                                                               : board[beside];
    const int square = square_of(*reach.target().problem);
    const std::array<Size, 4> shapes{{{square, square}, {1, square}, {square, 1}, {board.rows(), 1}}};
    const Size painted = random.one_in(2) ? random.pick(shapes) : Size{1, 1};
    const int top = std::min(cell.row, board.rows() - painted.rows);
    for (int row = std::max(top, 0); row < top + painted.rows; ++row)
        for (int col = cell.col; col < std::min(cell.col + painted.cols, board.cols()); ++col)
            board.at(row, col) = letter;
}

}  // namespace tilesmith::games::block4

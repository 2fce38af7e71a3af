#include "generator/games/block4/patterns.hpp"

#include <algorithm>
#include <vector>

namespace tilesmith::games::block4 {
namespace {

/// A patch that is drawn may be too small to cut, and at last all are.
constexpr int cut_tries_per_patch = 20;

struct Patch {
    Cell corner;
    Size size;
};

/// Cuts the board into up to `count` rectangles with no side shorter than a square's.
std::vector<Patch> cut_up(Size size, int square, int count, Random& random) {
    std::vector<Patch> patches{{{0, 0}, size}};
    for (int tries = 0; tries < cut_tries_per_patch * count && std::ssize(patches) < count; ++tries) {
        Patch& one = patches[random.below(std::ssize(patches))];
        Patch& other = patches[random.below(std::ssize(patches))];
        Patch& patch = one.size.area() > other.size.area() ? one : other;
        const bool across = random.below(patch.size.rows + patch.size.cols) < patch.size.rows;
        int& side = across ? patch.size.rows : patch.size.cols;
        if (side < 2 * square) continue;
        const int cut = random.between(square, side - square);
        Patch rest = patch;
        (across ? rest.corner.row : rest.corner.col) += cut;
        (across ? rest.size.rows : rest.size.cols) -= cut;
        side = cut;
        patches.push_back(rest);
    }
    return patches;
}

/// A column that loses `square` tiles from its middle in each of `depth` rounds.
std::string nest(int square, int depth, std::string_view palette, Random& random) {
    std::string column;
    for (char inner = 0; depth > 0; --depth) {
        char letter = inner;
        while (letter == inner) letter = random.pick(palette);
        const int below = column.empty() ? 0 : random.between(1, square - 1);
        column = std::string(below, letter) + column + std::string(square - below, letter);
        inner = letter;
    }
    return column;
}

}  // namespace

Board board_without_squares(Size size, std::string_view palette, int doubles, Random& random) {
    Board board(size.rows, size.cols, empty_cell);
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            const char above = row > 0 ? board.at(row - 1, col) : empty_cell;
            const bool would_close =
                row > 0 && col > 0 && board.at(row, col - 1) == above && board.at(row - 1, col - 1) == above;
            const bool may_repeat = palette.size() == 1 || (!would_close && random.percent(doubles));
            do board.at(row, col) = random.pick(palette);
            while (board.at(row, col) == above && !may_repeat);
        }
    }
    return board;
}

Board patch_board(Size size, int square, std::string_view palette, int tiles, int patches, Random& random) {
    // With letters of its own, the background cannot add to a patch by chance.
    const std::size_t background =
        tiles < size.area() && palette.size() > 2 ? std::max<std::size_t>(2, palette.size() / 2) : 0;
    Board board = board_without_squares(size, background > 0 ? palette.substr(0, background) : palette, 0, random);
    palette.remove_prefix(background);
    const auto pieces = std::int64_t{patches} * size.area() / std::max(tiles, 1);
    std::vector<Patch> cut =
        cut_up(size, square, static_cast<int>(std::min<std::int64_t>(pieces, size.area())), random);
    random.shuffle(cut);
    for (const auto& [corner, whole] : cut) {
        const int cols = std::min(whole.cols, tiles / square);
        if (cols < square) break;
        const int painted = std::min(whole.rows * cols, tiles);
        const char letter = random.pick(palette);
        for (int index = 0; index < painted; ++index) board[corner + Cell{index / cols, index % cols}] = letter;
        tiles -= painted;
    }
    return board;
}

Board board_with_top_patch(Size size, int square, std::string_view palette, int tiles, Random& random) {
    Board board = board_without_squares(size, palette.substr(1), 0, random);
    // A step at the foot of the patch is as wide as a square at least, so one that is too narrow borrows from the far
    // end.
    const int spare = tiles % size.cols;
    const int borrowed = spare == 0 ? 0 : std::max(square - spare, 0);
    for (int col = 0; col < size.cols; ++col) {
        const int height = tiles / size.cols + (col < spare + borrowed ? 1 : 0) - (col >= size.cols - borrowed ? 1 : 0);
        for (int row = 0; row < height; ++row) board.at(row, col) = palette.front();
    }
    return board;
}

Board patch_board_with_nest(Size size, int square, std::string_view palette, int tiles, int rounds, Random& random) {
    const int rest = tiles - size.rows * square;
    const Size beside{size.rows, size.cols - square};
    const Board patches = patch_board(beside, square, palette, rest,
                                      1 + rest / random.between(square * square, largest_usual_patch), random);
    std::string column = nest(square, rounds, palette, random);
    column.resize(size.rows, column.back());
    std::string cells;
    for (int row = 0; row < size.rows; ++row) cells.append(patches.row(row)).append(square, column[row]);
    const Board board(size.rows, size.cols, cells);
    return random.one_in(2) ? board.mirrored() : board;
}

Board split_board(Size size, int square, std::string_view palette, int splits, Random& random) {
    Board board = board_without_squares(size, palette, 0, random);
    const int deepest = (size.rows - 1) / (2 * square);
    const auto add_nests = [&](int depth, int upper_left, int lower_left) {
        const int length = depth * square;
        const int upper = random.between(0, size.rows - 1 - 2 * length);
        const int lower = random.between(upper + length + 1, size.rows - length);
        for (const Cell corner : {Cell{upper, upper_left}, Cell{lower, lower_left}}) {
            const std::string column = nest(square, depth, palette, random);
            for (int row = 0; row < length; ++row)
                for (int col = 0; col < square; ++col) board[corner + Cell{row, col}] = column[row];
        }
    };
    // What whole lanes cannot make comes from two squares that share only some columns.
    const int rest = splits % square;
    const int cols_left = size.cols - 2 * square + rest;
    const int stagger =
        rest > 0 && cols_left >= 0 && cols_left / square * deepest >= splits / square ? 2 * square - rest : 0;
    if (stagger > 0) add_nests(1, 0, square - rest);

    std::vector<int> depths((size.cols - stagger) / square);
    for (int done = 0; done < splits / square; ++done) ++depths[done % depths.size()];
    random.shuffle(depths);
    for (int lane = 0; lane < std::ssize(depths); ++lane)
        add_nests(std::min(depths[lane], deepest), stagger + lane * square, stagger + lane * square);
    return random.one_in(2) ? board.mirrored() : board;
}

}  // namespace tilesmith::games::block4

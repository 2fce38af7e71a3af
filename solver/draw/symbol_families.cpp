#include "solver/draw/symbol_families.hpp"

#include <algorithm>
#include <array>

#include "solver/draw/patch.hpp"

namespace tilesmith::schema {
namespace {

class Painter {
public:
    Painter(const Grid& grid, std::span<const Number> palette, Random& style, Random& random)
        : grid_(grid), palette_(palette), style_(style), random_(random) {}

    std::string_view paint_any() {
        struct Family {
            void (Painter::*paint)();
            std::string_view look;
            int weight;
        };
        static constexpr std::array families{Family{&Painter::noise, "noise", 4},
                                             Family{&Painter::sparse_noise, "uneven noise", 5},
                                             Family{&Painter::patches, "patches", 3},
                                             Family{&Painter::grain, "streaks", 3},
                                             Family{&Painter::motif, "a repeated motif", 2},
                                             Family{&Painter::plain, "one symbol all over", 2},
                                             Family{&Painter::blocks, "long blocks", 2},
                                             Family{&Painter::lines, "a few full lines", 2},
                                             Family{&Painter::corners, "empty but for its corners", 1},
                                             Family{&Painter::posts, "lone posts", 1},
                                             Family{&Painter::diagonals, "diagonals", 1},
                                             Family{&Painter::rings, "rings", 1},
                                             Family{&Painter::snake, "a snake", 2},
                                             Family{&Painter::spiral, "a spiral", 1},
                                             Family{&Painter::comb, "a comb", 1},
                                             Family{&Painter::maze, "a maze", 2}};
        int total = 0;
        for (const Family& family : families) total += family.weight;
        const Family* family = families.data();
        for (int left = style_.below(total); left >= family->weight; ++family) left -= family->weight;
        if (palette_.size() == 1) return plain(), "one symbol all over";
        (this->*family->paint)();
        // In one line, the figures of a plane come to much the same.
        constexpr int families_of_any_shape = 7;
        return grid_.rows() == 1 && family - families.data() >= families_of_any_shape ? "a regular pattern"
                                                                                      : family->look;
    }

private:
    Number colour(int index) const { return palette_[index % palette_.size()]; }
    Number ground() const { return palette_[0]; }
    Number wall() const { return colour(1); }

    void plain() {
        grid_.fill([&](Cell /*cell*/) { return ground(); });
    }

    void noise() {
        grid_.fill([&](Cell /*cell*/) { return random_.pick(palette_); });
    }

    void sparse_noise() {
        const int ground_per_mille = style_.one_in(4) ? style_.between(970, 999) : style_.between(100, 970);
        grid_.fill(
            [&](Cell /*cell*/) { return random_.below(1000) < ground_per_mille ? ground() : random_.pick(palette_); });
    }

    void patches() {
        style_.one_in(2) ? noise() : sparse_noise();
        const int largest = style_.between(3, 12);
        // A few shapes serve for a large grid, since drawing one costs more than painting it.
        constexpr int most_shapes = 64;
        std::vector<Patch> shapes;
        for (int left = random_.between(1, 2 * grid_.area() / largest + 1); left > 0; --left) {
            if (shapes.size() < most_shapes) shapes.push_back(draw_patch(random_.between(2, largest), random_));
            const Patch& patch = shapes[shapes.size() < most_shapes ? shapes.size() - 1 : random_.below(most_shapes)];
            const Cell corner = grid_.cell_at(random_.below(grid_.area()));
            paint(grid_, patch, corner, random_.pick(palette_));
        }
    }

    /// Each cell tends to repeat the one above it or the one to its left.
    void grain() {
        const int repeat_percent = style_.between(30, 95);
        const int from_above_percent = grid_.rows() == 1 ? 0 : style_.between(0, 100);
        grid_.fill([&](Cell cell) {
            const Cell source = cell + (random_.percent(from_above_percent) ? Cell{-1, 0} : Cell{0, -1});
            return grid_.contains(source) && random_.percent(repeat_percent) ? grid_[source] : random_.pick(palette_);
        });
    }

    /// Stripes, checks and diagonals are all a small grid repeated.
    void motif() {
        constexpr int largest = 4;
        std::array<Number, largest * largest> source{};
        for (Number& symbol : source) symbol = style_.pick(palette_);
        const int rows = style_.between(1, largest);
        const int cols = style_.between(rows == 1 ? 2 : 1, largest);
        const int slant = style_.below(2);
        source[0] = ground();
        source[cols == 1 ? largest : 1] = wall();
        grid_.fill([&](Cell cell) { return source[cell.row % rows * largest + (cell.col + slant * cell.row) % cols]; });
    }

    /// A few long runs, in reading order.
    void blocks() {
        constexpr int parts = 16;
        std::array<Number, parts> symbols{};
        for (int part = 0, block = 0; part < parts; ++part) {
            block += part == parts / 2 && block == 0 ? 1 : style_.one_in(parts / 2) ? 1 : 0;
            symbols.at(part) = colour(block);
        }
        grid_.fill([&](Cell cell) { return symbols.at(Wide{grid_.index_of(cell)} * parts / grid_.area()); });
    }

    /// Across the whole grid, and mostly along its longer side.
    void lines() {
        plain();
        for (int left = style_.pick(std::array{1, 1, 2, 3}); left > 0; --left) {
            const bool is_upright = style_.one_in(4) != (grid_.rows() > grid_.cols());
            const int halves = style_.below(3);
            const int line = ((is_upright ? grid_.cols() : grid_.rows()) - 1) * halves / 2;
            for (int along = 0; along < (is_upright ? grid_.rows() : grid_.cols()); ++along)
                grid_.set(is_upright ? Cell{along, line} : Cell{line, along}, wall());
        }
    }

    void corners() {
        plain();
        for (const int corner : {0, grid_.cols() - 1, grid_.area() - grid_.cols(), grid_.area() - 1})
            if (!style_.one_in(6)) grid_.set(corner, wall());
    }

    void posts() {
        const int gap = style_.between(2, 4);
        grid_.fill([&](Cell cell) { return cell.row % gap == 1 && cell.col % gap == 1 ? wall() : ground(); });
    }

    /// Corridors that turn at every step, each of which opens into the next at one of its ends.
    void diagonals() {
        const int period = style_.between(3, 4);
        const bool is_mirrored = style_.one_in(2);
        grid_.fill([&](Cell cell) {
            const int col = is_mirrored ? grid_.cols() - 1 - cell.col : cell.col;
            const int line = cell.row + col;
            const bool is_gap = line / period % 2 == 0 ? cell.row == 0 || col == grid_.cols() - 1
                                                       : col == 0 || cell.row == grid_.rows() - 1;
            return line % period == period - 1 && !is_gap ? wall() : ground();
        });
    }

    int depth_of(Cell cell) const {
        return std::min({cell.row, cell.col, grid_.rows() - 1 - cell.row, grid_.cols() - 1 - cell.col});
    }

    void rings() {
        const int width = style_.between(1, 3);
        grid_.fill([&](Cell cell) { return colour(depth_of(cell) / width); });
    }

    /// Rings, each of which leads into the next beside its top left corner.
    void spiral() {
        grid_.fill([&](Cell cell) {
            const bool is_at_turn = cell.row == cell.col + 1 && depth_of(cell) == cell.col;
            return (depth_of(cell) % 2 == 1) != is_at_turn ? wall() : ground();
        });
    }

    /// Every other lane is a wall, with a gap where `gap_in` says.
    template <class Gap>
    void lanes(Gap gap_in) {
        const bool is_upright = style_.one_in(2);
        const int length = is_upright ? grid_.rows() : grid_.cols();
        grid_.fill([&](Cell cell) {
            const int lane = is_upright ? cell.col : cell.row;
            return lane % 2 == 1 && (is_upright ? cell.row : cell.col) != gap_in(lane, length) ? wall() : ground();
        });
    }

    void snake() {
        lanes([](int lane, int length) { return lane % 4 == 1 ? length - 1 : 0; });
    }

    void comb() {
        const int halves = style_.below(3);
        lanes([&](int /*lane*/, int length) { return (length - 1) * halves / 2; });
    }

    /// A depth-first spanning tree, and often some more openings so that there are several ways.
    void maze() {
        grid_.fill([&](Cell /*cell*/) { return wall(); });
        grid_.set(0, ground());
        for (std::vector<Cell> path{Cell{}}; !path.empty();) {
            auto steps = directions;
            random_.shuffle(steps);
            const auto* const open = std::ranges::find_if(steps, [&](Cell step) {
                return grid_.contains(path.back() + step + step) && grid_[path.back() + step + step] != ground();
            });
            if (open == steps.end()) {
                path.pop_back();
                continue;
            }
            grid_.set(path.back() + *open, ground());
            path.push_back(path.back() + *open + *open);
            grid_.set(path.back(), ground());
        }
        const int cells_per_opening = style_.pick(std::array{10, 100, Range::unbounded});
        for (int left = random_.below(grid_.area() / cells_per_opening + 1); left > 0; --left)
            grid_.set(random_.below(grid_.area()), ground());
    }

    const Grid& grid_;
    std::span<const Number> palette_;
    Random& style_;
    Random& random_;
};

}  // namespace

std::string paint_symbols(const Grid& grid, std::span<const Number> palette, Random& style, Random& random) {
    std::string look(Painter(grid, palette, style, random).paint_any());
    const Number frame = style.pick(palette);
    if (!style.one_in(10) || grid.rows() == 1 || palette.size() == 1) return look;
    for (int index = 0; index < grid.area(); ++index)
        if (grid.items().is_on_border(index)) grid.set(index, frame);
    return look + " with an even border";
}

}  // namespace tilesmith::schema

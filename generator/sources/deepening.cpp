#include "generator/sources/deepening.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include "solver/draw/domain.hpp"
#include "solver/draw/drawing.hpp"
#include "solver/draw/patch.hpp"

namespace tilesmith {
namespace {

/// An insertion, as seen from the one before.
struct Move {
    schema::Patch patch;
    int col_shift = 0;
    /// Nothing for the bottom of the board. Anywhere below the last patch will shift a part of it.
    std::optional<int> row_shift;
};

/// One board of the beam, and how it came to be.
struct Stage {
    Entry entry;
    std::int64_t depth = 0;
    Move move;
    Cell corner;
    int cells_inserted = 0;
    std::vector<int> inserted_by_column;
    schema::Input input;
};

class Deepener {
public:
    Deepener(Executor& executor, const Gauge& gauge, std::int64_t budget, std::int64_t goal)
        : executor_(executor),
          random_(executor.random),
          grid_(executor.scope.problem->input.grid.value()),
          gauge_(gauge),
          goal_(goal),
          budget_(budget),
          end_(executor.spent() + budget) {}

    std::optional<Entry> deepest() && {
        while (!is_done()) climb();
        return best_ ? std::optional(std::move(best_->entry)) : std::nullopt;
    }

private:
    static constexpr int beam_width = 8;
    static constexpr int widest_without_sweep = 8;
    static constexpr int largest_patch = 9;
    /// How often a run backs up in vain before it is given up.
    static constexpr int most_setbacks = 12;

    bool is_spent() const { return executor_.spent() >= end_; }
    bool is_done() const { return is_spent() || (best_ && best_->depth >= goal_); }

    /// Chooses the kinds of the patches, and returns those of the other cells.
    std::vector<Symbol> deal_kinds() {
        constexpr int most_kinds = 26;
        const Target& scope = executor_.scope;
        const Tiles kinds = scope.alphabet.pick(std::min(scope.alphabet.size(), most_kinds), random_);
        // Where there are enough, patches get kinds of their own, which cannot match the rest by luck.
        constexpr int enough_kinds = 8;
        kinds_.clear();
        std::vector<Symbol> fillers;
        for (int index = 0; index < kinds.size(); ++index) {
            const Symbol item = kinds[index] - scope.problem->input.symbol_offset();
            if (kinds.size() < enough_kinds || index % 2 == 0) kinds_.push_back(item);
            if (kinds.size() < enough_kinds || index % 2 == 1) fillers.push_back(item);
        }
        return fillers;
    }

    /// Empty if cells may be, and else the quietest of a few grids with as many kinds as there are.
    std::optional<Stage> draw_start() {
        // A larger cascade costs more to play than any budget allows.
        constexpr int longest_side = 40;
        const schema::Space& space = executor_.supply.space();
        schema::Drawing drawing = draw(space, {random_.next(), longest_side, schema::Style::Sizes::largest}, random_);
        executor_.spend(drawing.wasted_cost + 1);
        if (!drawing.input || schema::Grid::of((*drawing.input)[grid_]).area() == 0) return std::nullopt;
        size_ = schema::Grid::of((*drawing.input)[grid_]).size();
        // A cascade that wanders fills the columns around it and is trapped, unless the grid is narrow anyway.
        fill_percent_ = size_.cols > widest_without_sweep ? random_.between(60, 85) : 0;

        const std::vector<Symbol> fillers = deal_kinds();
        const auto empty = executor_.scope.problem->input.alphabet.empty;
        const bool starts_empty = empty && !random_.one_in(8);
        constexpr int full_starts = 8;
        std::vector<Stage> starts(starts_empty ? 1 : full_starts, {.input = *drawing.input});
        for (Stage& start : starts) {
            const schema::Grid grid = schema::Grid::of(start.input[grid_]);
            grid.fill([&](Cell cell) { return starts_empty ? *empty : unlike_neighbours(grid, cell, fillers); });
            start.corner = {size_.rows - 1, fill_percent_ > 0 ? 0 : random_.below(size_.cols)};
        }
        run(starts);
        if (starts.empty()) return std::nullopt;
        Stage& quietest =
            *std::ranges::min_element(starts, {}, [&](const Stage& stage) { return gauge_(stage.entry); });
        quietest.depth = gauge_(quietest.entry);
        return std::move(quietest);
    }

    Symbol unlike_neighbours(const schema::Grid& grid, Cell cell, const std::vector<Symbol>& kinds) {
        constexpr int most_draws = 8;
        Symbol kind = random_.pick(kinds);
        const auto is_at = [&](Cell step) { return grid.contains(cell + step) && grid[cell + step] == kind; };
        for (int draws = 0; draws < most_draws && (is_at({0, -1}) || is_at({-1, 0})); ++draws)
            kind = random_.pick(kinds);
        return kind;
    }

    /// Gives each stage its entry, and drops those that are not valid.
    void run(std::vector<Stage>& stages) {
        const schema::Space& space = executor_.supply.space();
        const schema::Variable& cells = space.tree.variables[grid_];
        const bool needs_mending = !space.promises_on(grid_).empty() || cells.least.op != schema::Op::constant ||
                                   cells.most.op != schema::Op::constant;
        std::vector<schema::Input> inputs;
        std::erase_if(stages, [&](Stage& stage) {
            std::optional<schema::Input> fitted =
                needs_mending ? refit(space, stage.input, random_) : std::move(stage.input);
            if (fitted) inputs.push_back(std::move(*fitted));
            return !fitted;
        });
        executor_.spend(1);
        std::vector<Entry> entries = executor_.run(inputs);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            stages[index].entry = std::move(entries[index]);
            stages[index].input = std::move(inputs[index]);
        }
        std::erase_if(stages, [](const Stage& stage) { return !stage.entry.is_valid(); });
    }

    /// The column that the sweep from left to right has come to.
    int due_column(const Stage& stage) const { return stage.cells_inserted * 100 / (size_.rows * fill_percent_); }

    Move draw_move(const Stage& parent) {
        const int most_cells = moves_.empty() ? largest_patch : static_cast<int>(moves_.front().patch.size());
        Move move{moves_.empty() || random_.one_in(4) ? schema::draw_patch(random_.between(1, most_cells), random_)
                                                      : random_.pick(moves_).patch};
        const Cell extent = schema::far_corner(move.patch);
        const Cell reach = parent.move.patch.empty() ? Cell{} : schema::far_corner(parent.move.patch);
        move.col_shift = random_.between(-extent.col, reach.col);
        if (!random_.one_in(3))
            move.row_shift = random_.between(-extent.row, random_.one_in(4) ? size_.rows : reach.row + 1);
        return move;
    }

    /// Of two moves, a sweep takes the one that keeps nearer to its column. Where runs are dear, those that have worked
    /// are tried again, until they fail.
    Move choose_move(const Stage& parent, bool prefers_known) {
        const auto draw = [&] {
            return prefers_known && !moves_.empty() && !random_.one_in(4) ? random_.pick(moves_) : draw_move(parent);
        };
        Move move = draw();
        if (fill_percent_ == 0) return move;
        const auto miss = [&](const Move& each) {
            return std::abs(parent.corner.col + each.col_shift - due_column(parent));
        };
        for (int draws = 0; draws < 4 && miss(move) > 1; ++draws)
            if (Move other = draw(); miss(other) < miss(move)) move = std::move(other);
        return move;
    }

    Stage make_child(const Stage& parent, Move move) {
        const Cell extent = schema::far_corner(move.patch);
        const Cell corner{
            Range{0, size_.rows - 1 - extent.row}.clamp(parent.corner.row + move.row_shift.value_or(size_.rows)),
            Range{0, size_.cols - 1 - extent.col}.clamp(parent.corner.col + move.col_shift)};
        schema::Input input = parent.input;
        insert(schema::Grid::of(input[grid_]), move.patch, corner, random_.pick(kinds_));
        const int cells = parent.cells_inserted + static_cast<int>(move.patch.size());
        std::vector<int> by_column = parent.inserted_by_column;
        by_column.resize(size_.cols);
        for (const Cell cell : move.patch) ++by_column[std::min(corner.col + cell.col, size_.cols - 1)];
        return {{}, parent.depth, std::move(move), corner, cells, std::move(by_column), std::move(input)};
    }

    /// Lower is better: few cells for each level, and then near to the sweep, or without one, even columns.
    std::pair<std::int64_t, int> rank(const Stage& stage) const {
        const std::vector<int>& columns = stage.inserted_by_column;
        const int unevenness = std::inner_product(columns.begin(), columns.end(), columns.begin(), 0);
        return {stage.cells_inserted * 8 / std::max<std::int64_t>(stage.depth, 1),
                fill_percent_ == 0 ? unevenness : std::abs(stage.corner.col - due_column(stage))};
    }

    /// A patch that works at the first level is a whole match. Later, a smaller one may work by luck.
    void remember(const Move& move, std::size_t level) {
        constexpr std::size_t most_moves = 64;
        if (level == 1 && !moves_.empty() && move.patch.size() < moves_.front().patch.size()) moves_.clear();
        if (!moves_.empty() && move.patch.size() != moves_.front().patch.size()) return;
        if (moves_.size() < most_moves)
            moves_.push_back(move);
        else
            moves_[random_.below(most_moves)] = move;
    }

    /// How many risen boards to choose from. Where runs are dear, there is no room to be choosy.
    std::size_t choices(const std::vector<std::vector<Stage>>& levels) const {
        constexpr std::size_t levels_to_learn = 8;
        constexpr int runs_per_choice = 16;
        const std::int64_t cost_per_level = levels.back().front().entry.cost / std::ssize(levels) + 1;
        const std::int64_t most_levels = size_.area() / 4 + 1;
        const std::int64_t affordable =
            budget_ / (cost_per_level * most_levels * most_levels / 2 + 1) / runs_per_choice;
        return levels.size() <= levels_to_learn ? 2 * beam_width
                                                : std::clamp<std::int64_t>(affordable, 1, 2 * beam_width);
    }

    std::vector<Stage> next_level(const std::vector<Stage>& beam, std::size_t wanted) {
        constexpr std::size_t tries_per_choice = 40;
        std::vector<Stage> risen;
        for (std::size_t tries = 0; tries < tries_per_choice * wanted && risen.size() < wanted && !is_spent();) {
            std::vector<Stage> children;
            for (std::size_t made = 0; made < 2 * wanted - 1; ++made, ++tries) {
                const Stage& parent = beam[random_.below(std::ssize(beam))];
                children.push_back(make_child(parent, choose_move(parent, wanted < beam_width)));
            }
            run(children);
            for (Stage& child : children)
                if (const std::int64_t depth = gauge_(child.entry);
                    depth > std::exchange(child.depth, depth) && depth <= goal_)
                    risen.push_back(std::move(child));
        }
        std::ranges::stable_sort(risen, {}, [&](const Stage& stage) { return rank(stage); });
        risen.resize(std::min(risen.size(), (wanted + 1) / 2));
        return risen;
    }

    void climb() {
        auto start = draw_start();
        if (!start) return;
        moves_.clear();
        std::vector<std::vector<Stage>> levels{{std::move(*start)}};
        std::size_t highest = 0;
        for (int setbacks = 0; setbacks < most_setbacks && !is_done();) {
            std::vector<Stage> risen = next_level(levels.back(), choices(levels));
            if (risen.empty()) {
                if (levels.size() == 1) return;
                levels.resize(levels.size() -
                              random_.between(1, std::min(static_cast<int>(levels.size()) - 1, 2 + ++setbacks)));
                continue;
            }
            for (const Stage& stage : risen) {
                remember(stage.move, levels.size());
                if (!best_ || stage.depth > best_->depth) best_ = stage;
            }
            levels.push_back(std::move(risen));
            if (levels.size() > highest) setbacks = 0;
            highest = std::max(highest, levels.size());
        }
    }

    Executor& executor_;
    Random& random_;
    int grid_;
    Size size_;
    const Gauge& gauge_;
    std::int64_t goal_;
    std::int64_t budget_;
    std::int64_t end_;
    /// How full the sweep leaves the columns behind it; 0 for no sweep.
    int fill_percent_ = 0;
    /// What this run's patches are made of.
    std::vector<Symbol> kinds_;
    /// The moves with the smallest patches that have worked in this run.
    std::vector<Move> moves_;
    std::optional<Stage> best_;
};

}  // namespace

bool may_have_cascades(const Problem& problem) {
    const InputFormat& format = problem.input;
    // These would undo what is inserted.
    const auto is_about_cells = [&](const schema::Promise& promise) {
        return promise.condition.op != schema::Op::settled && schema::uses(promise.condition, *format.grid);
    };
    return format.grid && !problem.solver.build && format.alphabet.tiles.size() > 1 &&
           format.tree->variables[*format.grid].repeat < 0 &&
           std::ranges::none_of(format.tree->promises, is_about_cells);
}

std::optional<Entry> deepen(Executor& executor, const Gauge& gauge, std::int64_t budget, std::int64_t goal) {
    return Deepener(executor, gauge, budget, goal).deepest();
}

}  // namespace tilesmith

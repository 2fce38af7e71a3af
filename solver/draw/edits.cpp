#include "solver/draw/edits.hpp"

#include <algorithm>

#include "solver/draw/amounts.hpp"
#include "solver/draw/drawing.hpp"
#include "solver/draw/patch.hpp"

namespace tilesmith::schema {
namespace {

/// Edits one array or grid. The values that a name has on the lines of a list count as an array.
class Editor {
public:
    Editor(Grid grid, Domain domain, bool has_order, Random& random)
        : grid_(grid), domain_(domain), has_order_(has_order), random_(random) {}

    void set_cell() {
        const Cell cell = any_cell();
        grid_.set(cell, has_order_ && random_.one_in(2) ? nudged(grid_[cell]) : any_symbol());
    }

    /// If tiles must keep their numbers, most other edits would be undone by the mending.
    void edit(bool keeps_counts) {
        static constexpr std::array of_free_tiles{
            &Editor::set_cell,         &Editor::set_cell,     &Editor::set_cell,    &Editor::extend_neighbour,
            &Editor::extend_neighbour, &Editor::swap_cells,   &Editor::paint_patch, &Editor::paint_patch,
            &Editor::insert_patch,     &Editor::insert_patch, &Editor::copy_patch,  &Editor::shift_line,
            &Editor::relabel,          &Editor::fill_line,    &Editor::reflect};
        static constexpr std::array of_counted_tiles{
            &Editor::swap_cells, &Editor::swap_cells, &Editor::swap_neighbours, &Editor::swap_neighbours,
            &Editor::add_pair,   &Editor::add_pair,   &Editor::add_pair,        &Editor::set_cell,
            &Editor::shift_line, &Editor::relabel,    &Editor::reflect};
        (this->*(keeps_counts ? random_.pick(of_counted_tiles) : random_.pick(of_free_tiles)))();
    }

private:
    static constexpr int largest_patch = 8;

    /// Many of those would be slow, and no better than one.
    bool is_first_edit_of_all() { return edits_of_all_++ == 0; }

    Cell any_cell() { return grid_.cell_at(random_.below(grid_.area())); }
    Patch any_patch() { return draw_patch(random_.between(2, largest_patch), random_); }

    Cell next_to(Cell cell) {
        const Cell next = cell + random_.pick(directions);
        return grid_.contains(next) ? next : cell;
    }

    Number nudged(Number item) { return domain_.nearest(Calculator().apply(Op::add, item, random_.between(-2, 2))); }

    Number any_symbol() {
        return random_.one_in(3) ? domain_.at(telling_level(domain_.top(), random_)) : grid_[any_cell()];
    }

    void exchange(Cell a, Cell b) {
        const Number held = grid_[a];
        grid_.set(a, grid_[b]);
        grid_.set(b, held);
    }

    void extend_neighbour() {
        const Cell cell = any_cell();
        const Number neighbour = grid_[next_to(cell)];
        grid_.set(cell, has_order_ && random_.one_in(2) ? nudged(neighbour) : neighbour);
    }

    void swap_cells() {
        const Cell cell = any_cell();
        exchange(cell, any_cell());
    }

    void swap_neighbours() {
        const Cell cell = any_cell();
        exchange(cell, next_to(cell));
    }

    void paint_patch() {
        const Patch patch = any_patch();
        const Cell corner = any_cell();
        paint(grid_, patch, corner, any_symbol());
    }

    void insert_patch() {
        const Patch patch = any_patch();
        const Cell corner = any_cell();
        insert(grid_, patch, corner, any_symbol());
    }

    void copy_patch() {
        const Cell from = any_cell();
        const Cell to = any_cell();
        for (const Cell cell : draw_patch(random_.between(2, 2 * largest_patch), random_))
            if (grid_.contains(from + cell) && grid_.contains(to + cell)) grid_.set(to + cell, grid_[from + cell]);
    }

    void shift_line() {
        const Cell step = random_.pick(directions);
        for (Cell cell = any_cell(); grid_.contains(cell + step); cell = cell + step) exchange(cell, cell + step);
    }

    void fill_line() {
        const Cell step = random_.pick(directions);
        const Number symbol = any_symbol();
        for (Cell cell = any_cell(); grid_.contains(cell); cell = cell + step) grid_.set(cell, symbol);
    }

    void relabel() {
        if (!is_first_edit_of_all()) return;
        const Number from = grid_[any_cell()];
        const Number to = any_symbol();
        grid_.fill([&](Cell cell) { return grid_[cell] == from ? to : grid_[cell]; });
    }

    void add_pair() {
        constexpr int most_draws = 20;
        const Number kind = domain_.at(random_.up_to(domain_.top()));
        for (int copy = 0; copy < 2; ++copy) {
            Cell cell = any_cell();
            for (int draws = 0; draws < most_draws && grid_[cell] != domain_.simplest(); ++draws) cell = any_cell();
            grid_.set(cell, kind);
        }
    }

    void reflect() {
        if (!is_first_edit_of_all()) return;
        const int way = random_.below(grid_.rows() == grid_.cols() ? 3 : 2);
        for (int index = 0; index < grid_.area(); ++index) {
            const auto [row, col] = grid_.cell_at(index);
            const Cell other = way == 0   ? Cell{row, grid_.cols() - 1 - col}
                               : way == 1 ? Cell{grid_.rows() - 1 - row, col}
                                          : Cell{col, row};
            if (grid_.index_of(other) > index) exchange({row, col}, other);
        }
    }

    Grid grid_;
    Domain domain_;
    bool has_order_;
    Random& random_;
    int edits_of_all_ = 0;
};

/// Each variable that has items to change, the more often the more it has.
std::vector<int> editable_variables(const Space& space, const Input& input) {
    std::vector<int> variables;
    for (int variable = 0; variable < std::ssize(input); ++variable) {
        const Variable& described = space.tree.variables[variable];
        const Traits& traits = space.tree.traits[variable];
        if (!traits.is_named || traits.is_size || is_same(described.least, described.most)) continue;
        const std::size_t weight = !described.sizes.empty() ? 8 : described.repeat >= 0 ? 2 : 1;
        variables.insert(variables.end(), std::min(weight, input[variable].size()), variable);
    }
    return variables;
}

Editor editor_of(const Space& space, Input& input, int variable, Random& random) {
    Column& column = input[variable];
    Grid grid(column, 0, {1, 1, std::ssize(column)});
    if (!column.shapes.empty())
        if (const Grid one = Grid::of(column, random.below(std::ssize(column.shapes))); one.area() > 0) grid = one;
    const Variable& described = space.tree.variables[variable];
    const Domain domain(described.choices, space.ranges[variable]);
    return {grid, domain, described.type == Type::number && domain.is_wide(), random};
}

Resize any_resize(const Space& space, const Input& input, Random& random) {
    std::vector<int> sizes;
    for (int variable = 0; variable < std::ssize(input); ++variable) {
        const Variable& described = space.tree.variables[variable];
        if (space.tree.traits[variable].is_size && !is_same(described.least, described.most) &&
            input[variable].size() > 0)
            sizes.push_back(variable);
    }
    if (sizes.empty()) return {};
    Resize resize{random.pick(sizes)};
    resize.occurrence = random.below(std::ssize(input[resize.variable]));
    const auto size = static_cast<int>(std::clamp<Number>(input[resize.variable][resize.occurrence], 0, most_bytes));
    const int count = random.one_in(2) ? 1 : random.between(1, size / 2 + 1);
    const bool grows = count > size || random.one_in(2);
    resize.by = grows ? count : -count;
    resize.first = random.between(0, grows ? size : size - count);
    return resize;
}

}  // namespace

std::optional<Input> edited(const Space& space, Input input, Random& random, bool may_resize) {
    const std::vector<int> variables = editable_variables(space, input);
    if (may_resize && (variables.empty() || random.one_in(6)))
        return refit(space, input, random, any_resize(space, input, random));
    if (variables.empty()) return std::nullopt;
    for (int turns = random.one_in(4) ? 2 : 1; turns > 0; --turns) {
        const int variable = random.pick(variables);
        const bool keeps_counts = std::ranges::any_of(space.promises_on(variable), [](const Promise* promise) {
            return promise->condition.op == Op::copies || promise->condition.op == Op::distinct;
        });
        Editor editor = editor_of(space, input, variable, random);
        // One edit hardly changes a large grid.
        constexpr std::size_t cells_per_edit = 200;
        const auto most = static_cast<int>(3 + input[variable].size() / cells_per_edit);
        for (int left = random.one_in(2) ? 1 : random.between(2, most); left > 0; --left)
            space.tree.variables[variable].sizes.empty() ? editor.set_cell() : editor.edit(keeps_counts);
    }
    return refit(space, input, random);
}

std::optional<Input> with_one_item_changed(const Space& space, Input input, Random& random) {
    const std::vector<int> variables = editable_variables(space, input);
    if (variables.empty()) return std::nullopt;
    const int variable = random.pick(variables);
    Column& column = input[variable];
    const Domain domain(space.tree.variables[variable].choices, space.ranges[variable]);
    int place = random.below(std::ssize(column));
    // Faults gather at the edges and the corners, which chance would seldom pick.
    if (variable == space.first_grid && column.shapes.size() == 1) {
        const Grid grid = Grid::of(column);
        const int row = random.pick(std::array{0, grid.rows() - 1, grid.cell_at(place).row, grid.cell_at(place).row});
        place = grid.index_of(
            {row, random.pick(std::array{0, grid.cols() - 1, grid.cell_at(place).col, grid.cell_at(place).col})});
    }
    const int other = random.below(std::ssize(column));
    const Number old = column[place];
    const bool swaps = !space.promises_on(variable).empty() && column[other] != old && random.one_in(2);
    const Level step = 1 + random.up_to(std::max<Level>(domain.top(), 1) - 1);
    column.set(place,
               swaps ? column[other]
                     : domain.at(static_cast<Level>((Wide{domain.level_of(old)} + step) % (Wide{domain.top()} + 1))));
    if (swaps) column.set(other, old);
    return refit(space, input, random);
}

}  // namespace tilesmith::schema

#include "solver/draw/line_aims.hpp"

#include <algorithm>

#include "solver/draw/domain.hpp"
#include "solver/draw/walk.hpp"

namespace tilesmith::schema {
namespace {

/// How many cells are looked at for one line.
constexpr std::size_t longest_scan = 2000;

bool is_on(const Node& line, const Expression& part) {
    return part.op == Op::name && std::ranges::count(line.fields, part.variable(), &Field::variable) > 0;
}

/// Two tuples with one hash would only cost a second try.
std::uint64_t hashed(std::uint64_t hash, Number value) {
    return Random(hash, value).next();
}

}  // namespace

void LineAims::name_cell(const Expression& item, std::size_t cell, const std::function<void(int, Number)>& set) const {
    const Shape shape = scope_.items(item.variable()).shape;
    int dimension = 2;
    for (auto index = item.operands.rbegin(); index != item.operands.rend(); ++index, --dimension) {
        set(index->variable(), static_cast<Number>(cell % shape[dimension]) + tree_.base);
        cell /= shape[dimension];
    }
}

bool LineAims::holds_at(const Promise& promise, const Expression& item, std::size_t cell) {
    bool is_in_range = true;
    name_cell(item, cell, [&](int variable, Number value) {
        is_in_range = is_in_range && outlook_.ranges[variable].contains(value);
        scope_.input[variable].set(scope_.input[variable].size() - 1, value);
    });
    return is_in_range && scope_.holds(promise);
}

bool LineAims::aim_at_cell(const Promise& broken, const Node& line, Hints& hints) {
    const Expression* item = nullptr;
    std::size_t names = 0;
    for_each_part(broken.condition, [&](const Expression& part) {
        names += is_on(line, part) ? 1 : 0;
        if (part.op == Op::item && std::ranges::all_of(part.operands, std::bind_front(is_on, std::cref(line))))
            item = &part;
    });
    const std::size_t area = item ? scope_.items(item->variable()).size() : 0;
    if (area == 0) return false;
    const auto hint_at = [&](std::size_t cell) {
        name_cell(*item, cell, [&](int variable, Number value) { hints[variable] = value; });
        return true;
    };
    if (names > item->operands.size()) {
        const std::size_t start = random_.below(static_cast<std::int64_t>(area));
        for (std::size_t step = 0; step < std::min(area, longest_scan); ++step)
            if (holds_at(broken, *item, (start + step) % area)) return hint_at((start + step) % area);
        return false;
    }
    // The promise is about this cell alone, so one look at the grid serves for all lines.
    const auto [known, is_new] = matching_.try_emplace(item);
    auto& [cells, next] = known->second;
    for (std::uint32_t cell = 0; is_new && cell < area; ++cell)
        if (holds_at(broken, *item, cell)) cells.push_back(cell);
    if (is_new) random_.shuffle(cells);
    return !cells.empty() && hint_at(cells[next++ % cells.size()]);
}

void LineAims::aim_at_like_cells(const Node& line, Hints& hints) {
    const std::vector<std::pair<int, int>> cells = cells_on(tree_, line);
    const std::optional<int> grid = cells.size() > 1 ? tree_.first_grid() : std::nullopt;
    if (!grid || !outlook_.is_known[*grid] || scope_.items(*grid).size() == 0) return;
    const Items items = scope_.items(*grid);
    const std::size_t area = items.shape.rows * items.shape.cols;
    const auto find_from_any = [&](const auto& is_wanted) {
        const std::size_t start = random_.below(static_cast<std::int64_t>(area));
        constexpr std::size_t farthest = 200;
        for (std::size_t step = 0; step < std::min(area, farthest); ++step)
            if (is_wanted((start + step) % area)) return (start + step) % area;
        return start;
    };
    const Number ground = Domain(tree_.variables[*grid].choices, outlook_.ranges[*grid]).simplest();
    const std::size_t first = find_from_any([&](std::size_t cell) { return items[cell] != ground; });
    for (const auto& [row, col] : cells) {
        const std::size_t cell = row == cells.front().first ? first : find_from_any([&](std::size_t other) {
            return other != first && items[other] == items[first];
        });
        hints[row] = static_cast<Number>(cell) / items.shape.cols + tree_.base;
        hints[col] = static_cast<Number>(cell) % items.shape.cols + tree_.base;
    }
}

void LineAims::aim_at_far_cells(const Node& line, Hints& hints) {
    const std::optional<int> grid = tree_.first_grid();
    for (const auto& [row, col] : cells_on(tree_, line)) {
        if (!grid || !outlook_.is_known[*grid] || scope_.items(*grid).size() == 0) {
            // Opposite corners are the best guess before the grid is drawn.
            hints[row] = hints[col] = far_cell_ ? any_number.hi : tree_.base;
            far_cell_ = 0;
            continue;
        }
        const Items items = scope_.items(*grid);
        const Number ground = Domain(tree_.variables[*grid].choices, outlook_.ranges[*grid]).simplest();
        std::size_t cell = 0;
        if (far_cell_ && *far_cell_ < items.size())
            cell = walk_from(items, *far_cell_, items[*far_cell_]).back();
        else
            while (cell + 1 < items.size() && items[cell] != ground) ++cell;
        far_cell_ = cell;
        hints[row] = static_cast<Number>(cell) / items.shape.cols % items.shape.rows + tree_.base;
        hints[col] = static_cast<Number>(cell) % items.shape.cols + tree_.base;
    }
}

void LineAims::begin_list(const Node& repeat) {
    for (const int index : repeat.promises) {
        const Expression& condition = tree_.promises[index].condition;
        if (condition.op != Op::distinct || tree_.variables[condition.variable()].repeat != repeat.variable) continue;
        Tuples& tuples = lists_.emplace_back(Tuples{&condition, {condition.variable()}, {}, random_.next() / 2});
        for (const Expression& other : condition.operands) tuples.variables.push_back(other.variable());
    }
}

void LineAims::end_list(const Node& repeat) {
    std::erase_if(lists_,
                  [&](const Tuples& each) { return tree_.variables[each.variables[0]].repeat == repeat.variable; });
}

const Expression* LineAims::take_tuples(const Node& line) {
    std::vector<std::pair<Tuples*, std::uint64_t>> wanted;
    for (Tuples& tuples : lists_) {
        const auto is_here = [&](int variable) {
            return std::ranges::count(line.fields, variable, &Field::variable) > 0;
        };
        if (std::ranges::none_of(tuples.variables, is_here) ||
            !std::ranges::all_of(tuples.variables, [&](int variable) -> bool { return outlook_.is_known[variable]; }))
            continue;
        std::uint64_t hash = 0;
        for (const int variable : tuples.variables) hash = hashed(hash, scope_.input[variable].back());
        if (tuples.taken.contains(hash)) return tuples.distinct;
        wanted.emplace_back(&tuples, hash);
    }
    for (const auto& [tuples, hash] : wanted) tuples->taken.insert(hash);
    return nullptr;
}

void LineAims::aim_at_free_tuple(const Expression& distinct, Hints& hints) {
    Tuples& tuples = *std::ranges::find(lists_, &distinct, &Tuples::distinct);
    std::vector<Domain> domains;
    for (const int variable : tuples.variables) {
        // Not by what this line has drawn, since the next try may draw something else.
        const std::vector<bool> known = outlook_.is_known;
        for (std::size_t other = 0; other < known.size(); ++other)
            if (tree_.variables[other].repeat == tree_.variables[variable].repeat) outlook_.is_known[other] = false;
        domains.emplace_back(tree_.variables[variable].choices, outlook_.of(variable));
        outlook_.is_known = known;
    }
    for (std::size_t tries = 0; tries <= tuples.taken.size(); ++tries) {
        std::uint64_t hash = 0;
        std::uint64_t rest = tuples.next++;
        for (std::size_t place = 0; place < domains.size(); ++place) {
            const Number value = domains[place].at(rest % (domains[place].top() + 1));
            rest /= domains[place].top() + 1;
            hints[tuples.variables[place]] = value;
            hash = hashed(hash, value);
        }
        if (!tuples.taken.contains(hash)) return;
    }
}

}  // namespace tilesmith::schema

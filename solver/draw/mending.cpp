#include "solver/draw/mending.hpp"

#include <algorithm>
#include <deque>

#include "solver/draw/amounts.hpp"
#include "solver/draw/number_mending.hpp"
#include "solver/draw/tile_mending.hpp"
#include "solver/draw/walk.hpp"

namespace tilesmith::schema {
namespace {

/// Calls `visit` with each part of the array's promises that reads the array.
template <class Visit>
void for_each_use(const Canvas& canvas, const Promise& promise, Visit visit) {
    for_each_part(promise.condition, [&](const Expression& part) {
        if (part.op > Op::name && part.variable() == canvas.variable) visit(part);
    });
}

/// Whether a function of all items may come to something in an interval, as far as the promises that use it go.
IntervalTest test_of(const Canvas& canvas, const Expression& function) {
    std::vector<const Expression*> conditions;
    for (const Promise* promise : canvas.space.promises_on(canvas.variable))
        for_each_use(canvas, *promise, [&](const Expression& part) {
            if (is_same(part, function)) conditions.push_back(&promise->condition);
        });
    return [&outlook = canvas.outlook, &function, conditions](Interval range) {
        outlook.guess = {&function, 0, range};
        const bool allows = std::ranges::all_of(conditions, [&](const auto* each) { return outlook.allows(*each); });
        outlook.guess.reset();
        return allows;
    };
}

/// What a count can come to while the array is not known.
Interval possible_counts(const Canvas& canvas, const Expression& count) {
    const bool was_known = canvas.outlook.is_known[canvas.variable];
    canvas.outlook.is_known[canvas.variable] = false;
    const Interval counts = narrowed({0, canvas.grid.area()}, test_of(canvas, count));
    canvas.outlook.is_known[canvas.variable] = was_known;
    return counts;
}

bool is_rare(const Canvas& canvas, const Expression& part) {
    if (part.op != Op::count || part.symbols.empty()) return false;
    const Number most = possible_counts(canvas, part).hi;
    return most <= std::max(canvas.grid.area() / 4, 2) && !canvas.domain.without(part.symbols).empty();
}

class Mender {
public:
    Mender(const Canvas& canvas, const Node& line)
        : canvas_(canvas), line_(line), grid_(canvas.grid), scope_(canvas.scope), random_(canvas.random) {}

    void mend(bool is_fresh) {
        const std::vector<const Promise*>& promises = canvas_.space.promises_on(canvas_.variable);
        constexpr int most_rounds = 4;
        for (int round = 0, mended = 1; round < most_rounds && std::exchange(mended, 0) > 0; ++round) {
            for (const Promise* promise : promises) {
                if (is_fresh && round == 0)
                    for_each_use(canvas_, *promise, [&](const Expression& part) { begin(part); });
                for_each_use(canvas_, *promise, [&](const Expression& part) {
                    if (!is_broken(*promise)) return;
                    part.op == Op::item ? mend_cells(*promise) : mend_function(part);
                    scope_.note_change(canvas_.variable);
                    ++mended;
                });
            }
        }
    }

private:
    bool is_due(const Promise& promise) const {
        return std::ranges::count(line_.promises, &promise - canvas_.space.tree.promises.data()) > 0;
    }

    bool is_broken(const Promise& promise) const {
        return is_due(promise) ? !scope_.holds(promise)
                               : promise.sweeps.empty() && !canvas_.outlook.allows(promise.condition);
    }

    /// What no family paints.
    void begin(const Expression& part) {
        if (part.op == Op::copies && (part.operands[0].number > 0 || canvas_.style.one_in(2))) {
            deal_tiles(grid_, part, canvas_.domain, random_);
        } else if (is_rare(canvas_, part)) {
            const Interval counts = possible_counts(canvas_, part);
            if (counts.empty()) return;
            set_count(part.symbols,
                      counts.lo + static_cast<Number>(telling_level(counts.hi - counts.lo, canvas_.trim)));
        } else {
            return;
        }
        scope_.note_change(canvas_.variable);
    }

    /// Finds the cells that some promise names, and the symbols that the border and the inside may hold.
    void find_limits() {
        if (!is_named_.empty()) return;
        is_named_.resize(grid_.area());
        rare_ = rare_symbols(canvas_);
        for (const Promise* promise : canvas_.space.promises_on(canvas_.variable)) {
            const Op op = promise->condition.op;
            if (op == Op::border || op == Op::inside) regions_.push_back(&promise->condition);
            const bool covers_all = !promise->sweeps.empty() && promise->sweeps[0].variable >= 0 &&
                                    (promise->sweeps[1].variable >= 0 || grid_.rows() == 1);
            if (!is_due(*promise) || covers_all) continue;
            for_each_use(canvas_, *promise, [&](const Expression& part) {
                if (part.op == Op::item) scope_.sweep(*promise, [&] { return name_cell(part), true; });
            });
        }
    }

    void name_cell(const Expression& item) {
        if (const std::size_t place = scope_.place_of_item(item); place != Scope::nowhere) is_named_[place] = true;
    }

    bool may_hold(int index, Number symbol) const {
        return !is_named_[index] && std::ranges::all_of(regions_, [&](const Expression* region) {
            return is_among(symbol, region->symbols) || grid_.items().is_on_border(index) != (region->op == Op::border);
        });
    }

    /// Puts one of these symbols into a cell, by preference the first that is not rare.
    bool put(int index, const Symbols& symbols) {
        constexpr Level most_tried = 128;
        const Domain choices(symbols, canvas_.domain.range());
        for (const bool may_be_rare : {false, true}) {
            for (Level level = 0; !symbols.empty() && !choices.empty() && level <= std::min(choices.top(), most_tried);
                 ++level) {
                const Number symbol = choices.at(level);
                if (may_hold(index, symbol) && (may_be_rare || !is_among(symbol, rare_)))
                    return grid_.set(index, symbol), true;
            }
        }
        return false;
    }

    /// Wherever the promise is broken, changes the last of its cells, since the earlier ones are settled.
    void mend_cells(const Promise& promise) {
        if (!is_due(promise)) return;
        scope_.sweep(promise, [&] {
            if (scope_.holds_here(promise)) return true;
            Outlook::Guess cell;
            for_each_use(canvas_, promise, [&](const Expression& part) {
                const std::size_t place = part.op == Op::item ? scope_.place_of_item(part) : Scope::nowhere;
                if (place != Scope::nowhere && (!cell.subject || place > cell.item)) cell = {&part, place};
            });
            const std::optional<Number> symbol = cell.subject ? symbol_that_keeps(promise, cell) : std::nullopt;
            if (symbol) grid_.set(static_cast<int>(cell.item), *symbol);
            return symbol.has_value();
        });
    }

    std::optional<Number> symbol_that_keeps(const Promise& promise, Outlook::Guess cell) {
        const Domain& domain = canvas_.domain;
        const auto allows = [&](Interval range) {
            cell.range = range;
            canvas_.outlook.guess = cell;
            const bool is_allowed = canvas_.outlook.allows(promise.condition);
            canvas_.outlook.guess.reset();
            return is_allowed;
        };
        if (promise.condition.op == Op::equal)
            for (const Expression& side : promise.condition.operands)
                if (const Number other = scope_.value_of(side); domain.contains(other) && allows({other, other}))
                    return other;
        constexpr Level most_tried = 128;
        if (domain.top() > most_tried) {
            const auto found = nearest_possible(domain.range(), grid_[static_cast<int>(cell.item)], allows);
            return found && domain.contains(*found) ? found : std::nullopt;
        }
        find_limits();
        const Level start = random_.up_to(domain.top());
        for (const bool may_be_rare : {false, true})
            for (Level turn = 0; turn <= domain.top(); ++turn)
                if (const Number symbol = domain.at((start + turn) % (domain.top() + 1));
                    (may_be_rare || !is_among(symbol, rare_)) && allows({symbol, symbol}))
                    return symbol;
        return std::nullopt;
    }

    /// What a function should come to: as near to what it is as the promises allow.
    std::optional<Number> goal_of(const Expression& function, Interval range) const {
        const Number now = scope_.value_of(function);
        std::optional<Number> goal = nearest_possible(range, now, test_of(canvas_, function));
        if (goal) return goal;
        // Another function of the array may have to change too.
        canvas_.outlook.is_known[canvas_.variable] = false;
        goal = nearest_possible(range, now, test_of(canvas_, function));
        canvas_.outlook.is_known[canvas_.variable] = true;
        return goal;
    }

    void mend_function(const Expression& function) {
        const Interval range = canvas_.domain.range();
        if (function.op == Op::copies) return mend_copies(grid_, function, canvas_.domain);
        if (function.op == Op::settled) return let_tiles_fall(grid_, function);
        if (function.op == Op::sorted) return sort_items(grid_);
        if (function.op == Op::distinct) return make_distinct(grid_, canvas_.domain, random_);
        find_limits();
        if (function.op == Op::connected) return connect(function.symbols);
        if (function.op == Op::border || function.op == Op::inside) {
            for (int index = 0; index < grid_.area(); ++index)
                if (!may_hold(index, grid_[index])) put(index, function.symbols);
        } else if (function.op == Op::count &&
                   (function.operands.empty() || canvas_.outlook.of(function.operands[0]).is_point())) {
            const Symbols symbols =
                function.operands.empty() ? function.symbols : Symbols{canvas_.outlook.of(function.operands[0])};
            if (const auto goal = goal_of(function, {0, grid_.area()})) set_count(symbols, *goal);
        } else if (function.op == Op::sum) {
            Calculator saturating;
            const Interval sums{saturating.apply(Op::multiply, range.lo, grid_.area()),
                                saturating.apply(Op::multiply, range.hi, grid_.area())};
            if (const auto goal = goal_of(function, sums)) make_sum(grid_, range, *goal, random_);
            for (int index = 0; index < grid_.area(); ++index) grid_.set(index, canvas_.domain.nearest(grid_[index]));
        } else if (function.op != Op::count) {
            if (const auto goal = goal_of(function, range); goal && canvas_.domain.contains(*goal))
                set_extreme(function.op, *goal);
        }
    }

    void set_extreme(Op op, Number extreme) {
        const Interval kept = op == Op::minimum ? Interval{extreme, any_number.hi} : Interval{any_number.lo, extreme};
        bool is_reached = false;
        for (int index = 0; index < grid_.area(); ++index) {
            grid_.set(index, kept.clamp(grid_[index]));
            is_reached = is_reached || grid_[index] == extreme;
        }
        if (!is_reached) grid_.set(random_.below(grid_.area()), extreme);
    }

    void set_count(const Symbols& symbols, Number count) {
        find_limits();
        std::vector<int> holding;
        std::vector<int> others;
        for (int index = 0; index < grid_.area(); ++index) {
            if (is_among(grid_[index], symbols))
                holding.push_back(index);
            else if (!is_among(grid_[index], rare_))
                others.push_back(index);
        }
        Number missing = count - std::ssize(holding);
        if (missing == 1) missing -= put_far_away(symbols) ? 1 : 0;
        const Symbols fillers = canvas_.domain.without(symbols);
        const Domain choices(symbols, canvas_.domain.range());
        for (std::vector<int>& pool = missing > 0 ? others : holding; missing != 0 && !pool.empty(); pool.pop_back()) {
            std::swap(pool.back(), pool[random_.below(std::ssize(pool))]);
            if (missing < 0) {
                missing += put(pool.back(), fillers) ? 1 : 0;
            } else if (!choices.empty()) {
                const Number symbol = choices.at(random_.up_to(choices.top()));
                missing -= put(pool.back(), {{symbol, symbol}}) ? 1 : 0;
            }
        }
    }

    /// A start or a goal mostly goes to a corner, or as far from the last one as a walk leads.
    bool put_far_away(const Symbols& symbols) {
        const int way = canvas_.trim.below(5);
        const std::array corners{0, grid_.area() - 1, grid_.cols() - 1, grid_.area() - grid_.cols()};
        const int corner = corners[way == 0 ? canvas_.trim.below(4) : last_marker_ ? 1 : 0];
        if (way == 1) return false;
        std::vector<std::uint32_t> walk{static_cast<std::uint32_t>(corner)};
        if (way == 2 && last_marker_) walk = walk_from(grid_.items(), last_marker_->first, last_marker_->second);
        // Behind a border, the nearest cell to a corner is some steps towards the middle.
        const Cell inwards{grid_.cell_at(corner).row == 0 ? 1 : -1, grid_.cell_at(corner).col == 0 ? 1 : -1};
        if (const Cell next = grid_.cell_at(corner) + inwards; grid_.contains(next))
            walk.insert(walk.begin(), grid_.index_of(next));
        for (; !walk.empty(); walk.pop_back()) {
            const auto index = static_cast<int>(walk.back());
            const Number ground = grid_[index];
            if (is_among(ground, rare_) || is_among(ground, symbols) || !put(index, symbols)) continue;
            last_marker_ = {index, ground};
            return true;
        }
        return false;
    }

    /// Opens the fewest cells on the way from each region to the first.
    void connect(const Symbols& symbols) {
        constexpr int unseen = -1;
        const Items items = grid_.items();
        const Symbols common = Domain(symbols, any_number).without(rare_);
        const auto is_open = [&](std::size_t index) { return is_among(items[index], symbols); };
        int start = 0;
        while (start + 1 < grid_.area() && !is_open(start)) ++start;
        std::vector<int> came_from(grid_.area(), unseen);
        came_from[start] = start;
        for (std::deque<int> queue{start}; !queue.empty();) {
            const int index = queue.front();
            queue.pop_front();
            if (is_open(index))
                for (int back = came_from[index]; !is_open(back) && put(back, common);) back = came_from[back];
            items.for_each_neighbour(index, [&](std::size_t each) {
                const auto next = static_cast<int>(each);
                if (came_from[next] != unseen) return;
                const bool may_open = !common.empty() && !is_among(items[next], rare_) && may_hold(next, common[0].lo);
                if (is_open(next)) queue.push_front(next);
                if (!is_open(next) && may_open) queue.push_back(next);
                came_from[next] = index;
            });
        }
    }

    const Canvas& canvas_;
    const Node& line_;
    const Grid& grid_;
    Scope& scope_;
    Random& random_;
    std::vector<bool> is_named_;
    std::vector<const Expression*> regions_;
    Symbols rare_;
    /// Where the latest single symbol was put, and what was there.
    std::optional<std::pair<int, Number>> last_marker_;
};

}  // namespace

Symbols rare_symbols(const Canvas& canvas) {
    Symbols rare;
    for (const Promise* promise : canvas.space.promises_on(canvas.variable))
        for_each_use(canvas, *promise, [&](const Expression& part) {
            if (!is_rare(canvas, part)) return;
            Symbols more = rare;
            more.insert(more.end(), part.symbols.begin(), part.symbols.end());
            if (!canvas.domain.without(more).empty()) rare = std::move(more);
        });
    return rare;
}

void mend(const Canvas& canvas, const Node& line, bool is_fresh) {
    if (canvas.grid.area() > 0) Mender(canvas, line).mend(is_fresh);
}

}  // namespace tilesmith::schema

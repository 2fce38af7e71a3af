#include "solver/draw/drawing.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "solver/draw/line_aims.hpp"
#include "solver/draw/painting.hpp"
#include "solver/draw/value_choice.hpp"
#include "solver/schema/text.hpp"
#include "solver/schema/trail.hpp"

namespace tilesmith::schema {
namespace {

/// Walks the tree as a reader would, and gives each variable what an old input had or else what the style says.
class Drawer {
public:
    Drawer(const Space& space, std::vector<Interval> ranges, const Style& style, Random& random)
        : space_(space),
          tree_(space.tree),
          style_(style),
          random_(random),
          scope_(tree_),
          outlook_(tree_, std::move(ranges), &scope_),
          hints_(tree_.variables.size()) {}

    void follow(const Input& old, const Resize& resize) {
        trail_.emplace(tree_, old);
        resizer_.emplace(space_, scope_, resize);
    }

    std::optional<Input> draw(int slack) {
        values_.slack = slack;
        if (!draw_block({&tree_.lines, style_.room}, trail_.has_value())) return std::nullopt;
        return std::move(scope_.input);
    }

    std::vector<std::string> looks;
    std::string obstacle;
    /// A repeat that could not get all of its lines, and how many it got.
    std::optional<std::pair<int, Number>> shortfall;
    Number work = 0;

private:
    using Sizes = std::vector<std::pair<std::size_t, std::size_t>>;

    bool fail(std::string cause) {
        obstacle = std::move(cause);
        return false;
    }

    void add(int variable, Number value) {
        scope_.input[variable].push(value);
        scope_.note_change(variable);
        outlook_.is_known[variable] = true;
    }

    const Promise* first_broken(const Node& node) {
        for (const int index : node.promises)
            if (!scope_.holds(tree_.promises[index])) return &tree_.promises[index];
        return nullptr;
    }

    bool draw_block(const Block& block, bool has_old) {
        for (const Node& node : *block.nodes) {
            if (node.kind == Node::Kind::line) {
                if (!draw_line(node, block, has_old)) return false;
                continue;
            }
            if (node.kind == Node::Kind::one_of && !draw_one_of(node, block, has_old)) return false;
            if (node.kind == Node::Kind::repeat && !draw_repeat(node, block, has_old)) return false;
            if (node.kind == Node::Kind::definition) {
                if (has_old) trail_->skip(node);
                add(node.variable, scope_.value_of(tree_.variables[node.variable].least));
            }
            if (const Promise* const broken = first_broken(node)) return fail(broken->text);
        }
        return true;
    }

    bool draw_one_of(const Node& node, const Block& block, bool has_old) {
        const std::optional<Number> old = has_old ? std::optional(trail_->take(node.variable)[0]) : std::nullopt;
        const Number first = old ? *old : values_.choose(node.variable, {}, block, {}, false).value_or(0);
        for (Number turn = 0; turn < std::ssize(node.children); ++turn) {
            const Number kind = (first + turn) % std::ssize(node.children);
            if (!draw_line(node.children[kind], block, has_old && turn == 0)) continue;
            add(node.variable, kind);
            for (const Field& field : node.children[kind].fields)
                if (field.variable >= 0) outlook_.is_known[field.variable] = false;
            return true;
        }
        return false;
    }

    bool draw_repeat(const Node& node, const Block& outer, bool has_old) {
        const int variable = node.variable;
        const Number old_turns = has_old ? trail_->take(variable)[0] : 0;
        std::optional<Number> turns = scope_.value_of(tree_.variables[variable].least);
        if (node.ending != Ending::counted)
            turns = values_.choose(variable, space_.rules_of(node)[0], outer,
                                   has_old ? std::optional(resizer_->carried_over(variable, old_turns)) : std::nullopt,
                                   false);
        if (!turns || !Interval{0, most_bytes}.contains(*turns))
            return fail("the range of " + tree_.variables[variable].noun);
        add(variable, *turns);
        const Number spare = outer.room - space_.least_bytes(*outer.nodes, outlook_);
        Block block{&node.children, space_.least_bytes(node.children, outlook_) + spare / std::max<Number>(*turns, 1),
                    0, *turns};
        scope_.begin_list(node);
        aims_.begin_list(node);

        Number old_turn = 0;
        const auto skip_old_until = [&](Number end) {
            for (; old_turn < std::min(end, old_turns); ++old_turn)
                for (const Node& child : node.children) trail_->skip(child);
        };
        bool is_drawn = true;
        for (; is_drawn && block.turn < block.turns; ++block.turn) {
            const Number source = has_old ? resizer_->old_turn(variable, block.turn) : block.turn;
            skip_old_until(source);
            const bool has_source = source >= 0 && source < old_turns;
            old_turn += has_source ? 1 : 0;
            outlook_.lines_left[variable] = block.turns - 1 - block.turn;
            is_drawn = draw_turn(node, block, has_source);
            if (!is_drawn) shortfall = {variable, block.turn};
        }
        aims_.end_list(node);
        if (!is_drawn) return false;
        skip_old_until(old_turns);
        outlook_.is_known[variable] = false;
        outlook_.lines_left[variable] = 0;
        sort_lines(node);
        if (const Node& line = node.children.front();
            *turns > 1 && !trail_ && scope_.input[variable].size() == 1 && !line.fields.empty())
            if (const int last = line.fields.back().variable; last >= 0 && tree_.variables[last].sizes.empty())
                looks.push_back(fmt::format("{} is {}", tree_.variables[last].name, values_.look_of(last)));
        return true;
    }

    /// One line has its own second tries, but a block may need other values on its earlier lines.
    bool draw_turn(const Node& repeat, const Block& block, bool has_old) {
        constexpr int tries_per_block = 20;
        const bool may_try_again = !trail_ && repeat.children.size() > 1;
        const Sizes before = may_try_again ? sizes_of_columns() : Sizes{};
        for (int tries = 1;; ++tries) {
            const bool is_drawn = draw_block(block, has_old);
            for (int variable = 0; variable < std::ssize(tree_.variables); ++variable) {
                if (tree_.variables[variable].repeat != repeat.variable) continue;
                outlook_.is_known[variable] = false;
                outlook_.lines_left[variable].reset();
            }
            if (is_drawn || !may_try_again || tries == tries_per_block || work > most_bytes) return is_drawn;
            for (std::size_t variable = 0; variable < before.size(); ++variable)
                take_back(static_cast<int>(variable), before[variable]);
        }
    }

    Sizes sizes_of_columns() const {
        Sizes sizes;
        for (const Column& column : scope_.input) sizes.emplace_back(column.size(), column.shapes.size());
        return sizes;
    }

    void take_back(int variable, std::pair<std::size_t, std::size_t> sizes) {
        Column& column = scope_.input[variable];
        if (column.size() == sizes.first && column.shapes.size() == sizes.second) return;
        column.resize(sizes.first);
        column.shapes.resize(sizes.second);
        scope_.note_change(variable);
        outlook_.is_known[variable] = false;
    }

    /// The other values of a line go with it, unless lines differ in kind or in length.
    void sort_lines(const Node& repeat) {
        for (const int index : repeat.promises) {
            const Expression& condition = tree_.promises[index].condition;
            if (condition.op != Op::sorted || tree_.variables[condition.variable()].repeat != repeat.variable) continue;
            const Items keys = scope_.items(condition.variable());
            std::vector<std::size_t> order(keys.size());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(order, {}, [&](std::size_t line) { return keys[line]; });
            for (int variable = 0; variable < std::ssize(tree_.variables); ++variable) {
                const Variable& each = tree_.variables[variable];
                if (each.repeat != repeat.variable || !each.sizes.empty() || !tree_.traits[variable].is_named ||
                    tree_.traits[variable].is_size || scope_.items(variable).size() != order.size())
                    continue;
                const Items items = scope_.items(variable);
                std::vector<Number> values(order.size());
                for (std::size_t line = 0; line < order.size(); ++line) values[line] = items[order[line]];
                for (std::size_t line = 0; line < order.size(); ++line)
                    scope_.input[variable].set(items.first + line, values[line]);
                scope_.note_change(variable);
            }
        }
    }

    /// A line that breaks a promise is drawn again by itself.
    bool draw_line(const Node& line, const Block& block, bool has_old) {
        old_arrays_.assign(line.fields.size(), std::nullopt);
        sizes_before_.clear();
        for (std::size_t place = 0; place < line.fields.size(); ++place) {
            const int variable = line.fields[place].variable;
            if (variable < 0) continue;
            sizes_before_.emplace_back(scope_.input[variable].size(), scope_.input[variable].shapes.size());
            hints_[variable].reset();
            if (has_old) old_arrays_[place] = trail_->take(variable);
            if (has_old && tree_.variables[variable].sizes.empty())
                hints_[variable] = resizer_->carried_over(variable, (*old_arrays_[place])[0]);
        }
        if (!has_old && aims_at_like_cells_ && !random_.one_in(4)) aims_.aim_at_like_cells(line, hints_);
        // It costs a walk over the grid, so only the first few lines have it.
        if (!has_old && block.turn == 0 && far_aims_left_-- > 0) aims_.aim_at_far_cells(line, hints_);

        constexpr Number most_work = 2000;
        const Number until = work + most_work;
        for (int tries = 0; work < until && (tries == 0 || !has_old || has_single_values(line)); ++tries) {
            const bool is_drawn = draw_fields(line, block, tries);
            const Promise* const broken = is_drawn ? first_broken(line) : nullptr;
            const Expression* const repeated = is_drawn && !broken ? aims_.take_tuples(line) : nullptr;
            if (is_drawn && !broken && !repeated) return true;
            if (is_drawn)
                obstacle = broken ? broken->text : "distinct(" + tree_.variables[repeated->variable()].name + ", ...)";
            aim_again(line, broken, repeated, tries);
            auto sizes = sizes_before_.begin();
            for (const Field& field : line.fields)
                if (field.variable >= 0) take_back(field.variable, *sizes++);
        }
        return false;
    }

    bool has_single_values(const Node& line) const {
        return std::ranges::any_of(line.fields, [&](const Field& field) {
            return field.variable >= 0 && tree_.variables[field.variable].sizes.empty();
        });
    }

    /// Keeps the values that were not to blame, though not always: they may leave the others no way.
    void aim_again(const Node& line, const Promise* broken, const Expression* repeated, int tries) {
        constexpr int tries_by_chance = 2;
        const Expression* const blamed = broken ? &broken->condition : repeated;
        for (const Field& field : line.fields) {
            if (field.variable < 0 || !tree_.variables[field.variable].sizes.empty()) continue;
            const bool is_kept = blamed && !uses(*blamed, field.variable) && tries % 8 != 7;
            hints_[field.variable] = is_kept ? std::optional(scope_.input[field.variable].back()) : std::nullopt;
        }
        if (broken) {
            const Hints without_aim = hints_;
            for (const Field& field : line.fields)
                if (field.variable >= 0 && tries % 2 == 0 && tree_.variables[field.variable].sizes.empty())
                    hints_[field.variable] = scope_.input[field.variable].back();
            if (!aims_.aim_at_cell(*broken, line, hints_)) hints_ = without_aim;
        }
        if (repeated && tries >= tries_by_chance) aims_.aim_at_free_tuple(*repeated, hints_);
    }

    bool draw_fields(const Node& line, const Block& block, int tries) {
        constexpr Number work_per_line = 10;
        work += work_per_line;
        const std::vector<Rules>& rules = space_.rules_of(line);
        for (std::size_t place = 0; place < line.fields.size(); ++place) {
            const int variable = line.fields[place].variable;
            if (variable < 0) continue;
            if (!tree_.variables[variable].sizes.empty()) {
                if (!draw_array(variable, line, tries == 0 ? old_arrays_[place] : std::nullopt, tries)) return false;
            } else if (const auto value = values_.choose(variable, rules[place], block, hints_[variable], tries > 0)) {
                add(variable, *value);
            } else {
                return fail("the range of " + tree_.variables[variable].name);
            }
        }
        return true;
    }

    bool draw_array(int variable, const Node& line, const std::optional<Items>& old, int tries) {
        const Variable& described = tree_.variables[variable];
        std::array<Number, 3> sizes{1, 1, 1};
        std::ranges::transform(described.sizes, sizes.end() - std::ssize(described.sizes),
                               [&](const Expression& size) { return scope_.value_of(size); });
        const Domain domain(described.choices, values_.range_of(variable));
        const Wide cells = Wide{sizes[0]} * sizes[1];
        if (std::ranges::min(sizes) < 0 || cells > most_bytes || cells * sizes[2] > most_bytes)
            return fail("the sizes of " + described.name);
        const Shape shape{sizes[0], sizes[1], sizes[2]};
        if (domain.empty() && shape.items() > 0) return fail("the range of " + described.name);

        Column& column = scope_.input[variable];
        scope_.begin_array(variable, shape);
        const Grid grid(column, column.size(), shape);
        column.resize(column.size() + shape.items());
        work += grid.area();
        aims_.forget_cells();
        // The arrays of a list share a style only half of the time.
        const bool varies = tries > 0 || (column.shapes.size() > 1 && style_.seed % 2 == 0);
        Random own_style(varies ? random_.next() : variable == space_.first_grid ? style_.seed : style_.trim, variable);
        Random trim(varies ? random_.next() : style_.trim, ~std::uint64_t{0} / 3 + variable);
        const Canvas canvas{space_, scope_, outlook_, variable, grid, domain, own_style, trim, random_};
        if (!old || !resizer_->covers(*old, canvas)) {
            const std::string look = paint(canvas, style_);
            if (column.shapes.size() == 1 && tries == 0) looks.push_back(fmt::format("{} is {}", described.name, look));
        }
        if (old) resizer_->copy(*old, canvas);
        scope_.note_change(variable);
        outlook_.is_known[variable] = true;
        mend(canvas, line, !old);
        return true;
    }

    const Space& space_;
    const Tree& tree_;
    const Style& style_;
    Random& random_;
    Scope scope_;
    Outlook outlook_;
    ValueChooser values_{space_, style_, scope_, outlook_, random_};
    LineAims aims_{space_, scope_, outlook_, random_};
    bool aims_at_like_cells_ = !style_.is_uniform && Random(style_.trim, ~std::uint64_t{0} / 2).one_in(3);
    int far_aims_left_ = !style_.is_uniform && Random(style_.trim, ~std::uint64_t{0} / 5).percent(40) ? 12 : 0;
    std::optional<Trail> trail_;
    std::optional<Resizer> resizer_;
    // Of the line that is being drawn. They are kept only to spare allocations.
    Hints hints_;
    std::vector<std::optional<Items>> old_arrays_;
    Sizes sizes_before_;
};

/// Only a reader can tell whether a row of a grid would be taken for a closing line, or whether sorting has broken
/// what held for a line.
bool is_read_back(const Tree& tree, const Input& input) {
    bool is_in_doubt = tree.boards.ending == Ending::closing_line;
    for_each_node(tree.lines, [&](const Node& node) {
        const auto sorts = [&](int promise) { return tree.promises[promise].condition.op == Op::sorted; };
        is_in_doubt = is_in_doubt || node.ending == Ending::closing_line || node.kind == Node::Kind::one_of ||
                      (node.kind == Node::Kind::repeat && std::ranges::any_of(node.promises, sorts));
    });
    if (!is_in_doubt) return true;
    try {
        const std::string text = write(tree, input).bytes;
        read_board(tree, text);
        return tree.boards.ending != Ending::closing_line || !text.starts_with(closing(tree.boards));
    } catch (const Violation&) {
        return false;
    }
}

}  // namespace

Drawing draw(const Space& space, const Style& style, Random& random) {
    if (space.contradiction) return {std::nullopt, *space.contradiction};
    const std::vector<Interval>& ranges = space.ranges;
    constexpr int most_tries = 24;
    constexpr Number most_work = 8'000'000;
    constexpr int tries_per_slack = 2;
    Style varied = style;
    Drawing drawing;
    std::vector<Interval> shortened = ranges;
    Random same_noise(random.next());
    for (Number tries = 0, work = 0; tries < most_tries && (work < most_work || tries < 2); ++tries) {
        Random noise = same_noise;
        Drawer drawer(space, shortened, varied, noise);
        drawing.input = drawer.draw(static_cast<int>(tries) / tries_per_slack);
        if (drawing.input && is_read_back(space.tree, *drawing.input))
            return {std::move(drawing.input), fmt::to_string(fmt::join(drawer.looks, ", ")), drawing.wasted_cost};
        drawing.remark = drawing.input ? "a line that is not read as a closing line" : drawer.obstacle;
        work += drawer.work;
        constexpr Number work_per_microsecond = 10;
        drawing.wasted_cost = 10 * tries + work / work_per_microsecond;
        // If a list has run out of lines that fit, the same input with a shorter list may do.
        if (drawer.shortfall && drawer.shortfall->second >= std::max<Number>(ranges[drawer.shortfall->first].lo, 1) &&
            shortened == ranges) {
            shortened[drawer.shortfall->first].hi = drawer.shortfall->second;
        } else {
            shortened = ranges;
            same_noise = Random(random.next());
            if (tries > 0) varied.trim = ~(varied.seed = random.next());
        }
    }
    return {std::nullopt, drawing.remark, drawing.wasted_cost};
}

std::optional<Input> refit(const Space& space, const Input& old, Random& random, const Resize& resize) {
    if (space.contradiction) return std::nullopt;
    constexpr Number side_of_new_parts = 8;
    const Style style{random.next(), side_of_new_parts};
    Drawer drawer(space, space.ranges, style, random);
    drawer.follow(old, resize);
    std::optional<Input> input = drawer.draw(0);
    return input && is_read_back(space.tree, *input) ? input : std::nullopt;
}

}  // namespace tilesmith::schema

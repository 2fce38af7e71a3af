#include "solver/draw/simplifying.hpp"

#include <algorithm>
#include <map>

#include "solver/draw/domain.hpp"
#include "solver/draw/drawing.hpp"

namespace tilesmith::schema {
namespace {

/// Each step returns false once the visitor has had enough.
class Simplifier {
public:
    Simplifier(const Space& space, const Input& input, bool clears_cells, const std::function<bool(Input)>& visit)
        : space_(space), tree_(space.tree), input_(input), clears_cells_(clears_cells), visit_(visit) {}

    void run() const {
        if (!cut_sizes(/*of_sides=*/false) || !cut_sizes(/*of_sides=*/true)) return;
        for (const bool arrays : {true, false})
            for (int variable = 0; variable < std::ssize(input_); ++variable)
                if (tree_.variables[variable].sizes.empty() != arrays && !simplify_items(variable)) return;
    }

private:
    using Places = std::vector<std::uint32_t>;

    Domain domain_of(int variable) const { return {tree_.variables[variable].choices, space_.ranges[variable]}; }

    std::pair<std::size_t, Wide> weight_of(const Input& input) const {
        std::pair<std::size_t, Wide> weight;
        for (int variable = 0; variable < std::ssize(input); ++variable) {
            const Domain domain = domain_of(variable);
            weight.first += input[variable].size();
            for (std::size_t index = 0; index < input[variable].size(); ++index)
                weight.second += domain.rank_of(input[variable][index]);
        }
        return weight;
    }

    bool offer(const Input& changed, const Resize& resize = {}) const {
        Random random(0);
        std::optional<Input> fitted = refit(space_, changed, random, resize);
        return !fitted || weight_of(*fitted) >= weight_ || visit_(std::move(*fitted));
    }

    bool offer(int variable, std::span<const std::uint32_t> places, Number item) const {
        Input changed = input_;
        for (const std::uint32_t place : places) changed[variable].set(place, item);
        return offer(changed);
    }

    bool cut(int variable, std::size_t occurrence, Number count, Number stride) const {
        const Number size = input_[variable][occurrence];
        if (size - count < space_.ranges[variable].lo) return true;
        // A size such as `n - 1` or `2*n` says nothing about which part goes.
        constexpr Number most_places = 10'000;
        for (Number first = 0; first + count <= size && first / stride < most_places; first += stride)
            if (!offer(input_, {variable, occurrence, first, -count})) return false;
        const auto is_square = [&](const Variable& grid) {
            return grid.sizes.size() > 1 &&
                   std::all_of(grid.sizes.end() - 2, grid.sizes.end(),
                               [&](const Expression& side) { return space_.variable_behind(side) == variable; });
        };
        return std::ranges::none_of(tree_.variables, is_square) ||
               (offer(input_, {variable, occurrence, 0, -count, size - count}) &&
                offer(input_, {variable, occurrence, size - count, -count, 0}));
    }

    /// Takes runs out of lists or out of grids, from the longest down to single lines.
    bool cut_sizes(bool of_sides) const {
        std::vector<int> sizes;
        Number longest = 0;
        for (int variable = 0; variable < std::ssize(input_); ++variable) {
            const Variable& described = tree_.variables[variable];
            if (!tree_.traits[variable].is_size || space_.is_side(variable) != of_sides ||
                is_same(described.least, described.most))
                continue;
            sizes.push_back(variable);
            for (std::size_t index = 0; index < input_[variable].size(); ++index)
                longest = std::max(longest, input_[variable][index]);
        }
        const auto cut_all = [&](Number count, Number stride) {
            for (const int variable : sizes)
                for (std::size_t occurrence = 0; occurrence < input_[variable].size(); ++occurrence)
                    if (!cut(variable, occurrence, count, stride)) return false;
            return true;
        };
        for (Number count = of_sides ? std::max<Number>(longest / 2, 1) : longest; count >= 1; count /= 2)
            if (!cut_all(count, count)) return false;
        // A full board keeps whole kinds only if it loses a multiple of their size, which halving may pass over.
        return std::ranges::all_of(tree_.promises, [&](const Promise& promise) {
            const Expression& rule = promise.condition;
            return !of_sides || rule.op != Op::copies || rule.operands.size() > 1 || rule.operands[0].number <= 2 ||
                   cut_all(rule.operands[0].number, 1);
        });
    }

    bool clear_runs(int variable, const Places& places, std::size_t longest) const {
        for (std::size_t count = longest; count >= 1; count /= 2)
            for (std::size_t first = 0; first + count <= places.size(); first += count)
                if (!offer(variable, std::span(places).subspan(first, count), domain_of(variable).simplest()))
                    return false;
        return true;
    }

    bool clear_pairs(int variable, const Places& places) const {
        // A kind with more tiles has too many pairs to try, so there only those that follow each other are.
        constexpr std::size_t most_for_every_pair = 8;
        for (std::size_t second = 1; places.size() > 2 && second < places.size(); ++second)
            for (std::size_t first = places.size() <= most_for_every_pair ? 0 : second - 1; first < second; ++first)
                if (!offer(variable, std::array{places[first], places[second]}, domain_of(variable).simplest()))
                    return false;
        return true;
    }

    bool simplify_items(int variable) const {
        const Variable& described = tree_.variables[variable];
        if (!tree_.traits[variable].is_named || tree_.traits[variable].is_size ||
            is_same(described.least, described.most))
            return true;
        const Domain domain = domain_of(variable);
        const Column& column = input_[variable];
        // The steps for kinds grow as the square of their number.
        constexpr std::size_t most_kinds = 100;
        std::map<Level, Places> kinds;
        Places raised;
        for (std::uint32_t place = 0; place < column.size(); ++place) {
            if (!described.choices.empty() && kinds.size() <= most_kinds)
                kinds[domain.level_of(column[place])].push_back(place);
            if (column[place] != domain.simplest()) raised.push_back(place);
        }
        if (!kinds.empty() && kinds.size() <= most_kinds)
            return clear_kinds(variable, kinds) && merge_kinds(variable, kinds);
        return clear_runs(variable, raised, raised.size()) &&
               (!described.choices.empty() || lower_amounts(variable, raised));
    }

    bool clear_kinds(int variable, const std::map<Level, Places>& kinds) const {
        const Expression* copies = nullptr;
        for (const Promise* promise : space_.promises_on(variable))
            if (promise->condition.op == Op::copies) copies = &promise->condition;
        for (const bool of_tiles : {true, false}) {
            for (const auto& [level, places] : kinds) {
                const bool is_tile = copies && is_among(domain_of(variable).at(level), copies->symbols);
                if (level == 0 || !clears_cells_ || is_tile != of_tiles) continue;
                if (!(is_tile ? offer(variable, places, domain_of(variable).simplest())
                              : clear_runs(variable, places, places.size())))
                    return false;
                if (is_tile && copies->operands[0].number == 0 && !clear_pairs(variable, places)) return false;
            }
        }
        return true;
    }

    /// Merges two kinds into one, or renames a kind to the first one unused.
    bool merge_kinds(int variable, const std::map<Level, Places>& kinds) const {
        const Domain domain = domain_of(variable);
        Level first_tile = 0;
        for (const Promise* promise : space_.promises_on(variable))
            if (promise->condition.op == Op::copies)
                first_tile = domain.level_of(promise->condition.symbols.front().lo);
        Level unused = first_tile;
        while (kinds.contains(unused)) ++unused;
        for (const auto& [level, places] : kinds) {
            for (auto earlier = kinds.lower_bound(first_tile); earlier != kinds.end() && earlier->first < level;
                 ++earlier)
                if (!offer(variable, places, domain.at(earlier->first))) return false;
            if (unused < level && !offer(variable, places, domain.at(unused))) return false;
        }
        return true;
    }

    /// All at once, to their ranks or to a half, and then one by one.
    bool lower_amounts(int variable, const Places& raised) const {
        const Column& column = input_[variable];
        const Number simplest = domain_of(variable).simplest();
        std::vector<Number> sorted{simplest};
        for (const std::uint32_t place : raised) sorted.push_back(column[place]);
        std::ranges::sort(sorted);
        sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
        for (const bool by_rank : {true, false}) {
            Input changed = input_;
            for (const std::uint32_t place : raised)
                changed[variable].set(place, simplest + (by_rank ? std::ranges::lower_bound(sorted, column[place]) -
                                                                       std::ranges::lower_bound(sorted, simplest)
                                                                 : (column[place] - simplest) / 2));
            if (raised.size() > 1 && !offer(changed)) return false;
        }
        for (const std::uint32_t& place : raised)
            for (Number drop = (column[place] - simplest) / 2 + (column[place] - simplest) % 2; drop != 0; drop /= 2)
                if (!offer(variable, {&place, 1}, column[place] - drop)) return false;
        return true;
    }

    const Space& space_;
    const Tree& tree_;
    const Input& input_;
    bool clears_cells_;
    const std::function<bool(Input)>& visit_;
    std::pair<std::size_t, Wide> weight_ = weight_of(input_);
};

}  // namespace

void for_each_simpler(const Space& space, const Input& input, bool clears_cells,
                      const std::function<bool(Input)>& visit) {
    Simplifier(space, input, clears_cells, visit).run();
}

}  // namespace tilesmith::schema

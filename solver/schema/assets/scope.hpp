#pragma once

#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "arithmetic.hpp"
#include "item_rules.hpp"

namespace tilesmith_schema {

// A board as far as it has been read or drawn. A name stands for what was last added to its column.
class Scope {
public:
    static constexpr std::size_t nowhere = ~std::size_t{0};

    explicit Scope(const Schema& schema) : input(empty_input(schema)), schema_(schema), states_(input.size()) {}

    // Comes before the items of an array or a grid.
    void begin_array(int variable, Shape shape) {
        input[variable].shapes.push_back(shape);
        states_[variable].first = input[variable].size();
    }

    // Comes before the first line of a repeat.
    void begin_list(const Node& repeat) {
        for (std::size_t variable = 0; variable < input.size(); ++variable) {
            if (schema_.variables[variable].repeat != repeat.variable) continue;
            states_[variable].first = input[variable].size();
            note_change(static_cast<int>(variable));
        }
    }

    // Comes after any change to a column, since what is known of all its items is kept until then.
    void note_change(int variable) { ++states_[variable].version; }

    Items items(int variable) const {
        const Column& column = input[variable];
        const std::size_t first = states_[variable].first;
        const bool is_array = !schema_.variables[variable].sizes.empty();
        return {&column, first,
                is_array ? column.shapes.back() : Shape{1, 1, static_cast<Number>(column.size() - first)}};
    }

    Number value_of(const Expression& expression) {
        return calculator.evaluate(expression, [this](const Expression& leaf) { return value_of_leaf(leaf); });
    }

    // The place of `g[r][c]` among the items of g, or `nowhere`.
    std::size_t place_of_item(const Expression& item) {
        const Shape shape = items(item.variable()).shape;
        int dimension = 3 - static_cast<int>(item.operands.size());
        Number place = 0;
        for (const Expression& operand : item.operands) {
            const Number index = value_of(operand);
            if (index < schema_.base || index - schema_.base >= shape[dimension]) return nowhere;
            place = place * shape[dimension++] + index - schema_.base;
        }
        return static_cast<std::size_t>(place);
    }

    // Calls `visit` with each choice of the promise's indexes, until it returns false. Returns whether it never did.
    template <class Visit>
    bool sweep(const Promise& promise, Visit visit) {
        std::array<Number, 3> ends{{1, 1, 1}};
        for (std::size_t index = 0; index < promise.sweeps.size(); ++index) {
            const Sweep each = promise.sweeps[index];
            if (each.variable >= 0) ends[index] = items(each.variable).shape[each.dimension];
        }
        for (indexes[2] = 0; indexes[2] < ends[2]; ++indexes[2])
            for (indexes[0] = 0; indexes[0] < ends[0]; ++indexes[0])
                for (indexes[1] = 0; indexes[1] < ends[1]; ++indexes[1])
                    if (!visit()) return false;
        return true;
    }

    // For the current indexes. Where `i` or `j` leads off the grid, or a list is empty, nothing is asked.
    bool holds_here(const Promise& promise) {
        if (promise.is_about_answer && answer == nullptr) return true;
        is_vacuous_ = is_off_grid = calculator.has_overflowed = false;
        breach = {};
        const bool holds =
            promise.is_about_answer ? truth_about_answer(promise.condition) : value_of(promise.condition) != 0;
        const bool sweeps_grid =
            !promise.sweeps.empty() && promise.sweeps[0].variable + promise.sweeps[1].variable > -2;
        return is_vacuous_ || (is_off_grid ? sweeps_grid : holds && !calculator.has_overflowed);
    }

    // If not, `indexes` and `breach` say where it is broken.
    bool holds(const Promise& promise) {
        return sweep(promise, [&] { return holds_here(promise); });
    }

    Input input;
    const std::string* answer = nullptr;  // Without it, the promises about the answer are taken to hold.
    std::array<Number, 3> indexes{};      // Counted from 0.
    Calculator calculator;
    bool is_off_grid = false;
    Breach breach;

private:
    struct State {
        std::size_t first = 0;
        std::size_t version = 1;
        std::size_t version_tallied = 0;
        std::unordered_map<Number, Number> tally;
    };

    struct Known {
        std::size_t version = 0;
        Number value = 0;
        Breach breach;
    };

    Number value_of_leaf(const Expression& leaf) {
        if (leaf.op == Op::name) return input[leaf.variable()].back();
        if (leaf.op == Op::index) return indexes[leaf.variable()] + schema_.base;
        if (leaf.op == Op::answer) return std::strtoll(answer->c_str(), nullptr, 10);
        const Items all = items(leaf.variable());
        if (leaf.op == Op::item) {
            const std::size_t place = place_of_item(leaf);
            is_off_grid = is_off_grid || place == nowhere;
            return place == nowhere ? 0 : all[place];
        }
        if (leaf.op == Op::count && !leaf.operands.empty())
            return count_of(leaf.variable(), value_of(leaf.operands[0]));
        is_vacuous_ = is_vacuous_ || (all.size() == 0 && (leaf.op == Op::minimum || leaf.op == Op::maximum));

        // A promise on each of many lines may ask about a whole grid.
        Known& known = known_[&leaf];
        if (known.version != states_[leaf.variable()].version) {
            known = {states_[leaf.variable()].version, 0, leaf.type == Type::truth ? find_breach(leaf, all) : Breach{}};
            known.value = leaf.type == Type::truth ? static_cast<Number>(known.breach.cause.empty()) : fold(leaf, all);
        }
        if (!known.breach.cause.empty()) breach = known.breach;
        return known.value;
    }

    Number count_of(int variable, Number symbol) {
        State& state = states_[variable];
        if (state.version_tallied != state.version) {
            state.version_tallied = state.version;
            state.tally.clear();
            const Items all = items(variable);
            for (std::size_t index = 0; index < all.size(); ++index) ++state.tally[all[index]];
        }
        const auto found = state.tally.find(symbol);
        return found == state.tally.end() ? 0 : found->second;
    }

    Number fold(const Expression& leaf, const Items& all) {
        const bool adds = leaf.op == Op::count || leaf.op == Op::sum;
        const Op op = adds ? Op::add : leaf.op == Op::minimum ? Op::lesser : Op::greater;
        Number result = adds || all.size() == 0 ? 0 : all[0];
        for (std::size_t index = 0; index < all.size(); ++index)
            result = leaf.op == Op::count ? result + static_cast<Number>(is_among(all[index], leaf.symbols))
                                          : calculator.apply(op, result, all[index]);
        return result;
    }

    Breach find_breach(const Expression& rule, const Items& all) const {
        switch (rule.op) {
            case Op::sorted: return find_fall(all, schema_.base);
            case Op::border:
            case Op::inside: return find_stray(all, rule.symbols, rule.op == Op::border, schema_.base);
            case Op::connected: return find_second_region(all, rule.symbols, schema_.base);
            case Op::copies:
                return find_wrong_copies(schema_, schema_.variables[rule.variable()].type, all, rule.symbols,
                                         rule.operands[0].number);
            case Op::settled: return find_floating_tile(all, rule.symbols, rule.operands[0].number);
            default: break;
        }
        std::vector<Items> columns{all};
        for (const Expression& other : rule.operands) columns.push_back(items(other.variable()));
        return find_repeat(columns, schema_.base);
    }

    // An answer may be a word or a fraction, so it is not compared as other numbers are.
    bool truth_about_answer(const Expression& condition) {
        const std::vector<Expression>& operands = condition.operands;
        if (condition.op == Op::both) return truth_about_answer(operands[0]) && truth_about_answer(operands[1]);
        if (condition.op == Op::either) return truth_about_answer(operands[0]) || truth_about_answer(operands[1]);
        if (condition.op == Op::opposite) return !truth_about_answer(operands[0]);
        if (operands.size() != 2 || (operands[0].op != Op::answer && operands[1].op != Op::answer))
            return value_of(condition) != 0;
        const Expression& other = operands[operands[0].op == Op::answer ? 1 : 0];
        if (other.type == Type::word)
            return Calculator::compare(condition.op, *answer, spell(schema_, Type::word, value_of(other)));
        char* end = nullptr;
        long double number = std::strtold(answer->c_str(), &end);
        if (end == answer->c_str()) number = NAN;
        const auto side = [&](const Expression& each) {
            return each.op == Op::answer ? number : static_cast<long double>(value_of(each));
        };
        return Calculator::compare(condition.op, side(operands[0]), side(operands[1]));
    }

    const Schema& schema_;
    std::vector<State> states_;
    std::map<const Expression*, Known> known_;
    bool is_vacuous_ = false;
};

}  // namespace tilesmith_schema

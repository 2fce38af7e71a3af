#include <cstddef>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "solver/base/text.hpp"
#include "solver/schema/call_arguments.hpp"
#include "solver/schema/expression_text.hpp"
#include "solver/schema/literals.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith::schema {
namespace {

const Json& as_list(const Json& value, std::string_view label) {
    if (!value.is_array()) throw Mistake("{} must have a list where it has {}", label, excerpt(literal_text(value)));
    return value;
}

std::string as_word(const Json& value, std::string_view label) {
    if (value.is_array()) throw Mistake("{} must have one item where it has {}", label, excerpt(literal_text(value)));
    if (value.is_boolean()) return value == true ? "1" : "0";
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// A row is a list, or else a string of its characters.
std::vector<std::string> items_of_row(const Json& row, std::string_view label) {
    std::vector<std::string> items;
    if (row.is_string())
        for (const char character : row.get_ref<const std::string&>()) items.emplace_back(1, character);
    else
        for (const Json& item : as_list(row, label)) items.push_back(as_word(item, label));
    return items;
}

/// Writes one board. A size that is no argument is left blank until a list shows it.
class BoardWriter {
public:
    BoardWriter(const Call& call, std::span<const Json> arguments)
        : call_(call), tree_(*call.tree), arguments_(arguments) {}

    std::string text() && {
        write_block(tree_.lines);
        return fmt::to_string(fmt::join(pieces_, ""));
    }

private:
    const Json& value_of(const Argument& argument) const {
        const Json* value = &arguments_[&argument - call_.arguments.data()];
        for (const std::size_t turn : turns_) value = &(*value)[turn];
        return *value;
    }

    Number evaluate(const Expression& formula) const {
        return Calculator().evaluate(formula, [&](const Expression& name) {
            const auto known = numbers_.find(name.variable());
            return known != numbers_.end() ? known->second : evaluate(tree_.variables[name.variable()].least);
        });
    }

    /// Fills the blank that a list's length shows, or else checks that length.
    void fit(const Expression& size, std::size_t length, std::string_view label) {
        const auto is_known = [&](int variable) { return numbers_.contains(variable); };
        if (const std::optional<int> blank = name_shown_by(size, tree_, is_known)) {
            Number& number = numbers_[*blank];
            for (Interval range{0, most_bytes}; number = std::midpoint(range.lo, range.hi), !range.is_point();)
                std::cmp_less(evaluate(size), length) ? range.lo = number + 1 : range.hi = number;
        }
        bool is_settled = true;
        for_each_part(size, [&](const Expression& part) {
            is_settled = is_settled && (part.op != Op::name || is_known(part.variable()));
        });
        if (is_settled && std::cmp_not_equal(evaluate(size), length))
            throw Mistake("{} has a list of {}, but {} is {}", label, length, text_of(size, tree_), evaluate(size));
    }

    /// Writes the values that were left out, once all that could show them has been seen.
    void fill_blanks(std::size_t first) {
        for (; blanks_.size() > first; blanks_.pop_back())
            pieces_[blanks_.back().second] = std::to_string(evaluate(tree_.name(blanks_.back().first)));
    }

    void write_block(const std::vector<Node>& nodes) {
        const std::size_t earlier_blanks = blanks_.size();
        for (const Node& node : nodes) node.kind == Node::Kind::repeat ? write_repeat(node) : write_line(node);
        fill_blanks(earlier_blanks);
    }

    void write_repeat(const Node& repeat) {
        std::optional<std::size_t> count;
        for (const Argument& argument : call_.arguments) {
            if (!argument.is_in(repeat)) continue;
            const std::size_t length = as_list(value_of(argument), argument.label).size();
            if (count.value_or(length) != length)
                throw Mistake("{} has a list of {}, but it goes with one of {}", argument.label, length, *count);
            count = length;
            if (repeat.ending == Ending::counted) fit(tree_.variables[repeat.variable].least, length, argument.label);
        }
        for (turns_.push_back(0); turns_.back() < count.value_or(0); ++turns_.back()) write_block(repeat.children);
        turns_.pop_back();
        if (repeat.ending == Ending::closing_line) pieces_.push_back(repeat.closing_line + '\n');
    }

    void write_line(const Node& line) {
        std::map<int, Json> given;
        for (const Argument& argument : call_.arguments) {
            if (argument.line != &line) continue;
            const Json& value = value_of(argument);
            if (argument.form == Argument::Form::name) {
                given[argument.variables.front()] = value;
            } else if (value.is_string()) {
                return pieces_.push_back(value.get<std::string>() + '\n');
            } else if (line.kind == Node::Kind::one_of || argument.form == Argument::Form::line_string) {
                return pieces_.push_back(fmt::format("{}\n", fmt::join(items_of_row(value, argument.label), " ")));
            } else {
                take_row_apart(as_list(value, argument.label), argument, given);
            }
        }
        if (line.kind == Node::Kind::definition && given.contains(line.variable))
            note_number(line.variable, given.at(line.variable));
        if (line.kind == Node::Kind::line) write_fields(line, given);
    }

    void take_row_apart(const Json& row, const Argument& argument, std::map<int, Json>& given) const {
        const int last = argument.variables.back();
        const bool ends_in_list =
            !tree_.variables[last].sizes.empty() && call_.passing(argument, last) != Passing::joined;
        const std::size_t singles = argument.variables.size() - (ends_in_list ? 1 : 0);
        if (ends_in_list ? row.size() < singles : row.size() != singles)
            throw Mistake("{} does not fit {}", excerpt(literal_text(row)), argument.label);
        for (std::size_t place = 0; place < singles; ++place) given[argument.variables[place]] = row[place];
        if (ends_in_list) given[last] = Json::array_t(row.begin() + static_cast<std::ptrdiff_t>(singles), row.end());
    }

    void note_number(int variable, const Json& value) {
        numbers_[variable] = value.is_number_integer() ? value.get<Number>() : 0;
    }

    void write_fields(const Node& line, const std::map<int, Json>& given) {
        const char* space = "";
        for (const Field& field : line.fields) {
            const Variable* const variable = field.variable < 0 ? nullptr : &tree_.variables[field.variable];
            const auto value = given.find(field.variable);
            std::string word = field.constant;
            if (variable && value == given.end()) {
                word = "?";
                numbers_.erase(field.variable);
                if (!variable->is_measured) blanks_.emplace_back(field.variable, pieces_.size() + 1);
            } else if (variable && variable->sizes.empty()) {
                word = as_word(value->second, variable->name);
                note_number(field.variable, value->second);
            } else if (variable) {
                word = rows_of(value->second, *variable, 0);
                if (variable->sizes.size() > 1) return pieces_.push_back(std::move(word));
                word.pop_back();
            }
            if (word.empty() || (variable && variable->is_measured)) continue;
            pieces_.emplace_back(std::exchange(space, " "));
            pieces_.push_back(std::move(word));
        }
        pieces_.emplace_back("\n");
    }

    std::string rows_of(const Json& value, const Variable& variable, std::size_t dimension) {
        const Expression& size = variable.sizes[dimension];
        if (dimension + 1 == variable.sizes.size()) {
            const std::vector<std::string> items = items_of_row(value, variable.name);
            fit(size, items.size(), variable.name);
            return fmt::format("{}\n", fmt::join(items, variable.is_packed ? "" : " "));
        }
        fit(size, as_list(value, variable.name).size(), variable.name);
        std::string text;
        for (const Json& part : value) text += rows_of(part, variable, dimension + 1);
        return text;
    }

    const Call& call_;
    const Tree& tree_;
    std::span<const Json> arguments_;
    std::vector<std::size_t> turns_;  ///< Of the repeats that are being written.
    std::vector<std::string> pieces_;
    std::map<int, Number> numbers_;
    /// The values of the open blocks that are no arguments, each with its place among the pieces.
    std::vector<std::pair<int, std::size_t>> blanks_;
};

}  // namespace

std::string file_of_arguments(const Call& call, std::span<const Json> arguments) {
    const Boards& boards = call.tree->boards;
    const std::size_t each = call.arguments.size();
    if (arguments.empty() || (boards.are_several() ? arguments.size() % each != 0 : arguments.size() != each))
        throw Mistake("{} takes {}, not {}", call.signature(), counted(std::ssize(call.arguments), "argument"),
                      arguments.size());
    std::string text = opening(boards, arguments.size() / each);
    for (; !arguments.empty(); arguments = arguments.subspan(each))
        text += BoardWriter(call, arguments.first(each)).text();
    return text + closing(boards);
}

}  // namespace tilesmith::schema

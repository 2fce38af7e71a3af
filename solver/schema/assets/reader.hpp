#pragma once

#include <string>
#include <utility>
#include <vector>

#include "cursor.hpp"
#include "wording.hpp"

namespace tilesmith_schema {

// Reads a file by its description, and throws a Violation at the first departure from it.
class Reader {
public:
    Reader(const Schema& schema, Cursor cursor) : schema_(schema), cursor_(cursor) {}

    // The promises of this group are checked too.
    std::string group;
    const std::string* answer = nullptr;

    // Calls `take` with the Input of each board.
    template <class Take>
    void read_file(Take take) {
        const Boards& boards = schema_.boards;
        if (cursor_.size() == 0) cursor_.refuse("the file is empty");
        std::vector<Number> totals(boards.totals.size());
        const auto read_one = [&] {
            const std::size_t start = cursor_.offset();
            Scope scope = read_lines();
            add_to_totals(scope, totals, start);
            take(std::move(scope.input));
        };
        Interval count = boards.are_several() ? boards.count : Interval{1, 1};
        if (boards.are_several() && boards.ending == Ending::counted) {
            cursor_.skip_blank_lines();
            count.lo = count.hi = take_number_within("the number of boards", count);
            cursor_.take_line_end();
        }
        read_repeated("boards", count, boards.ending, boards.closing_line, read_one);
        require_end();
    }

    // For a text that is one board, without what a file of several puts around it.
    Input read_board() {
        Scope scope = read_lines();
        require_end();
        return std::move(scope.input);
    }

private:
    Scope read_lines() {
        Scope scope(schema_);
        scope.answer = answer;
        scope_ = &scope;
        for (const Node& node : schema_.lines) read(node);
        scope_ = nullptr;
        return scope;
    }

    void require_end() {
        cursor_.skip_blank_lines();
        if (cursor_.at('\n')) cursor_.refuse("an extra blank line after the last line");
        if (!cursor_.at_end()) cursor_.refuse("expected the end of the file, but an extra line follows");
    }

    void add_to_totals(Scope& scope, std::vector<Number>& totals, std::size_t start) {
        for (std::size_t index = 0; index < totals.size(); ++index) {
            const Total& total = schema_.boards.totals[index];
            totals[index] = scope.calculator.apply(Op::add, totals[index], scope.value_of(total.term));
            if (totals[index] <= total.most) continue;
            cursor_.move_to(start);
            cursor_.refuse("with this board the sum of " + total.text + " is " + std::to_string(totals[index]) +
                           ", but may be " + std::to_string(total.most) + " at most");
        }
    }

    void read(const Node& node) {
        const std::size_t start = cursor_.offset();
        switch (node.kind) {
            case Node::Kind::line: read_line(node); break;
            case Node::Kind::definition: add(node.variable, range_of(schema_.variables[node.variable]).lo); break;
            case Node::Kind::one_of: read_one_of(node); break;
            case Node::Kind::repeat: read_repeat(node); break;
        }
        for (const int index : node.promises) {
            const Promise& promise = schema_.promises[index];
            if ((promise.group.empty() || promise.group == group) && !scope_->holds(promise))
                refuse_broken(promise, node, start);
        }
    }

    // Points at the cell or the line where the promise is broken, if it is broken at one.
    [[noreturn]] void refuse_broken(const Promise& promise, const Node& node, std::size_t start) {
        const std::size_t item = scope_->breach.item;
        const std::string cause = describe_broken(schema_, *scope_, promise);
        const Variable* const grid = grid_of(node);
        cursor_.move_to(start);
        if (grid == nullptr || !holds_spaces(*grid)) cursor_.skip_blank_lines();
        const bool is_list = node.kind == Node::Kind::repeat && node.children.size() == 1;
        const auto cols = grid ? static_cast<std::size_t>(scope_->items(node.fields.back().variable).shape.cols) : 1;
        for (std::size_t lines = grid || is_list ? item / std::max<std::size_t>(cols, 1) : 0; lines > 0;)
            if (cursor_.at_end() || cursor_.take() == '\n') --lines;
        for (std::size_t cells = grid && cols > 0 ? item % cols : 0; cells > 0 && !cursor_.at_line_end();)
            if (cursor_.take() == ' ' || grid->is_packed) --cells;
        cursor_.refuse(cause);
    }

    void add(int variable, Number value) {
        scope_->input[variable].push(value);
        scope_->note_change(variable);
    }

    Number value_of(const Expression& formula, const Variable& variable) {
        scope_->is_off_grid = scope_->calculator.has_overflowed = false;
        const Number value = scope_->value_of(formula);
        if (scope_->is_off_grid) cursor_.refuse("a formula for " + variable.noun + " has an index out of range");
        if (scope_->calculator.has_overflowed) cursor_.refuse("a formula for " + variable.noun + " overflows");
        return value;
    }

    Interval range_of(const Variable& variable) {
        return {value_of(variable.least, variable), value_of(variable.most, variable)};
    }

    // Returns how often it has called `read_one`.
    template <class ReadOne>
    Number read_repeated(const std::string& things, Interval allowed, Ending ending, const std::string& closing_line,
                         ReadOne read_one) {
        // Lines may be empty and, if they are read leniently, missing. So a count alone must not keep the reader busy.
        const std::size_t most_missing = 1000000;
        Number count = 0;
        for (; ending != Ending::counted || count < allowed.lo; ++count) {
            if (ending != Ending::counted) {
                const std::size_t start = cursor_.offset();
                cursor_.skip_blank_lines();
                if (ending == Ending::end_of_file ? cursor_.at_end() : cursor_.take_line(closing_line)) break;
                if (cursor_.at_end()) cursor_.refuse_as_not("the closing line '" + closing_line + '\'');
                if (count >= allowed.hi)
                    cursor_.refuse("the number of " + things + " may be " + std::to_string(allowed.hi) + " at most");
                cursor_.move_to(start);
            }
            const bool has_ended = count > 0 && cursor_.at_end() && !cursor_.is_lenient;
            if (has_ended || ++turns_ > cursor_.size() + most_missing)
                cursor_.refuse("the number of " + things + " is " + std::to_string(allowed.lo) +
                               ", but the file ends after " + std::to_string(count));
            read_one();
        }
        if (count < allowed.lo)
            cursor_.refuse("the number of " + things + " is " + std::to_string(count) + ", but must be " +
                           std::to_string(allowed.lo) + " at least");
        return count;
    }

    void read_repeat(const Node& node) {
        const Variable& count = schema_.variables[node.variable];
        const Interval allowed = range_of(count);
        if (allowed.hi < 0) cursor_.refuse(count.noun + " comes to " + std::to_string(allowed.hi));
        scope_->begin_list(node);
        add(node.variable, read_repeated(count.name, allowed, node.ending, node.closing_line, [&] {
                for (const Node& child : node.children) read(child);
            }));
    }

    // If the line is of no kind, the kind that it follows furthest is taken to be meant.
    void read_one_of(const Node& node) {
        cursor_.skip_blank_lines();
        const std::size_t start = cursor_.offset();
        const Node* nearest = nullptr;
        Number furthest = -1;
        std::string first_words;
        for (const Node& kind : node.children) {
            const std::string& first_word = kind.fields.front().constant;
            const bool may_match = first_word.empty() || cursor_.take_word(first_word);
            cursor_.move_to(start);
            const Number reached = may_match ? try_line(kind) : -1;
            if (reached == largest_number) return add(node.variable, &kind - node.children.data());
            cursor_.move_to(start);
            if (reached > furthest) nearest = &kind;
            furthest = std::max(furthest, reached);
            first_words += (first_words.empty() ? "'" : " or '") + first_word + '\'';
        }
        if (nearest != nullptr) read(*nearest);
        cursor_.refuse_as_not(first_words);
    }

    // The offset at which the line departs from this kind, or else the largest number.
    Number try_line(const Node& kind) {
        std::vector<std::pair<std::size_t, std::size_t>> sizes;
        for (const Field& field : kind.fields)
            if (field.variable >= 0)
                sizes.emplace_back(scope_->input[field.variable].size(), scope_->input[field.variable].shapes.size());
        Number reached = largest_number;
        cursor_.is_trying = true;
        try {
            read(kind);
        } catch (const Violation& violation) {
            reached = violation.column;
            auto size = sizes.begin();
            for (const Field& field : kind.fields) {
                if (field.variable < 0) continue;
                scope_->input[field.variable].resize(size->first);
                scope_->input[field.variable].shapes.resize(size++->second);
            }
        }
        cursor_.is_trying = false;
        return reached;
    }

    const Variable* grid_of(const Node& node) const {
        if (node.fields.empty() || node.fields.back().variable < 0) return nullptr;
        const Variable& variable = schema_.variables[node.fields.back().variable];
        return variable.sizes.size() > 1 ? &variable : nullptr;
    }

    static bool holds_spaces(const Variable& variable) {
        return variable.type == Type::character && is_among(' ', variable.choices);
    }

    Shape begin_array(int index) {
        const Variable& variable = schema_.variables[index];
        std::array<Number, 3> sizes{{1, 1, 1}};
        auto size = sizes.end() - static_cast<std::ptrdiff_t>(variable.sizes.size());
        for (const Expression& formula : variable.sizes) {
            *size = value_of(formula, variable);
            if (*size < 0) cursor_.refuse("a size of " + variable.name + " comes to " + std::to_string(*size));
            ++size;
        }
        scope_->begin_array(index, {sizes[0], sizes[1], sizes[2]});
        return scope_->input[index].shapes.back();
    }

    // Looks ahead at an array: at the items of its first row, or at its rows up to a blank line.
    void measure(int size, const Variable& array, bool has_begun) {
        const Variable& measured = schema_.variables[size];
        const Interval allowed = range_of(measured);
        if (!has_begun && allowed.lo > 0 && !holds_spaces(array)) cursor_.skip_blank_lines();
        const std::size_t start = cursor_.offset();
        if (has_begun && cursor_.at_blank()) cursor_.take();
        const bool counts_items = array.sizes.back().op == Op::name && array.sizes.back().variable() == size;
        Number count = counts_items ? take_row(array) : 0;
        while (!counts_items && count <= allowed.hi && take_row(array) > 0) ++count;
        cursor_.move_to(start);
        if (!allowed.contains(count))
            cursor_.refuse(array.name + " has " + counted(count, counts_items ? "item" : "row") + ", but " +
                           measured.name + " must be " + describe(allowed));
        add(size, count);
    }

    // Goes on to the next line, and returns how many items it has passed.
    Number take_row(const Variable& array) {
        Number found = 0;
        for (bool is_in_word = false; !cursor_.at_end() && !cursor_.at('\n'); cursor_.take()) {
            const bool is_item = !cursor_.at_blank() || (cursor_.at(' ') && holds_spaces(array));
            if (is_item && (array.is_packed || !is_in_word)) ++found;
            is_in_word = is_item;
        }
        if (!cursor_.at_end()) cursor_.take();
        return found;
    }

    void read_line(const Node& node) {
        bool has_begun = false;
        for (const Field& field : node.fields) {
            const Variable* const variable = field.variable < 0 ? nullptr : &schema_.variables[field.variable];
            if (variable && variable->sizes.size() > 1) return read_grid(field.variable);
            if (variable && variable->is_measured) {
                measure(field.variable, schema_.variables[node.fields.back().variable], has_begun);
                continue;
            }
            const Number items = variable && !variable->sizes.empty() ? begin_array(field.variable).cols : 1;
            if (variable) scope_->note_change(field.variable);
            if (items == 0) continue;
            if (has_begun) cursor_.take_space(variable ? variable->noun : '\'' + field.constant + '\'');
            if (!has_begun && !(variable && holds_spaces(*variable))) cursor_.skip_blank_lines();
            has_begun = true;
            if (variable)
                read_items(field.variable, items, range_of(*variable), -1, &field == &node.fields.back());
            else if (!cursor_.take_word(field.constant))
                cursor_.refuse_as_not('\'' + field.constant + '\'');
        }
        if (has_begun || !cursor_.is_lenient || cursor_.at_line_end()) cursor_.take_line_end();
    }

    void read_grid(int index) {
        const Variable& variable = schema_.variables[index];
        const Shape shape = begin_array(index);
        const Interval range = range_of(variable);
        const Number rows = scope_->calculator.apply(Op::multiply, shape.layers, shape.rows);
        for (Number row = 0; row < rows && (shape.cols > 0 || !cursor_.is_lenient); ++row) {
            if (!holds_spaces(variable)) cursor_.skip_blank_lines();
            if (cursor_.at_end())
                cursor_.refuse(variable.name + " has " + counted(rows, "row") + ", but the file ends after " +
                               std::to_string(row));
            read_items(index, shape.cols, range, row, /*ends_line=*/true);
            cursor_.take_line_end();
        }
        scope_->note_change(index);
    }

    // `row` is negative for what is no grid.
    void read_items(int index, Number count, Interval range, Number row, bool ends_line) {
        const Variable& variable = schema_.variables[index];
        Column& column = scope_->input[index];
        const bool has_spaces = holds_spaces(variable);
        const std::size_t start = cursor_.offset();
        for (Number done = 0; done < count; ++done) {
            const std::size_t before = cursor_.offset();
            if (!has_spaces) cursor_.skip_blanks();
            if (cursor_.at_line_end()) {
                // Editors drop the spaces at the end of a line, even where those are cells.
                if (has_spaces && cursor_.is_lenient && ++turns_ < most_dropped_spaces) {
                    column.push(' ');
                    continue;
                }
                if (done > 0) refuse_length(index, start, count, row);
            }
            if (done > 0 && !variable.is_packed) {
                cursor_.move_to(before);
                cursor_.take_space(variable.noun);
            }
            column.push(take_item(variable, range));
        }
        if (!ends_line || variable.sizes.empty() || cursor_.at_line_end()) return;
        const std::string rest = cursor_.rest_of_line();
        if (variable.is_packed ? is_among(item_of(variable, cursor_.peek()), variable.choices)
                               : rest[0] == ' ' && rest.find_first_not_of(" \t\r") != std::string::npos)
            refuse_length(index, start, count, row);
    }

    [[noreturn]] void refuse_length(int index, std::size_t start, Number wanted, Number row) {
        const Variable& variable = schema_.variables[index];
        const std::size_t here = cursor_.offset();
        cursor_.move_to(start);
        const Number found = take_row(variable);
        cursor_.move_to(here);
        const bool looks_swapped = row == 0 && found > 1 && found == scope_->items(index).shape.rows;
        cursor_.refuse((row < 0 ? variable.name + " has " + counted(found, "item")
                                : "row " + std::to_string(row + 1) +
                                      (variable.name == "grid" ? "" : " of " + variable.name) + " has " +
                                      counted(found, "cell")) +
                       ", not " + std::to_string(wanted) +
                       (looks_swapped ? "; the numbers of rows and columns look swapped" : ""));
    }

    static Number item_of(const Variable& variable, unsigned char byte) {
        return variable.type == Type::number ? byte - '0' : byte;
    }

    Number take_number_within(const std::string& noun, Interval range) {
        const std::size_t start = cursor_.offset();
        const Number number = cursor_.take_number(noun);
        if (range.contains(number)) return number;
        cursor_.move_to(start);
        cursor_.refuse(noun + " is " + std::to_string(number) + ", but must be " + describe(range));
    }

    Number take_item(const Variable& variable, Interval range) {
        const std::size_t start = cursor_.offset();
        if (variable.type == Type::word) {
            for (const Interval run : variable.choices)
                for (Number word = run.lo; word <= run.hi; ++word)
                    if (cursor_.take_word(schema_.words[static_cast<std::size_t>(word)])) return word;
        } else if (variable.choices.empty()) {
            return take_number_within(variable.noun, range);
        } else if (variable.type == Type::number && !variable.is_packed) {
            const Number number = cursor_.take_number(variable.noun);
            if (is_among(number, variable.choices)) return number;
            cursor_.move_to(start);
            cursor_.refuse(variable.noun + " is " + std::to_string(number) + ", but must be one of " +
                           describe(schema_, variable.type, variable.choices));
        } else if (!cursor_.at_end() && is_among(item_of(variable, cursor_.peek()), variable.choices)) {
            return item_of(variable, cursor_.take());
        }
        cursor_.refuse_as_not(variable.noun + " (" + describe(schema_, variable.type, variable.choices) + ')');
    }

    static constexpr std::size_t most_dropped_spaces = std::size_t{1} << 26;

    const Schema& schema_;
    Cursor cursor_;
    Scope* scope_ = nullptr;
    std::size_t turns_ = 0;
};

}  // namespace tilesmith_schema

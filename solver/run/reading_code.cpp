#include "solver/run/reading_code.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "solver/base/text.hpp"

namespace tilesmith::run {
namespace {

using schema::Argument;
using schema::Node;
using schema::Op;
using schema::Passing;

class ReadingCode {
public:
    ReadingCode(const schema::Call& call, const Dialect& dialect)
        : call_(call), tree_(*call.tree), dialect_(dialect), spare_(static_cast<int>(tree_.variables.size())) {}

    std::string text() && {
        const schema::Boards& boards = tree_.boards;
        const auto read_board = [&] {
            read_block(tree_.lines);
            say("call()");
        };
        if (!boards.are_several()) {
            read_board();
        } else if (boards.ending == schema::Ending::counted) {
            take_line(spare_, /*is_packed=*/false);
            repeat(fmt::format("number({})", spare_), read_board);
        } else {
            repeat_until(boards.ending, boards.closing_line, read_board);
        }
        return std::string(trimmed(text_));
    }

private:
    using Body = std::function<void()>;

    void add_line(std::string_view line) {
        constexpr int step = 4;
        text_ += fmt::format("{:{}}{}\n", "", dialect_.indent + step * depth_, line);
    }

    template <class... Values>
    void say(fmt::format_string<Values...> statement, Values&&... values) {
        add_line(fmt::format(statement, std::forward<Values>(values)...).append(dialect_.statement_end));
    }

    void loop(const std::string& head, const Body& body) {
        add_line(head);
        ++depth_;
        body();
        --depth_;
        if (!dialect_.loop_end.empty()) add_line(dialect_.loop_end);
    }

    void repeat(const std::string& count, const Body& body) {
        loop(fmt::format(fmt::runtime(dialect_.counted_loop), depth_, count), body);
    }

    void repeat_until(schema::Ending ending, const std::string& line, const Body& body) {
        const Json closing = ending == schema::Ending::end_of_file ? "eof" : line;
        loop(fmt::format(fmt::runtime(dialect_.while_loop), fmt::format("continues({})", dump_json(closing))), body);
    }

    std::string formula(const schema::Expression& part) const {
        static const std::map<Op, char> signs{{Op::add, '+'},    {Op::subtract, '-'},  {Op::multiply, '*'},
                                              {Op::divide, '/'}, {Op::remainder, '%'}, {Op::power, '^'},
                                              {Op::lesser, '<'}, {Op::greater, '>'}};
        if (part.op == Op::name) return fmt::format("number({})", part.variable());
        if (part.op == Op::constant)
            return fmt::format("{}{}", part.number, std::in_range<int>(part.number) ? "" : dialect_.long_suffix);
        const std::string first = formula(part.operands.front());
        if (part.op == Op::absolute) return fmt::format("calculate('>', {0}, 0 - {0})", first);
        const std::string second = formula(part.operands.back());
        return part.op <= Op::multiply ? fmt::format("({} {} {})", first, signs.at(part.op), second)
                                       : fmt::format("calculate('{}', {}, {})", signs.at(part.op), first, second);
    }

    /// The places of the arguments that pass the test.
    std::vector<std::size_t> arguments_that(const std::function<bool(const Argument&)>& test) const {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < call_.arguments.size(); ++place)
            if (test(call_.arguments[place])) places.push_back(place);
        return places;
    }

    void in_lists(std::span<const std::size_t> places, const Body& body) {
        for (const std::size_t place : places) say("begin({})", place);
        body();
        for (const std::size_t place : places) say("end({})", place);
    }

    void take(int slot, std::string_view count, bool is_packed) {
        say(R"(take({}, {}, "{}"))", slot, count, is_packed ? "" : " ");
    }

    void take_line(int slot, bool is_packed) {
        say("advance()");
        take(slot, "REST", is_packed);
    }

    void put(std::size_t place, int slot, Passing passing, bool is_own_list) {
        constexpr std::array names{"NUMBERS", "STRINGS", "MIXED", "JOINED"};
        in_lists(std::span(&place, is_own_list && passing != Passing::joined ? 1 : 0),
                 [&] { say("put({}, {}, {})", place, slot, names.at(static_cast<std::size_t>(passing))); });
    }

    void read_block(const std::vector<Node>& nodes) {
        for (const Node& node : nodes) {
            if (node.kind != Node::Kind::repeat) {
                read_line(node);
                continue;
            }
            const auto read_turn = [&] { read_block(node.children); };
            in_lists(arguments_that([&](const Argument& each) { return each.is_in(node); }), [&] {
                node.ending == schema::Ending::counted
                    ? repeat(formula(tree_.variables[node.variable].least), read_turn)
                    : repeat_until(node.ending, node.closing_line, read_turn);
            });
        }
    }

    /// Long lists are read quickly, since their lines need not be taken apart.
    bool is_whole_line(const Argument& argument) const {
        const auto is_plain_number = [&](const schema::Field& field, int variable) {
            return field.variable == variable && !tree_.traits[variable].is_size &&
                   call_.passing(argument, variable) == Passing::numbers;
        };
        return argument.form == Argument::Form::line_string || argument.line->kind == Node::Kind::one_of ||
               (argument.form == Argument::Form::row &&
                std::ranges::equal(argument.line->fields, argument.variables, is_plain_number));
    }

    void read_line(const Node& line) {
        const int last = line.fields.empty() ? -1 : line.fields.back().variable;
        const bool is_grid = last >= 0 && tree_.variables[last].sizes.size() > 1;
        const auto is_here = [&](const Argument& each) { return each.line == &line; };
        const auto is_whole = [&](const Argument& each) { return is_here(each) && is_whole_line(each); };
        const auto is_grid_itself = [&](const Argument& each) { return is_grid && each.variables.front() == last; };
        const std::vector<std::size_t> in_parts = arguments_that(
            [&](const Argument& each) { return is_here(each) && !is_whole(each) && !is_grid_itself(each); });
        const auto is_size = [&](const schema::Field& field) {
            return field.variable >= 0 && tree_.traits[field.variable].is_size;
        };

        if (line.kind == Node::Kind::definition) {
            say("store({}, {})", line.variable, formula(tree_.variables[line.variable].least));
        } else if (is_grid) {
            read_rows(line, 0, arguments_that(is_grid_itself));
        } else {
            say("advance()");
            for (const std::size_t place : arguments_that(is_whole)) {
                const bool is_string = call_.arguments[place].form == Argument::Form::line_string;
                const bool is_text = call_.type_of(call_.arguments[place]).is_text();
                take(spare_, "REST", is_string);
                put(place, spare_, is_string ? Passing::joined : is_text ? Passing::mixed : Passing::numbers, true);
            }
            if (!in_parts.empty() || std::ranges::any_of(line.fields, is_size)) take_fields(line);
        }
        for (const std::size_t place : in_parts) put_variables(place);
    }

    void take_fields(const Node& line) {
        for (const schema::Field& field : line.fields) {
            if (field.variable < 0) {
                take(spare_, "1", /*is_packed=*/false);
            } else if (const schema::Variable& variable = tree_.variables[field.variable]; !variable.is_measured) {
                take(field.variable,
                     &field == &line.fields.back() ? "REST"
                     : variable.sizes.empty()      ? "1"
                                                   : formula(variable.sizes.front()),
                     variable.is_packed);
            }
        }
        for (const schema::Field& field : line.fields)
            if (field.variable >= 0 && tree_.variables[field.variable].is_measured)
                say("store({}, length({}))", field.variable, line.fields.back().variable);
    }

    void put_variables(std::size_t place) {
        const Argument& argument = call_.arguments[place];
        const bool is_row = argument.form == Argument::Form::row;
        in_lists(std::span(&place, is_row ? 1 : 0), [&] {
            for (const int variable : argument.variables)
                put(place, variable, call_.passing(argument, variable),
                    !is_row && !tree_.variables[variable].sizes.empty());
        });
    }

    void read_rows(const Node& line, std::size_t dimension, const std::vector<std::size_t>& places) {
        const int grid = line.fields.back().variable;
        const schema::Variable& variable = tree_.variables[grid];
        const schema::Expression& size = variable.sizes[dimension];
        const bool is_measured =
            size.op == Op::name && std::ranges::count(line.fields, size.variable(), &schema::Field::variable) > 0;
        if (dimension + 1 == variable.sizes.size()) {
            take_line(grid, variable.is_packed);
            if (is_measured) say("store({}, length({}))", size.variable(), grid);
            for (const std::size_t place : places) put(place, grid, call_.passing(call_.arguments[place], grid), true);
            return;
        }
        in_lists(places, [&] {
            if (!is_measured) return repeat(formula(size), [&] { read_rows(line, dimension + 1, places); });
            say("store({}, 0)", size.variable());
            repeat_until(schema::Ending::closing_line, "", [&] {
                say("store({0}, number({0}) + 1)", size.variable());
                read_rows(line, dimension + 1, places);
            });
        });
    }

    const schema::Call& call_;
    const schema::Tree& tree_;
    const Dialect& dialect_;
    int spare_;
    int depth_ = 0;
    std::string text_;
};

}  // namespace

std::string reading_code(const schema::Call& call, const Dialect& dialect) {
    return ReadingCode(call, dialect).text();
}

}  // namespace tilesmith::run

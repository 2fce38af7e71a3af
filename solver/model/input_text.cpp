#include "solver/model/input_text.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

#include "solver/base/text.hpp"
#include "solver/model/problem.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith {
namespace {

void append_board(const Instance& instance, std::string& text) {
    if (instance.text) {
        text += instance.text->bytes;
        return;
    }
    const Board& board = instance.board;
    constexpr std::size_t room_for_header = 32;
    if (text.empty()) text.reserve(board.area() + board.rows() + room_for_header);
    text.append(std::to_string(board.rows())).append(" ").append(std::to_string(board.cols())).push_back('\n');
    for (int row = 0; row < board.rows(); ++row) text.append(board.row(row)).push_back('\n');
}

template <class Instances>
std::string file_of(const InputFormat& format, const Instances& instances) {
    std::string text = schema::opening(format.tree->boards, instances.size());
    for (const Instance& instance : instances) append_board(instance, text);
    text += schema::closing(format.tree->boards);
    return text;
}

InputText::Part queries_in(const schema::WrittenInput& written, const schema::Node& list, std::size_t place) {
    const std::size_t closing = list.ending == schema::Ending::closing_line ? list.closing_line.size() + 1 : 0;
    return {written.starts[place], written.starts[place + 1] - written.starts[place] - closing};
}

}  // namespace

std::string input_text(FileView file) {
    return file_of(file.front().problem->input, file);
}

std::string input_text(const InputFormat& format, std::span<const Instance> instances) {
    return file_of(format, instances);
}

std::string input_text(const InputFormat& format, const Instance& instance) {
    return file_of(format, std::span(&instance, 1));
}

Board board_of(const schema::Variable& grid, const schema::Items& items) {
    const auto rows = static_cast<int>(items.shape.rows);
    const auto cols = static_cast<int>(items.shape.cols);
    if (grid.type != schema::Type::character && !grid.is_packed) {
        std::vector<Symbol> numbers(items.size());
        for (std::size_t index = 0; index < numbers.size(); ++index) numbers[index] = items[index];
        return Board::of_numbers(rows, cols, std::move(numbers));
    }
    const int offset = grid.type == schema::Type::number ? '0' : 0;
    std::string cells(items.size(), ' ');
    for (std::size_t index = 0; index < cells.size(); ++index) cells[index] = static_cast<char>(items[index] + offset);
    return {rows, cols, std::move(cells)};
}

Instance instance_of(const InputFormat& format, const schema::Input& input) {
    const schema::Tree& tree = *format.tree;
    if (format.is_plain())
        return board_of(tree.variables[*format.grid], {&input[*format.grid], 0, input[*format.grid].shapes.front()});
    schema::WrittenInput written = write(tree, input);
    InputText text;
    Board board;
    if (const auto first = std::ranges::find(written.grids, format.grid.value_or(-1), &schema::WrittenGrid::variable);
        first != written.grids.end()) {
        board = board_of(tree.variables[first->variable], first->items);
        text.grid = {first->start, first->end - first->start};
    }
    if (format.queries) text.queries = queries_in(written, tree.lines[*format.queries], *format.queries);
    text.extents.reserve(input.size());
    for (int variable = 0; variable < std::ssize(input); ++variable) {
        text.extents.push_back(schema::extent_of(input[variable]));
        if (!tree.is_single(variable)) text.items += std::ssize(input[variable]);
    }
    text.bytes = std::move(written.bytes);
    return {std::move(board), std::make_shared<const InputText>(std::move(text))};
}

Instance instance_of_bytes(std::string bytes) {
    const auto size = std::ssize(bytes);
    return {{}, std::make_shared<const InputText>(InputText{.bytes = std::move(bytes), .items = size})};
}

Instance instance_of_text(const InputFormat& format, std::string_view text) {
    if (!format.is_described()) return instance_of_bytes(std::string(text));
    text.remove_prefix(std::min(schema::opening(format.tree->boards, 1).size(), text.size()));
    text.remove_suffix(std::min(schema::closing(format.tree->boards).size(), text.size()));
    return instance_of(format, read_board(*format.tree, text));
}

schema::Input input_of(const InputFormat& format, const Instance& instance) {
    return instance.text ? read_board(*format.tree, instance.text->bytes)
                         : read_board(*format.tree, input_text(format, instance));
}

std::string values_besides_sides(const InputFormat& format, const Instance& instance) {
    std::string text;
    for (const int variable : format.values)
        if (!format.is_side(variable) && format.tree->traits[variable].axis == schema::Traits::Axis::none)
            text += fmt::format("{}{}", text.empty() ? "" : " ", instance.value(variable));
    return text;
}

std::string as_one_line(std::string_view text, std::size_t longest) {
    std::string line = abbreviated(trimmed(text), longest);
    std::ranges::replace(line, '\n', '/');
    return line;
}

std::vector<std::string_view> query_lines(const Instance& instance) {
    std::vector<std::string_view> lines = split_lines(instance.text ? instance.text->view(instance.text->queries) : "");
    lines.pop_back();
    return lines;
}

}  // namespace tilesmith

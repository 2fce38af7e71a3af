#include "solver/schema/text.hpp"

#include "solver/schema/assets/reader.hpp"
#include "solver/schema/trail.hpp"

namespace tilesmith::schema {
namespace {

void write_row(const Tree& tree, const Variable& variable, const Items& items, std::size_t first, std::string& text) {
    const std::size_t end = first + items.shape.cols;
    for (std::size_t index = first; index < end; ++index) {
        if (index > first && !variable.is_packed) text += ' ';
        if (variable.type == Type::word) {
            text += tree.words[items[index]];
        } else if (variable.type == Type::character || variable.is_packed) {
            text += static_cast<char>(items[index] + (variable.type == Type::number ? '0' : 0));
        } else {
            const fmt::format_int digits(items[index]);
            text.append(digits.data(), digits.size());
        }
    }
}

void write_grids(const Tree& tree, int variable, const Items& items, WrittenInput& written) {
    const Shape shape{1, items.shape.rows, items.shape.cols};
    for (Number layer = 0; layer < items.shape.layers; ++layer) {
        WrittenGrid grid{variable, {items.column, items.first + layer * shape.items(), shape}, written.bytes.size()};
        for (Number row = 0; row < shape.rows; ++row, written.bytes += '\n')
            write_row(tree, tree.variables[variable], grid.items, row * shape.cols, written.bytes);
        grid.end = written.bytes.size();
        written.grids.push_back(grid);
    }
}

void write_line(const Tree& tree, const Node& line, Trail& trail, WrittenInput& written) {
    std::string& text = written.bytes;
    const std::size_t start = text.size();
    for (const Field& field : line.fields) {
        if (field.variable < 0) {
            text.append(text.size() > start ? " " : "").append(field.constant);
            continue;
        }
        const Variable& variable = tree.variables[field.variable];
        const Items items = trail.take(field.variable);
        if (variable.is_measured) continue;
        if (variable.sizes.size() > 1) return write_grids(tree, field.variable, items, written);
        if (text.size() > start && items.size() > 0) text += ' ';
        write_row(tree, variable, items, 0, text);
    }
    text += '\n';
}

}  // namespace

WrittenInput write(const Tree& tree, const Input& input) {
    WrittenInput written;
    Trail trail(tree, input);
    for (const Node& node : tree.lines) {
        written.starts.push_back(written.bytes.size());
        trail.walk(node, [&](const Node& line) { write_line(tree, line, trail, written); });
    }
    written.starts.push_back(written.bytes.size());
    return written;
}

std::string opening(const Boards& boards, std::size_t count) {
    return boards.are_several() && boards.ending == Ending::counted ? fmt::format("{}\n", count) : "";
}

std::string closing(const Boards& boards) {
    return boards.are_several() && boards.ending == Ending::closing_line ? boards.closing_line + '\n' : "";
}

void read_file(const Tree& tree, std::string_view text, Leeway leeway, const std::function<void(Input)>& take) {
    Reader(tree, {text.data(), text.size(), leeway == Leeway::as_typed}).read_file(take);
}

Input read_board(const Tree& tree, std::string_view text, const std::string* answer) {
    Reader reader(tree, {text.data(), text.size(), false});
    reader.answer = answer;
    return reader.read_board();
}

}  // namespace tilesmith::schema

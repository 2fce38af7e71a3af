#include "solver/format/board_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "solver/base/error.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/record_json.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith {
namespace {

std::string line_of(const schema::Node& line, const BoardParts& parts, const InputFormat& format,
                    const std::string& place) {
    std::vector<std::string> words;
    for (const schema::Field& field : line.fields) {
        if (field.variable == format.grid) {
            for (const std::vector<std::string>& cells : parts.rows)
                words.push_back(fmt::to_string(fmt::join(cells, has_spaced_cells(format) ? " " : "")));
            return fmt::format("{}\n", fmt::join(words, "\n"));
        }
        if (field.variable < 0) {
            words.push_back(field.constant);
            continue;
        }
        const schema::Variable& variable = format.tree->variables[field.variable];
        if (variable.is_measured) continue;
        if (!format.tree->is_single(field.variable))
            throw InputError("{}: the input has {} too, so give its whole text", place, variable.name);
        if (parts.values.contains(variable.name))
            words.push_back(parts.values.at(variable.name));
        else if (format.tree->traits[field.variable].widest.is_point())
            words.push_back(spell(*format.tree, variable.type, format.tree->traits[field.variable].widest.lo));
        else
            throw InputError(R"({}: "values" must give '{}')", place, variable.name);
    }
    return fmt::format("{}\n", fmt::join(words, " "));
}

}  // namespace

std::vector<std::string> split_cells(std::string_view row, const InputFormat& format) {
    const bool is_spaced = has_spaced_cells(format);
    const bool is_parted =
        format.alphabet.has_numbers ||
        (is_spaced && row.find_first_of(", ") != std::string_view::npos && !format.alphabet.allows(','));
    std::vector<std::string> cells;
    std::string spaced(row);
    if (!is_parted) {
        // Commas that are cells stand at every other place, with the separators between them.
        const bool has_separators = is_spaced && format.alphabet.allows(',') && row.size() % 2 == 1;
        for (std::size_t place = 0; place < row.size(); place += has_separators ? 2 : 1)
            cells.emplace_back(1, row[place]);
        return cells;
    }
    std::ranges::replace(spaced, ',', ' ');
    for (std::string_view rest = spaced, cell; !(cell = take_token(rest)).empty();) cells.emplace_back(cell);
    return cells;
}

Instance instance_of_parts(BoardParts parts, const InputFormat& format, const std::string& place) {
    const schema::Tree& tree = *format.tree;
    if (!format.grid) throw InputError("{}: the input has no grid, so give its whole text", place);
    const auto is_odd = [&](const std::vector<std::string>& row) { return row.size() != parts.rows.front().size(); };
    if (parts.rows.empty() || parts.rows.front().empty() || std::ranges::any_of(parts.rows, is_odd))
        throw InputError("{}: the board must have rows of one length", place);
    if (!format.queries && !parts.queries.empty()) throw InputError("{}: this problem has no queries", place);
    const auto state = [&](const schema::Expression& size, std::size_t value) {
        if (size.op == schema::Op::name) parts.values[tree.variables[size.variable()].name] = std::to_string(value);
    };
    state(format.side(&Size::rows), parts.rows.size());
    state(format.side(&Size::cols), parts.rows.front().size());
    if (format.queries && tree.lines[*format.queries].ending == schema::Ending::counted)
        state(tree.variables[tree.lines[*format.queries].variable].least, parts.queries.size());

    std::string text;
    for (std::size_t index = 0; index < tree.lines.size(); ++index) {
        const schema::Node& node = tree.lines[index];
        if (node.kind == schema::Node::Kind::line) {
            text += line_of(node, parts, format, place);
        } else if (index == format.queries) {
            for (const std::string& query : parts.queries) text += query + '\n';
            if (node.ending == schema::Ending::closing_line) text += node.closing_line + '\n';
        } else if (node.kind != schema::Node::Kind::definition) {
            throw InputError("{}: the input has further lists, so give its whole text", place);
        }
    }
    try {
        return instance_of(format, read_board(tree, text));
    } catch (const schema::Violation& violation) {
        throw InputError("{}: as a file, line {}: {}", place, violation.line, violation.cause);
    }
}

}  // namespace tilesmith

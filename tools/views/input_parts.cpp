#include "tools/views/input_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "solver/base/text.hpp"
#include "solver/model/input_text.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith {

std::vector<InputPart> parts_of(const Record& record, std::size_t most_grids) {
    const InputFormat& format = record.problem->input;
    if (!record.text) return {{.board = record.board, .alphabet = format.alphabet}};
    const std::string_view text = record.text->bytes;
    std::vector<InputPart> parts;
    std::size_t done = 0;
    std::int64_t line = schema::opening(format.tree->boards, 1).empty() ? 1 : 2;
    const auto add_lines_up_to = [&](std::size_t end, bool are_queries = false) {
        if (end <= done) return;
        const std::size_t last = text[end - 1] == '\n' ? end - 1 : end;
        parts.push_back({line, split_lines(text.substr(done, last - done)), are_queries});
        line += std::ssize(parts.back().lines);
        done = end;
    };
    const schema::Input input = format.grid ? input_of(format, record) : schema::Input{};
    for (const schema::WrittenGrid& grid :
         format.grid ? write(*format.tree, input).grids : std::vector<schema::WrittenGrid>{}) {
        if (grid.items.size() == 0 || most_grids == 0) continue;
        --most_grids;
        add_lines_up_to(grid.start);
        const schema::Variable& cells = format.tree->variables[grid.variable];
        parts.push_back(
            {.first_line = line,
             .name = cells.name,
             .board = board_of(cells, grid.items),
             .alphabet = grid.variable == format.grid ? format.alphabet : alphabet_of(*format.tree, grid.variable)});
        line += grid.items.shape.rows;
        done = grid.end;
    }
    if (const InputText::Part queries = record.text->queries; queries.size > 0) {
        add_lines_up_to(queries.start);
        add_lines_up_to(queries.start + queries.size, /*are_queries=*/true);
    }
    add_lines_up_to(text.size());
    return parts;
}

std::vector<std::string> numbered_lines(const InputPart& part, std::size_t most, std::size_t width) {
    std::vector<std::string> lines;
    for (const std::string_view line : std::span(part.lines).first(std::min(part.lines.size(), most)))
        lines.push_back(
            fmt::format("{:>4}  {}", part.first_line + std::ssize(lines), printable(abbreviated(line, width))));
    if (part.lines.size() > most)
        lines.push_back(
            fmt::format("      … and {}", counted(std::ssize(part.lines) - std::ssize(lines), "more line")));
    return lines;
}

}  // namespace tilesmith

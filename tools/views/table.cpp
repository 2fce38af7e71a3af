#include "tools/views/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

std::string cut_to_width(std::string_view text, std::size_t width) {
    if (display_width(text) <= width) return std::string(text);
    std::size_t end = 0;
    for (std::size_t next = 0; display_width(text.substr(0, next)) < width;
         next += first_character(text.substr(next)).bytes.size())
        end = next;
    return std::string(text.substr(0, end)) + "…";
}

}  // namespace

Table::Table(std::vector<std::string> headings) : headings_(std::move(headings)), numeric_(headings_.size(), true) {
    for (std::string& heading : headings_) {
        heading = printable(heading);
        widths_.push_back(display_width(heading));
    }
}

void Table::add(std::vector<std::string> cells) {
    cells.resize(headings_.size());
    for (std::size_t column = 0; column < cells.size(); ++column) {
        std::string& cell = cells[column];
        cell = printable(cell);
        widths_[column] = std::max(widths_[column], display_width(cell));
        if (cell.find_first_not_of("0123456789.-%") != std::string::npos) numeric_[column] = false;
    }
    rows_.push_back(std::move(cells));
}

std::string Table::render(bool colour, int width) {
    const Layout layout = width > 0 ? layout_within(width) : Layout{widths_};
    std::string text;
    if (!std::exchange(headed_, true))
        text = colour ? fmt::format("\x1b[1m{}\x1b[0m\n", render_row(headings_, layout))
                      : render_row(headings_, layout) + '\n';
    for (const auto& row : rows_) text += render_row(row, layout) + '\n';
    rows_.clear();
    return text;
}

Table::Layout Table::layout_within(std::size_t width) const {
    Layout layout{widths_};
    const auto fits = [&] {
        std::size_t used = 0;
        for (const std::size_t each : layout.widths) used += each > 0 ? each + layout.gap : 0;
        return used <= width + layout.gap;
    };
    const auto cut_texts_to = [&](std::size_t shortest, std::size_t columns) {
        for (std::size_t most = std::ranges::max(layout.widths); most >= shortest && !fits(); --most)
            for (std::size_t column = 0; column < columns; ++column)
                if (!numeric_[column]) layout.widths[column] = std::min(layout.widths[column], most);
    };
    // The start of an id still names its board, and that of a sentence still says something.
    constexpr std::size_t roomy_text = 24;
    constexpr std::size_t shortest_text = 9;
    cut_texts_to(roomy_text, widths_.size());
    if (!fits()) layout.gap = 1;
    // A text in the last column is what a row is about, as a case's purpose is.
    const std::size_t less_wanted = widths_.size() - (numeric_.back() ? 0 : 1);
    cut_texts_to(shortest_text, less_wanted);
    for (std::size_t column = less_wanted; column > 1 && !fits(); --column) layout.widths[column - 1] = 0;
    return layout;
}

std::string Table::render_row(const std::vector<std::string>& cells, const Layout& layout) const {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::size_t width = layout.widths[column];
        if (width == 0 && widths_[column] > 0) continue;
        const std::string cell = cut_to_width(cells[column], width);
        const std::string padding(width - display_width(cell), ' ');
        line += numeric_[column] ? padding + cell : cell + padding;
        line.append(layout.gap, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
}

}  // namespace tilesmith

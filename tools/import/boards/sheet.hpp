#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/import/boards/collector.hpp"
#include "tools/import/boards/lines.hpp"

namespace tilesmith::input {

/// A table with a header and one board per row: CSV, tab-separated or Markdown.
class SheetReader {
public:
    SheetReader(Lines& lines, Collector& collector) : lines_(lines), collector_(collector) {}

    /// Reads the next line if it is a header, or a row under the last header; returns whether it was.
    bool read();

private:
    using Cells = std::vector<std::string>;

    /// Which column holds what.
    struct Header {
        char delimiter = ',';
        std::size_t width = 0;
        std::map<Field, std::size_t> fields;
        std::optional<std::size_t> game;
        std::map<std::string, std::size_t> rules;
        /// The names of the other columns.
        std::map<std::size_t, std::string> unused;
    };

    bool heads_one_column(const Line& line);
    std::optional<Header> parse_header(const Line& line, char delimiter) const;
    /// Takes a row's lines; a quoted cell may have several.
    Cells take_cells();
    /// Whether a row is a comment, a note or a total, which has words or nothing in place of a board.
    bool is_remark(const Cells& cells, const std::string& board, const std::string& rows) const;
    void state_row(const Cells& cells, std::int64_t line);
    void state_game(const Cells& cells, std::int64_t line);

    Lines& lines_;
    Collector& collector_;
    std::optional<Header> header_;
};

}  // namespace tilesmith::input

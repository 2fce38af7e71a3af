#pragma once

#include <string>
#include <vector>

#include "solver/base/text.hpp"
#include "tools/import/boards/board_counts.hpp"
#include "tools/import/boards/collector.hpp"
#include "tools/import/boards/lines.hpp"

namespace tilesmith::input {

/// Judge text as people type it: one row per line, with or without a size line, among titles and answers.
class GridReader {
public:
    GridReader(Lines& lines, Collector& collector, BoardCounts& counts)
        : lines_(lines), collector_(collector), cell_reader_(collector.cell_reader()), counts_(counts) {}

    /// Reads from the next line on, if that is a blank line, a size, a row or a bare answer; returns whether it was.
    bool read();
    /// Passes a line that no form takes. It is a title, unless it could as well be the first row of the next board.
    void skip_title();

private:
    /// The line's numbers, if it has nothing else.
    std::vector<std::string> numbers_in(const Line* line) const;
    bool is_size_line(const Line* line) const { return numbers_in(line).size() == 2; }
    bool is_size_on_two_lines(std::size_t ahead);
    bool is_row(const Line* line) const;
    bool could_be_row(const Line& line, const Line& neighbour) const;
    bool awaits_rows() const;
    bool awaits_answer() const;
    std::size_t width_of(const Line& line) const { return count_characters(cell_reader_.cells_of(line.text)); }
    const Line* next_filled_line(std::size_t ahead);

    bool read_count(const Line& line);
    bool read_numbers(const Line& line);
    bool read_labelled_answer(const Line& line);
    bool read_lists_of_cells();
    bool read_sized_rows();
    void read_surplus_rows(const Line& last);
    bool read_lone_word(const Line& line);
    bool heads_a_board(const Line& line);
    void read_unsized_rows();
    void take_row();
    void fail_as_ambiguous(const Line& line);

    Lines& lines_;
    Collector& collector_;
    const CellReader& cell_reader_;
    BoardCounts& counts_;
};

}  // namespace tilesmith::input

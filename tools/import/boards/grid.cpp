#include "tools/import/boards/grid.hpp"

#include <algorithm>

namespace tilesmith::input {
namespace {

/// Nothing but separators, or a Markdown fence.
bool is_blank(const Line& line) {
    return stripped(line.text, separators).empty() || line.text.starts_with("```");
}

/// The rule under the first row of a Markdown table.
bool is_table_rule(const Line& line) {
    return has_any(line.text, "|") && stripped(line.text, "|-: ").empty();
}

/// One row as Python prints it: "['C', 'C', 'B']".
bool is_list_of_cells(const Line* line) {
    if (line == nullptr || !is_one_of(line->text[0], "[{") || !has_any(line->text, "]}")) return false;
    const auto words = words_of(stripped(std::string_view(line->text).substr(1), "]},"));
    return words.size() > 1 &&
           std::ranges::all_of(words, [](std::string_view word) { return word.size() == 1 && !has_any(word, "[]{}"); });
}

std::string_view comment_of(std::string_view text) {
    return text.substr(std::min({text.find('#'), text.find("//"), text.size()}));
}

bool has_lower_case(const Line& line) {
    return std::ranges::any_of(line.text, is_lower);
}

}  // namespace

bool GridReader::read() {
    const Line& line = *lines_.peek();
    if (is_blank(line)) {
        // A fence may name a language.
        if (words_of(line.text).size() > 1 || !has_lower_case(line)) collector_.pass_over(line.text, line.number);
        lines_.skip();
        return true;
    }
    if (awaits_rows() && read_sized_rows()) return true;
    if (read_labelled_answer(line) || read_numbers(line) || read_lists_of_cells()) return true;
    if (!cell_reader_.resembles_row(line.text)) return false;

    const Line* const next = lines_.peek(1);
    if (is_row(&line)) {
        if (is_row(next) || (next && could_be_row(*next, line)) || !read_lone_word(line)) read_unsized_rows();
        return true;
    }
    // Rows that were typed on a phone, whose keyboard begins every line with a capital.
    if (!next || !is_capitalised(line.text) || is_heading(line.text) || !is_capitalised(next->text) ||
        !could_be_row(*next, line))
        return false;
    read_unsized_rows();
    return true;
}

void GridReader::skip_title() {
    const Line& line = *lines_.peek();
    const Line* const next = lines_.peek(1);
    // Rows may all look like headings, as two of "END." do.
    const bool begins_rows = next && could_be_row(line, *next) &&
                             (is_row(next) || (is_heading(line.text) && is_heading(next->text) &&
                                               could_be_row(*next, line) && !is_size_line(next_filled_line(2))));
    if (!awaits_rows() && begins_rows) {
        collector_.begin_board();
        fail_as_ambiguous(line);
    } else {
        collector_.pass_over(line.text, line.number);
    }
    lines_.skip();
}

std::vector<std::string> GridReader::numbers_in(const Line* line) const {
    if (line == nullptr || !has_any(line->text, "0123456789")) return {};
    const std::string_view text = line->text;
    auto words = words_of(text.substr(0, text.size() - comment_of(text).size()),
                          cell_reader_.has_digits() ? " \t,;|\"'()" : " \t,;|\"'()xX");
    if (words.size() == 3 && words[1] == "x") words.erase(words.begin() + 1);
    if (!std::ranges::all_of(words, is_number)) return {};
    return {words.begin(), words.end()};
}

bool GridReader::is_size_on_two_lines(std::size_t ahead) {
    if (numbers_in(lines_.peek(ahead)).size() != 1) return false;
    const auto cols = numbers_in(lines_.peek(ahead + 1));
    if (cols.size() != 1) return false;
    const Line* const first_row = next_filled_line(ahead + 2);
    if (!cell_reader_.has_digits()) return numbers_in(first_row).empty();
    // Two rows of digits are a size only if the next line bears that out.
    return first_row && (std::to_string(width_of(*first_row)) == cols[0] || has_any(first_row->text, "[{"));
}

bool GridReader::is_row(const Line* line) const {
    return line && cell_reader_.resembles_row(line->text) && !is_capitalised(line->text) && !is_heading(line->text) &&
           !is_blank(*line) && !is_size_line(line);
}

bool GridReader::could_be_row(const Line& line, const Line& neighbour) const {
    if (is_blank(line) || has_any(line.text, ":=[{") || line.text.starts_with("# ") || line.text.starts_with("//"))
        return false;
    const std::size_t width = width_of(neighbour);
    if (is_heading(line.text))
        return cell_reader_.are_cells(line.text) && line.text.size() == width && !is_capitalised(line.text) &&
               has_lower_case(line) == has_lower_case(neighbour);
    if (std::ranges::none_of(line.text, [&](char character) { return cell_reader_.is_cell(character); })) return false;
    const std::string_view first_word = words_of(line.text).front();
    return width_of(line) == width || (first_word.size() == width && cell_reader_.are_cells(first_word) &&
                                       std::ranges::none_of(first_word, is_lower));
}

bool GridReader::awaits_rows() const {
    const Draft& draft = collector_.draft();
    return draft.rows && draft.cols && !draft.grid;
}

bool GridReader::awaits_answer() const {
    return collector_.draft().grid && !collector_.draft().answer;
}

const Line* GridReader::next_filled_line(std::size_t ahead) {
    constexpr std::size_t farthest = 100;  // Lines that are looked at stay in memory.
    while (ahead < farthest && lines_.peek(ahead) && is_blank(*lines_.peek(ahead))) ++ahead;
    return lines_.peek(ahead);
}

bool GridReader::read_count(const Line& line) {
    const auto numbers = numbers_in(&line);
    const auto number = numbers.size() == 1 ? whole_number(numbers[0]) : std::nullopt;
    if (!number || is_row(lines_.peek(1))) return false;
    const Line* const next = next_filled_line(1);
    const bool precedes_board = next && (!numbers_in(next).empty() || is_row(next) || has_any(next->text, "[{") ||
                                         (is_heading(next->text) && lines_.peek(next->number - line.number + 1)));
    return counts_.take(*number, line.number, precedes_board);
}

bool GridReader::read_numbers(const Line& line) {
    const auto numbers = numbers_in(&line);
    if (numbers.empty()) return false;
    if (numbers.size() == 2 || is_size_on_two_lines(0)) {
        collector_.pass_over(comment_of(line.text), line.number);
        if (numbers.size() != 2) collector_.pass_over(comment_of(lines_.peek(1)->text), line.number + 1);
        collector_.begin_board();
        collector_.state_size(numbers[0], numbers.size() == 2 ? numbers[1] : numbers_in(lines_.peek(1))[0],
                              line.number);
        lines_.skip(numbers.size() == 2 ? 1 : 2);
        return true;
    }
    const bool is_answer = awaits_answer() && resembles_answer(line.text, collector_.problem());
    // Where digits are tiles, spaced numbers are a row, unless they stand before a size line, or alone after a board
    // that has all its rows.
    const bool is_count =
        numbers.size() == 1 && (!cell_reader_.has_digits() || is_size_line(next_filled_line(1))) && read_count(line);
    if (!is_count && cell_reader_.has_digits() && !(is_answer && collector_.draft().rows && !is_row(lines_.peek(1))))
        return false;

    if (is_count) {
        collector_.pass_over(comment_of(line.text), line.number);
    } else if (is_answer) {
        collector_.state(Field::answer, line.text, line.number);
    } else {
        collector_.begin_board();
        collector_.fail(line.number, fmt::format("a size line has two numbers, m and n, not '{}'", excerpt(line.text)));
    }
    lines_.skip();
    return true;
}

bool GridReader::read_labelled_answer(const Line& line) {
    if (!awaits_answer()) return false;
    const auto is_label = [](std::string_view text) {
        return field_named(stripped(text, "0123456789 :[]#/")) == Field::answer;
    };
    const std::string_view text = line.text;
    const std::size_t sign = text.find_last_of(":=>");
    // "Output 1" is a heading if an answer follows it.
    if (is_label(text) && (sign == std::string_view::npos || sign + 1 == text.size())) {
        const Line* const below = next_filled_line(1);
        // "RESULT" may be the first row of a board.
        if (below && resembles_answer(below->text, collector_.problem()) &&
            !(is_row(&line) && width_of(line) == width_of(*below))) {
            collector_.state(Field::answer, stripped(below->text, separators), below->number);
            lines_.skip(below->number - line.number + 1);
            return true;
        }
    }
    const std::size_t gap = sign != std::string_view::npos ? sign : text.rfind(' ');
    if (gap == std::string_view::npos) return false;
    const std::string_view label = stripped(text.substr(0, gap), "=- ");
    const std::string_view value = stripped(text.substr(gap + 1), separators);
    if (!(is_label(label) || (label.empty() && gap > 0)) || !resembles_answer(value, collector_.problem()))
        return false;
    collector_.state(Field::answer, value, line.number);
    lines_.skip();
    return true;
}

bool GridReader::read_lists_of_cells() {
    if (!is_list_of_cells(lines_.peek()) || !is_list_of_cells(lines_.peek(1))) return false;
    collector_.state_rows({}, lines_.next_number(), Given::as_lines);
    while (is_list_of_cells(lines_.peek())) take_row();
    collector_.close_rows();
    return true;
}

bool GridReader::read_sized_rows() {
    const std::size_t rows = *collector_.draft().rows;
    const std::size_t cols = *collector_.draft().cols;
    const auto belongs = [&](const Line& line) {
        if (width_of(line) != cols) return is_row(&line);
        // Brackets around each row, or a size line that happens to have as many characters.
        if (has_any(line.text, "[{")) return cols > 1 && words_of(line.text, " \t,\"'[]{}").size() == cols;
        if (is_size_line(&line)) return cell_reader_.has_digits() && cols == 2;
        return !has_any(line.text, ":=") && !(is_heading(line.text) && is_capitalised(line.text));
    };
    if (!belongs(*lines_.peek())) return false;

    collector_.state_rows({}, lines_.next_number(), Given::as_lines);
    while (const Line* const line = lines_.peek()) {
        if (is_blank(*line) || is_table_rule(*line)) {
            collector_.pass_over(line->text, line->number);
            lines_.skip();
        } else if (!belongs(*line)) {
            break;
        } else if (collector_.draft().grid->size() + 1 < rows) {
            take_row();
        } else {
            const Line last = *line;
            take_row();
            read_surplus_rows(last);
            break;
        }
    }
    collector_.close_rows();
    return true;
}

void GridReader::read_surplus_rows(const Line& last) {
    while (const Line* const line = lines_.peek()) {
        if (is_size_line(line) || is_size_on_two_lines(0)) return;
        const bool fits = width_of(*line) == width_of(last);
        if (!is_row(line) && !(fits && cell_reader_.resembles_row(line->text) && could_be_row(*line, last))) return;
        const bool in_other_case = has_lower_case(*line) != has_lower_case(last);
        if (!fits && (in_other_case || resembles_answer(line->text, collector_.problem()))) return;
        take_row();
    }
}

/// A word on its own may be a board of one row, the answer to the board before, or the title of the next.
bool GridReader::read_lone_word(const Line& line) {
    const std::string cells = cell_reader_.cells_of(line.text);
    const Board board(1, static_cast<int>(cells.size()), cells);
    if (!collector_.options().problem->find_flaw(board, largest_side)) return false;

    if (awaits_answer() && resembles_answer(line.text, collector_.problem()))
        collector_.state(Field::answer, stripped(line.text, separators), line.number);
    else if (!heads_a_board(line))
        return false;
    else if (!read_count(line))
        collector_.pass_over(line.text, line.number);
    lines_.skip();
    return true;
}

bool GridReader::heads_a_board(const Line& line) {
    const Line* const next = next_filled_line(1);
    if (next == nullptr || is_table_rule(*next)) return false;
    if (is_size_line(next) || is_size_on_two_lines(next->number - line.number)) return true;
    if (words_of(line.text).size() > 1) return false;
    if (!is_row(next)) return has_any(next->text, ",;\t|[{=");
    // Above bare rows, only a file's first line can be a title, and only where no board has a single row.
    return !collector_.has_seen_board() && collector_.problem().sides().lo > 1 &&
           is_row(lines_.peek(next->number - line.number + 1));
}

void GridReader::read_unsized_rows() {
    const Line first = *lines_.peek();
    collector_.state_rows({}, first.number, Given::as_lines);
    take_row();
    while (const Line* const line = lines_.peek()) {
        const bool fits = could_be_row(*line, first);
        if (is_table_rule(*line)) {
            lines_.skip();
        } else if (is_row(line) || (fits && cell_reader_.resembles_row(line->text) &&
                                    is_capitalised(line->text) == is_capitalised(first.text))) {
            take_row();
        } else if (fits) {
            fail_as_ambiguous(*line);
            lines_.skip();
        } else {
            break;
        }
    }
    collector_.close_rows();
}

void GridReader::take_row() {
    const Line& line = *lines_.peek();
    if (!cell_reader_.are_cells(line.text) && has_gap(line.text))
        collector_.fail(line.number, "a cell of this row is left empty; every cell needs its character");
    collector_.add_row({cell_reader_.cells_of(line.text), line.number});
    lines_.skip();
}

void GridReader::fail_as_ambiguous(const Line& line) {
    collector_.fail(line.number, fmt::format("'{}' could be a row or a title; give the board a size line, 'm n'",
                                             excerpt(line.text)));
}

}  // namespace tilesmith::input

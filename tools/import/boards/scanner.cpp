#include "tools/import/boards/scanner.hpp"

#include <algorithm>

#include "solver/base/text.hpp"

namespace tilesmith::input {
namespace {

/// A run of these is one quote, which covers CSV's doubled quotes and a string's escaped ones.
constexpr std::string_view quote_marks = "\"'`\\";

bool is_word_character(char character) {
    return is_digit(character) || is_letter(character) || is_one_of(character, "_.*+-") || !is_ascii(character);
}

}  // namespace

Scanner::Scanner(std::string text, std::int64_t line, Collector& collector, std::function<const std::string*()> more)
    : text_(std::move(text)), at_{0, line}, collector_(collector), more_(std::move(more)) {}

std::string_view Scanner::rest_of_line() const {
    const std::string_view rest = std::string_view(text_).substr(at_.offset);
    return rest.substr(0, rest.find('\n'));
}

void Scanner::skip_any(std::string_view set) {
    while (is_one_of(peek(), set)) advance();
}

std::string Scanner::word() {
    const std::size_t start = at_.offset;
    while (is_word_character(peek())) advance();
    return text_.substr(start, at_.offset - start);
}

std::optional<std::string> Scanner::quoted() {
    const std::string_view opening = std::string_view(text_).substr(at_.offset, 2);
    if (!is_one_of(peek(), quote_marks) || !has_any(opening, "\"'`")) return std::nullopt;
    const std::size_t start = text_.find_first_not_of(quote_marks, at_.offset);
    const std::size_t stop = text_.find_first_of("\"'`\n", start);
    if (stop == std::string::npos || text_[stop] == '\n') return std::nullopt;
    at_.offset = stop;
    skip_any(quote_marks);
    return std::string(stripped(std::string_view(text_).substr(start, stop - start), "\\"));
}

std::optional<Rows> Scanner::list_of_rows(bool expected) {
    const Position start = at_;
    const bool is_call = peek() == '(';
    const bool is_index = peek() == '[' && is_word_character(previous());
    List list;
    const bool closed = read_list(list, /*is_inner=*/false);
    // What has begun as a board is never passed over in silence.
    const auto width = [&](std::size_t row) { return row < list.rows.size() ? list.rows[row].cells.size() : 0; };
    const bool has_begun = list.has_quotes ? list.rows.size() > 1 || list.is_cut_short
                                           : width(0) > 1 && width(1) == width(0) && is_upper(text_[start.offset + 1]);
    if (!closed && !is_call && !is_index && !list.rows.empty() && (has_begun || expected))
        throw InputError(
            "{}: the list of rows that begins here {}", collector_.place(start.line),
            list.is_cut_short ? "is not closed" : fmt::format("breaks off at '{}'", excerpt(rest_of_line())));

    const bool is_sure = list.has_quotes && !is_call;
    const bool is_likely = (list.has_quotes || !is_call) && (expected || list.rows.size() > 1);
    if (closed && !list.rows.empty() && !is_index && (is_sure || is_likely)) {
        for (const Row& comment : list.comments) collector_.pass_over(comment.cells, comment.line);
        return std::move(list.rows);
    }
    at_ = start;
    return std::nullopt;
}

bool Scanner::read_list(List& list, bool is_inner) {
    advance();
    while (skip_to_element(list)) {
        if (is_one_of(peek(), "]})")) {
            advance();
            return true;
        }
        if (!read_element(list, is_inner)) return false;
        if (list.rows.size() > largest_side) return true;  // The collector refuses it.
    }
    list.is_cut_short = true;
    return false;
}

bool Scanner::read_element(List& list, bool is_inner) {
    const CellReader& cell_reader = collector_.cell_reader();
    const std::int64_t line = at_.line;
    if (is_one_of(peek(), "[{(")) {
        List cells;
        if (is_inner || !read_list(cells, /*is_inner=*/true)) return false;
        list.has_quotes |= cells.has_quotes;
        std::ranges::move(cells.comments, std::back_inserter(list.comments));
        list.rows.push_back({{}, line});
        for (const Row& cell : cells.rows) list.rows.back().cells += cell.cells;
        return true;
    }
    const std::optional<std::string> string = quoted();
    const std::string text = string ? *string : word();
    // Among quoted rows, a bare word is a row that lost a quote; the checks on the board will say what is wrong.
    if (!string && !(list.has_quotes && !list.rows.empty() ? !text.empty() : cell_reader.resembles_row(text)))
        return false;
    list.has_quotes |= string.has_value();
    list.rows.push_back({cell_reader.cells_of(text), line});
    return !is_inner || count_characters(text) == 1;
}

bool Scanner::skip_to_element(List& list) {
    for (;;) {
        skip_any(" \t\r,;");
        if (at_comment()) {
            list.comments.push_back({std::string(rest_of_line()), at_.line});
            advance(rest_of_line().size());
        }
        if (peek() != '\n') return true;
        if (at_.offset == text_.size()) {
            const std::string* const line = more_ ? more_() : nullptr;
            if (line == nullptr) return false;
            text_ += '\n' + *line;
        }
        advance();
        if (more_) ++at_.line;
    }
}

void state_board_text(const std::string& text, std::int64_t line, Collector& collector) {
    const CellReader& cell_reader = collector.cell_reader();
    if (const std::size_t bracket = text.find_first_of("[{"); bracket != std::string::npos) {
        const auto size = words_of(std::string_view(text).substr(0, bracket));
        if (size.size() == 2 && is_number(size[0]))
            collector.state_size(size[0], size[1], line);
        else
            collector.pass_over(text.substr(0, bracket), line);
        Scanner scanner(text.substr(bracket), line, collector);
        auto rows = scanner.list_of_rows(/*expected=*/true);
        if (!rows) throw InputError("{}: '{}' is not a list of rows", collector.place(line), excerpt(text));
        collector.pass_over(text.substr(bracket + scanner.position().offset), line);
        collector.state_rows(std::move(*rows), line);
        return;
    }
    const bool has_lines = has_any(text, "\r\n/");
    auto pieces = words_of(text, has_lines ? "\r\n/" : separators);
    const auto size = has_lines && !pieces.empty() ? words_of(pieces[0]) : pieces;
    if ((has_lines ? size.size() == 2 : size.size() > 2 && !cell_reader.has_digits()) && is_number(size[0]) &&
        is_number(size[1])) {
        collector.state_size(size[0], size[1], line);
        pieces.erase(pieces.begin(), pieces.begin() + (has_lines ? 1 : 2));
    }
    Rows rows;
    for (const std::string_view piece : pieces)
        if (std::string cells = cell_reader.cells_of(piece); !cells.empty()) rows.push_back({std::move(cells), line});
    collector.state_rows(std::move(rows), line);
}

}  // namespace tilesmith::input

#include "tools/import/boards/sheet.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "tools/import/boards/scanner.hpp"
#include "tools/import/boards/unused_text.hpp"

namespace tilesmith::input {
namespace {

/// As many as a spreadsheet has.
constexpr std::size_t most_columns = 1 << 14;

/// Cuts a row at its delimiters, except within a cell's quotes and within the brackets of the board's list.
class CellSplitter {
public:
    CellSplitter(char delimiter, std::optional<std::size_t> board_column)
        : delimiter_(delimiter), board_column_(board_column) {}

    void add_line(std::string_view line) {
        if (is_open()) cells_.back() += '\n';
        if (delimiter_ == '|') line = stripped(line, " \t");
        if (delimiter_ == '|' && line.starts_with('|')) line.remove_prefix(1);
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (!in_quotes_)
                add_unquoted(line[index]);
            else if (line[index] == '"' && line.substr(index, 2) != "\"\"")
                in_quotes_ = false;
            else
                cells_.back() += line[index] == '"' ? line[++index] : line[index];
        }
    }

    bool is_open() const { return in_quotes_; }
    std::vector<std::string> take_cells() { return std::move(cells_); }

private:
    void add_unquoted(char character) {
        const bool in_board = cells_.size() - 1 == board_column_;
        if (in_board && is_one_of(character, "[{")) ++depth_;
        if (in_board && is_one_of(character, "]}")) --depth_;
        if (character == delimiter_ && depth_ <= 0 && cells_.size() < most_columns)
            cells_.emplace_back();
        else if (character == '"' && cells_.back().empty())
            in_quotes_ = true;
        else if (!(character == ' ' && cells_.back().empty()) && !(character == '\\' && delimiter_ == '|'))
            cells_.back() += character;
    }

    char delimiter_;
    std::optional<std::size_t> board_column_;
    std::vector<std::string> cells_{1};
    bool in_quotes_ = false;
    int depth_ = 0;
};

/// A cell's text without what Markdown and spreadsheets put around a value. Empty if the row is too short.
std::string cell_value(const std::vector<std::string>& cells, std::size_t column) {
    return column < cells.size() ? std::string(stripped(tidied(cells[column]), " \t\n*`'\"")) : "";
}

}  // namespace

bool SheetReader::read() {
    const Line& line = *lines_.peek();
    // A row of data has a number or a list near its start, and so is not searched for names.
    constexpr std::size_t near_start = 8;
    const std::string_view start = std::string_view(line.text).substr(0, near_start);
    for (const char delimiter : {'\t', ',', ';', '|'}) {
        if (line.raw.find(delimiter) == std::string::npos || (header_ && has_any(start, "0123456789["))) continue;
        if (auto header = parse_header(line, delimiter)) {
            header_ = std::move(header);
            lines_.skip();
            return true;
        }
    }
    if (heads_one_column(line)) {
        header_ = Header{'\n', 1, {{Field::board, 0}}};
        lines_.skip();
        return true;
    }
    if (!header_ ||
        (header_->width > 1 && line.raw.find(header_->delimiter) == std::string::npos && !line.raw.starts_with('"')))
        return false;
    if (stripped(line.text, " \t,;|:-=+\"").empty()) {
        lines_.skip();
        return true;
    }
    const std::int64_t number = line.number;
    const Cells cells = take_cells();
    collector_.read_record([&] { state_row(cells, number); });
    return true;
}

bool SheetReader::heads_one_column(const Line& line) {
    if (field_named(line.text) != Field::board || line.text.ends_with(':') || !lines_.peek(1)) return false;
    // Above a single row or a size line, the word is a title.
    const auto rows = words_of(lines_.peek(1)->text);
    const auto is_row = [&](std::string_view row) {
        return row.size() > 1 && row.size() == rows[0].size() && collector_.cell_reader().are_cells(row) &&
               !is_number(row);
    };
    return rows.size() > 1 && std::ranges::all_of(rows, is_row);
}

std::optional<SheetReader::Header> SheetReader::parse_header(const Line& line, char delimiter) const {
    CellSplitter splitter(delimiter, std::nullopt);
    splitter.add_line(line.raw);
    const Cells names = splitter.take_cells();
    Header header{delimiter, names.size()};
    std::optional<std::string> repeated;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::string name = lower_case(cell_value(names, column));
        // After "m", a column "rows" holds the rows themselves.
        if (const auto field =
                name == "rows" && header.fields.contains(Field::rows) ? Field::board : field_named(name)) {
            const auto [known, is_new] = header.fields.emplace(*field, column);
            if (!is_new && (field != Field::answer || name == lower_case(cell_value(names, known->second))))
                repeated = name;
        }
        if (collector_.problem().find_rule(name)) header.rules.emplace(name, column);
        if (name == "game") header.game = column;
        const auto is_this = [&](const auto& field) { return field.second == column; };
        if (std::ranges::none_of(header.fields, is_this) && !header.rules.contains(name)) header.unused[column] = name;
    }
    // "m, n, board = ..." and "solution(m, n, board, ...)" are code.
    if (has_any(line.text, "=[{")) return std::nullopt;
    if (!header.fields.contains(Field::board)) {
        constexpr std::size_t all_other_fields = 3;  // With m, n and the answer, it is surely meant as a header.
        if (header.fields.size() < all_other_fields) return std::nullopt;
        throw InputError("{}: this table has no column 'board'", collector_.place(line.number));
    }
    for (const auto& [column, name] : header.unused)
        if (!is_label_field(name) && !std::ranges::all_of(cell_value(names, column), is_lower))
            collector_.pass_over(cell_value(names, column), line.number);
    if (repeated)
        throw InputError("{}: the column '{}' says what another already does; remove or rename one",
                         collector_.place(line.number), *repeated);
    return header;
}

SheetReader::Cells SheetReader::take_cells() {
    const std::int64_t first_line = lines_.next_number();
    CellSplitter splitter(header_->delimiter, header_->fields.at(Field::board));
    std::size_t length = 0;
    do {
        const Line* const line = lines_.peek();
        if (!line) throw InputError("{}: a quote in this row is never closed", collector_.place(first_line));
        lines_.check_length(length += line->raw.size() + 1, first_line);
        splitter.add_line(line->raw);
        lines_.skip();
    } while (splitter.is_open());
    return splitter.take_cells();
}

bool SheetReader::is_remark(const Cells& cells, const std::string& board, const std::string& rows) const {
    const auto words = words_of(board);
    const bool has_words_for_board = is_capitalised(board) || board.starts_with('#');
    if (!words.empty() && !has_words_for_board && !(cells[0].starts_with('#') && is_lower(words[0][0]))) return false;
    const std::string first = lower_case(cell_value(cells, 0));
    return first.starts_with("total") || first == "합계" || first.starts_with("# ") ||
           (header_->fields.contains(Field::rows) && !is_number(rows));
}

void SheetReader::state_row(const Cells& cells, std::int64_t line) {
    const auto value_of = [&](Field field) {
        const auto found = header_->fields.find(field);
        return found == header_->fields.end() ? "" : cell_value(cells, found->second);
    };
    const std::size_t board_column = header_->fields.at(Field::board);
    const std::string board = board_column < cells.size() ? tidied(cells[board_column]) : "";
    if (is_remark(cells, board, value_of(Field::rows)))
        return collector_.pass_over(tidied(fmt::to_string(fmt::join(cells, " "))), line);
    if (stripped(board, separators).empty()) throw InputError("{}: this row has no board", collector_.place(line));
    for (std::size_t column = header_->width; column < cells.size(); ++column)
        if (!cell_value(cells, column).empty())
            throw InputError("{}: this row has more cells than the header's {}; put quotes around the board",
                             collector_.place(line), header_->width);

    state_game(cells, line);
    for (const Field field : {Field::rows, Field::cols, Field::answer})
        if (const std::string value = value_of(field); !value.empty()) collector_.state(field, value, line);
    state_board_text(board, line, collector_);
    for (const auto& [column, name] : header_->unused)
        collector_.pass_over_field(name, cell_value(cells, column), line);
}

void SheetReader::state_game(const Cells& cells, std::int64_t line) {
    const Problem& problem = collector_.problem();
    const std::string name = header_->game ? lower_case(cell_value(cells, *header_->game)) : "";
    // A column of that name may as well number the games.
    if (const Problem* other = find_game(name); other && other->name != problem.name)
        collector_.state_game(*other, line);

    Rules rules = collector_.options().problem->rules;
    for (const auto& [rule, column] : header_->rules) {
        const RuleOption& option = *problem.find_rule(rule);
        const std::string text = lower_case(cell_value(cells, column));
        const auto value = whole_number(text == "true" ? "1" : text == "false" ? "0" : std::string_view(text));
        if (text.empty()) continue;
        if (!value || !option.allowed.contains(*value))
            throw InputError("{}: the rule '{}' takes {} to {}, not '{}'", collector_.place(line), option.name,
                             option.allowed.lo, option.allowed.hi, excerpt(text));
        rules[rule] = static_cast<int>(*value);
    }
    if (!header_->rules.empty()) collector_.state_game(with_rules(problem, rules), line);
}

}  // namespace tilesmith::input

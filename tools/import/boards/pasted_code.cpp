#include "tools/import/boards/pasted_code.hpp"

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

#include "solver/base/json.hpp"
#include "solver/base/text.hpp"
#include "tools/import/boards/scanner.hpp"

namespace tilesmith::input {
namespace {

/// Picks sizes, lists of rows and answers out of one statement, and passes over the code around them.
class CodeStatement {
public:
    CodeStatement(Scanner& scanner, Collector& collector) : scanner_(scanner), collector_(collector) {}

    /// Returns whether it found anything.
    bool read() {
        // A call that is wrapped over several lines has its answer after the last bracket.
        if (is_one_of(scanner_.peek(), ")]}") && collector_.draft().grid) read_trailing_answer();
        while (scanner_.peek() != '\n' && !scanner_.at_comment()) {
            if (is_one_of(scanner_.peek(), "[{("))
                read_bracket();
            else if (const std::string word = scanner_.word(); word.empty())
                read_symbol();
            else if (is_number(word))
                read_number(word);
            else
                read_name(word);
        }
        // The rows of "solution(4, 5," and of "Input: 4 5" begin in the next line.
        const bool call_goes_on = numbers_are_arguments_ && scanner_.previous() == ',';
        if (has_size() && (call_goes_on || (board_is_next_ && in_run_of_numbers_))) {
            collector_.begin_board();
            state_size();
        }
        if (found_) pass_over_the_rest();
        return found_;
    }

private:
    std::int64_t line() const { return scanner_.position().line; }
    bool has_size() const { return numbers_.size() == 2; }

    void state_size() { state_size(line()); }

    void state_size(std::int64_t first_line) {
        collector_.state_size(numbers_[0], numbers_[1], first_line);
        for (const std::string& number : numbers_)
            if (const auto last = std::find(unused_.rbegin(), unused_.rend(), number); last != unused_.rend())
                unused_.erase(std::prev(last.base()));
        found_ = true;
    }

    void pass_over_the_rest() {
        // Among the other words of code, a name in lower case is no row.
        std::erase_if(unused_, [](const std::string& word) { return std::ranges::any_of(word, is_lower); });
        collector_.pass_over(fmt::to_string(fmt::join(unused_, " ")), line());
        collector_.pass_over(scanner_.rest_of_line(), line());
    }

    void read_bracket() {
        const std::int64_t first_line = line();
        const bool size_came_before = collector_.draft().has_size_but_no_rows();
        if (auto rows = scanner_.list_of_rows(has_size() || board_is_next_ || size_came_before)) {
            if (!list_of_answers_.empty() && !has_size() && !board_is_next_)
                throw InputError("{}: '{}' lists answers apart from their boards; put each answer beside its board",
                                 collector_.place(first_line), excerpt(list_of_answers_));
            collector_.begin_board();
            if (has_size()) state_size(first_line);
            collector_.state_rows(std::move(*rows), first_line, board_is_next_ ? Given::as_variable : Given::at_once);
            numbers_.clear();
            board_is_next_ = false;
            found_ = true;
            read_trailing_answer();
            return;
        }
        const bool is_go_type = scanner_.is_next("[]string");
        if (has_size() && in_run_of_numbers_ && scanner_.peek() != '(' && !is_go_type)
            throw InputError("{}: expected the rows after {}, {}, but found '{}'", collector_.place(line()),
                             excerpt(numbers_[0]), excerpt(numbers_[1]), excerpt(scanner_.rest_of_line()));
        if (++depth_ > max_json_depth)
            throw InputError("{}: brackets are nested more than {} deep", collector_.place(line()), max_json_depth);
        after_bracket_ = true;
        in_run_of_numbers_ = false;
        scanner_.advance();
    }

    void read_symbol() {
        const char symbol = scanner_.peek();
        if (is_one_of(symbol, "]})")) depth_ = std::max(depth_ - 1, 0);
        // "solution(4, 5, board)" gives the size of a board that was assigned before.
        if (symbol == ')' && has_size() && numbers_are_arguments_ && last_name_ == Field::board) state_size();
        if (is_one_of(symbol, ")=") || (symbol == ':' && in_run_of_numbers_)) numbers_.clear();
        if (!is_one_of(symbol, separators)) in_run_of_numbers_ = after_bracket_ = false;
        scanner_.advance();
    }

    void read_number(const std::string& number) {
        if (!std::exchange(in_run_of_numbers_, true)) {
            numbers_.clear();
            numbers_are_arguments_ = after_bracket_;
        }
        if (has_size()) numbers_.erase(numbers_.begin());
        numbers_.push_back(number);
        unused_.push_back(number);
    }

    void read_name(const std::string& name) {
        in_run_of_numbers_ = after_bracket_ = false;
        last_name_ = field_named(name);
        unused_.push_back(name);
        note_list_of_answers(name);
        if (name.ends_with("assertEquals")) {
            const auto start = scanner_.position();
            scanner_.skip_any("( ");
            if (const auto expected = literal_answer(); expected && scanner_.peek() == ',') {
                collector_.begin_board();
                collector_.state(Field::answer, *expected, line());
                found_ = true;
            } else {
                scanner_.return_to(start);
            }
        } else if (last_name_) {
            read_assignment(*last_name_);
        }
    }

    /// After "answers =", a list of words holds no rows. Only a type or a constructor may stand before that list.
    void note_list_of_answers(const std::string& name) {
        const bool is_plural = name.ends_with('s') && field_named(name.substr(0, name.size() - 1)) == Field::answer;
        const std::string_view rest = scanner_.rest_of_line();
        const std::size_t sign = rest.find_first_not_of(" []");
        if ((is_plural || last_name_ == Field::answer) && sign != std::string_view::npos && rest[sign] == '=')
            list_of_answers_ = name;
        else if (name != "new" && !is_upper(name.front()) && !name.ends_with("Of"))
            list_of_answers_.clear();
    }

    /// "m = 4", "'m': 4", "기댓값 〉 14", or Python's "m, n = 4, 5".
    void read_assignment(Field first) {
        constexpr std::size_t most_names = 4;
        const auto start = scanner_.position();
        std::vector<Field> fields{first};
        for (scanner_.skip_any(" \t\"'[]"); scanner_.peek() == ','; scanner_.skip_any(" \t")) {
            scanner_.skip_any(", \t");
            const auto field = field_named(scanner_.word());
            if (!field || fields.size() == most_names) return scanner_.return_to(start);
            fields.push_back(*field);
        }
        const char sign = scanner_.peek();
        const bool is_label = sign == '>' && may_be_result_label(first);
        if (sign != '=' && sign != ':' && !is_label) return scanner_.return_to(start);
        scanner_.advance();
        if (scanner_.peek() == '=' && sign == '=') return;
        scanner_.skip_any("=");
        if (sign == ':') skip_type();
        for (const Field field : fields) {
            scanner_.skip_any(" \t,");
            read_value(field);
        }
    }

    /// Python's "m: int = 4" and TypeScript's "m: number = 4".
    void skip_type() {
        const auto start = scanner_.position();
        scanner_.skip_any(" ");
        const std::string type = scanner_.word();
        scanner_.skip_any(" =");
        if (type != "int" && type != "number") scanner_.return_to(start);
    }

    /// "m > 4" is a comparison, but Programmers prints its results as "기댓값 〉 14", and 〉 is tidied to that sign.
    static bool may_be_result_label(Field field) { return field == Field::board || field == Field::answer; }

    void read_value(Field field) {
        const auto start = scanner_.position();
        if (field == Field::board) return read_board_value();
        if (field != Field::answer && is_list_of_sizes())
            throw InputError(
                "{}: this lists sizes apart from their boards; put each size beside its board, or leave it out",
                collector_.place(line()));
        std::optional<std::string> value = field == Field::answer ? literal_answer() : scanner_.quoted();
        if (field != Field::answer && !value) value = scanner_.word();
        if (!value || (field != Field::answer && !is_number(*value))) return scanner_.return_to(start);
        collector_.state(field, *value, line());
        found_ = true;
    }

    /// As in "m = [2, 4]". Where digits are tiles, such a list may hold the rows.
    bool is_list_of_sizes() const {
        const std::string_view rest = scanner_.rest_of_line();
        const std::size_t end = rest.find_first_not_of("0123456789, ", 1);
        return rest.starts_with('[') && end != std::string_view::npos && end > 1 && rest[end] == ']' &&
               !collector_.cell_reader().has_digits();
    }

    /// A list is left for read_bracket. One string may hold the rows too, with "\n" or "/" between them.
    void read_board_value() {
        board_is_next_ = true;
        const auto start = scanner_.position();
        const std::string text = boost::replace_all_copy(scanner_.quoted().value_or(""), "\\n", "\n");
        if (!has_any(text, "\n/") || has_any(text, "[{")) return scanner_.return_to(start);
        collector_.begin_board();
        state_board_text(text, line(), collector_);
        found_ = true;
    }

    std::optional<std::string> literal_answer() {
        const auto start = scanner_.position();
        if (auto text = scanner_.quoted()) return text;
        std::string text = scanner_.word();
        while (collector_.problem().needs_checker() && scanner_.peek() == ' ') {
            scanner_.skip_any(" ");
            text += ' ' + scanner_.word();
        }
        if (resembles_answer(text, collector_.problem()) && !is_one_of(scanner_.peek(), "([")) return text;
        scanner_.return_to(start);
        return std::nullopt;
    }

    /// The last value after the rows, as in "[...], 14", "solution(...) == 14" and "solution(...)  # 14".
    void read_trailing_answer() {
        const auto start = scanner_.position();
        scanner_.skip_any(" \t,;|)=->#/\"");
        // An answer that is text keeps its opening quote.
        if (scanner_.previous() == '"' && !collector_.problem().answer_metric)
            scanner_.return_to({scanner_.position().offset - 1, line()});
        const auto answer = collector_.draft().answer ? std::nullopt : literal_answer();
        scanner_.skip_any(" \t,;|\"");
        // A number or a colon would make it the beginning of the next board, or a key.
        if (answer && resembles_answer(*answer, collector_.problem()) &&
            (is_one_of(scanner_.peek(), "\n)]}") || scanner_.at_comment())) {
            collector_.state(Field::answer, *answer, line());
            found_ = true;
        } else {
            scanner_.return_to(start);
        }
    }

    Scanner& scanner_;
    Collector& collector_;
    /// The last two of the latest run of numbers.
    std::vector<std::string> numbers_;
    /// The names and numbers that have been put to no use.
    std::vector<std::string> unused_;
    std::string list_of_answers_;
    std::optional<Field> last_name_;
    int depth_ = 0;
    bool after_bracket_ = false;
    bool in_run_of_numbers_ = false;
    bool numbers_are_arguments_ = false;
    bool board_is_next_ = false;
    bool found_ = false;
};

/// A whole board on a line with no brackets: "4 5 CCBDE AAADE AAABF CCBBF 14", or "CCBDE/AAADE/AAABF/CCBBF".
bool read_one_line_board(const Line& line, Collector& collector) {
    const CellReader& cell_reader = collector.cell_reader();
    auto words = words_of(line.text, " \t,;|\"'/");
    const bool has_size = words.size() > 2 && is_number(words[0]) && is_number(words[1]) &&
                          (!cell_reader.has_digits() || std::to_string(words[2].size()) == words[1]);
    const auto first_row = words.begin() + (has_size ? 2 : 0);
    if (words.size() < 2 || !cell_reader.are_cells(*first_row)) return false;

    const auto is_like_first = [&](auto word) {
        return word.size() == first_row->size() && cell_reader.are_cells(word);
    };
    const bool is_even = std::all_of(first_row, words.end(), is_like_first);
    const bool is_upper_case = std::ranges::none_of(line.text, is_lower);
    const bool size_came_before = collector.draft().has_size_but_no_rows();
    // Without a size, two plain words of one length may be a title: "TEST CASE".
    const bool is_marked = has_any(line.text, "/\"'") || words.size() > 2;
    if (has_size ? !is_upper_case && whole_number(words[1]) != first_row->size()
                 : !is_even || !(size_came_before || (is_upper_case && is_marked)))
        return false;

    collector.begin_board();
    if (has_size) collector.state_size(words[0], words[1], line.number);
    constexpr int words_besides_rows = 3;  // m, n and the answer.
    const bool has_answer = has_size && whole_number(words[0]) == std::ssize(words) - words_besides_rows &&
                            resembles_answer(words.back(), collector.problem());
    Rows rows;
    for (auto word = first_row; word != words.end() - (has_answer ? 1 : 0); ++word)
        rows.push_back({cell_reader.cells_of(*word), line.number});
    collector.state_rows(std::move(rows), line.number);
    if (has_answer) collector.state(Field::answer, words.back(), line.number);
    return true;
}

}  // namespace

bool read_pasted(Lines& lines, Collector& collector) {
    const Line& first = *lines.peek();
    if (!has_any(first.text, "[{(=:") && read_one_line_board(first, collector)) {
        lines.skip();
        return true;
    }
    std::size_t ahead = 0;
    Scanner scanner(first.text, first.number, collector, [&]() -> const std::string* {
        const Line* const line = lines.peek(++ahead);
        return line ? &line->text : nullptr;
    });
    if (!CodeStatement(scanner, collector).read()) return false;
    lines.skip(scanner.position().line - first.number + 1);
    return true;
}

}  // namespace tilesmith::input

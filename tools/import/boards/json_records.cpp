#include "tools/import/boards/json_records.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "tools/import/boards/scanner.hpp"

namespace tilesmith::input {
namespace {

/// Whether `{"key":` is next, perhaps after a `[`. A list of rows in braces has no colon.
bool begins_json_record(Lines& lines) {
    constexpr std::size_t longest_start = 200;  // Room for the indent and the first key.
    constexpr std::size_t most_lines = 6;
    if (!lines.peek()->text.starts_with('{') && !lines.peek()->text.starts_with('[')) return false;
    std::string start;
    for (std::size_t ahead = 0; ahead < most_lines && !has_any(start, "\"]}") && lines.peek(ahead); ++ahead)
        start += lines.peek(ahead)->raw.substr(0, longest_start);
    std::erase_if(start, [](char byte) { return is_one_of(byte, " \t\u00A0"); });
    if (start.starts_with('[')) start.erase(0, 1);
    const std::size_t key_end = start.find('"', 2);
    return start.starts_with("{\"") && key_end != std::string::npos && start[key_end + 1] == ':';
}

std::string text_of(const Json& value) {
    if (value.is_number_unsigned()) return std::to_string(value.get<std::uint64_t>());
    return value.is_string() ? tidied(value.get_ref<const std::string&>()) : tidied(dump_json(value));
}

/// Tools for tables give 2 back as 2.0 or "2".
Json with_whole_numbers(Json rules) {
    for (Json& value : rules)
        if (const auto number =
                value.is_number_integer() || value.is_boolean() ? std::nullopt : whole_number(text_of(value)))
            value = *number;
    return rules;
}

/// The objects in a JSON document that hold a board.
class RecordFinder {
public:
    RecordFinder(Collector& collector, std::int64_t line) : collector_(collector), line_(line) {}

    /// Returns whether there was any. An object that holds records may name the game and rules for them all.
    bool search(const Json& value, const Problem* problem) {
        if (!value.is_structured()) return false;
        if (value.is_object()) {
            problem = named_game(value, problem);
            if (const Json* board = find_board(value)) {
                state_record(value, *board, problem);
                return true;
            }
        }
        std::vector<std::string> unused;
        bool found = false;
        for (const auto& [key, inner] : value.items()) {
            if (search(inner, problem))
                found = true;
            else if (key != "game" && key != "rules")
                unused.push_back(text_of(inner));
        }
        // Otherwise the caller passes over the whole value.
        if (found)
            for (const std::string& text : unused) collector_.pass_over(text, line_);
        return found;
    }

private:
    static const Json* find_board(const Json& object) {
        for (const auto& [key, value] : object.items()) {
            const auto field = field_named(key);
            if ((field == Field::board && !value.is_object()) ||
                (field == Field::rows && value.is_array() && !value.empty() && !value[0].is_object()))
                return &value;
        }
        return nullptr;
    }

    static bool holds_record(const Json& value) {
        if (value.is_object() && find_board(value)) return true;
        return value.is_structured() && std::any_of(value.begin(), value.end(), holds_record);
    }

    const Problem* named_game(const Json& object, const Problem* outer) const {
        const Problem* game = outer ? outer : &collector_.problem();
        if (const auto name = object.find("game"); name != object.end()) {
            const std::string wanted = lower_case(trimmed(text_of(*name)));
            game = wanted == collector_.problem().name ? &collector_.problem() : find_game(wanted);
            if (game == nullptr)
                throw InputError("{}: there is no game '{}'", collector_.place(line_), excerpt(text_of(*name)));
        }
        if (const auto rules = object.find("rules"); rules != object.end())
            return &with_json_rules(*game, with_whole_numbers(*rules), collector_.place(line_));
        return game->name == collector_.problem().name ? outer : &with_rules(*game, {});
    }

    void state_record(const Json& object, const Json& board, const Problem* problem) {
        collector_.end_board();
        if (problem) collector_.state_game(*problem, line_);
        std::vector<std::pair<std::string, const Json*>> unused;
        for (const auto& [key, value] : object.items()) {
            const auto field = field_named(key);
            if (&value == &board || value.is_null()) continue;
            if (!field || field == Field::board || (field == Field::answer && collector_.draft().answer))
                unused.emplace_back(key, &value);
            else
                collector_.state(*field, text_of(value), line_);
        }
        for (const auto& [key, value] : unused) {
            if (holds_record(*value))
                collector_.pass_over(text_of(*value), line_);
            else if (!value->is_object())
                collector_.pass_over_field(key, text_of(*value), line_);
        }
        if (board.is_string())
            state_board_text(text_of(board), line_, collector_);
        else
            collector_.state_rows(rows_of(board), line_);
    }

    Rows rows_of(const Json& board) const {
        if (!board.is_array())
            throw InputError("{}: the board must be a list of rows, not {}", collector_.place(line_),
                             excerpt(dump_json(board)));
        Rows rows;
        for (const Json& row : board) {
            if (rows.size() > largest_side) break;
            if (!row.is_string() && !row.is_array())
                throw InputError("{}: a row must be a string or a list of cells, not {}", collector_.place(line_),
                                 excerpt(dump_json(row)));
            for (const Json& cell : row)
                if (row.is_array() && count_characters(text_of(cell)) != 1)
                    throw InputError("{}: a cell must be one character, not {}", collector_.place(line_),
                                     excerpt(dump_json(cell)));
            rows.push_back({collector_.cell_reader().cells_of(text_of(row)), line_});
        }
        return rows;
    }

    Collector& collector_;
    std::int64_t line_;
};

/// Cuts the text into its outermost objects, so that an array of a million is never held whole.
class RecordSplitter {
public:
    RecordSplitter(Lines& lines, Collector& collector) : lines_(lines), collector_(collector) {}

    void read() {
        const std::int64_t first_line = lines_.next_number();
        do {
            const Line* const line = lines_.peek();
            if (line == nullptr)
                throw InputError("{}: not valid JSON: the file ends before its brackets close",
                                 collector_.place(depth_ > 0 ? record_line_ : first_line));
            // A whole record on a line that is cut short must not swallow the lines after it.
            if (depth_ > 0 && !in_array_ && line->raw.starts_with("{\"") && !record_.ends_with("[\n") &&
                !record_.ends_with("},\n"))
                parse_record();
            read_line(*line);
            lines_.skip();
        } while (depth_ > 0 || in_array_);
    }

private:
    /// Room for the largest board, cell by cell. Parsed, a value takes many times the memory of its text.
    static constexpr int most_values = 1'100'000;

    void read_line(const Line& line) {
        bool in_string = false;
        bool escaped = false;
        for (std::size_t at = 0; at < line.raw.size(); ++at) {
            const char byte = line.raw[at];
            const std::string_view rest = std::string_view(line.raw).substr(at);
            if (in_comment_ || (!in_string && depth_ > 0 && (rest.starts_with("//") || rest.starts_with("/*")))) {
                at += skip_comment(rest, line.number) - 1;
            } else if (in_string) {
                record_ += byte;
                in_string = escaped || byte != '"';
                escaped = !escaped && byte == '\\';
            } else if (depth_ > 0 || byte == '{') {
                in_string = byte == '"';
                read_structure(byte, line.number);
            } else if (byte == (in_array_ ? ']' : '[')) {
                in_array_ = !in_array_;
            } else if (!is_one_of(byte, " \t,;\u00A0") && byte != end_of_file_mark) {
                throw InputError("{}: not valid JSON: there is text between the records",
                                 collector_.place(line.number));
            }
        }
        if (depth_ > 0) lines_.check_length((record_ += '\n').size(), record_line_);
    }

    /// Returns the length of the comment, as far as it is on this line.
    std::size_t skip_comment(std::string_view rest, std::int64_t line) {
        const bool is_block = in_comment_ || rest.starts_with("/*");
        const std::size_t close = is_block ? rest.find("*/", in_comment_ ? 0 : 2) : std::string_view::npos;
        in_comment_ = is_block && close == std::string_view::npos;
        collector_.pass_over(rest.substr(0, close), line);
        return close == std::string_view::npos ? rest.size() : close + 2;
    }

    void read_structure(char byte, std::int64_t line) {
        if (depth_ == 0) record_line_ = line;
        // What code and web pages add to JSON: a comma after the last item, and non-breaking spaces.
        if (byte == '}' || byte == ']')
            if (char& last = record_[record_.find_last_not_of(" \t\n")]; last == ',') last = ' ';
        record_ += is_one_of(byte, "\u00A0") ? ' ' : byte;
        if (byte == ',' && ++commas_ > most_values)
            throw InputError("{}: this JSON record has more than {} values; give each board a record of its own",
                             collector_.place(record_line_), most_values);
        if (byte == '{') ++depth_;
        if (byte == '}' && --depth_ == 0) parse_record();
    }

    void parse_record() {
        const std::string place = collector_.place(record_line_);
        collector_.read_record([&] {
            if (!RecordFinder(collector_, record_line_).search(parse_json(record_, place), nullptr))
                throw InputError("{}: this JSON record has no \"board\"", place);
        });
        record_.clear();
        commas_ = 0;
        depth_ = 0;
    }

    Lines& lines_;
    Collector& collector_;
    std::string record_;
    std::int64_t record_line_ = 0;
    std::int64_t depth_ = 0;
    int commas_ = 0;
    bool in_array_ = false;
    bool in_comment_ = false;
};

}  // namespace

bool read_json_records(Lines& lines, Collector& collector) {
    if (!begins_json_record(lines)) return false;
    RecordSplitter(lines, collector).read();
    return true;
}

}  // namespace tilesmith::input

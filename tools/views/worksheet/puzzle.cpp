#include "tools/views/worksheet/puzzle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/input_text.hpp"
#include "tools/export/markup.hpp"
#include "tools/export/package.hpp"
#include "tools/views/replay.hpp"
#include "tools/views/svg.hpp"

namespace tilesmith {
namespace {

// What both A4 and Letter leave for a board, within the margins of page.css and beside its heading and answer line.
constexpr double board_width_mm = 178;
constexpr double board_height_mm = 220;
/// Large enough to cross a tile out with a pencil.
constexpr double largest_cell_mm = 7;
/// Six points, the size of small print.
constexpr double smallest_letter_mm = 2.1;
constexpr std::size_t most_printed_lines = 100;
constexpr std::size_t longest_printed_line = 80;
constexpr std::size_t most_printed_grids = 8;
/// About two pages.
constexpr std::size_t longest_printed_answer = 20'000;

/// The most rows and columns that fit beside their numbers, with symbols as long as this board's.
Size largest_printed_size(const InputPart& grid) {
    const double cell_mm = smallest_letter_mm / smallest_letter_in_cells(grid);
    return {static_cast<int>(board_height_mm / cell_mm) - 1, static_cast<int>(board_width_mm / cell_mm) - 1};
}

/// "(1, 2) (3, 4) 7": a row that a column follows is written as a cell.
std::string describe_query(std::string_view query, const InputFormat& format) {
    using Axis = schema::Traits::Axis;
    const std::vector<schema::Field>& fields = format.tree->lines[*format.queries].children.front().fields;
    const auto is_on = [&](std::size_t at, Axis axis) {
        return at < fields.size() && format.tree->traits[fields[at].variable].axis == axis;
    };
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < fields.size(); ++at) {
        std::string& part = parts.emplace_back(take_token(query));
        if (!is_on(at, Axis::row) || !is_on(at + 1, Axis::col)) continue;
        part = fmt::format("({}, {})", part, take_token(query));
        ++at;
    }
    return fmt::to_string(fmt::join(parts, " "));
}

/// A list is taken for queries, each with a blank to fill in, if each of its lines has a line of the answer.
bool asks_queries(const Record& record) {
    return record.problem->input.form == InputFormat::Form::short_form ||
           query_lines(record).size() == split_lines(record.outcome.answer).size();
}

/// Each grid, and the lines that the caption and the queries do not show.
std::string printed_input(const Record& record, int number) {
    std::string html;
    for (const InputPart& part : parts_of(record, most_printed_grids)) {
        const Board& board = part.board;
        const double cell_mm =
            std::min({largest_cell_mm, board_width_mm / (board.cols() + 1), board_height_mm / (board.rows() + 1)});
        if (part.is_grid())
            html += printed_board_svg(
                part, fmt::format("puzzle{}-{}", number, html.empty() ? "" : fmt::format("{}-", part.first_line)),
                cell_mm);
        else if (record.problem->input.form == InputFormat::Form::lines && !(part.are_queries && asks_queries(record)))
            html += fmt::format("<pre>{}</pre>",
                                text_as_html(fmt::to_string(
                                    fmt::join(numbered_lines(part, most_printed_lines, longest_printed_line), "\n"))));
    }
    return html;
}

/// The answer in pieces that are easier to check: one per query, or one per step if it lists the steps. Otherwise
/// whole.
std::vector<std::string> answer_pieces(const Record& record) {
    const std::string& answer = record.outcome.answer;
    std::vector<std::string> pieces;
    if (const std::vector<std::string_view> lines = split_lines(answer); lines.size() == query_lines(record).size()) {
        for (const std::string_view line : lines) pieces.push_back(fmt::format("{}) {}", pieces.size() + 1, line));
        return pieces;
    }
    std::istringstream stream(answer);
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    if (words.size() <= 1 || plays_by_frames(*record.problem)) return {answer};
    const std::ptrdiff_t steps = std::ssize(play_of(record).steps);
    if (steps == 0 || std::ssize(words) % steps != 0) return {answer};
    const std::ptrdiff_t per_step = std::ssize(words) / steps;
    for (auto first = words.begin(); first != words.end(); first += per_step)
        pieces.push_back(fmt::to_string(fmt::join(first, first + per_step, " ")));
    return pieces;
}

/// The lines on which to write an answer by hand.
struct WritingRoom {
    int lines = 1;
    int width_mm = 0;
};

/// Room for the answer to any board that is no larger, so that the room does not give this board's answer away.
WritingRoom writing_room(const Record& record, std::span<const Record* const> all) {
    constexpr int letter_mm = 4;
    constexpr int letters_per_line = 40;
    /// About a page.
    constexpr int most_lines = 28;
    WritingRoom room;
    for (const Record* const other : all) {
        if (other->bulk() > record.bulk()) continue;
        int lines = 0;
        for (const std::string_view line : split_lines(other->outcome.answer)) {
            const auto letters = static_cast<int>(line.size());
            lines += 1 + std::max(letters - 1, 0) / letters_per_line;
            room.width_mm = std::max(room.width_mm, letter_mm * std::min(letters, letters_per_line));
        }
        room.lines = std::clamp(lines, room.lines, most_lines);
    }
    return room;
}

}  // namespace

std::string text_as_html(std::string_view text) {
    return escape_text(package_text(text), Markup::html);
}

std::optional<std::string> find_printing_flaw(const Record& record) {
    std::size_t lines = 0;
    for (const InputPart& part : parts_of(record, most_printed_grids)) {
        const Board& board = part.board;
        if (const Size most = part.is_grid() ? largest_printed_size(part) : Size{};
            board.rows() > most.rows || board.cols() > most.cols)
            return fmt::format(
                "is {}×{}, but a page holds up to {}×{} of its tiles; select with --rows ..{} --cols ..{}",
                board.rows(), board.cols(), most.rows, most.cols, most.rows, most.cols);
        if (std::ranges::any_of(part.lines, [](std::string_view line) { return line.size() > longest_printed_line; }))
            return fmt::format("has a line of more than {} characters", longest_printed_line);
        lines = std::max(lines, part.lines.size());
    }
    if (lines > most_printed_lines)
        return fmt::format("has {} lines beside its grids, but a puzzle holds up to {}", lines, most_printed_lines);
    if (record.outcome.answer.size() > longest_printed_answer)
        return fmt::format("has an answer of {} bytes, but a puzzle's may have up to {}", record.outcome.answer.size(),
                           longest_printed_answer);
    return std::nullopt;
}

Json puzzle_values(const Record& record, int number, std::span<const Record* const> all) {
    Json queries = Json::array();
    for (const std::string_view query : asks_queries(record) ? query_lines(record) : std::vector<std::string_view>{})
        queries.push_back({{"place", queries.size() + 1}, {"text", describe_query(query, record.problem->input)}});
    Json pieces = Json::array();
    for (const std::string& piece : answer_pieces(record)) pieces.push_back({{"text", text_as_html(piece)}});
    const std::string values = describe_values(record);
    const WritingRoom room = writing_room(record, all);
    return {{"number", number},
            {"difficulty", record.difficulty()},
            {"blank_mm", room.width_mm},
            {"has_more_blanks", queries.empty() && room.lines > 1},
            {"more_blanks", std::vector(room.lines - 1, true)},
            {"id", id_text(record.id())},
            {"size", record.board.area() > 0 ? describe_size(record) : ""},
            {"values", values.empty() ? Json() : Json(text_as_html(values))},
            {"board", printed_input(record, number)},
            {"has_queries", !queries.empty()},
            {"queries", std::move(queries)},
            {"answer", std::move(pieces)}};
}

}  // namespace tilesmith

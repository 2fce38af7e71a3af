#include "tools/views/worksheet/puzzle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

#include "solver/base/text.hpp"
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
constexpr std::size_t most_printed_queries = 100;
/// About two pages.
constexpr std::size_t longest_printed_answer = 20'000;

/// The most rows and columns that fit beside their numbers, with symbols as long as this board's.
Size largest_printed_size(const Record& record) {
    const double cell_mm = smallest_letter_mm / smallest_letter_in_cells(record);
    return {static_cast<int>(board_height_mm / cell_mm) - 1, static_cast<int>(board_width_mm / cell_mm) - 1};
}

/// "(1, 2) (3, 4) 7": a row that a column follows is written as a cell.
std::string describe_query(const Query& query, const std::vector<QueryField>& fields) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < query.size(); ++at) {
        const bool is_cell = at + 1 < query.size() && fields[at].kind == QueryField::Kind::row &&
                             fields[at + 1].kind == QueryField::Kind::col;
        parts.push_back(is_cell ? fmt::format("({}, {})", query[at], query[at + 1]) : std::to_string(query[at]));
        if (is_cell) ++at;
    }
    return fmt::to_string(fmt::join(parts, " "));
}

/// The answer in pieces that are easier to check: one per query, or one per step if it lists the steps. Otherwise
/// whole.
std::vector<std::string> answer_pieces(const Record& record) {
    const std::string& answer = record.outcome.answer;
    std::vector<std::string> pieces;
    if (const std::vector<std::string_view> lines = split_lines(answer); lines.size() == record.queries.size()) {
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

}  // namespace

std::string text_as_html(std::string_view text) {
    return escape_text(package_text(text), Markup::html);
}

std::optional<std::string> find_printing_flaw(const Record& record) {
    const Board& board = record.board;
    if (const Size most = largest_printed_size(record); board.rows() > most.rows || board.cols() > most.cols)
        return fmt::format("is {}×{}, but a page holds up to {}×{} of its tiles; select with --rows ..{} --cols ..{}",
                           board.rows(), board.cols(), most.rows, most.cols, most.rows, most.cols);
    if (record.queries.size() > most_printed_queries)
        return fmt::format("has {} queries, but a puzzle holds up to {}", record.queries.size(), most_printed_queries);
    if (record.outcome.answer.size() > longest_printed_answer)
        return fmt::format("has an answer of {} bytes, but a puzzle's may have up to {}", record.outcome.answer.size(),
                           longest_printed_answer);
    return std::nullopt;
}

Json puzzle_values(const Record& record, int number) {
    const Board& board = record.board;
    const double cell_mm =
        std::min({largest_cell_mm, board_width_mm / (board.cols() + 1), board_height_mm / (board.rows() + 1)});
    Json queries = Json::array();
    for (const Query& query : record.queries)
        queries.push_back(
            {{"place", queries.size() + 1}, {"text", describe_query(query, record.problem->input.queries->fields)}});
    Json pieces = Json::array();
    for (const std::string& piece : answer_pieces(record)) pieces.push_back({{"text", text_as_html(piece)}});
    const std::string values = describe_values(record);
    return {{"number", number},
            {"id", id_text(record.id())},
            {"size", fmt::format("{}×{}", board.rows(), board.cols())},
            {"values", values.empty() ? Json() : Json(text_as_html(values))},
            {"board", printed_board_svg(record, fmt::format("puzzle{}-", number), cell_mm)},
            {"has_queries", !queries.empty()},
            {"queries", std::move(queries)},
            {"answer", std::move(pieces)}};
}

}  // namespace tilesmith

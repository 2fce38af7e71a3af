#include "solver/games/shisen/answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "solver/base/tokens.hpp"
#include "solver/games/paths/sight.hpp"
#include "solver/games/shisen/shisen.hpp"

namespace tilesmith::games::shisen {

std::string to_answer(const Moves& moves) {
    std::string text;
    for (const auto& [a, b] : moves)
        fmt::format_to(std::back_inserter(text), "{}{} {} {} {}", text.empty() ? "" : " ", a.row + 1, a.col + 1,
                       b.row + 1, b.col + 1);
    return text;
}

std::optional<Moves> parse_answer(std::string_view text) {
    std::vector<int> numbers;
    for (std::string_view token; !(token = take_token(text)).empty();) {
        const auto number = parse_unsigned(token);
        if (!number || *number > longest_side) return std::nullopt;
        numbers.push_back(static_cast<int>(*number) - 1);
    }
    if (numbers.size() % 4 != 0) return std::nullopt;
    Moves moves;
    for (std::size_t at = 0; at < numbers.size(); at += 4)
        moves.push_back({{numbers[at], numbers[at + 1]}, {numbers[at + 2], numbers[at + 3]}});
    return moves;
}

bool clears(Board board, const Moves& moves) {
    Sight sight(board, path_rule.outside);
    for (const auto& [a, b] : moves) {
        const bool is_pair = board.contains(a) && board.contains(b) && a != b && board[a] == board[b];
        if (!is_pair || !is_tile(board[a]) || !sight.joins(a, b, path_rule.turns)) return false;
        for (const Cell cell : {a, b}) {
            board[cell] = empty_cell;
            sight.clear(cell);
        }
    }
    return std::ranges::none_of(board.cells(), is_tile);
}

}  // namespace tilesmith::games::shisen

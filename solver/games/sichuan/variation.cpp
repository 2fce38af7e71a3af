#include "solver/games/sichuan/variation.hpp"

#include <algorithm>
#include <vector>

#include "solver/games/paths/wrong_paths.hpp"

namespace tilesmith::games::sichuan {
namespace {

using Order = Variation::Order;
using Clear = Variation::Clear;
using Report = Variation::Report;

Board without_letter(const Board& board, char letter) {
    return letter != 0 ? board.relabelled({&letter, 1}, ".") : board;
}

class VariedGame {
public:
    VariedGame(const Variation& how, const Board& board, PathRule rule)
        : how_(how), paths_(without_letter(board, how.taken_for_empty), rule, how.joining), left_(find_pairs(board)) {
        std::erase_if(left_, [&](const Pair& pair) {
            return pair.letter == how.forgotten || pair.letter == how.taken_for_empty;
        });
        if (how.order == Order::largest) std::reverse(left_.begin(), left_.end());
        if (how.order == Order::board_order) std::ranges::sort(left_, {}, &Pair::first);
    }

    std::string play() {
        for (bool removed = true; removed && std::ssize(order_) < how_.most_removals;)
            removed = play_pass() && how_.order != Order::one_pass;
        if (how_.report == Report::last_pair_free && left_.size() == 1) remove(left_.front());
        if (how_.report == Report::sorted_letters) std::ranges::sort(order_);
        if (how_.report == Report::letters_so_far) return order_;
        const bool failed = how_.report == Report::impossible_if_none_removed ? order_.empty() : !left_.empty();
        return failed ? std::string(impossible) : order_;
    }

private:
    /// Looks through the pairs once. Returns whether it removed any.
    bool play_pass() {
        const std::size_t before = left_.size();
        for (const Pair& pair : std::vector(left_)) {
            const auto is_this = [&](const Pair& other) { return other.letter == pair.letter; };
            if (std::ranges::any_of(queue_, is_this) || !paths_.joins(pair.first, pair.second)) continue;
            if (how_.order == Order::whole_waves || how_.order == Order::first_freed_first) {
                queue_.push_back(pair);
                continue;
            }
            remove(pair);
            if (how_.order != Order::scan_goes_on && how_.order != Order::one_pass) break;
        }
        while (!queue_.empty()) {
            remove(queue_.front());
            queue_.erase(queue_.begin());
            if (how_.order == Order::first_freed_first) break;
        }
        return left_.size() < before;
    }

    void remove(Pair pair) {
        if (how_.clear == Clear::both_tiles || how_.clear == Clear::first_tile_only) paths_.clear(pair.first);
        if (how_.clear == Clear::both_tiles || how_.clear == Clear::second_tile_only) paths_.clear(pair.second);
        order_ += pair.letter;
        std::erase_if(left_, [&](const Pair& other) { return other.letter == pair.letter; });
    }

    const Variation& how_;
    WrongPaths paths_;
    std::vector<Pair> left_;
    std::vector<Pair> queue_;
    std::string order_;
};

}  // namespace

Printed play_variation(const Variation& variation, const Board& board, PathRule rule) {
    const bool searches =
        variation.joining == Joining::any_turns || variation.joining == Joining::visits_once_down_first;
    // These cost O(area) for each pair that they test, which is too slow on larger boards.
    constexpr int most_searched_area = 20'000;
    if ((searches || rule.turns == Sight::most_turns) && board.area() > most_searched_area) return not_tried;
    return VariedGame(variation, board, rule).play();
}

}  // namespace tilesmith::games::sichuan

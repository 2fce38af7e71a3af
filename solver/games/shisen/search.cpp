#include "solver/games/shisen/search.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <vector>

#include "solver/base/random.hpp"
#include "solver/games/shisen/random_play.hpp"

namespace tilesmith::games::shisen {
namespace {

/// The dead ends after which the search first starts again. A low limit soon leaves a bad order of moves, but repeats
/// more work.
constexpr int first_dead_end_limit = 16;
/// Each restart raises the limit by this fraction of itself, so that a long proof can finish at last.
constexpr int limit_growth_divisor = 4;

using TilePair = std::array<int, 2>;

class Search {
public:
    Search(GameState& state, std::int64_t steps)
        : state_(state), steps_left_(steps), banned_(state.size() * state.size()) {}

    /// One early mistake can cost a search all its time, so it starts again, in another order and with a higher limit.
    Decision run() {
        Decision decision = Decision::undecided;
        for (int limit = first_dead_end_limit; decision == Decision::undecided && steps_left_ > 0;
             limit += limit / limit_growth_divisor) {
            dead_ends_left_ = limit;
            decision = explore();
        }
        return decision;
    }

private:
    bool can_pair(int a, int b) {
        --steps_left_;
        return !is_banned(a, b) && state_.joins(a, b);
    }

    Decision explore() {
        const int start = state_.moves_made();
        play_safe_moves();
        if (state_.pairs_left() == 0) return Decision::won;
        const Decision decision = dead_.contains(state_.position()) ? Decision::lost : branch();
        if (decision != Decision::won) state_.rewind(start);
        return decision;
    }

    Decision branch() {
        if (steps_left_ <= 0 || dead_ends_left_ <= 0) return Decision::undecided;
        const std::size_t older_bans = bans_.size();
        const Decision decision = try_each_move();
        for (; bans_.size() > older_bans; bans_.pop_back()) set_banned(bans_.back(), false);
        if (decision == Decision::lost) {
            --dead_ends_left_;
            dead_.insert(state_.position());
        }
        return decision;
    }

    /// A win that pairs two tiles later could pair them now. So a move that loses here is banned from here on.
    Decision try_each_move() {
        if (!could_clear()) return Decision::lost;
        const int start = state_.moves_made();
        for (const auto& [a, b] : shuffled_moves()) {
            if (is_banned(a, b)) continue;
            state_.play(a, b);
            const Decision decision = explore();
            if (decision != Decision::won) state_.rewind(start);
            if (decision != Decision::lost) return decision;
            ban(a, b);
            if (!could_clear()) break;
        }
        return Decision::lost;
    }

    /// Of four tiles, pairing the other two comes to the same.
    void ban(int a, int b) {
        set_banned(bans_.emplace_back(TilePair{a, b}), true);
        if (state_.left_of(state_.kind(a)) != 4) return;
        std::vector<int> others = state_.groups()[state_.kind(a)];
        std::erase_if(others, [&](int tile) { return tile == a || tile == b || !state_.has(tile); });
        if (!is_banned(others[0], others[1])) set_banned(bans_.emplace_back(TilePair{others[0], others[1]}), true);
    }

    bool is_banned(int a, int b) const { return banned_[a * state_.size() + b]; }

    void set_banned(TilePair pair, bool banned) {
        banned_[pair[0] * state_.size() + pair[1]] = banned;
        banned_[pair[1] * state_.size() + pair[0]] = banned;
    }

    /// Moves that take all that is left of a kind only free cells and strand nothing, so they never spoil a win.
    void play_safe_moves() {
        for (int before = -1; before != state_.moves_made();) {
            before = state_.moves_made();
            for (const std::vector<int>& group : state_.groups()) clear_whole(group);
        }
    }

    void clear_whole(const std::vector<int>& group) {
        const int start = state_.moves_made();
        for (auto a = group.begin(); a != group.end(); ++a) {
            if (!state_.has(*a)) continue;
            const auto b = std::find_if(a + 1, group.end(), [&](int to) { return state_.has(to) && can_pair(*a, to); });
            if (b == group.end()) return state_.rewind(start);
            state_.play(*a, *b);
        }
    }

    /// Plays an easier game, in which a tile may go alone once it is joined to where another of its kind now stands.
    /// That game has no choices, and whoever cannot win it cannot win the real one.
    bool could_clear() {
        const GameState::Position gone = state_.position();
        std::vector<int> standing;
        for (int tile = 0; tile < state_.size(); ++tile)
            if (!gone[tile]) standing.push_back(tile);
        const auto goes = [&](int tile) {
            const auto is_partner = [&](int other) { return other != tile && !gone[other] && can_pair(tile, other); };
            if (std::ranges::none_of(state_.groups()[state_.kind(tile)], is_partner)) return false;
            state_.lift(tile);
            return true;
        };
        while (std::erase_if(standing, goes) > 0) std::ranges::reverse(standing);
        for (int tile = 0; tile < state_.size(); ++tile)
            if (!gone[tile] && !state_.has(tile)) state_.put_back(tile);
        return standing.empty();
    }

    std::vector<TilePair> shuffled_moves() {
        std::vector<TilePair> moves;
        for (const std::vector<int>& group : state_.groups())
            for (auto a = group.begin(); a != group.end(); ++a)
                for (auto b = a + 1; b != group.end() && state_.has(*a); ++b)
                    if (state_.has(*b) && can_pair(*a, *b)) moves.push_back({*a, *b});
        random_.shuffle(moves);
        return moves;
    }

    GameState& state_;
    std::int64_t steps_left_;
    std::vector<bool> banned_;
    std::vector<TilePair> bans_;
    int dead_ends_left_ = 0;
    Random random_{0};
    std::unordered_set<GameState::Position> dead_;
};

}  // namespace

Decision search(GameState& state, std::int64_t steps) {
    return Search(state, steps).run();
}

Outcome Analysis::outcome() const {
    if (decision == Decision::won) return outcome_of(to_answer(moves), metrics);
    if (decision == Decision::lost) return outcome_of(std::string(impossible), metrics);
    return Outcome::undecided({metrics.begin(), metrics.end()});
}

Analysis solve_board(const Board& board, std::int64_t steps) {
    GameState state(board);
    RandomPlays plays = play_at_random(state);
    Analysis analysis{Decision::won, std::move(plays.longest)};
    Counts& metrics = analysis.metrics;
    metrics[pairs] = state.pairs_left();
    metrics[kinds] = static_cast<int>(state.groups().size());
    metrics[obstacles] = static_cast<int>(std::ranges::count(board.cells(), obstacle_cell));
    metrics[openings] = state.count_legal_moves();
    metrics[jams] = plays.jammed;
    if (plays.jammed == random_plays) {
        analysis.decision = search(state, steps);
        if (analysis.decision == Decision::won) analysis.moves = state.moves();
    }
    metrics[stuck] = metrics[pairs] - static_cast<int>(analysis.moves.size());
    return analysis;
}

}  // namespace tilesmith::games::shisen

#include "generator/games/sichuan/backwards.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tilesmith::games::sichuan {
namespace {

/// Random paths tried for one pair, before its wave counts as a dead end.
constexpr int tries_per_pair = 30;
/// After this many, building forwards is the better use of time.
constexpr int most_dead_ends = 60;
/// A pair that needs more is drawn again, which leaves obstacles and room for the others.
constexpr int most_obstacles_per_pair = 8;
/// Tries for a blocker near an end or corner, where faults show, before any cell will do.
constexpr int blocker_tries = 3;
/// Long legs test more cells, and short ones leave room for more pairs. Each board draws its own limit.
constexpr Range leg_quarters{2, 4};

/// The cells of a pair's path, from one tile to the other. Some may lie outside the board.
using PathCells = std::vector<Cell>;

class BackwardBuilder {
public:
    BackwardBuilder(const LayoutSpec& spec, Random& random)
        : spec_(&spec),
          random_(&random),
          board_(spec.size.rows, spec.size.cols, empty_cell),
          without_extras_(board_),
          uses_(board_.area()),
          quarters_(random.within(leg_quarters)) {}

    bool add_stuck_pairs() {
        while (pairs_ < spec_->stuck)
            if (!retry([&] { return add_stuck_pair(); })) return false;
        return true;
    }

    /// Adds the wave that comes before those added so far: a link of the chain, and `extras` more pairs.
    bool add_wave(int extras) {
        if (!retry([&] { return add_link(); })) return false;
        for (; extras > 0; --extras)
            if (!retry([&] { return add_extra(); })) return false;
        return true;
    }

    const Board& board() const { return board_; }

private:
    template <class Step>
    static bool retry(Step step) {
        for (int tries = 0; tries < tries_per_pair; ++tries)
            if (step()) return true;
        return false;
    }

    bool is_open(Cell cell) const { return is_passable(board_, cell, spec_->rule.outside); }

    std::int8_t& uses(Cell cell) { return uses_[cell.row * board_.cols() + cell.col]; }
    Cell any_cell() { return board_.cell_at(random_->below(board_.area())); }

    /// A random path over open cells, with at most `turns` turns and mostly with all of them; empty if it fails.
    PathCells random_path(Cell start, int turns) {
        if (!board_.contains(start) || !is_open(start)) return {};
        PathCells route{start};
        int direction = random_->below(4);
        for (int legs = 1 + (random_->one_in(4) ? random_->below(turns + 1) : turns); legs > 0; --legs) {
            int room = 0;
            for (Cell cell = route.back() + directions[direction]; is_open(cell); cell = cell + directions[direction])
                ++room;
            if (room == 0) return {};
            // Legs of one or two cells are where off-by-one faults show.
            const int longest = random_->one_in(6) ? std::min(room, 2) : (room * quarters_ + 3) / 4;
            for (int length = random_->between(1, longest); length > 0; --length)
                route.push_back(route.back() + directions[direction]);
            direction = (direction + (random_->one_in(2) ? 1 : 3)) % 4;
        }
        const bool loops = std::ranges::count(route, start) + std::ranges::count(route, route.back()) > 2;
        return board_.contains(route.back()) && !loops ? route : PathCells{};
    }

    void put(Cell cell, char content, bool is_forced) {
        board_[cell] = content;
        if (is_forced) without_extras_[cell] = content;
    }

    /// Puts a pair down and keeps obstacles off its path, or with a `change` of -1 undoes that.
    void lay(const PathCells& route, int change, bool is_forced) {
        for (const Cell cell : route)
            if (board_.contains(cell)) uses(cell) += change;
        const char content = change > 0 ? capital_letters[pairs_] : empty_cell;
        pairs_ += change;
        put(route.front(), content, is_forced);
        put(route.back(), content, is_forced);
    }

    /// Adds obstacles until no path joins the two cells, or takes them all back and returns false.
    bool block_paths(Cell near, Cell far) {
        std::vector<Cell> added;
        while (const auto path = find_path(without_extras_, near, far, spec_->rule)) {
            spec_->stop.throw_if_requested();
            PathCells free = cells_along(*path);
            std::erase_if(free, [&](Cell cell) { return !board_.contains(cell) || uses(cell) > 0; });
            if (free.empty() || obstacle_count_ + std::ssize(added) >= spec_->obstacles.hi ||
                std::ssize(added) >= most_obstacles_per_pair) {
                for (const Cell cell : added) put(cell, empty_cell, true);
                return false;
            }
            // With two turns there are many paths, and only an obstacle next to the tile stops several.
            added.push_back(spec_->rule.turns >= 2 ? free.front() : pick_blocker(free, *path));
            put(added.back(), obstacle_cell, true);
        }
        obstacle_count_ += static_cast<int>(added.size());
        return true;
    }

    /// One of `cells`, and as often as not one that is at or beside an end or corner of the path.
    Cell pick_blocker(const PathCells& cells, const Path& path) {
        const Cell beside = random_->pick(path);
        for (int tries = 0; tries < blocker_tries; ++tries) {
            const Cell near = tries == 0 && random_->one_in(2) ? beside : beside + random_->pick(directions);
            if (std::ranges::find(cells, near) != cells.end()) return near;
        }
        return random_->pick(cells);
    }

    bool add_stuck_pair() {
        const PathCells route = random_path(any_cell(), spec_->rule_with_one_more_turn().turns);
        if (route.empty()) return false;
        const PathCells kept = spec_->near_miss ? route : PathCells{route.front(), route.back()};
        lay(kept, +1, true);
        if (block_paths(route.front(), route.back())) return true;
        lay(kept, -1, true);
        return false;
    }

    /// Adds the pair of the chain that is removed just before the one added last.
    bool add_link() {
        const bool is_first = last_link_.empty();
        PathCells inside = is_first ? PathCells{any_cell()} : PathCells(last_link_.begin() + 1, last_link_.end() - 1);
        std::erase_if(inside, [&](Cell cell) { return !board_.contains(cell) || !is_open(cell); });
        if (inside.empty()) return false;
        const bool from_back = !is_first && !random_->one_in(4);
        const Cell start = is_first || spec_->rule.turns >= 2 ? (from_back ? inside.back() : inside.front())
                                                              : pick_blocker(inside, corners_of(last_link_));
        const PathCells route = random_path(start, spec_->rule.turns);
        // The next pair needs a cell between the tiles to stand on.
        if (route.size() < (links_ + 1 == spec_->depth ? 2 : 3)) return false;
        lay(route, +1, true);
        if (!is_first && !(from_back ? block_paths(last_link_.back(), last_link_.front())
                                     : block_paths(last_link_.front(), last_link_.back()))) {
            lay(route, -1, true);
            return false;
        }
        last_link_ = route;
        ++links_;
        return true;
    }

    static Path corners_of(const PathCells& route) {
        Path corners{route.front(), route.back()};
        for (std::size_t index = 2; index < route.size(); ++index)
            if (route[index].row != route[index - 2].row && route[index].col != route[index - 2].col)
                corners.push_back(route[index - 1]);
        return corners;
    }

    /// Adds a pair that is free by the time that the last link is. It may go sooner, so nothing counts on it to block.
    bool add_extra() {
        const PathCells route = random_path(any_cell(), spec_->rule.turns);
        if (route.empty() || uses(route.front()) + uses(route.back()) > 0) return false;
        lay(route, +1, false);
        return true;
    }

    const LayoutSpec* spec_;
    Random* random_;
    Board board_;
    Board without_extras_;           ///< The board without the extra pairs.
    std::vector<std::int8_t> uses_;  ///< The paths that need each cell.
    int quarters_;                   ///< How much of the room a leg may take, in quarters.
    PathCells last_link_;
    int links_ = 0;
    int pairs_ = 0;
    int obstacle_count_ = 0;
};

}  // namespace

std::optional<Board> build_backwards(const LayoutSpec& spec, Random& random) {
    std::vector<int> extras(spec.depth);
    for (int pair = spec.depth + spec.stuck; pair < spec.pairs; ++pair) ++extras[random.below(spec.depth)];
    std::vector<BackwardBuilder> stages{BackwardBuilder(spec, random)};
    if (!stages.back().add_stuck_pairs()) return std::nullopt;
    // A link can leave no way to block it, so a dead end undoes a wave or two.
    for (int dead_ends = 0; std::ssize(stages) <= spec.depth;) {
        BackwardBuilder next = stages.back();
        if (next.add_wave(extras[stages.size() - 1])) {
            stages.push_back(std::move(next));
            continue;
        }
        if (++dead_ends > most_dead_ends) return std::nullopt;
        for (int back = random.between(1, 2); back > 0 && stages.size() > 1; --back) stages.pop_back();
    }
    return stages.back().board();
}

}  // namespace tilesmith::games::sichuan

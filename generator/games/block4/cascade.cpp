#include "generator/games/block4/cascade.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "generator/games/block4/patterns.hpp"
#include "generator/games/block4/route.hpp"
#include "generator/games/block4/stacks.hpp"
#include "solver/games/block4/block4.hpp"

namespace tilesmith::games::block4 {
namespace {

/// The percent of the wanted tiles that chains bring. The rest is left to extra pieces, which give overlaps and splits.
constexpr Range side_chain_share{30, 95};
/// Side chains are optional, so the search for room for them soon ends.
constexpr int side_chain_tries = 60;
constexpr int side_step_misses = 6;
/// The height, in squares, up to which a chain may turn back; see may_turn_back().
constexpr int most_squares_high_to_turn = 20;
/// After this many failures without progress, undoing a few rounds is unlikely to help, and many are undone.
constexpr int setbacks_per_retreat = 40;
/// A longer cascade is allowed more retreats, since starting again would lose more work.
constexpr int rounds_per_retreat = 200;
/// The tries for one round. Each chain adds some, because all of its squares must fit at once.
constexpr int base_round_tries = 6;
constexpr int round_tries_per_chain = 8;
constexpr int most_chains_counted = 8;
/// Extra pieces make a round harder to fit, so they are left out from this many setbacks on.
constexpr int setbacks_without_extras = 2;
/// A like neighbour is only a risk, so a letter is drawn again only a few times.
constexpr int letter_tries = 3;
/// Extra pieces are tried this many times as often as an even spread needs, because many do not fit.
constexpr int extras_haste = 3;
/// Pieces that fail in a row before the first round counts as full.
constexpr int top_up_misses = 150;
/// The work before a cascade is given up: pieces times rows, and further pieces for each planned square. More work
/// saves some cascades, but delays a fresh start.
constexpr int base_work = 1'000'000;
constexpr int pieces_per_square = 12;
/// With so few letters, repeated filler tiles often make a square by chance, so they are made this much rarer.
constexpr int small_palette = 3;
constexpr int small_palette_divisor = 8;

/// The chains of squares that a cascade is made of. All begin in the first round; the first one lasts longest.
class Chains {
public:
    Chains(const CascadeSpec& spec, Random& random) : spec_(spec), reserved_(spec.size.cols) {
        add(plan_route(spec.size, spec.square, spec.rounds, may_turn_back() ? spec.irregularity : 0, random));
        // Side chains bring the tiles that the spec asks for, and an irregular board has some in any case.
        const int tiles_each = spec.square * spec.square;
        const int needed = spec.removed.lo / tiles_each * random.within(side_chain_share) / 100;
        const int for_variety = spec.rounds + spec.rounds * random.below(spec.irregularity + 1) / 100;
        const int squares =
            std::min(std::max(needed, for_variety), (spec.removed.hi - spec.overlaps.lo) / tiles_each - spec.splits.lo);
        for (int tries = 0; tries < side_chain_tries && squares_ < squares; ++tries)
            add(side_route(std::min(spec.rounds, squares - squares_), random));
    }

    const std::vector<Route>& routes() const { return routes_; }
    const std::vector<int>& reserved() const { return reserved_; }
    int squares() const { return squares_; }

private:
    /// A chain that turns back can lift the other half of a square that it broke, and so mend it. In a tall column
    /// there would soon be too many such halves to avoid.
    bool may_turn_back() const { return spec_.size.rows <= most_squares_high_to_turn * spec_.square; }

    void add(const Route& route) {
        if (route.empty()) return;
        if (routes_.empty())
            for (const int left : route) reserve(left);
        routes_.push_back(route);
    }

    void reserve(int left) {
        for (int col = left; col < left + spec_.square; ++col) reserved_[col] += spec_.square;
        ++squares_;
    }

    bool is_free(int left, std::size_t round) const {
        if (left < 0 || left + spec_.square > spec_.size.cols) return false;
        for (int col = left; col < left + spec_.square; ++col)
            if (reserved_[col] + spec_.square > spec_.size.rows) return false;
        return std::ranges::none_of(routes_, [&](const Route& other) {
            return round < other.size() && std::abs(other[round] - left) < spec_.square;
        });
    }

    Route side_route(int most, Random& random) {
        Route route;
        int left = random.between(0, spec_.size.cols - spec_.square);
        const int stride = spec_.square - 1;
        const Range steps = may_turn_back()    ? Range{-stride, stride}
                            : random.one_in(2) ? Range{0, stride}
                                               : Range{-stride, 0};
        for (int misses = 0; std::ssize(route) < most && misses < side_step_misses;) {
            const int next = left + random.within(steps);
            misses = is_free(next, route.size()) ? 0 : misses + 1;
            if (misses > 0) continue;
            route.push_back(left = next);
            reserve(left);
        }
        return route;
    }

    const CascadeSpec& spec_;
    std::vector<Route> routes_;
    std::vector<int> reserved_;
    int squares_ = 0;
};

/// When over two thirds of the tiles must vanish, there is no room for filler under the squares.
bool is_nearly_full(const CascadeSpec& spec) {
    return spec.removed.lo * 3 > spec.size.area() * 2;
}

class CascadeBuilder {
public:
    CascadeBuilder(const CascadeSpec& spec, Random& random)
        : spec_(spec),
          random_(random),
          chains_(spec, random),
          stacks_(board_without_squares(spec.size, spec.palette, filler_doubles(), random), spec.square,
                  chains_.reserved()),
          lift_(is_nearly_full(spec) ? 0 : random.below(101)) {
        Counts planned{};
        planned[removed] = chains_.squares() * spec.square * spec.square;
        placed_.push_back({{}, 0, planned});
    }

    std::optional<Board> build() {
        int setbacks = 0;
        int retreats_left = 1 + spec_.rounds / rounds_per_retreat;
        for (int furthest = spec_.rounds; round() >= 0;) {
            if (place_round(setbacks)) {
                if (round() < furthest) setbacks = 0;
                furthest = std::min(furthest, round());
            } else if (work_left_ < 0 || retreats_left == 0) {
                return std::nullopt;
            } else if (++setbacks <= setbacks_per_retreat) {
                undo(1 + random_.below(1 + setbacks / 2));
            } else {
                // Tiles can slide for many rounds before they make a square that should not be.
                undo(random_.between(1, spec_.size.rows));
                --retreats_left;
                furthest = round();
                setbacks = 0;
            }
        }
        top_up();
        return stacks_.board();
    }

private:
    /// One round that is in, and the metrics so far, counting the planned squares that are still to come.
    struct Placed {
        std::vector<Piece> pieces;
        std::size_t planned;
        Counts totals;
    };

    /// The round to put in next, counted from 0 in the order of play.
    int round() const { return spec_.rounds - static_cast<int>(placed_.size()); }
    const Counts& totals() const { return placed_.back().totals; }

    int filler_doubles() const {
        return spec_.palette.size() > small_palette ? spec_.irregularity : spec_.irregularity / small_palette_divisor;
    }

    void undo(int count) {
        for (; count > 0 && stacks_.can_pop(); --count) {
            stacks_.pop();
            placed_.pop_back();
        }
    }

    bool place_round(int setbacks) {
        const int tries = base_round_tries + round_tries_per_chain * std::min(static_cast<int>(chains_.routes().size()),
                                                                              most_chains_counted);
        for (int attempt = 0; attempt < tries; ++attempt) {
            std::vector<Piece> pieces = planned_pieces(attempt);
            const std::size_t planned = pieces.size();
            if (setbacks < setbacks_without_extras && attempt < tries * 2 / 3) add_extras(pieces);
            if (push(pieces, planned)) return true;
        }
        return false;
    }

    bool push(const std::vector<Piece>& pieces, std::size_t planned) {
        spec_.stop.throw_if_requested();
        work_left_ -= std::ssize(pieces);
        const auto added = stacks_.push(pieces, planned);
        if (!added) return false;
        Counts sum = totals();
        for (const int metric : {removed, overlaps, splits}) sum[metric] += (*added)[metric];
        sum[removed] -= static_cast<int>(planned) * spec_.square * spec_.square;
        // What is left to remove must not be less than the smallest step that a later piece can make.
        const int spare = spec_.removed.hi - sum[removed];
        const bool leaves_too_few = spare > 0 && spare < spec_.square && sum[removed] < spec_.removed.lo;
        if (spare < 0 || leaves_too_few || sum[overlaps] > spec_.overlaps.hi || sum[splits] > spec_.splits.hi) {
            stacks_.pop();
            return false;
        }
        placed_.push_back({pieces, planned, sum});
        return true;
    }

    std::vector<Piece> planned_pieces(int attempt) {
        std::vector<Piece> pieces;
        const Placed& next = placed_.back();
        for (const Route& route : chains_.routes()) {
            if (round() >= std::ssize(route)) continue;
            const int left = route[round()];
            const Piece* follower = nullptr;
            for (const Piece& piece : next.pieces)
                if (round() + 1 < std::ssize(route) && piece.col == route[round() + 1] && !follower) follower = &piece;
            const int height = follower ? height_to_break(*follower, left, attempt) : free_height(left);
            pieces.push_back({left, height, pick_letter(left, height)});
        }
        return pieces;
    }

    int free_height(int left) {
        const int highest = stacks_.ceiling(left);
        const int resting = std::min(stacks_.lowest_top(left), highest);
        return random_.between(0, resting + (highest - resting) * lift_ / 100);
    }

    /// In the same columns a piece must cut through the square; in others it may also lift a part from below.
    int height_to_break(const Piece& square, int left, int attempt) {
        const int through = square.height + random_.between(1, spec_.square - 1);
        if (square.col == left) return through;
        const int highest = std::min(through, stacks_.ceiling(left));
        if (attempt % 3 == 2 || random_.percent(100 - lift_)) return std::min(highest, free_height(left));
        return std::max(0, highest - (random_.one_in(2) ? 0 : random_.below(3)));
    }

    /// Prefers a letter unlike the tiles that the piece will touch.
    char pick_letter(int left, int height) {
        char letter = random_.pick(spec_.palette);
        const int col = left + random_.below(spec_.square);
        for (int tries = 0;
             tries < letter_tries && (letter == stacks_.tile(col, height - 1) || letter == stacks_.tile(col, height));
             ++tries)
            letter = random_.pick(spec_.palette);
        return letter;
    }

    /// Whether to add a piece that gives about `each` of a metric that is still short of `wanted`.
    bool is_due(int metric, Range wanted, int each) {
        const int lacking = wanted.lo - totals()[metric];
        return lacking > 0 && random_.below(each * (round() + 1)) < extras_haste * lacking;
    }

    void add_extras(std::vector<Piece>& pieces) {
        const int square = spec_.square;
        if (is_due(splits, spec_.splits, square) || random_.percent(spec_.irregularity / 4))
            pieces.push_back(second_square_for(random_.pick(pieces)));
        const bool due = is_due(overlaps, spec_.overlaps, square) || is_due(removed, spec_.removed, square);
        for (int chance = due ? 100 : spec_.irregularity / 2; random_.percent(chance); chance /= 3)
            pieces.push_back(overlapping(random_.pick(pieces)));
    }

    int inside(int left) const { return std::clamp(left, 0, spec_.size.cols - spec_.square); }

    Piece overlapping(Piece piece) {
        piece.col = inside(piece.col + random_.between(1 - spec_.square, spec_.square - 1));
        piece.height = std::max(0, piece.height + random_.between(1 - spec_.square, spec_.square - 1));
        return piece;
    }

    /// A second square above or below, with a gap between them.
    Piece second_square_for(const Piece& piece) {
        const int left = random_.one_in(4) ? overlapping(piece).col : piece.col;
        const int distance = spec_.square + random_.between(1, 3);
        const int height =
            piece.height >= distance && random_.one_in(2) ? piece.height - distance : piece.height + distance;
        return {left, height, random_.pick(spec_.palette)};
    }

    /// Nothing has to break the first round's squares, so that round can take any number of further pieces.
    void top_up() {
        const auto lacks = [&](int metric, Range wanted) { return totals()[metric] < wanted.lo; };
        for (int misses = 0; misses < top_up_misses && work_left_ > 0; ++misses) {
            const bool wants_split = lacks(splits, spec_.splits);
            const bool wants_overlap = lacks(overlaps, spec_.overlaps);
            if (!wants_split && !wants_overlap && !lacks(removed, spec_.removed)) return;
            const Placed before = placed_.back();
            std::vector<Piece> pieces = before.pieces;
            const int left = random_.between(0, spec_.size.cols - spec_.square);
            const int height = random_.between(0, spec_.size.rows - spec_.square);
            const int kind = random_.below(4);
            if (kind == 0 || (kind == 1 && !wants_split && !wants_overlap))
                pieces.push_back({left, random_.one_in(2) ? height : free_height(left), random_.pick(spec_.palette)});
            else
                pieces.push_back(wants_split && kind > 1 ? second_square_for(random_.pick(pieces))
                                                         : overlapping(random_.pick(pieces)));
            undo(1);
            if (!push(pieces, before.planned))
                push(before.pieces, before.planned);
            else if (totals() != before.totals)
                misses = 0;
        }
    }

    const CascadeSpec& spec_;
    Random& random_;
    Chains chains_;
    Stacks stacks_;
    int lift_;  ///< The percent of the spare height that squares may use.
    std::vector<Placed> placed_;
    /// The pieces that may still be tried. Each costs time in step with the number of rows.
    std::int64_t work_left_ = base_work / spec_.size.rows + std::int64_t{pieces_per_square} * chains_.squares();
};

}  // namespace

std::optional<Board> build_cascade(const CascadeSpec& spec, Random& random) {
    return CascadeBuilder(spec, random).build();
}

}  // namespace tilesmith::games::block4

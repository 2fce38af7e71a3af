#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "generator/games/block4/designer.hpp"
#include "generator/games/common.hpp"
#include "solver/base/text.hpp"
#include "solver/games/block4/block4.hpp"

namespace tilesmith::games::block4 {
namespace {

/// Past this side, more area adds cost but no new way to go wrong.
constexpr int largest_useful_side = 100;
/// This many sensitive cases still go to the size limit.
constexpr int cases_at_the_limit = 2;
constexpr int all_letters = 26;
/// How many random boards a case is chosen from.
constexpr int chaotic_choices = 4;
/// A sensitive cascade has this share of the most rounds, which leaves room to be irregular.
constexpr Range cascade_percent{25, 50};
constexpr int most_rounds_counted = 4000;
/// Enough to show the faults that need them. More would take room from the cascade.
constexpr int most_splits_needed = 8;
constexpr int most_overlaps_needed = 20;
/// Only smaller boards are cheap enough to build several times and take the best.
constexpr int largest_area_with_choice = 1000;

/// With more rounds than this, even a careful solution in a slow language would run out of time.
constexpr int most_rounds_in_a_suite = 22'499;

/// The most of a metric that the scope allows on this size.
int most(const Target& scope, Size size, int metric) {
    return reach_of(scope, size)[metric].hi;
}

/// The first letter is the commonest, and more so for larger squares, or none would form.
Board biased_random_board(Size size, int square, std::string_view palette, Random& random) {
    const std::string bag =
        std::string(square * square / 3 * (palette.size() - 1), palette.front()) + std::string(palette.substr(1));
    std::string cells(size.area(), empty_cell);
    for (char& cell : cells) cell = random.pick(bag);
    return {size.rows, size.cols, cells};
}

/// On a board of few letters many squares are nearly there, so a tile in a wrong place soon makes or breaks one.
Recipe chaotic_recipe(const Target& scope, Size wanted, int letter_count) {
    const Size size = nearest_size(scope, wanted);
    const int square = square_of(*scope.problem);
    const int kinds = std::clamp(reach_of(scope, size)[letters].clamp(letter_count), 1, scope.alphabet.size());
    const auto build = [=](Random& random) {
        return biased_random_board(size, square, pick_tiles(scope, kinds, random), random);
    };
    return {fmt::format("sensitive: mostly {}, at random", counted(kinds, "letter")),
            scope.with(size).with("rounds", "1.."), build,
            size.area() <= largest_area_with_choice ? chaotic_choices : 1};
}

Recipe cascade_recipe(const Target& scope, Size wanted, int letter_count, Random& random) {
    const Size size = nearest_size(scope, wanted);
    const int length = std::min(most(scope, size, rounds), most_rounds_counted) * random.within(cascade_percent) / 100;
    Target target = scope.with(size);
    target = letter_count < all_letters && reach_of(scope, size)[letters].contains(letter_count)
                 ? target.with("letters", letter_count)
                 : with_up_to(target, size, "letters", std::min(all_letters, size.area() / 6));
    target = with_up_to(target, size, "rounds", std::max(length, 2));
    target = with_up_to(target, size, "splits", std::min(length / 10, most_splits_needed));
    target = with_up_to(target, size, "overlaps", std::min(length / 4, most_overlaps_needed));
    return {"sensitive: a long, irregular cascade", target, {}, size.area() <= largest_area_with_choice ? 2 : 1};
}

}  // namespace

std::vector<Recipe> edge_recipes(const Target& scope) {
    const Range rows = scope.rows();
    const Range cols = scope.cols();
    const int square = square_of(*scope.problem);
    const Size smallest{rows.lo, cols.lo};
    const Size largest{rows.hi, cols.hi};
    const Size flat{rows.clamp(square), cols.hi};
    const Size narrow{rows.hi, cols.clamp(square)};
    const Target full = scope.with(largest);
    const int longest = std::min(most(scope, largest, rounds), most_rounds_in_a_suite);
    const int ragged = largest.area() - largest.cols * 3 / 2;
    return {
        Recipe{"the longest cascade", full.with("rounds", longest)}.as_limit(),
        Recipe{"the smallest board", scope.with(smallest).with("removed", most(scope, smallest, removed))}.as_limit(),
        Recipe{"one letter: everything vanishes at once", full.with("letters", 1)}.as_limit(),
        {"the largest board on which nothing vanishes",
         with_up_to(full.with("rounds", 0), largest, "letters", all_letters)},
        {"the fewest rows and the most columns", with_up_to(scope.with(flat), flat, "removed", flat.area() * 2 / 3)},
        {"the most rows and the fewest columns",
         with_up_to(scope.with(narrow), narrow, "rounds", std::min(rows.hi / 3, 100))},
        {"every letter vanishes, and nothing is left",
         with_up_to(full.with("removed", largest.area()), largest, "letters", all_letters)},
        {"one huge patch with a ragged edge",
         full.with("removed", ragged).with("overlaps", Range::at_least(std::max(ragged - 7, 0)))},
        {"the smallest board on which nothing vanishes", scope.with(smallest).with("rounds", 0)},
    };
}

Recipe sensitive_recipe(const Target& scope, int index, Random& random) {
    struct Style {
        Size percent_of_limit;
        int letters;
        bool is_cascade = false;
    };
    constexpr std::array<Style, 12> styles{{{{100, 100}, 2},
                                            {{100, 100}, all_letters, true},
                                            {{30, 100}, 2},
                                            {{100, 40}, 2},
                                            {{60, 100}, all_letters, true},
                                            {{100, 10}, 2},
                                            {{100, 70}, 3, true},
                                            {{17, 100}, 2},
                                            {{97, 100}, 3},
                                            {{100, 70}, 2},
                                            {{100, 50}, all_letters, true},
                                            {{50, 90}, 2}}};
    const Style& style = styles[index % styles.size()];
    const int cap = index < cases_at_the_limit ? largest_side : largest_useful_side;
    const auto side = [&](int limit, int percent) {
        return std::max(std::min(limit, cap) * percent / 100, square_of(*scope.problem) + 1);
    };
    const Size size{side(scope.rows().hi, style.percent_of_limit.rows),
                    side(scope.cols().hi, style.percent_of_limit.cols)};
    // A random board is unlikely to meet constraints on the play.
    const bool is_free = std::ranges::all_of(scope.constraints.conditions, [](const Condition& condition) {
        return is_side(condition.name) || condition.name == "letters" || condition.quantity == Quantity::tiles;
    });
    Recipe recipe = style.is_cascade || !is_free ? cascade_recipe(scope, size, style.letters, random)
                                                 : chaotic_recipe(scope, size, style.letters);
    // Few models and slips can be tried on so large a board, which makes it look weak.
    if (std::max(size.rows, size.cols) > largest_useful_side) recipe.role = Role::limit;
    return recipe;
}

}  // namespace tilesmith::games::block4

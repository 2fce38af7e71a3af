#include "generator/suite/borrowed_boards.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "generator/builtin_designers.hpp"
#include "generator/suite/suite.hpp"
#include "solver/base/error.hpp"
#include "solver/builtin_games.hpp"
#include "solver/draw/drawing.hpp"
#include "solver/draw/grid.hpp"
#include "solver/format/supply.hpp"

namespace tilesmith {
namespace {

/// The bottom left corner stays, where falling tiles come to rest.
void copy_relabelled(const Board& board, const Alphabet& from, const Target& scope, const schema::Grid& grid) {
    const InputFormat& format = scope.problem->input;
    const Alphabet& to = format.alphabet;
    const auto tile = [&](std::ptrdiff_t index) {
        return scope.alphabet[static_cast<int>(index % scope.alphabet.size())];
    };
    const std::vector<Symbol> kinds = from.kinds_on(board);
    const auto translate = [&](Symbol symbol) {
        const Symbol blank = to.empty.value_or(tile(0));
        if (symbol == from.obstacle) return to.obstacle.value_or(blank);
        return symbol == from.empty ? blank : tile(std::ranges::lower_bound(kinds, symbol) - kinds.begin());
    };
    grid.fill([&](Cell cell) {
        const Cell source{cell.row + board.rows() - grid.rows(), cell.col};
        return (board.contains(source) ? translate(board.symbol(source))
                                       : to.empty.value_or(tile(cell.row + 2 * cell.col))) -
               format.symbol_offset();
    });
}

std::optional<Instance> borrowed(const Board& board, const Alphabet& from, const Target& scope, Random& random) {
    const Size size{scope.rows().clamp(board.rows()), scope.cols().clamp(board.cols())};
    const Supply supply(*scope.problem, scope.with(size).all_constraints());
    if (supply.space().contradiction) return std::nullopt;
    constexpr int side_of_the_rest = 8;
    std::optional<schema::Input> input = draw(supply.space(), {random.next(), side_of_the_rest}, random).input;
    if (!input || (*input)[*scope.problem->input.grid].shapes.empty()) return std::nullopt;
    copy_relabelled(board, from, scope, schema::Grid::of((*input)[*scope.problem->input.grid]));
    input = refit(supply.space(), *input, random);
    return input ? std::optional(supply.finish(*input)) : std::nullopt;
}

}  // namespace

std::vector<Instance> borrow_boards(const Target& scope, std::uint64_t seed, const Task& task) {
    if (scope.problem->like.empty()) return {};
    if (!scope.problem->input.grid || scope.problem->drawn_input || scope.alphabet.size() == 0)
        throw InputError(R"("like" needs a grid of tiles that tilesmith draws itself, and {} has none)",
                         scope.problem->name);
    const Problem& game = game_named(scope.problem->like);
    Limits limits = Limits::standard(game);
    // Beyond twice its own limit, a game's suite is slow to make.
    limits.max_side = allowed_max_sides(game).clamp(std::min(scope.max_side, 2 * game.standard_max_side));
    Plan plan = standard_plan(game, limits, standard_suite_size);
    plan.head.seed = seed;
    Random random(seed);
    std::vector<Instance> instances;
    for (const TestCase& test : make_suite(plan, designer_of(game), {}, task).set.cases)
        if (auto instance = borrowed(test.first().board, game.input.alphabet, scope, random))
            instances.push_back(std::move(*instance));
    return instances;
}

}  // namespace tilesmith

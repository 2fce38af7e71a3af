#pragma once

#include <string>
#include <vector>

#include "generator/search/maker.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::test {

/// A board that none of our constructions made: an example of the statement, or a uniform one with few kinds or many.
inline Record foreign_board(const Problem& game, Random& random) {
    if (random.one_in(10)) return make_record(game, random.pick(game.examples));
    const Alphabet& alphabet = game.input.alphabet;
    const Size size{random.between(2, 8), random.between(2, 8)};
    const Tiles kinds = alphabet.tiles.pick(random.between(2, random.one_in(2) ? 4 : alphabet.tiles.size()), random);
    int copies = 1;
    for (const schema::Promise& promise : game.input.tree->promises)
        if (promise.condition.op == schema::Op::copies) copies = static_cast<int>(promise.condition.operands[0].number);
    const bool is_exact = copies > 1;
    const int step = copies == even_copies ? 2 : copies;
    std::string cells;
    const int most_tiles = alphabet.empty ? random.between(2, size.area()) : size.area();
    for (int group = 0; std::ssize(cells) + step <= most_tiles; ++group) {
        if (is_exact && group == kinds.size()) break;
        cells.append(step, static_cast<char>(kinds[is_exact ? group : random.below(kinds.size())]));
    }
    for (const int obstacle_percent = random.below(60); std::ssize(cells) < size.area();)
        cells += static_cast<char>((random.percent(obstacle_percent) ? alphabet.obstacle : alphabet.empty).value());
    random.shuffle(cells);
    return make_record(game, Board(size.rows, size.cols, cells));
}

/// The size of such a board, with one to three of its metrics and its score. That board shows that it can be met.
inline Target target_from_board(const Problem& game, std::uint64_t seed) {
    Random random(seed);
    const Record record = foreign_board(game, random);
    std::vector<std::pair<std::string, std::int64_t>> values{{"score", record.score}};
    for (std::size_t index = 0; index < game.metrics.size(); ++index)
        values.emplace_back(game.metrics[index].name, record.outcome.metrics[index]);
    random.shuffle(values);
    values.resize(random.between(1, 3));

    Target target = target_for(game).with(record.board.size());
    for (const auto& [name, value] : values) target = target.with(name, static_cast<int>(value));
    // A board is solvable unless the target says otherwise.
    return record.outcome.answer == impossible ? target.with("answer", impossible) : target;
}

inline bool is_met(const Target& target) {
    Random random(1);
    return !why_out_of_reach(target) && Maker(target).search(random).hit();
}

}  // namespace tilesmith::test

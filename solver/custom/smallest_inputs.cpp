#include "solver/custom/smallest_inputs.hpp"

#include <algorithm>

#include "solver/base/random.hpp"

namespace tilesmith::custom {
namespace {

int near_start_of(Range range, int slack, Random& random) {
    return range.empty() ? range.lo : random.between(range.lo, std::min(range.hi, range.lo + slack));
}

void fill_with_few_kinds(Board& board, const InputFormat& format, Random& random) {
    constexpr int most_kinds = 3;
    const Alphabet& alphabet = format.alphabet;
    const int step = format.copies.step();
    const bool is_exact = format.copies.rule == Copies::Rule::exact;
    const bool has_blanks = (alphabet.empty || alphabet.obstacle) && (is_exact || random.one_in(2));
    const int groups = std::min(board.area() / step, is_exact ? alphabet.tiles.size() : Range::unbounded);
    std::vector<Symbol> cells;
    for (int group = has_blanks ? random.below(groups + 1) / 2 : 0; group < groups; ++group)
        cells.insert(cells.end(), step,
                     alphabet.tiles[is_exact ? group : random.below(std::min(alphabet.tiles.size(), most_kinds))]);
    while (std::ssize(cells) < board.area())
        cells.push_back(alphabet.obstacle && random.one_in(2) ? *alphabet.obstacle : alphabet.vacancy());
    random.shuffle(cells);
    for (int place = 0; place < board.area(); ++place) board.set(place, cells[place]);
}

/// Each value is at most `slack` above its least. It may have a flaw.
Instance draw_small(const InputFormat& format, int slack, Random& random) {
    std::vector<int> values(format.values.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = near_start_of(format.values[index].bounds(values), slack, random);
    const auto side = [&](std::string_view name) { return std::clamp(values[format.index_of(name)], 1, largest_side); };
    Instance instance(format.alphabet.filled(side("rows"), side("cols"), format.alphabet.vacancy()),
                      format.own_values(values));
    fill_with_few_kinds(instance.board, format, random);
    if (!format.queries) return instance;
    instance.queries.resize(std::max(near_start_of(format.queries->lines.count(values), slack, random), 0));
    for (Query& query : instance.queries)
        for (const QueryField& field : format.queries->fields)
            query.push_back(near_start_of(field.range(instance.board, values), slack, random));
    return instance;
}

}  // namespace

std::vector<std::vector<Instance>> smallest_inputs(const Problem& problem) {
    constexpr int most_slack = 3;
    constexpr int draws_per_slack = 40;
    constexpr std::size_t files_per_slack = 6;
    constexpr std::int64_t most_cells = 1'000'000;
    const InputFormat& format = problem.input;
    const int boards = format.several ? format.widest(format.several->boards.count).lo : 1;
    const std::int64_t room = format.several ? format.several->total_cells.value_or(most_cells) : most_cells;
    Random random(0);
    std::vector<std::vector<Instance>> files;
    std::int64_t cells = 0;
    for (int slack = 0; slack <= most_slack; ++slack) {
        const std::size_t wanted = files.size() + files_per_slack;
        for (int draws = 0; draws < draws_per_slack && files.size() < wanted && cells < most_cells; ++draws) {
            const Instance instance = draw_small(format, slack, random);
            const std::int64_t area = std::int64_t{boards} * instance.board.area();
            cells += area + std::ssize(instance.queries);
            const auto is_known = [&](const std::vector<Instance>& file) { return file.front() == instance; };
            if (area <= room && !problem.find_flaw(instance, largest_side) && std::ranges::none_of(files, is_known))
                files.emplace_back(boards, instance);
        }
    }
    return files;
}

}  // namespace tilesmith::custom

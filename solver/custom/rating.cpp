#include "solver/custom/rating.hpp"

#include <algorithm>
#include <numeric>

#include "solver/base/tokens.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith::custom {
namespace {

/// Each is a run of the reference, which in a language without mutants is slow.
constexpr int changes_per_rating = 10;

int percentage(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<int>(100 * part / whole);
}

void rate_by_faults(std::span<Record> records) {
    const std::vector<FileView> files(records.begin(), records.end());
    std::vector<int> models(records.front().problem->fault_models().size());
    std::iota(models.begin(), models.end(), 0);
    const FaultAnswers answers = answers_of_faults(files, models);
    for (std::size_t index = 0; index < records.size(); ++index) {
        const std::vector<Printed>& printed = answers.printed[index];
        const auto fails = [&](const Printed& given) {
            return is_failure(files[index], records[index].outcome.answer, given);
        };
        records[index].score = percentage(std::ranges::count_if(printed, fails),
                                          std::ssize(printed) - std::ranges::count(printed, not_tried));
    }
}

void rate_by_sensitivity(Record& record) {
    Random random(record.id());
    std::vector<Instance> changed;
    while (std::ssize(changed) < changes_per_rating)
        changed.push_back(with_one_cell_changed(*record.problem, record, random));
    const auto alters = [&](const Trace& trace) {
        return trace.refusal.empty() && !have_same_tokens(trace.outcome.answer, record.outcome.answer);
    };
    record.score =
        percentage(std::ranges::count_if(record.problem->solver.trace(changed, "", false), alters), changes_per_rating);
}

/// What to put in place of `old`. Where the alphabet lacks what is drawn, it is `elsewhere`, another cell's symbol.
Symbol draw_symbol(const Alphabet& alphabet, Symbol old, Symbol elsewhere, Random& random) {
    enum Choice { obstacle, empty, any_tile, copy, choices };
    const int choice = random.below(choices);
    if (choice == any_tile) return random.pick(alphabet.tiles);
    const Symbol blank = (choice == obstacle && alphabet.obstacle ? alphabet.obstacle : alphabet.empty).value_or(old);
    return choice == copy || blank == old ? elsewhere : blank;
}

}  // namespace

void rate_by_strength(std::span<Record> records) {
    // Every answer of every fault is held at once.
    constexpr std::size_t records_per_batch = 64;
    const bool has_mutants =
        std::ranges::any_of(records.front().problem->fault_models(), &FaultModel::may_be_equivalent);
    if (!has_mutants) {
        std::ranges::for_each(records, rate_by_sensitivity);
        return;
    }
    for (std::size_t first = 0; first < records.size(); first += records_per_batch)
        rate_by_faults(records.subspan(first, std::min(records_per_batch, records.size() - first)));
}

Instance with_one_cell_changed(const Problem& problem, const Instance& instance, Random& random) {
    constexpr int most_draws = 20;
    for (int draws = 0; draws < most_draws; ++draws) {
        Instance changed = instance;
        Board& board = changed.board;
        const int place = random.below(board.area());
        const int other = random.below(board.area());
        const Symbol old = board.symbol(place);
        board.set(place, draw_symbol(problem.input.alphabet, old, board.symbol(other), random));
        if (board.symbol(place) == old) continue;
        if (!problem.find_flaw(changed, largest_side)) return changed;
        // Where tiles must keep their numbers, they can still change places.
        board.set(place, instance.board.symbol(other));
        board.set(other, old);
        if (board.symbol(place) != old && !problem.find_flaw(changed, largest_side)) return changed;
    }
    return instance;
}

}  // namespace tilesmith::custom

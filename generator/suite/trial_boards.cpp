#include "generator/suite/trial_boards.hpp"

#include <algorithm>
#include <array>

#include "generator/corpus/executor.hpp"
#include "generator/custom/search.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/maker.hpp"
#include "generator/suite/file_trials.hpp"
#include "generator/suite/suite.hpp"
#include "solver/base/error.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {

namespace {

// The batches take turns. Each holds about a second's work for a solution in a slow language.
constexpr int tiny_boards = 300;
constexpr int small_boards = 400;
constexpr int medium_boards = 300;
constexpr int full_size_boards = 100;
constexpr int cells_per_batch = 200'000;
constexpr int turns_per_round = 4;
/// A suite takes a second to make, so it comes early, and then seldom.
constexpr int turn_of_suite = 2;
constexpr int turns_per_suite = 16;
/// After this many batches with nothing new, the scope has no more.
constexpr int most_empty_batches = 8;
/// Short, because a board that misses its target is as good as any other.
constexpr int budget_per_board = 5000;
/// Few kinds of tile make more happen, and which ones they are matters to some faults.
constexpr Range few_kinds{2, 5};

/// In the estimated microseconds of a Trace.
constexpr std::int64_t budget_per_guided_batch = 1'000'000;
/// In percent, for the searches of the first round. Each later round adds as much.
constexpr int effort_per_round = 30;
constexpr int large_boards_per_search = 12;

}  // namespace

TrialBoards::TrialBoards(const Target& scope, std::uint64_t seed, const Task& task)
    : scope_(scope.stopped_by(task.stop)), random_(seed), task_{.jobs = task.jobs, .stop = task.stop} {
    if (const auto reason = why_out_of_reach(scope_)) throw InputError("{}", *reason);
    if (scope_.designer->searcher) supply_.emplace(*scope_.problem, scope_.all_constraints());
}

std::vector<Record> TrialBoards::next_batch() {
    std::vector<Record> batch;
    for (int tries = 0; batch.empty() && tries < most_empty_batches; ++tries) {
        batch = scope_.designer->searcher ? guided_batch(batches_++) : designed_batch();
        std::erase_if(batch, [&](const Record& record) { return !given_.insert(record.id()).second; });
    }
    std::ranges::stable_sort(batch, {}, [](const Record& record) { return record.bulk(); });
    return batch;
}

std::vector<Record> TrialBoards::designed_batch() {
    // A suite under a raised limit takes long to make. So the first keeps to the usual one, and plain boards of ever
    // larger sizes follow it.
    while (batches_ > turn_of_suite && side_reached_ < scope_.max_side) {
        side_reached_ = std::min(2 * side_reached_, scope_.max_side);
        const int count = std::clamp(cells_per_batch / (side_reached_ * side_reached_), 2, full_size_boards);
        if (std::vector<Record> batch = assorted(side_reached_, count); !batch.empty()) return batch;
    }
    const int small = scope_.designer->small_side(*scope_.problem);
    const int turn = batches_++;
    if (turn == 0) return assorted(small / 2 + 1, tiny_boards);
    const bool follows_larger_sizes = turn == turn_of_suite + 1 && side_reached_ > usual_side();
    if (turn % turns_per_suite == turn_of_suite || follows_larger_sizes) return suite_boards(side_reached_);
    if (turn % turns_per_round == 0) return assorted(usual_side(), full_size_boards);
    if (turn % turns_per_round == turns_per_round - 1) return assorted(2 * small, medium_boards);
    return assorted(small, small_boards);
}

std::vector<Record> TrialBoards::exposing(const FaultModel& model, int count) {
    std::vector<Record> records;
    for (const int side : {scope_.designer->small_side(*scope_.problem), scope_.problem->sides().hi}) {
        Target target = with_sides_up_to(scope_, std::min(side, scope_.max_side));
        target.budget = budget_per_board;
        target.kills = &model;
        if (why_out_of_reach(target)) continue;
        for (int tries = 0; tries < count && std::ssize(records) < count; ++tries) {
            Record record = Maker(target).search(random_).record;
            if (record.outcome.is_decided && scope_.constraints.hold_for(record) && exposes(record, model) &&
                given_.insert(record.id()).second)
                records.push_back(std::move(record));
        }
    }
    return records;
}

std::vector<Record> TrialBoards::assorted(int side, int count) {
    const std::vector<FaultModel>& models = scope_.problem->fault_models();
    Target plain = with_sides_up_to(scope_, side);
    plain.budget = budget_per_board;
    std::vector<Record> records;
    if (why_out_of_reach(plain)) return records;
    for (int index = 0; index < count; ++index) {
        Target target = plain;
        if (index % 3 == 0 && !models.empty()) target.kills = &models[(index / 3 + batches_ * count) % models.size()];
        if (index % 3 == 1 && random_.one_in(2)) target.method = Method::random;
        if (index % 3 != 0 && random_.one_in(2))
            target.alphabet = plain.alphabet.pick(random_.within(few_kinds), random_);
        if (why_out_of_reach(target)) continue;
        Attempt found = Maker(target).search(random_);
        if (found.record.outcome.is_decided && scope_.constraints.hold_for(found.record))
            records.push_back(std::move(found.record));
    }
    return records;
}

std::vector<Record> TrialBoards::guided_batch(int turn) {
    enum class Batch : std::uint8_t { small, medium, full_size, search, search_with_mutants };
    using enum Batch;
    constexpr std::array round{small, small, full_size, search, medium, small, search, search_with_mutants};
    const Batch batch = round.at(turn % round.size());
    const bool tries_faults = batch == search_with_mutants;
    if (!supply_->can_draw() && !tries_faults) return generated();
    const int side = scope_.designer->small_side(*scope_.problem);
    if (turn == 0) return drawn(side / 2, tiny_boards);
    if (batch == small) return drawn(side, small_boards);
    if (batch == medium) return drawn(2 * side, medium_boards);
    if (batch == full_size) return drawn(schema::any_number.hi, full_size_boards);
    const int effort = effort_per_round * (turn / static_cast<int>(round.size()) + 1);
    const std::vector<Entry> found =
        search_inputs({scope_, {}, effort, random_.next(), 0, tries_faults, large_boards_per_search}, task_);
    return within_scope({found.begin(), found.end()});
}

std::vector<Record> TrialBoards::generated() {
    const Problem& problem = *scope_.problem;
    std::vector<Instance> instances;
    for (std::int64_t cost = 0, turn = 0; cost < budget_per_guided_batch && !problem.generators.empty(); ++turn)
        instances.push_back(
            run_generator(problem, problem.generators[turn % problem.generators.size()], random_.next(), cost).front());
    std::vector<Record> records = make_records_for_search(problem, std::move(instances), scope_.constraints.group);
    std::erase_if(records, [](const Record& record) { return !record.outcome.is_decided; });
    return within_scope(std::move(records));
}

std::vector<Record> TrialBoards::drawn(std::int64_t side, int count) {
    Executor executor(scope_, *supply_, budget_per_guided_batch, Random(random_.next()));
    executor.counts_branches = false;
    std::vector<Record> valid;
    while (std::ssize(valid) < count && !executor.is_spent()) {
        std::vector<schema::Style> styles(executor.batch_size());
        for (schema::Style& style : styles) style = executor.any_style(side);
        for (Entry& entry : executor.draw(styles))
            if (entry.is_in_scope()) valid.push_back(std::move(entry));
    }
    return within_scope(std::move(valid));
}

std::vector<Record> TrialBoards::within_scope(std::vector<Record> found) const {
    std::vector<Record> records;
    for (Record& record : found)
        if (rate_and_check(scope_.constraints, record)) records.push_back(std::move(record));
    return records;
}

std::vector<Record> TrialBoards::suite_boards(int max_side) {
    if (why_out_of_reach(with_sides_up_to(scope_, max_side))) return {};
    Plan plan{TestSet::of(*scope_.problem), {{{.constraints = scope_.constraints}, standard_suite_size}}};
    plan.head.limits.max_side = max_side;
    plan.head.seed = random_.next();
    std::vector<Record> records;
    try {
        for (const TestCase& test_case : make_suite(plan, *scope_.designer, {}, {.stop = task_.stop}).set.cases)
            std::ranges::copy(test_case.records(), std::back_inserter(records));
    } catch (const InputError&) {
        // The constraints leave fewer boards than a suite has; the assorted batches find those.
    }
    return records;
}

}  // namespace tilesmith

#include "solver/custom/rating.hpp"

#include <algorithm>
#include <map>

#include "solver/base/tokens.hpp"
#include "solver/draw/edits.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith::custom {
namespace {

/// Each is a run of the reference, which in a language without mutants is slow.
constexpr int changes_per_rating = 10;
/// A large input gets fewer.
constexpr std::int64_t items_per_rating = 2'000'000;

void rate_by_faults(std::span<Record> records) {
    const std::vector<FaultFindings> findings = try_faults(std::vector<FileView>(records.begin(), records.end()));
    for (std::size_t index = 0; index < records.size(); ++index)
        records[index].score = findings[index].score(records[index].problem->fault_models().size());
}

void rate_by_sensitivity(Record& record) {
    Random random(record.id());
    std::int64_t cost = 0;
    const auto changes =
        static_cast<int>(std::clamp<std::int64_t>(items_per_rating / (record.bulk() + 1), 1, changes_per_rating));
    const std::vector<Instance> changed = with_one_item_changed(Supply(*record.problem), record, changes, random, cost);
    const auto alters = [&](const Trace& trace) {
        return trace.refusal.empty() && !have_same_tokens(trace.outcome.answer, record.outcome.answer);
    };
    const std::vector<Trace> traces = record.problem->solver.trace(changed, "", /*with_branches=*/false);
    record.score = static_cast<int>(100 * std::ranges::count_if(traces, alters) / changes);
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
    // A file of very many small boards has most of them many times.
    std::map<BoardId, std::size_t> places;
    std::vector<Record> distinct;
    for (const Record& record : records)
        if (places.emplace(record.id(), distinct.size()).second) distinct.push_back(record);
    for (std::size_t first = 0; first < distinct.size(); first += records_per_batch)
        rate_by_faults(std::span(distinct).subspan(first, std::min(records_per_batch, distinct.size() - first)));
    for (Record& record : records) record.score = distinct[places.at(record.id())].score;
}

std::vector<Instance> with_one_item_changed(const Supply& supply, const Instance& instance, int count, Random& random,
                                            std::int64_t& cost) {
    const std::optional<schema::Input> drawing = supply.drawing_of(instance);
    std::vector<schema::Input> changed;
    for (int tries = 0; drawing && tries < count; ++tries)
        if (auto next = schema::with_one_item_changed(supply.space(), *drawing, random))
            changed.push_back(std::move(*next));
    return supply.finish(changed, cost);
}

}  // namespace tilesmith::custom

#include "generator/corpus/weighing.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "generator/corpus/features.hpp"
#include "generator/search/fault_search.hpp"
#include "solver/base/in_order.hpp"
#include "solver/custom/rating.hpp"

namespace tilesmith {
namespace {

/// On a dear input, only as many faults are tried as this pays for.
constexpr std::int64_t dearest_trial_of_faults = 60'000;
constexpr std::int64_t dearest_sensitivity = 20'000;
constexpr std::int64_t most_changes = 32;
/// Most mutants print the right answer, crash, or print what another did.
constexpr std::int64_t faults_per_verdict = 8;

int changes_for(const Entry& entry) {
    return static_cast<int>(std::min(dearest_sensitivity / (entry.cost + 2 * handling_cost(entry)), most_changes));
}

std::int64_t cost_of_weighing(const Entry& entry) {
    const std::int64_t faults = std::ssize(entry.problem->fault_models());
    return std::min(entry.cost * faults, dearest_trial_of_faults + 2 * entry.cost) + faults +
           faults / faults_per_verdict * cost_of_verdict(*entry.problem) +
           changes_for(entry) * (entry.cost + 2 * handling_cost(entry));
}

/// One of nine: a corner, an edge or the inside.
int zone_of(Cell cell, Size size) {
    const auto third = [](int place, int length) { return place == 0 ? 0 : place == length - 1 ? 2 : 1; };
    return 3 * third(cell.row, size.rows) + third(cell.col, size.cols);
}

Sensitivity measure_sensitivity(const Entry& entry, Executor& executor) {
    const int changes = changes_for(entry);
    if (changes == 0) return {};
    std::int64_t cost = 0;
    Sensitivity sensitivity;
    int altered = 0;
    for (const Entry& other :
         executor.run(custom::with_one_item_changed(executor.supply, entry, changes, executor.random, cost))) {
        if (!other.is_valid() || other.outcome.answer == entry.outcome.answer) continue;
        ++altered;
        for (int index = 0; index < entry.board.area() && other.board.size() == entry.board.size(); ++index) {
            const Symbol symbol = entry.board.symbol(index);
            if (other.board.symbol(index) == symbol) continue;
            if (!entry.board.has_numbers()) sensitivity.symbols.insert(symbol);
            sensitivity.places.insert(2 * zone_of(entry.board.cell_at(index), entry.board.size()) +
                                      (symbol == entry.problem->input.alphabet.empty ? 1 : 0));
        }
    }
    sensitivity.percent = 100 * altered / changes;
    return sensitivity;
}

Entry weighed(Entry entry, Executor executor) {
    std::vector<int> faults(entry.problem->fault_models().size());
    std::iota(faults.begin(), faults.end(), 0);
    executor.counts_branches = false;
    entry.sensitivity = measure_sensitivity(entry, executor);
    executor.try_faults({&entry, 1}, faults);
    entry.is_weighed = true;
    if (entry.problem->solver.rate)
        entry.score = faults.empty() ? entry.sensitivity.percent : entry.findings.score(faults.size());
    return entry;
}

}  // namespace

std::vector<Entry> weigh(std::span<const EntryPointer> entries, const Target& scope, const Supply& supply,
                         std::int64_t budget, Random& random, const Task& task) {
    // The scale that has had the least so far goes next.
    std::array<std::int64_t, scales> spent{};
    std::multimap<std::int64_t, const Entry*> in_turn;
    for (const EntryPointer& entry : entries)
        in_turn.emplace(spent[scale_of(*entry)] += cost_of_weighing(*entry), entry.get());
    std::vector<const Entry*> chosen;
    for (auto next = in_turn.begin(); next != in_turn.end() && budget > 0; ++next)
        budget -= cost_of_weighing(*chosen.emplace_back(next->second));

    std::vector<Entry> done;
    Progress progress(task, "inputs weighed", std::ssize(chosen));
    InOrder<Entry> work(task.jobs, [&](Entry entry) {
        done.push_back(std::move(entry));
        progress.advance();
    });
    for (const Entry* const entry : chosen)
        work.submit([&, entry, own = Random(random.next())] { return weighed(*entry, {scope, supply, 0, own}); });
    work.finish();
    return done;
}

std::vector<int> find_slow_faults(std::span<const Entry> weighed) {
    constexpr std::size_t most = 4;
    std::map<int, int> time_outs;
    std::set<int> wrong;
    for (const Entry& entry : weighed)
        for (const int model : entry.findings.catches)
            std::ranges::binary_search(entry.findings.time_outs, model) ? void(++time_outs[model])
                                                                        : void(wrong.insert(model));
    std::vector<int> slow;
    for (const auto& [model, count] : time_outs)
        if (!wrong.contains(model)) slow.push_back(model);
    // One that nearly always runs out of steps is in an endless loop.
    std::ranges::stable_sort(slow, {}, [&](int model) { return time_outs[model]; });
    slow.resize(std::min(slow.size(), most));
    return slow;
}

std::vector<int> find_rare_faults(std::span<const Entry> weighed, const Target& scope) {
    constexpr int rare_percent = 10;
    std::vector<int> catches(scope.problem->fault_models().size());
    std::vector<bool> has_small_catch(catches.size());
    for (const Entry& entry : weighed) {
        for (const int model : entry.findings.catches) {
            ++catches[model];
            if (is_small(entry, *scope.designer)) has_small_catch[model] = true;
        }
    }
    std::vector<int> rare;
    for (int model = 0; model < std::ssize(catches); ++model)
        if (!has_small_catch[model] || catches[model] < 2 || 100 * catches[model] < rare_percent * std::ssize(weighed))
            rare.push_back(model);
    return rare;
}

}  // namespace tilesmith

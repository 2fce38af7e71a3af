#include "generator/corpus/scheduler.hpp"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <future>
#include <memory>
#include <semaphore>
#include <unordered_set>
#include <utility>

namespace tilesmith {
namespace {

/// A turn sees what was found this many turns before it.
constexpr std::size_t turns_at_once = 4;
constexpr int fewest_turns_per_run = 40;
constexpr std::int64_t longest_turn = 100'000;
constexpr int most_halvings = 3;

struct RunningTurn {
    std::size_t account;
    std::int64_t expected_cost;
    std::future<Turn> result;
};

}  // namespace

Scheduler::Scheduler(std::vector<InputSource> sources, Corpus& corpus, const Target& scope, const Supply& supply,
                     Random& random)
    : corpus_(corpus), scope_(scope), supply_(supply), random_(random) {
    for (InputSource& source : sources) accounts_.push_back({std::move(source)});
}

Scheduler::Account* Scheduler::next_account(bool is_spent) {
    Account* next = nullptr;
    for (Account& account : accounts_)
        if (!account.is_idle && (!is_spent || account.turns < account.source.fewest_turns) &&
            (!next || account.pass < next->pass))
            next = &account;
    return next;
}

std::int64_t Scheduler::merge(Account& account, const Turn& turn) {
    int gains = 0;
    std::unordered_set<const Entry*> held;
    for (const Corpus::Holder& holder : turn.corpus.holders()) held.insert(holder.entry.get());
    for (const std::weak_ptr<const Entry>& offered : turn.offered)
        if (const EntryPointer entry = offered.lock(); held.contains(entry.get())) gains += corpus_.offer(entry);
    account.successes += gains > 0 ? 1 : 0;
    account.failures_in_a_row = gains > 0 ? 0 : account.failures_in_a_row + 1;
    account.usual_cost = turn.executor.spent();
    account.is_idle = turn.executor.spent() == 0;
    refusals_.add(turn.executor.refusals());
    return turn.executor.spent();
}

void Scheduler::run(std::int64_t budget, const std::vector<int>& rare_faults, const Task& task) {
    const std::int64_t slice = std::clamp<std::int64_t>(budget / fewest_turns_per_run, 1, longest_turn);
    for (Account& account : accounts_) {
        account.is_idle = false;
        account.pass = 0;
    }
    const auto charge = [](Account& account, std::int64_t cost) {
        account.pass += cost * (1 << std::min(account.failures_in_a_row, most_halvings)) / account.source.share;
    };
    constexpr std::int64_t cost_per_unit = 1000;
    Progress progress(task, "steps of the search", budget / cost_per_unit);
    std::counting_semaphore<> processors(task.jobs);
    std::deque<RunningTurn> running;
    for (std::int64_t left = budget;;) {
        Account* const account = running.size() < turns_at_once ? next_account(left <= 0) : nullptr;
        if (account) {
            Turn turn{corpus_,
                      {scope_, supply_, slice, Random(random_.next())},
                      account->turns++,
                      account->successes,
                      rare_faults};
            const std::int64_t expected = std::max(slice, account->usual_cost);
            left -= expected;
            charge(*account, expected);
            auto work = [&processors, account, turn = std::move(turn)]() mutable {
                processors.acquire();
                const std::unique_ptr<std::counting_semaphore<>, void (*)(std::counting_semaphore<>*)> held(
                    &processors, [](std::counting_semaphore<>* all) { all->release(); });
                account->source.work(turn);
                return std::move(turn);
            };
            running.push_back(
                {static_cast<std::size_t>(account - accounts_.data()), expected,
                 std::async(task.jobs > 1 ? std::launch::async : std::launch::deferred, std::move(work))});
            continue;
        }
        if (running.empty()) return;
        RunningTurn oldest = std::move(running.front());
        running.pop_front();
        const std::int64_t cost = merge(accounts_[oldest.account], oldest.result.get());
        left -= cost - oldest.expected_cost;
        charge(accounts_[oldest.account], cost - oldest.expected_cost);
        progress.advance(cost / cost_per_unit);
    }
}

}  // namespace tilesmith

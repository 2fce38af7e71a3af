#include "generator/suite/file_trials.hpp"

#include <algorithm>

#include "generator/search/shrink.hpp"
#include "solver/format/file_room.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

constexpr int files_per_stock = 12;
/// Keeps a file to a moment's work for the reference.
constexpr std::int64_t most_items_per_file = 200'000;
constexpr int most_boards_per_file = 1000;

}  // namespace

bool rate_and_check(const Constraints& constraints, Record& record) {
    if (constraints.score() != Constraints{}.score()) rate({&record, 1});
    return constraints.hold_for(record);
}

std::optional<FileFailure> FileTrials::try_file(std::vector<Record> boards, run::Clock::time_point deadline) const {
    if (run::Clock::now() > deadline) throw OutOfTime{};
    const Problem& problem = solution_.problem();
    if (!fit_in_one_file(problem.input, std::vector<Instance>(boards.begin(), boards.end())) ||
        problem.find_refusal(input_text(boards), constraints_.group))
        return std::nullopt;
    if (boards.size() == 1) confirm(boards);
    Case file(std::move(boards));
    run::CaseResult result = run::CaseRunner(solution_, run::Sharing::nothing).run(file, solution_.limits(), deadline);
    if (result.passed()) return std::nullopt;
    return FileFailure{std::move(file), std::move(result)};
}

std::optional<FileFailure> FileTrials::find(std::span<const Record> stock, run::Clock::time_point deadline) {
    const InputFormat& format = solution_.problem().input;
    try {
        for (int number = 0; number < files_per_stock && !stock.empty(); ++number) {
            std::vector<Record> boards;
            FileRoom room(format);
            for (std::int64_t items = 0;
                 std::ssize(boards) < std::min(most_boards_per_file, constraints_.boards().hi);) {
                const Record& next = stock[random_.below(std::ssize(stock))];
                const FileRoom::Load load = room.load_of(next);
                if ((items += next.bulk()) > most_items_per_file || room.copies_of(load) == 0) break;
                room.take(load);
                boards.push_back(next);
            }
            // Large before small leaves stale cells around the later board.
            if (number % 3 == 1)
                std::ranges::stable_sort(boards, std::greater{}, [](const Record& each) { return each.bulk(); });
            if (auto failure = try_file(boards, deadline)) return failure;
        }
    } catch (const OutOfTime&) {
        // The search ends here.
    }
    return std::nullopt;
}

FileFailure FileTrials::shrink(FileFailure failure, run::Clock::time_point deadline) const {
    std::vector<Record> boards(failure.file.records().begin(), failure.file.records().end());
    const auto keep_if_failing = [&](const std::vector<Record>& simpler) {
        auto again = try_file(simpler, deadline);
        if (!again || again->result.verdict != failure.result.verdict) return false;
        failure = std::move(*again);
        return true;
    };
    const auto shrink_board = [&](std::size_t index) {
        const Problem& problem = solution_.problem();
        tilesmith::shrink(problem, boards[index], [&](std::span<const Instance> simpler) -> std::optional<std::size_t> {
            for (std::size_t choice = 0; choice < simpler.size(); ++choice) {
                std::vector<Record> changed = boards;
                changed[index] = make_records_for_search(problem, {simpler[choice]}, constraints_.group).front();
                if (!changed[index].outcome.is_decided || !rate_and_check(constraints_, changed[index]) ||
                    !keep_if_failing(changed))
                    continue;
                boards = std::move(changed);
                return choice;
            }
            return std::nullopt;
        });
    };
    try {
        drop_items(boards, keep_if_failing);
        // A smaller later board may let an earlier one shrink further, and the reverse.
        for (std::int64_t before = failure.file.bulk() + 1; failure.file.bulk() < before;) {
            before = failure.file.bulk();
            for (std::size_t index = boards.size(); index-- > 0;) shrink_board(index);
            drop_items(boards, keep_if_failing);
        }
        failure.is_minimal = true;
    } catch (const OutOfTime&) {
        failure.is_minimal = false;
    }
    boards.assign(failure.file.records().begin(), failure.file.records().end());
    confirm(boards);
    failure.file = Case(std::move(boards));
    return failure;
}

}  // namespace tilesmith

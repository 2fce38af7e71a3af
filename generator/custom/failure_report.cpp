#include "generator/custom/failure_report.hpp"

#include <chrono>

#include "generator/search/shrink.hpp"
#include "solver/base/text.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

class FailureReducer {
public:
    explicit FailureReducer(const custom::ProgramFailure& failure)
        : failure_(failure), problem_(*failure.problem), file_(failure.instances) {}

    std::string smallest_input() && {
        try {
            drop_boards();
            for (std::size_t index = 0; index < std::min(file_.size(), most_boards_shrunk); ++index)
                shrink_board(index);
        } catch (const OutOfTime&) {
            // What it has come to will do.
        }
        return input_text(problem_.input, file_);
    }

private:
    static constexpr std::size_t most_boards_shrunk = 3;

    bool still_fails(const std::vector<Instance>& file) const {
        if (std::chrono::steady_clock::now() > deadline_) throw OutOfTime{};
        const std::string input = input_text(problem_.input, file);
        try {
            if (problem_.find_refusal(input)) return false;
        } catch (const custom::ProgramFailure&) {
            // The reference has failed while it was asked about a promise, which may be just what is looked for.
        }
        return failure_.recurs(input);
    }

    void drop_boards() {
        const std::int64_t fewest = problem_.input.tree->boards.count.lo;
        drop_items(file_, [&](const auto& fewer) { return std::ssize(fewer) >= fewest && still_fails(fewer); });
    }

    void shrink_board(std::size_t index) {
        std::vector<Instance> trial = file_;
        shrink(problem_, file_[index], [&](std::span<const Instance> simpler) -> std::optional<std::size_t> {
            for (std::size_t choice = 0; choice < simpler.size(); ++choice) {
                trial[index] = simpler[choice];
                if (still_fails(trial)) return file_[index] = simpler[choice], choice;
            }
            return std::nullopt;
        });
    }

    const custom::ProgramFailure& failure_;
    const Problem& problem_;
    std::vector<Instance> file_;
    /// The user is waiting for an error, and a fairly small input will do.
    std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds(8);
};

}  // namespace

std::string smallest_failing_input(const custom::ProgramFailure& failure) {
    return FailureReducer(failure).smallest_input();
}

std::string explain(const custom::ProgramFailure& failure) {
    constexpr std::size_t longest_shown = 20'000;
    std::string input = failure.recurs ? smallest_failing_input(failure) : "";
    std::string cause = failure.recurs ? failure.describe(input) : "";
    // What happens only now and then may not happen again.
    if (cause.empty()) {
        cause = failure.what();
        input = input_text(failure.problem->input, failure.instances);
    }
    return fmt::format("{}\nThe smallest input found that shows it:\n{}", cause, abbreviated(input, longest_shown));
}

}  // namespace tilesmith

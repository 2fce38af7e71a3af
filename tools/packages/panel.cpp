#include "tools/packages/panel.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <utility>

#include <fmt/ranges.h>

#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith {

namespace {

/// In bytes. No accepted solution should need long for so little.
constexpr std::size_t tiny_input = 500;
/// For one member on all the inputs of a call, and again for its sanitizers.
constexpr std::chrono::seconds time_per_member{10};

std::string account_of(const std::map<std::string, std::vector<std::string>>& members_by_outcome) {
    std::vector<std::string> parts;
    parts.reserve(members_by_outcome.size());
    for (const auto& [outcome, members] : members_by_outcome)
        parts.push_back(fmt::format("{}: {}", fmt::join(members, ", "), outcome));
    return fmt::to_string(fmt::join(parts, "; "));
}

/// Calls `run` on one input after another while it returns true. Returns whether the member's time was enough.
template <class Run>
bool run_in_time(std::span<const std::string> inputs, Run run) {
    const auto end = run::Clock::now() + time_per_member;
    for (const std::string& input : inputs) {
        if (run::Clock::now() > end) return false;
        if (!run(input)) break;
    }
    return true;
}

struct MemberTrial {
    std::string member;
    std::vector<run::RunResult> results;
    const std::string* undefined_on = nullptr;
    bool is_finished = true;
    bool is_finished_under_sanitizers = true;
};

}  // namespace

Panel::Panel(const ContestPackage& package, std::vector<std::string> members, const run::JudgedSet& set, StopToken stop)
    : members_(std::move(members)),
      checker_(package.settings().checker.file),
      programs_(package.files_of(members_), {.limits = set.limits}, stop),
      rule_(set.rule) {
    for (const std::string& member : members_) sanitizers_.try_emplace(member, programs_, member);
}

run::RunOptions Panel::options_for(std::size_t input_size, run::Sharing sharing) const {
    run::RunOptions options = programs_.run_options(input_size, sharing);
    options.allowance.ms = 2 * programs_.description().limits.time_ms;
    options.allowance.errors_kept = run::Allowance{}.errors_kept;
    return options;
}

std::optional<bool> Panel::agree(const std::string& input, const std::string& answer, const std::string& output) const {
    try {
        return rule_(input, answer, output).is_right;
    } catch (const SystemError&) {
        return std::nullopt;
    }
}

Panel::Vote Panel::vote(const std::string& input) const {
    Vote vote;
    std::map<std::string, std::string> outputs;
    std::vector<std::string> voters;
    std::map<std::string, std::vector<std::string>> by_outcome;
    const auto short_name = [](const std::string& file) { return std::filesystem::path(file).filename().string(); };
    for (const std::string& member : members_) {
        run::RunResult result = run_plainly(member, input);
        if (result.succeeded()) {
            outputs[member] = std::move(result.output);
            if (!undefined_behaviour(member, input)) voters.push_back(member);
        } else if (!result.timed_out() || input.size() <= tiny_input) {
            vote.losers.insert(member);
            const std::string words = result.timed_out() ? "" : custom::last_words_of(result);
            by_outcome[result.describe_ending() + (words.empty() ? "" : fmt::format(" ({})", excerpt(words)))]
                .push_back(short_name(member));
        }
    }

    const auto is_unchecked = [&](const std::string& voter) { return breaks_checker(input, outputs[voter]); };
    if (!voters.empty() && std::ranges::all_of(voters, is_unchecked)) {
        vote.losers.insert(checker_);
        by_outcome["fails on the answer of every accepted solution"].push_back(short_name(checker_));
        vote.account = account_of(by_outcome);
        return vote;
    }

    std::set<std::string> winners;
    bool is_tie = false;
    for (const std::string& voter : voters) {
        std::set<std::string> backers;
        for (const std::string& other : voters)
            if (agree(input, outputs[voter], outputs[other]) == true) backers.insert(other);
        if (!backers.contains(voter) || backers.size() < winners.size() || backers == winners) continue;
        is_tie = backers.size() == winners.size();
        winners = std::move(backers);
        vote.answer = outputs[voter];
    }
    for (const auto& [member, output] : outputs) {
        const bool is_voter = std::ranges::count(voters, member) > 0;
        const bool is_right =
            is_voter ? winners.contains(member) : !vote.answer || agree(input, *vote.answer, output) == true;
        if (is_tie || !is_right) vote.losers.insert(member);
        const std::string answer = single_spaced(vote.answer.value_or(output));
        const std::string shown = is_right ? excerpt(answer) : quoted_apart(single_spaced(output), answer).first;
        const char* const remark = !is_voter         ? ", with undefined behaviour"
                                   : winners.empty() ? ", which the checker refuses"
                                                     : "";
        by_outcome[fmt::format("'{}'{}", shown, remark)].push_back(short_name(member));
    }
    if (is_tie) vote.answer.reset();
    vote.account = account_of(by_outcome);
    return vote;
}

Panel::Screening Panel::screen(std::span<const std::string> inputs, std::span<const Fault> known,
                               const Task& task) const {
    Screening found;
    const auto is_known = [&](const std::string& member, bool is_undefined) {
        const auto is_same = [&](const Fault& each) {
            return each.member == member && each.is_undefined_behaviour == is_undefined;
        };
        return std::ranges::any_of(known, is_same) || std::ranges::any_of(found.faults, is_same);
    };
    std::vector<MemberTrial> trials;
    Progress progress(task, "solutions compared", std::ssize(members_));
    InOrder<MemberTrial> work(task.jobs, [&](MemberTrial trial) {
        trials.push_back(std::move(trial));
        progress.advance();
    });
    for (const std::string& member : members_) {
        work.submit([&, is_wrong = is_known(member, false), is_undefined = is_known(member, true)] {
            MemberTrial trial{member};
            const run::Program& program = *programs_.plain(member);
            trial.is_finished =
                is_wrong || run_in_time(inputs, [&](const std::string& input) {
                    trial.results.push_back(program.run(input, options_for(input.size(), run::Sharing::runtime)));
                    return true;
                });
            if (is_undefined || inputs.empty()) return trial;
            undefined_behaviour(member, inputs.front());  // Compiling takes none of the time.
            trial.is_finished_under_sanitizers = run_in_time(inputs, [&](const std::string& input) {
                if (undefined_behaviour(member, input)) trial.undefined_on = &input;
                return trial.undefined_on == nullptr;
            });
            return trial;
        });
    }
    work.finish();

    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const run::RunResult* first = nullptr;
        const bool needs_vote = std::ranges::any_of(trials, [&](const MemberTrial& each) {
            if (index >= each.results.size() || is_known(each.member, false)) return false;
            const run::RunResult& result = each.results[index];
            if (result.timed_out() && inputs[index].size() > tiny_input) {
                found.unfinished.insert(each.member);
                return false;
            }
            if (first == nullptr) first = &result;
            return !result.succeeded() ||
                   !agree(inputs[index], first->output, result.output).value_or(is_known(checker_, false));
        });
        for (const std::string& loser : needs_vote ? vote(inputs[index]).losers : std::set<std::string>{})
            if (!is_known(loser, false)) found.faults.push_back({loser, false, inputs[index]});
    }
    for (const MemberTrial& each : trials) {
        if (each.undefined_on) found.faults.push_back({each.member, true, *each.undefined_on});
        if (!each.is_finished) found.unfinished.insert(each.member);
        if (!each.is_finished_under_sanitizers) found.unfinished_under_sanitizers.insert(each.member);
    }
    return found;
}

}  // namespace tilesmith

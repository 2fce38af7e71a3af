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

std::string account_of(const std::map<std::string, std::vector<std::string>>& members_by_deed) {
    std::vector<std::string> parts;
    parts.reserve(members_by_deed.size());
    for (const auto& [deed, members] : members_by_deed)
        parts.push_back(fmt::format("{}: {}", fmt::join(members, ", "), deed));
    return fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace

Panel::Panel(const ContestPackage& package, std::vector<std::string> members, const Limits& limits, StopToken stop)
    : members_(std::move(members)),
      programs_(package.files_of(members_), {.limits = limits}, stop),
      rule_(package.rule(stop)) {
    for (const std::string& member : members_) sanitizers_.try_emplace(member, programs_, member);
}

run::RunOptions Panel::options_for(std::size_t input_size, run::Sharing sharing) const {
    run::RunOptions options = programs_.run_options(input_size, sharing);
    options.allowance.ms = 2 * programs_.description().limits.time_ms;
    options.allowance.errors_kept = run::Allowance{}.errors_kept;
    return options;
}

bool Panel::agree(const std::string& input, const std::string& answer, const std::string& output) const {
    try {
        return rule_(input, answer, output).is_right;
    } catch (const SystemError&) {
        return false;  // A checker fails where the output is better than what it is told is the answer.
    }
}

Panel::Vote Panel::vote(const std::string& input) const {
    Vote vote;
    std::map<std::string, std::string> outputs;
    std::vector<std::string> voters;
    std::map<std::string, std::vector<std::string>> by_deed;
    const auto short_name = [](const std::string& file) { return std::filesystem::path(file).filename().string(); };
    for (const std::string& member : members_) {
        run::RunResult result = run_plainly(member, input);
        if (result.succeeded()) {
            outputs[member] = std::move(result.output);
            if (!undefined_behaviour(member, input)) voters.push_back(member);
        } else if (!result.timed_out() || input.size() <= tiny_input) {
            vote.losers.insert(member);

            const std::string words = result.timed_out() ? "" : custom::last_words_of(result);
            by_deed[result.describe_ending() + (words.empty() ? "" : fmt::format(" ({})", excerpt(words)))].push_back(
                short_name(member));
        }
    }

    std::set<std::string> winners;
    bool is_tie = false;
    for (const std::string& voter : voters) {
        std::set<std::string> backers;
        for (const std::string& other : voters)
            if (agree(input, outputs[voter], outputs[other])) backers.insert(other);
        if (!backers.contains(voter) || backers.size() < winners.size() || backers == winners) continue;
        is_tie = backers.size() == winners.size();
        winners = std::move(backers);
        vote.answer = outputs[voter];
    }
    for (const auto& [member, output] : outputs) {
        const bool is_voter = std::ranges::count(voters, member) > 0;
        const bool is_right = is_voter ? winners.contains(member) : !vote.answer || agree(input, *vote.answer, output);
        if (is_tie || !is_right) vote.losers.insert(member);
        const std::string answer = single_spaced(vote.answer.value_or(output));
        const std::string shown = is_right ? excerpt(answer) : quoted_apart(single_spaced(output), answer).first;
        const char* const remark = !is_voter         ? ", with undefined behaviour"
                                   : winners.empty() ? ", which the checker refuses"
                                                     : "";
        by_deed[fmt::format("'{}'{}", shown, remark)].push_back(short_name(member));
    }
    if (is_tie) vote.answer.reset();
    vote.account = account_of(by_deed);
    return vote;
}

std::vector<run::RunResult> Panel::run_quickly(const std::string& member, std::span<const std::string> inputs) const {
    std::vector<run::RunResult> results;
    const run::Program& program = *programs_.plain(member);
    const auto end = run::Clock::now() + time_per_member;
    while (results.size() < inputs.size() && (results.empty() || results.back().succeeded()) &&
           run::Clock::now() < end) {
        const std::string& input = inputs[results.size()];
        results.push_back(program.run(input, options_for(input.size(), run::Sharing::runtime)));
    }
    return results;
}

std::vector<Panel::Fault> Panel::find_faults(std::span<const std::string> inputs, std::span<const Fault> known,
                                             const Task& task) const {
    std::vector<Fault> faults;
    const auto is_known = [&](const std::string& member, bool is_undefined) {
        const auto is_same = [&](const Fault& each) {
            return each.member == member && each.is_undefined_behaviour == is_undefined;
        };
        return std::ranges::any_of(known, is_same) || std::ranges::any_of(faults, is_same);
    };
    struct Screening {
        std::string member;
        std::vector<run::RunResult> results;
        const std::string* undefined_on = nullptr;
    };
    std::vector<Screening> screenings;
    Progress progress(task, "solutions compared", std::ssize(members_));
    InOrder<Screening> work(task.jobs, [&](Screening screening) {
        screenings.push_back(std::move(screening));
        progress.advance();
    });
    for (const std::string& member : members_) {
        work.submit([&, is_wrong = is_known(member, false), is_undefined = is_known(member, true)] {
            Screening screening{member, run_quickly(member, is_wrong ? inputs.first(0) : inputs)};
            if (is_undefined || inputs.empty()) return screening;
            undefined_behaviour(member, inputs.front());  // Compiling takes none of the time.
            const auto end = run::Clock::now() + time_per_member;
            for (auto input = inputs.begin();
                 input != inputs.end() && !screening.undefined_on && run::Clock::now() < end; ++input)
                if (undefined_behaviour(member, *input)) screening.undefined_on = &*input;
            return screening;
        });
    }
    work.finish();

    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const run::RunResult* first = nullptr;
        const bool needs_vote = std::ranges::any_of(screenings, [&](const Screening& each) {
            if (index >= each.results.size() || is_known(each.member, false)) return false;
            const run::RunResult& result = each.results[index];
            if (first == nullptr) first = &result;
            return !result.succeeded() || !agree(inputs[index], first->output, result.output);
        });
        for (const std::string& loser : needs_vote ? vote(inputs[index]).losers : std::set<std::string>{})
            if (!is_known(loser, false)) faults.push_back({loser, false, inputs[index]});
    }
    for (const Screening& each : screenings)
        if (each.undefined_on) faults.push_back({each.member, true, *each.undefined_on});
    return faults;
}

}  // namespace tilesmith

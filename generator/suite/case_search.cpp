#include "generator/suite/case_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include "generator/custom/packing.hpp"
#include "generator/custom/search.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/scope_goals.hpp"
#include "generator/suite/borrowed_boards.hpp"
#include "generator/suite/choice.hpp"
#include "generator/suite/designed_search.hpp"
#include "solver/base/in_order.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

/// Turns chosen entries into cases with their plain answers.
class CaseMaker {
public:
    CaseMaker(const CaseSearch& search, std::span<const Entry* const> entries, std::span<const Choice> chosen)
        : search_(search), problem_(*search.scope.problem), entries_(entries), chosen_(chosen) {}

    /// Nothing if no valid file can begin with the entry.
    std::optional<Candidate> make(std::size_t index) const {
        const Entry& lead = *chosen_[index].entry;
        std::vector<Record> file = lead.file ? generated_file(lead) : std::vector<Record>{};
        if (file.empty()) file = packed_file(index);
        if (file.empty()) return std::nullopt;
        const bool is_lead_alone = file.size() == 1 && static_cast<const Instance&>(file.front()) == lead;
        if (is_lead_alone && !lead.rank && is_refused(file)) return std::nullopt;
        if (!is_lead_alone || !lead.rank) confirm(file);
        const FileView view = file;
        FaultFindings findings = is_lead_alone && lead.is_weighed ? lead.findings : try_faults({&view, 1}).front();
        if (file.size() > 1 || problem_.fault_models().empty()) {
            if (!lead.is_weighed || lead.file) rate({file.data(), 1});
        } else if (problem_.solver.rate) {
            file.front().score = findings.score(problem_.fault_models().size());
        }
        const std::string more = file.size() > 1 ? fmt::format(", and {} more", file.size() - 1) : "";
        TestCase test{Case(std::move(file)), false, chosen_[index].purpose + more};
        test.set_origin(search_.origin);
        if (!search_.scope.constraints.hold_for(test.records())) return std::nullopt;
        return Candidate{std::move(test), std::move(findings.catches), lead.slips, std::move(findings.not_tried), true};
    }

private:
    bool is_refused(FileView file) const {
        return problem_.solver.validate && problem_.find_refusal(input_text(file), search_.scope.constraints.group);
    }

    /// Empty if some of its boards are outside the scope.
    std::vector<Record> generated_file(const Entry& lead) const {
        std::vector<Record> file = make_records(problem_, *lead.file);
        if (!search_.scope.constraints.hold_for(file) || is_refused(file)) file.clear();
        return file;
    }

    Packing packing_for(std::size_t index) const {
        constexpr std::array in_turn{Packing::mixed, Packing::rising, Packing::falling};
        const auto bulk_of = [](const Choice& choice) { return choice.entry->bulk(); };
        const Choice& smallest = *std::ranges::min_element(chosen_, {}, bulk_of);
        const auto is_plain = [&](const Choice& choice) { return !choice.has_most_work && &choice != &smallest; };
        if (&chosen_[index] == &smallest) return Packing::many;
        if (chosen_.begin() + static_cast<std::ptrdiff_t>(index) == std::ranges::find_if(chosen_, is_plain))
            return Packing::alone;
        if (chosen_[index].has_most_work || chosen_[index].entry->rank) return Packing::heavy;
        // Some small files stay small, so that they can be debugged by eye.
        const bool stays_small = is_small(*chosen_[index].entry, *search_.scope.designer) && index % 2 == 0;
        return stays_small ? Packing::few : in_turn[index % in_turn.size()];
    }

    std::vector<Record> packed_file(std::size_t index) const {
        const Entry& lead = *chosen_[index].entry;
        std::vector<Record> file{lead};
        if (!problem_.input.has_several_boards()) return file;
        Random random(search_.seed, ~index);
        std::vector<const Entry*> stock(entries_.begin(), entries_.end());
        // Only these have their scores.
        if (std::ranges::any_of(stock, &Entry::is_weighed))
            std::erase_if(stock, [](const Entry* entry) { return !entry->is_weighed; });
        const auto others = pack_after(lead, stock, packing_for(index), search_.scope.constraints.boards().hi, random);
        if (!others) return {};
        file.insert(file.end(), others->begin(), others->end());
        // A validator may have a limit on the whole file.
        const auto fewest = static_cast<std::size_t>(problem_.input.tree->boards.count.lo);
        while (file.size() > fewest && is_refused(file)) file.resize(std::max(file.size() / 2, fewest));
        return file;
    }

    const CaseSearch& search_;
    const Problem& problem_;
    std::span<const Entry* const> entries_;
    std::span<const Choice> chosen_;
};

std::vector<Candidate> make_cases(const CaseMaker& maker, std::size_t count, const Task& task) {
    std::vector<Candidate> cases;
    Progress progress(task, "cases", static_cast<std::int64_t>(count));
    InOrder<std::optional<Candidate>> work(task.jobs, [&](std::optional<Candidate> candidate) {
        if (candidate) cases.push_back(std::move(*candidate));
        progress.advance();
    });
    for (std::size_t index = 0; index < count; ++index) work.submit([&, index] { return maker.make(index); });
    work.finish();
    return cases;
}

std::vector<Entry> search_by_reference(const CaseSearch& search, const Task& task) {
    std::vector<Instance> seeds = borrow_boards(search.scope, search.seed, task);
    // A file may hold very many boards.
    constexpr std::size_t most_per_case = 8;
    for (const TestCase& known : search.known)
        for (const Record& record : known.records().first(std::min(known.records().size(), most_per_case)))
            seeds.push_back(record);
    const int fewest_entries = search.cases + static_cast<int>(seeds.size());
    return search_inputs(
        {search.scope, std::move(seeds), search.effort, search.seed, fewest_entries, true, search.large_cases}, task);
}

}  // namespace

std::vector<Candidate> find_cases(const CaseSearch& search, Coverage coverage, const Task& task) {
    const std::vector<Entry> found =
        search.scope.designer->searcher ? search_by_reference(search, task) : search_designs(search, coverage, task);
    const Problem& problem = *search.scope.problem;
    const bool needs_score = !search.scope.constraints.score().is_any() && problem.solver.rate;
    const auto fewest_boards = problem.input.tree->boards.count.lo;
    std::vector<const Entry*> entries;
    for (const Entry& entry : found)
        if ((entry.is_weighed || !needs_score) && search.scope.constraints.hold_for(entry)) entries.push_back(&entry);
    std::vector<const Entry*> leads = entries;
    Random unused(0);
    std::erase_if(leads, [&](const Entry* entry) {
        return fewest_boards > 1 && !pack_after(*entry, entries, Packing::few, Range::unbounded, unused);
    });
    const std::vector<LimitGoal> goals = goals_within(search.scope);
    // A plain run may refuse what a quick one let pass, and then others are chosen in its place.
    constexpr int most_rounds = 4;
    std::vector<Candidate> cases;
    for (int round = 0; round < most_rounds && std::ssize(cases) < search.cases; ++round) {
        const std::vector<Choice> chosen = choose_entries(leads, goals, coverage, *search.scope.designer,
                                                          search.cases - static_cast<int>(cases.size()));
        for (Candidate& made : make_cases({search, entries, chosen}, chosen.size(), task))
            coverage.add(cases.emplace_back(std::move(made)));
        for (const Choice& choice : chosen) std::erase(leads, choice.entry);
    }
    return cases;
}

}  // namespace tilesmith

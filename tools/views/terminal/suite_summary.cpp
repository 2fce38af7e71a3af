#include "tools/views/terminal/suite_summary.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "generator/suite/holes.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "tools/views/table.hpp"

namespace tilesmith {
namespace {

/// For each fault model, the cases that catch it; if a group is given, of those that its points depend on.
std::vector<int> count_catches(const Suite& suite, const Group* group) {
    std::vector<int> counts(suite.set.problem->fault_models().size());
    const auto to_pass = group ? groups_to_pass(*group, suite.set.groups) : std::vector<std::string>{};
    for (std::size_t index = 0; index < suite.catches.size(); ++index)
        if (!group || std::ranges::count(to_pass, suite.set.cases[index].group) > 0)
            for (const int model : suite.catches[index]) ++counts[model];
    return counts;
}

template <class Predicate>
std::vector<std::string_view> model_names(const Suite& suite, Predicate is_listed) {
    std::vector<std::string_view> names;
    const std::vector<FaultModel>& models = suite.set.problem->fault_models();
    for (std::size_t model = 0; model < models.size(); ++model)
        if (is_listed(model)) names.push_back(models[model].name);
    return names;
}

auto mutant_test(const Suite& suite) {
    return [&models = suite.set.problem->fault_models()](std::size_t model) { return models[model].may_be_equivalent; };
}

/// The count, and either how many were tried or the name of the one that the fewest other cases catch.
std::string describe_catches(const Suite& suite, std::size_t index, const std::vector<int>& counts) {
    std::vector<int> models = suite.catches[index];
    if (suite.set.problem->faults_are_mutants()) {
        const auto is_mutant = mutant_test(suite);
        return fmt::format(
            "{} of {}", std::ranges::count_if(models, is_mutant),
            std::ssize(model_names(suite, is_mutant)) - std::ranges::count_if(suite.not_tried[index], is_mutant));
    }
    if (models.empty()) return " 0";
    std::ranges::stable_sort(models, {}, [&](int model) { return counts[model]; });
    return fmt::format("{:2}: {}{}", models.size(), suite.set.problem->fault_models()[models.front()].name,
                       models.size() > 1 ? ", …" : "");
}

/// A mutant that nothing catches may be right, so only the setter's own wrong solutions count as survivors.
Strength describe_strength_on_mutants(const Suite& suite, const std::vector<int>& counts) {
    const auto is_mutant = mutant_test(suite);
    const auto mutants = model_names(suite, is_mutant);
    const auto uncaught = model_names(suite, [&](std::size_t model) { return is_mutant(model) && counts[model] == 0; });
    const auto once = model_names(suite, [&](std::size_t model) { return is_mutant(model) && counts[model] == 1; });
    const auto survivors =
        model_names(suite, [&](std::size_t model) { return !is_mutant(model) && counts[model] == 0; });
    std::string sentence = "The reference has no mutants, so no case was chosen for catching one";
    if (!mutants.empty())
        sentence =
            fmt::format("Catches {} of {}", mutants.size() - uncaught.size(), counted(std::ssize(mutants), "mutant"));
    if (!once.empty()) sentence += fmt::format(", {} of them with only one case", once.size());
    std::set<int> unfinished;
    for (const std::vector<int>& models : suite.not_tried)
        std::ranges::copy_if(models, std::inserter(unfinished, unfinished.end()),
                             [&](int model) { return is_mutant(model) && counts[model] == 0; });
    if (uncaught.size() > unfinished.size())
        sentence += fmt::format("; {} passed every case, and may be equivalent to the original",
                                uncaught.size() - unfinished.size());
    if (!unfinished.empty())
        sentence +=
            fmt::format("; {} passed so far, but were not run on some large cases, which takes a higher --effort",
                        unfinished.size());
    if (!uncaught.empty())
        sentence += fmt::format("; 'tilesmith report --set {}' shows them", shell_word(suite.set.name));
    if (!survivors.empty()) sentence += fmt::format(". No case catches {}", fmt::join(survivors, ", "));
    return {!survivors.empty(), sentence};
}

}  // namespace

std::string suite_table(const Suite& suite, bool colour, int width) {
    constexpr std::size_t widest_answer = 10;
    const std::vector<int> counts = count_catches(suite, nullptr);
    const TestSet& set = suite.set;
    std::vector<std::string> headings{"case", "size", "answer", "band", "purpose", "catches"};
    if (!set.groups.empty()) headings.insert(headings.begin() + 1, "group");
    Table table(headings);
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
        const TestCase& test = set.cases[index];
        const Record& record = test.first();
        const bool is_too_large_to_score =
            set.problem->faults_are_mutants() && record.score == 0 && !suite.not_tried[index].empty();
        std::vector<std::string> cells{
            case_name(index, set.cases.size()),
            fmt::format("{}{}", describe_size(record),
                        test.records().size() > 1 ? fmt::format(" +{}", test.records().size() - 1) : ""),
            abbreviated(single_spaced(test.answer()), widest_answer),
            std::string(is_too_large_to_score ? "" : record.difficulty()),
            test.purpose,
            describe_catches(suite, index, counts)};
        if (!set.groups.empty()) cells.insert(cells.begin() + 1, test.sample ? "sample" : test.group);
        table.add(std::move(cells));
    }
    return table.render(colour, width);
}

std::vector<std::string> describe_groups(const Suite& suite) {
    std::vector<std::string> lines;
    if (suite.set.groups.size() < 2) return lines;
    std::vector<int> so_far(suite.set.problem->fault_models().size());
    for (const Group& group : suite.set.groups) {
        const std::vector<int> counts = count_catches(suite, &group);
        const auto caught = model_names(suite, [&](std::size_t model) { return counts[model] > 0; });
        const auto first =
            model_names(suite, [&](std::size_t model) { return counts[model] > 0 && so_far[model] == 0; });
        const bool names_new_faults =
            &group != &suite.set.groups.front() && !first.empty() && !suite.set.problem->faults_are_mutants();
        lines.push_back(
            fmt::format("Group {} ({}) catches {} of {} fault models{}", group.name, counted(group.points, "point"),
                        caught.size(), counts.size(),
                        names_new_faults ? fmt::format("; no earlier group catches {}", fmt::join(first, ", ")) : ""));
        std::ranges::transform(so_far, counts, so_far.begin(), std::plus{});
    }
    return lines;
}

std::string list_catches(const Suite& suite) {
    std::string text;
    for (std::size_t index = 0; index < suite.catches.size(); ++index) {
        const auto names =
            model_names(suite, [&](int model) { return std::ranges::binary_search(suite.catches[index], model); });
        text += fmt::format("{} catches {}\n", case_name(index, suite.catches.size()),
                            names.empty() ? "none" : fmt::to_string(fmt::join(names, ", ")));
    }
    return text;
}

Strength describe_strength(const Suite& suite) {
    const std::vector<int> counts = count_catches(suite, nullptr);
    if (suite.set.problem->solver.trace) return describe_strength_on_mutants(suite, counts);
    const auto can_show = [&](std::size_t model) {
        return counts[model] > 0 || !is_beyond_limits(suite.set.problem->fault_models()[model], suite.set);
    };
    const std::size_t possible = model_names(suite, can_show).size();
    const std::string all = fmt::format("all {} fault models{}", possible,
                                        possible < counts.size() ? " that these limits have room for" : "");
    const auto missed = model_names(suite, [&](std::size_t model) { return counts[model] == 0 && can_show(model); });
    const auto once = model_names(suite, [&](std::size_t model) { return counts[model] == 1; });
    if (!missed.empty()) {
        const bool is_short = std::ssize(suite.set.cases) < standard_suite_size;
        const std::string cause = is_short ? fmt::format("a set of {} is too small, or too narrow,",
                                                         counted(std::ssize(suite.set.cases), "case"))
                                           : "found no boards within these limits";
        return {true, fmt::format("{} to catch {}; {} survive{}: {}", cause, all, missed.size(),
                                  missed.size() == 1 ? "s" : "", fmt::join(missed, ", "))};
    }
    if (once.empty()) return {false, fmt::format("Catches {}, each with two cases or more", all)};
    return {false, fmt::format("Catches {}, but {} with only one case: {}", all, once.size(), fmt::join(once, ", "))};
}

}  // namespace tilesmith

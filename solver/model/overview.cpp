#include "solver/model/overview.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <utility>

#include "solver/base/text.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/limit_goals.hpp"

namespace tilesmith {
namespace {

std::string short_answer(std::string_view answer) {
    constexpr std::size_t longest = 20;
    return answer.empty() ? "nothing" : abbreviated(single_spaced(answer.substr(0, 2 * longest)), longest);
}

std::string split_of_answers(const TestSet& set) {
    std::map<std::string_view, int> cases;
    for (const TestCase& test : set.cases) ++cases[test.answer()];
    std::vector<std::pair<std::string_view, int>> commonest(cases.begin(), cases.end());
    std::ranges::stable_sort(commonest, std::greater{}, &std::pair<std::string_view, int>::second);
    constexpr std::size_t most_named = 3;
    std::vector<std::string> parts;
    for (const auto& [answer, count] : commonest)
        if (count > 1 && parts.size() < most_named)
            parts.push_back(fmt::format("{} in {} cases", short_answer(answer), count));
    if (parts.empty()) return "all different";
    if (cases.size() > parts.size())
        parts.push_back("and " + counted(std::ssize(cases) - std::ssize(parts), "other answer"));
    return fmt::to_string(fmt::join(parts, ", "));
}

std::string interval_text(Interval interval) {
    if (interval.empty()) return "none";
    return interval.is_point() ? std::to_string(interval.lo) : fmt::format("{}..{}", interval.lo, interval.hi);
}

}  // namespace

std::string Overview::Extent::allowed_text() const {
    return interval_text(allowed);
}

std::string Overview::Extent::reached_text() const {
    return reached == allowed ? "both ends" : interval_text(reached);
}

Overview overview_of(const TestSet& set) {
    const InputFormat& format = set.problem->input;
    Overview overview{.answers = split_of_answers(set)};
    const auto add = [&](std::string name, Interval allowed,
                         const std::function<Interval(const Case&, const Record&)>& extent_in) {
        Interval reached = schema::no_numbers;
        for (const TestCase& test : set.cases)
            for (const Record& record : test.records()) reached = schema::hull(reached, extent_in(test, record));
        if (!allowed.is_point()) overview.extents.push_back({std::move(name), allowed, reached});
    };
    add("boards", possible_boards(format), [](const Case& test, const Record& /*record*/) {
        return Interval{std::ssize(test.records()), std::ssize(test.records())};
    });
    const InputFormat limited = set.limits.narrow(format);
    for (int variable = 0; variable < std::ssize(format.tree->variables); ++variable) {
        const schema::Variable& described = format.tree->variables[variable];
        if (!format.tree->traits[variable].is_named || described.type != schema::Type::number ||
            schema::is_same(described.least, described.most))
            continue;
        add(described.name, limited.space().ranges[variable], [&](const Case& /*test*/, const Record& record) {
            if (record.text) return record.text->extents[variable];
            const int side = described.name == "rows" ? record.board.rows() : record.board.cols();
            return Interval{side, side};
        });
    }
    if (set.cases.empty()) return overview;
    const Case& largest = *std::ranges::max_element(set.cases, {}, [](const Case& test) {
        std::int64_t bytes = 0;
        for (const Record& record : test.records()) bytes += record.bytes();
        return bytes;
    });
    const std::string bytes = counted(std::ssize(input_text(largest.records())), "byte");
    overview.largest_case = largest.records().size() > 1 ? fmt::format("{} boards, {}", largest.records().size(), bytes)
                            : format.grid                ? fmt::format("{}, {}", describe_size(largest.first()), bytes)
                                                         : bytes;
    return overview;
}

std::vector<std::string> find_dull_answers(const TestSet& set) {
    constexpr std::size_t fewest_cases = 3;
    if (set.cases.size() < fewest_cases || set.problem->input.is_plain()) return {};
    if (std::ranges::all_of(set.cases, [](const Case& test) { return trimmed(test.answer()).empty(); }))
        return {"every answer is blank; the reference must print to standard output"};
    const std::int64_t largest = std::ranges::max_element(set.cases, {}, &Case::bulk)->bulk();
    for (const std::int64_t least : {std::int64_t{0}, largest / 2}) {
        std::vector<std::string_view> answers;
        for (const TestCase& test : set.cases)
            if (test.bulk() >= least) answers.push_back(test.answer());
        if (answers.size() >= fewest_cases && std::ranges::count(answers, answers.front()) == std::ssize(answers))
            return {fmt::format(
                R"(every {}case has the answer {}; make inputs with other answers by "build" or "generators")",
                least > 0 ? "large " : "", short_answer(answers.front()))};
    }
    return {};
}

}  // namespace tilesmith

#include "tools/views/grades.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "solver/base/json.hpp"
#include "solver/base/text.hpp"
#include "tools/views/row_printer.hpp"

namespace tilesmith {
namespace {

/// Whole points are written without a fraction.
template <class Number>
Number points_as(double points) {
    return points == std::round(points) ? Number(std::int64_t{std::llround(points)}) : Number(points);
}

Json judged_cases_json(const run::Judgement& judgement, const run::JudgedSet& set) {
    constexpr std::size_t longest_actual = 10'000;
    Json cases = Json::array();
    for (std::size_t index = 0; index < judgement.cases.size(); ++index) {
        const run::CaseResult& result = judgement.cases[index];
        Json entry{{"case", set.cases[index].name}, {"verdict", to_string(result.verdict)}, {"ms", result.ms}};
        if (!result.was_run) entry["verdict"] = nullptr;
        if (!result.passed()) entry["expected"] = set.cases[index].answer;
        if (result.verdict == run::Verdict::wrong_answer) entry["actual"] = abbreviated(result.answer, longest_actual);
        if (!result.cause.empty()) entry["cause"] = result.cause;
        cases.push_back(std::move(entry));
    }
    return cases;
}

Json graded_groups_json(const run::Grade& grade) {
    Json groups = Json::array();
    for (const run::GroupGrade& group : grade.groups) {
        groups.push_back({{"name", group.name},
                          {"points", points_as<Json>(group.points)},
                          {"max_points", points_as<Json>(group.max_points)},
                          {"verdict", to_string(group.verdict)}});
        if (!group.blocked_by.empty()) groups.back()["blocked_by"] = group.blocked_by;
    }
    return groups;
}

}  // namespace

std::string judgement_json(const run::Judgement& judgement, const run::JudgedSet& set) {
    const run::Grade grade = run::grade(set, judgement.verdicts());
    Json record{{"solution", judgement.solution},
                {"verdict", to_string(judgement.verdict())},
                {"cases", judged_cases_json(judgement, set)},
                {"language", judgement.language},
                {"style", to_string(judgement.style)},
                {"points", points_as<Json>(grade.points)},
                {"max_points", points_as<Json>(grade.max_points)},
                {"groups", graded_groups_json(grade)}};
    if (!judgement.compiler_errors.empty()) record["compiler_errors"] = judgement.compiler_errors;
    return dump_json(record);
}

void print_grades(const std::vector<run::Judgement>& judgements, const run::JudgedSet& set, const Output& output) {
    std::vector<std::string> columns{"solution", "points", "max_points", "verdict", "passed", "cases", "slowest_ms"};
    for (const run::GroupGrade& group : run::grade(set, judgements.front().verdicts()).groups)
        columns.push_back("group " + group.name);
    columns.emplace_back("first_failure");
    RowPrinter printer(output, PrintFormat::csv, columns);
    for (const run::Judgement& judgement : judgements) {
        const run::Grade grade = run::grade(set, judgement.verdicts());
        Row row{judgement.solution,
                points_as<db::Value>(grade.points),
                points_as<db::Value>(grade.max_points),
                std::string(to_string(judgement.verdict())),
                std::ranges::count_if(judgement.cases, &run::CaseResult::passed),
                std::ssize(set.cases),
                judgement.cases[judgement.slowest()].ms};
        for (const run::GroupGrade& group : grade.groups) row.push_back(points_as<db::Value>(group.points));
        row.emplace_back(judgement.first_failure() ? describe_judgement(judgement, set) : "");
        printer.print(row);
    }
    printer.finish();
}

std::string why_not_earned(const run::GroupGrade& group) {
    if (group.is_earned()) return "";
    return group.blocked_by.empty() ? std::string(to_string(group.verdict)) : "needs " + group.blocked_by;
}

}  // namespace tilesmith

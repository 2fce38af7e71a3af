#include "generator/suite/suite_memory.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "generator/suite/measurements.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/json.hpp"
#include "solver/base/text.hpp"
#include "solver/base/version.hpp"
#include "solver/custom/fingerprint.hpp"
#include "solver/custom/programs.hpp"
#include "solver/custom/setter_problem.hpp"

namespace tilesmith {
namespace {

void add_cases(Hash& hash, std::span<const TestCase> cases) {
    hash.add(std::to_string(cases.size()));
    for (const TestCase& test : cases) {
        hash.add(test.group).add(test.purpose).add(test.sample ? "sample" : "");
        for (const Record& record : test.records()) hash.add(id_text(record.id()));
    }
}

}  // namespace

std::string search_key(const Plan& plan) {
    const TestSet& head = plan.head;
    const Problem& problem = *head.problem;
    if (!custom::has_problem_files(problem)) return {};
    const custom::Programs programs(custom::files_of(problem), {});
    const custom::Description& description = programs.description();
    Hash hash;
    hash.add(version()).add(custom::fingerprint_of(programs.files())).add(description.like);
    hash.add(fmt::format("{} {} {} {} {} {} {}", *head.seed, plan.effort, plan.derives_time_limit, head.limits.time_ms,
                         head.limits.memory_mib, head.limits.max_side, plan.closes_holes));
    hash.add(programs.plain(description.solution)->parts().digest);
    for (const std::string& line : description.generators) hash.add(line);
    for (const std::string& file : description.generator_files) hash.add(programs.plain(file)->parts().digest);
    const bool do_points_matter = std::ranges::any_of(
        description.solutions, [](const ListedSolution& each) { return parse_unsigned(each.expect).has_value(); });
    for (const auto& [group, cases, own_cases] : plan.groups) {
        hash.add(group.name)
            .add(group.constraints.to_flags())
            .add(fmt::format("{} {}", cases, do_points_matter ? group.points : 0));
        for (const std::string& earlier : group.depends) hash.add(earlier);
        add_cases(hash, own_cases);
    }
    add_cases(hash, head.cases);
    add_cases(hash, plan.kept_cases);
    return hash.text();
}

std::string memory_topic(const std::string& key, const TestSet& set) {
    Hash hash;
    add_cases(hash.add(key), set.cases);
    return "suite " + hash.text();
}

std::optional<std::string> memory_of(const CheckedSuite& checked) {
    if (!checked.unmet.empty() || (checked.advice && !checked.advice->separates())) return std::nullopt;
    const Suite& suite = checked.suite;
    Json judgements = Json::array();
    for (std::size_t index = 0; index < checked.judgements.size(); ++index) {
        Json& judgement = judgements.emplace_back(
            Json{{"file", checked.judgements[index].solution}, {"expected", checked.expected[index]}});
        for (const run::CaseResult& result : checked.judgements[index].cases)
            judgement["cases"].push_back(Json::array({to_string(result.verdict), result.ms, result.was_run}));
    }
    return dump_json({{"catches", suite.catches},
                      {"not_tried", suite.not_tried},
                      {"warnings", suite.warnings},
                      {"time_ms", suite.set.limits.time_ms},
                      {"judgements", judgements}});
}

CheckedSuite recall_suite(const Plan& plan, TestSet stored, std::string_view memory) {
    const Json json = parse_json(memory, "what the catalog keeps of a suite");
    CheckedSuite checked{{plan.head, json.at("catches"), json.at("not_tried"), json.at("warnings")}};
    TestSet& set = checked.suite.set;
    set.cases = std::move(stored.cases);
    set.groups = plan.subtasks();
    set.is_draft = stored.is_draft;
    set.limits.time_ms = json.at("time_ms");
    for (const Json& each : json.at("judgements")) {
        run::Judgement& judgement = checked.judgements.emplace_back(run::Judgement{.solution = each.at("file")});
        checked.expected.push_back(each.at("expected"));
        for (const Json& result : each.at("cases"))
            judgement.cases.push_back({.verdict = verdict_named(result.at(0).get<std::string>()).value(),
                                       .ms = result.at(1),
                                       .was_run = result.at(2)});
    }
    return checked;
}

}  // namespace tilesmith

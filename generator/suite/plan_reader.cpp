#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <set>

#include "generator/builtin_designers.hpp"
#include "generator/search/maker.hpp"
#include "generator/suite/own_boards.hpp"
#include "generator/suite/plan.hpp"
#include "solver/base/error.hpp"
#include "solver/base/json_node.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/problem_files.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/record_json.hpp"
#include "solver/run/grade.hpp"

namespace tilesmith {
namespace {

std::string joined_conditions(const JsonNode& where) {
    if (!where.json().is_array()) return where.text();
    std::vector<std::string> parts;
    for (const JsonNode& each : where.items()) {
        const std::string text = each.text();
        const bool may_bind_less =
            where.json().size() > 1 && (text.find("or") != std::string::npos || text.find('|') != std::string::npos);
        parts.push_back(may_bind_less ? '(' + text + ')' : text);
    }
    return fmt::to_string(fmt::join(parts, " and "));
}

class PlanReader {
public:
    PlanReader(const JsonNode& root, const Problem* own_problem, const LoadBoards& load, std::filesystem::path folder)
        : root_(root), own_problem_(own_problem), load_(load), folder_(std::move(folder)) {}

    Plan read() {
        const Problem& problem = own_problem_ ? *own_problem_ : read_game();
        plan_ = standard_plan(problem, read_limits(problem), standard_suite_size);
        if (const auto title = root_.find("title")) plan_.head.title = title->text();
        if (const auto seed = root_.find("seed")) {
            plan_.head.seed = parse_unsigned(seed->word());
            if (!plan_.head.seed) seed->refuse(fmt::format("a seed is a whole number from 0 to {}", UINT64_MAX));
        }
        if (const auto samples = root_.find("samples"); samples && !own_problem_)
            plan_.head.cases = read_cases(*samples, {}, true);
        for (const TestCase& sample : plan_.head.cases) ids_.insert(sample.ids());

        if (const auto groups = root_.find("groups")) {
            if (groups->json().size() > most_groups)
                groups->refuse(
                    fmt::format("there are {} groups, but the limit is {}", groups->json().size(), most_groups));
            plan_.groups.clear();
            for (const JsonNode& group : groups->items()) plan_.groups.push_back(read_group(group));
            if (plan_.groups.empty()) groups->refuse("a plan needs one group at least");
        }
        if (const auto boards = root_.find("boards")) read_own_cases(*boards);
        if (const auto statement = root_.find("statement"); statement && !own_problem_)
            for (const auto& [language, file] : custom::read_statement_files(*statement))
                plan_.head.materials.statements[language] = custom::read_statement(folder_, file, statement->place());
        if (const auto solutions = root_.find("solutions")) read_solutions(*solutions);
        read_whether_time_is_derived();
        return std::move(plan_);
    }

private:
    void read_solutions(const JsonNode& node) {
        int most_points = plan_.subtasks().empty() ? run::points_of_whole_set : 0;
        for (const Group& group : plan_.subtasks()) most_points += group.points;
        for (ListedSolution& solution : custom::read_listed_solutions(node)) {
            if (parse_unsigned(solution.expect).value_or(0) > static_cast<std::uint64_t>(most_points))
                node.refuse(fmt::format("{} is to earn {} points, but there are only {}", solution.file,
                                        solution.expect, most_points));
            if (own_problem_) continue;  // A problem's files hold its solutions.
            solution.source = custom::read_standalone(folder_, solution.file, node.place());
            plan_.head.materials.solutions.push_back(std::move(solution));
        }
    }

    void read_whether_time_is_derived() {
        const auto limits = root_.find("limits");
        const auto time = limits ? limits->find("time_ms") : std::nullopt;
        plan_.derives_time_limit = time && !custom::read_time_limit(*time);
        if (time && plan_.derives_time_limit && !own_problem_ &&
            std::ranges::none_of(plan_.head.materials.solutions, &ListedSolution::is_right))
            time->refuse(R"("auto" measures accepted solutions, so "solutions" must list one with "expect": "AC")");
    }

    const Problem& read_game() const {
        root_.with_keys({"game", "title", "rules", "limits", "seed", "samples", "groups", "alphabet", "statement",
                         "solutions", "boards"});
        const JsonNode name = root_.at("game");
        const Problem* const game = find_game(name.text());
        if (!game)
            name.refuse(fmt::format("there is no game '{}'{}", name.text(), suggest_one_of(name.text(), game_names())));
        const auto rules = root_.find("rules");
        return rules ? with_json_rules(*game, rules->json(), rules->place()) : *game;
    }

    Limits read_limits(const Problem& game) const {
        Limits limits = Limits::standard(game);
        WantedLimits wanted;
        if (const auto node = root_.find("limits")) {
            node->with_keys({"max_side", "rows", "cols", "time_ms", "memory_mib"});
            wanted = {.has_max_side = node->find("max_side").has_value(), .label = node->place() + '.'};
            if (const auto side = node->find("max_side")) limits.max_side = side->number(allowed_max_sides(game));
            if (const auto rows = node->find("rows")) wanted.rows = rows->word();
            if (const auto cols = node->find("cols")) wanted.cols = cols->word();
            if (const auto time = node->find("time_ms"))
                limits.time_ms = custom::read_time_limit(*time).value_or(limits.time_ms);
            if (const auto memory = node->find("memory_mib")) limits.memory_mib = memory->number(memory_limits_mib);
        }
        if (const auto alphabet = root_.find("alphabet")) {
            wanted.alphabet = alphabet->text();
            wanted.alphabet_label = alphabet->place();
        }
        return with_wanted_limits(game, limits, wanted);
    }

    PlannedGroup read_group(const JsonNode& node) {
        node.with_keys({"name", "points", "constraints", "depends", "cases", "boards", "where"});
        PlannedGroup planned{{node.at("name").word(), node.at("points").number({0, 1'000'000})},
                             node.at("cases").number(suite_sizes)};
        Group& group = planned.group;
        if (trimmed(group.name).empty()) node.at("name").refuse("a group needs a name");
        if (std::ranges::any_of(plan_.groups,
                                [&](const PlannedGroup& other) { return other.group.name == group.name; }))
            node.at("name").refuse(fmt::format("an earlier group is also called '{}'", group.name));
        group.constraints = read_constraints(node);
        if (const auto depends = node.find("depends")) read_depends(*depends, group);
        if (const auto boards = node.find("boards")) planned.own_cases = read_cases(*boards, group, false);
        if (std::ssize(planned.own_cases) > planned.cases)
            node.at("cases").refuse(
                fmt::format("{} is fewer than the group's {} own boards", planned.cases, planned.own_cases.size()));
        return planned;
    }

    void read_depends(const JsonNode& node, Group& group) const {
        for (const JsonNode& name : node.items())
            if (std::ranges::count(group.depends, name.word()) == 0) group.depends.push_back(name.word());
        if (const auto flaw = find_dependency_flaw(group, plan_.subtasks())) node.refuse(*flaw);
    }

    Constraints read_constraints(const JsonNode& group) const {
        const Problem& problem = *plan_.head.problem;
        Constraints constraints;
        const std::optional<JsonNode> ranges = group.find("constraints");
        const std::optional<JsonNode> where = group.find("where");
        if (!ranges && !where) return constraints;
        if (ranges && !ranges->json().is_object()) ranges->refuse(R"(expected an object, such as {"rows": "..10"})");
        const Json none = Json::object();
        for (const auto& item : (ranges ? ranges->json() : none).items()) {
            const JsonNode value = ranges->at(item.key());
            // A key may name several values, as it may in "input".
            for (std::string_view rest = item.key(), name; !(name = take_token(rest)).empty();)
                constraints.conditions.push_back(Condition::parse(problem, name, value.word(), value.place()));
        }
        if (where && !where->json().empty()) {
            if (constraints.mention("where")) where->refuse(R"("constraints" has a "where" too; keep one of them)");
            constraints.conditions.push_back(
                Condition::parse(problem, "where", joined_conditions(*where), where->place()));
        }
        const JsonNode& node = where ? group : *ranges;
        if (const auto reason = constraints.why_unfit_for_group()) node.refuse(*reason);
        const Limits& limits = plan_.head.limits;
        if (const auto reason = why_out_of_reach(
                Target::scope(problem, designer_of(problem), limits.max_side, limits.narrow(constraints))))
            node.refuse(*reason);
        return constraints;
    }

    /// Each goes to the first group that it suits.
    void read_own_cases(const JsonNode& list) {
        for (const JsonNode& item : list.items()) {
            for (TestCase& test : read_item(item, {}, false)) {
                const auto suits = [&](const PlannedGroup& planned) {
                    return planned.group.constraints.hold_for(test.records()) &&
                           (planned.group.name.empty() ||
                            !test.problem().find_refusal(input_text(test.records()), planned.group.name));
                };
                const auto suited = std::ranges::find_if(plan_.groups, suits);
                if (suited == plan_.groups.end())
                    item.refuse(fmt::format("{} suits none of the groups", test.first().origin));
                suited->add_own_case(std::move(test));
            }
        }
    }

    std::vector<TestCase> read_cases(const JsonNode& list, const Group& group, bool are_samples) {
        std::vector<TestCase> cases;
        for (const JsonNode& item : list.items())
            std::ranges::move(read_item(item, group, are_samples), std::back_inserter(cases));
        return cases;
    }

    std::vector<TestCase> read_item(const JsonNode& item, const Group& group, bool is_sample) {
        const auto purpose = item.json().is_object() ? item.find("purpose") : std::nullopt;
        const std::string standard = is_sample ? "an example of the statement" : "the setter's own board";
        std::vector<TestCase> cases;
        for (Case& test : read_own_boards(item, plan_.head, load_, folder_)) {
            for (const Record& record : test.records()) check_record(item, record, group);
            if (!ids_.insert(test.ids()).second) item.refuse("this board is in the plan already");
            cases.push_back({std::move(test), is_sample, purpose ? purpose->text() : standard, group.name});
        }
        return cases;
    }

    void check_record(const JsonNode& node, const Record& record, const Group& group) const {
        if (!record.outcome.is_decided) node.refuse("the solver cannot decide this board");
        if (const auto flaw = plan_.head.limits.find_flaw(*record.problem, record)) node.refuse(*flaw);
        for (const Condition& condition : group.constraints.conditions)
            if (condition.distance(record) > 0)
                node.refuse(fmt::format("the group wants {} {}, but this board is {} with score {}, {}", condition.name,
                                        condition.value, describe_size(record), record.score,
                                        describe_metrics(record)));
    }

    const JsonNode& root_;
    const Problem* own_problem_;
    const LoadBoards& load_;
    std::filesystem::path folder_;
    Plan plan_;
    std::set<std::vector<BoardId>> ids_;
};

}  // namespace

Plan read_plan(std::string_view text, const std::string& source, const LoadBoards& load, const Problem* own_problem) {
    const Json json = parse_json(text, source);
    try {
        return PlanReader(JsonNode(json, source), own_problem, load, std::filesystem::path(source).parent_path())
            .read();
    } catch (const UsageError& error) {
        // The same mistake on the command line is wrong usage, but here it is in a file.
        throw InputError("{}", error.what());
    }
}

}  // namespace tilesmith

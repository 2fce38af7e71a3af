#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <set>

#include "generator/builtin_designers.hpp"
#include "generator/search/maker.hpp"
#include "generator/suite/plan.hpp"
#include "solver/base/error.hpp"
#include "solver/base/json_node.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/problem_files.hpp"
#include "solver/model/record_json.hpp"
#include "solver/run/grade.hpp"

namespace tilesmith {
namespace {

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
        for (const TestCase& sample : plan_.head.cases) ids_.insert(sample.first().id());

        if (const auto groups = root_.find("groups")) {
            if (groups->json().size() > most_groups)
                groups->refuse(
                    fmt::format("there are {} groups, but the limit is {}", groups->json().size(), most_groups));
            plan_.groups.clear();
            for (const JsonNode& group : groups->items()) plan_.groups.push_back(read_group(group));
            if (plan_.groups.empty()) groups->refuse("a plan needs one group at least");
        }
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
        root_.with_keys(
            {"game", "title", "rules", "limits", "seed", "samples", "groups", "alphabet", "statement", "solutions"});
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
        node.with_keys({"name", "points", "constraints", "depends", "cases", "boards"});
        PlannedGroup planned{{node.at("name").word(), node.at("points").number({0, 1'000'000})},
                             node.at("cases").number(suite_sizes)};
        Group& group = planned.group;
        if (trimmed(group.name).empty()) node.at("name").refuse("a group needs a name");
        if (std::ranges::any_of(plan_.groups,
                                [&](const PlannedGroup& other) { return other.group.name == group.name; }))
            node.at("name").refuse(fmt::format("an earlier group is also called '{}'", group.name));
        if (const auto constraints = node.find("constraints")) group.constraints = read_constraints(*constraints);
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

    Constraints read_constraints(const JsonNode& node) const {
        const Problem& problem = *plan_.head.problem;
        Constraints constraints;
        node.with_keys(vocabulary(problem));
        for (const auto& item : node.json().items()) {
            const JsonNode value = node.at(item.key());
            constraints.conditions.push_back(Condition::parse(problem, item.key(), value.word(), value.place()));
        }
        if (const auto reason = constraints.why_unfit_for_group()) node.refuse(*reason);
        const Limits& limits = plan_.head.limits;
        if (const auto reason = why_out_of_reach(
                Target::scope(problem, designer_of(problem), limits.max_side, limits.narrow(constraints))))
            node.refuse(*reason);
        return constraints;
    }

    std::vector<TestCase> read_cases(const JsonNode& list, const Group& group, bool are_samples) {
        std::vector<TestCase> cases;
        for (const JsonNode& item : list.items()) {
            const bool has_purpose = item.json().is_object();
            if (has_purpose) item.with_keys({"board", "purpose"});
            const auto purpose = has_purpose ? item.find("purpose") : std::nullopt;
            for (Record& record : read_records(has_purpose ? item.at("board") : item)) {
                check_record(item, record, group);
                const std::string standard = are_samples ? "an example of the statement" : "the setter's own board";
                cases.push_back({std::move(record), are_samples, purpose ? purpose->text() : standard, group.name});
            }
        }
        return cases;
    }

    /// A list of rows, or the name of a file of boards.
    std::vector<Record> read_records(const JsonNode& node) const {
        const Problem& problem = *plan_.head.problem;
        if (node.json().is_string()) return load_(node.text(), problem, plan_.head.limits.max_side);
        const std::vector<JsonNode> rows = node.items();
        std::string cells;
        for (const JsonNode& row : rows) {
            if (row.text().size() != rows.front().text().size())
                row.refuse(fmt::format("this row has {} cells, not {}", row.text().size(), rows.front().text().size()));
            cells += upper_case(row.text());
        }
        Board board(static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows.front().text().size()),
                    cells);
        if (const auto flaw = problem.find_flaw(board, plan_.head.limits.max_side)) node.refuse(flaw->cause);
        return {make_record(problem, std::move(board), node.place())};
    }

    void check_record(const JsonNode& node, const Record& record, const Group& group) {
        if (!record.outcome.is_decided) node.refuse("the solver cannot decide this board");
        if (const auto flaw = plan_.head.limits.find_flaw(*record.problem, record)) node.refuse(*flaw);
        if (!ids_.insert(record.id()).second) node.refuse("this board is in the plan already");
        for (const Condition& condition : group.constraints.conditions)
            if (condition.distance(record) > 0)
                node.refuse(fmt::format("the group wants {} {}, but this board is {}×{} with score {}, {}",
                                        condition.name, condition.value, record.board.rows(), record.board.cols(),
                                        record.score, describe_metrics(record)));
    }

    const JsonNode& root_;
    const Problem* own_problem_;
    const LoadBoards& load_;
    std::filesystem::path folder_;
    Plan plan_;
    std::set<BoardId> ids_;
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

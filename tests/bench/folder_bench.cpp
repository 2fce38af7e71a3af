#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <set>

#include "generator/builtin_designers.hpp"
#include "generator/suite/suite.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/programs.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/draw/drawing.hpp"
#include "solver/model/input_text.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::bench {
namespace {

const Task on_two_cores{.jobs = 2};

/// An example with its reference alone: no constructions to borrow, and no other solutions to learn from.
custom::ProblemFiles bare_example(const std::string& name) {
    custom::ProblemFiles files{"bare_" + name, embedded_folder("examples/problems/" + name)};
    std::string& text = files.files.at(std::string(custom::description_file));
    nlohmann::ordered_json description = nlohmann::ordered_json::parse(text);
    description.erase("like");
    description.erase("solutions");
    text = description.dump();
    return files;
}

TestSet folder_suite(const Problem& problem) {
    Plan plan{TestSet::of(problem), {{.cases = standard_suite_size - 1}}};
    plan.head.cases = custom::read_samples(problem);
    plan.head.seed = 1;
    return make_suite(plan, designer_of(problem), {}, on_two_cores).set;
}

int most_rounds(const TestSet& set) {
    const int rounds = set.problem->find_metric("rounds").value();
    std::int64_t most = 0;
    for (const TestCase& each : set.cases) most = std::max(most, each.first().outcome.metrics[rounds]);
    return static_cast<int>(most);
}

/// The game's fault models are no part of the folder, so its suite has never seen them.
void report_unseen_faults(const TestSet& set, const Problem& game) {
    std::set<int> caught;
    for (const TestCase& each : set.cases)
        for (const int model : catches_of(make_record(game, each.first().board))) caught.insert(model);
    std::string survivors;
    for (int model = 0; model < std::ssize(game.fault_models()); ++model)
        if (!caught.contains(model)) survivors += ' ' + game.fault_models()[model].name;
    at_least(fmt::format("{} as a folder: of {} built-in fault models, catches", game.name, game.fault_models().size()),
             100.0 * static_cast<double>(caught.size()) / static_cast<double>(game.fault_models().size()), 95, "%",
             survivors.empty() ? "" : "survivors:" + survivors);
}

void compare_ways_to_run(const Problem& problem) {
    constexpr int boards = 2000;
    constexpr int boards_in_own_processes = 200;
    Random random(1);
    std::vector<Instance> instances(boards);
    for (Instance& instance : instances)
        instance = instance_of(problem.input, draw(problem.input.space(), {random.next()}, random).input.value());
    const custom::Programs programs(custom::files_of(problem), {});
    const run::Program& plain = *programs.plain(programs.description().solution);
    const std::vector<Instance> some(instances.begin(), instances.begin() + boards_in_own_processes);
    const double afresh = boards_in_own_processes / seconds([&] {
                              for (const Instance& each : some)
                                  plain.run(input_text(problem.input, each), programs.run_options(0));
                          });
    const double answered = boards_in_own_processes / seconds([&] { make_records(problem, some); });
    const double searched = boards / seconds([&] { problem.solver.trace(instances, "", true); });
    figure("  boards a second with a new process for each", afresh, "");
    at_least("  with the checks that every answer gets", answered / afresh, 0.25, "×");
    at_least("  within one process, as in the search", searched / afresh, 10, "×");
}

void measure_folders() {
    const test::Sandbox cache;
    setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
    custom::ProblemFiles files = bare_example("groups");
    TestSet set;
    at_most("groups: a suite from C++, with nothing compiled yet",
            seconds([&] { set = folder_suite(custom::runnable_problem(files)); }), 8, " s");
    at_least("  its longest chain", most_rounds(set), 16, "");
    // Under another name it is a new problem to this process, as it would be to a second run.
    files.name += "_again";
    figure("  a second suite", seconds([&] { folder_suite(custom::runnable_problem(files)); }), " s");
    compare_ways_to_run(*set.problem);

    at_most("runs: a suite from Python", seconds([] { folder_suite(custom::runnable_problem(bare_example("runs"))); }),
            40, " s");

    set = folder_suite(custom::runnable_problem(bare_example("block4")));
    report_unseen_faults(set, game_named("block4"));
    at_least("  its longest cascade", most_rounds(set), 101, "");
    report_unseen_faults(folder_suite(custom::runnable_problem(bare_example("sichuan"))), game_named("sichuan"));
}

const Section folder_section("folders-examples", measure_folders);

}  // namespace
}  // namespace tilesmith::bench

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>
#include <numeric>
#include <set>

#include "generator/suite/plan.hpp"
#include "solver/base/environment.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "solver/format/strict_reader.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/contest.hpp"
#include "tests/bench/exam.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::bench {
namespace {

constexpr int standard_seeds = 100;
constexpr int random_seeds = 10;

double seconds_of_this_thread() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::vector<Record> example_boards(const Problem& game) {
    return make_records(game, game.examples);
}

std::vector<Record> random_boards(const Problem& game, int seed) {
    Target uniform = test::target_for(game);
    uniform.method = Method::random;
    if (game.needs_checker()) {
        // A right solution may search for ever on an unfair deal, and takes too long for the exam on a large one.
        uniform.options["fair"] = 1;
        uniform = uniform.with("rows", "2..8").with("cols", "2..8");
    }
    return test::boards_for(uniform, standard_suite_size, seed);
}

template <class Result>
std::vector<Result> for_each_seed(int seeds, const std::function<Result(int seed)>& work) {
    std::vector<Result> results;
    InOrder<Result> workers(2, [&](Result result) { results.push_back(std::move(result)); });
    for (int seed = 1; seed <= seeds; ++seed) workers.submit([&, seed] { return work(seed); });
    workers.finish();
    return results;
}

std::vector<Mutant> wrong_ones(std::vector<Mutant> mutants, const std::vector<Record>& long_search) {
    std::set<std::pair<const void*, int>> right;
    for (const Mutant& mutant : survivors_of(mutants, long_search, 2))
        right.emplace(mutant.program.get(), mutant.variant);
    std::erase_if(mutants, [&](const Mutant& each) { return right.contains({each.program.get(), each.variant}); });
    return mutants;
}

/// The default suites of some tilesmith program, one for each seed.
struct Examinee {
    std::string name;
    std::vector<std::vector<Record>> suites;
    double seconds = 0;
};

Examinee suites_by(const std::string& program, const Problem& game, int seeds) {
    Examinee examinee{program};
    test::Sandbox box;
    for (int seed = 1; seed <= seeds; ++seed) {
        const std::string command =
            fmt::format("{} suite {} --seed {} --jobs 1 --force --out cases", shell_word(program), game.name, seed);
        examinee.seconds += seconds([&] { box.output(command); });
        std::vector<Instance> boards;
        for (const std::filesystem::path& file : files_under(box.path("cases"), ".in"))
            boards.push_back(std::get<0>(read_by_format(test::read_file(file), game.input)).front());
        examinee.suites.push_back(make_records(game, std::move(boards)));
    }
    return examinee;
}

void sit_exam(const Problem& game, const std::string& part, const std::vector<Examinee>& examinees,
              const std::vector<Record>& long_search) {
    const std::vector<Mutant> all = mutants_of(game, part);
    const std::vector<Mutant> wrong = wrong_ones(all, long_search);
    const auto share = [&](std::size_t survivors) {
        return 100 - 100.0 * static_cast<double>(survivors) / static_cast<double>(wrong.size());
    };
    // Every suite begins with the examples.
    const std::vector<Mutant> subtle = survivors_of(wrong, example_boards(game));
    figure(fmt::format("  {} solutions: of {} mutants, the long search catches", part, all.size()),
           static_cast<double>(wrong.size()), "");
    figure("    of those, the examples catch", share(subtle.size()), "%");
    const auto by_chance = for_each_seed<double>(
        random_seeds, [&](int seed) { return share(survivors_of(wrong, random_boards(game, seed)).size()); });
    figure(fmt::format("    30 random cases, mean of {} seeds", random_seeds),
           std::reduce(by_chance.begin(), by_chance.end()) / random_seeds, "%");

    for (const Examinee& examinee : examinees) {
        const int exam_seeds = static_cast<int>(examinee.suites.size());
        double worst = 100;
        double mean = 0;
        int perfect = 0;
        std::map<std::string, int> escapes;
        for (const auto& survivors : for_each_seed<std::vector<Mutant>>(
                 exam_seeds, [&](int seed) { return survivors_of(subtle, examinee.suites[seed - 1]); })) {
            worst = std::min(worst, share(survivors.size()));
            mean += share(survivors.size()) / exam_seeds;
            perfect += survivors.empty() ? 1 : 0;
            for (const Mutant& mutant : survivors) ++escapes[mutant.description];
        }
        figure(fmt::format("    {}, worst of {} seeds", examinee.name, exam_seeds), worst, "%",
               fmt::format("{:.2f}", worst));
        figure("      mean", mean, "%", fmt::format("{:.3f}", mean));
        if (game.needs_checker() || &examinee != &examinees.front())
            figure("      seeds with no survivor", perfect, "");
        else
            at_least("      seeds with no survivor", perfect, 0.98 * exam_seeds, "");
        // Who tunes the generator must not learn what the sealed solutions need.
        if (part == "open")
            for (const auto& [description, seeds] : escapes)
                fmt::print("      survives {} seeds: {}\n", seeds, description);
    }
}

double percent_of_models(const Problem& game, const std::vector<Catches>& catches) {
    std::set<int> caught;
    for (const Catches& of_case : catches) caught.insert(of_case.begin(), of_case.end());
    return 100.0 * static_cast<double>(caught.size()) / static_cast<double>(game.fault_models().size());
}

void measure_strength(const Problem& game) {
    const int exam_seeds = seeds_to_try(standard_seeds);
    const auto timed = for_each_seed<std::pair<Suite, double>>(exam_seeds, [&](int seed) {
        const double start = seconds_of_this_thread();
        Suite suite = default_suite(game, seed);
        return std::pair(std::move(suite), seconds_of_this_thread() - start);
    });
    std::vector<Examinee> examinees{{"suite"}};
    double slowest = 0;
    double fewest_models = 100;
    for (const auto& [suite, time] : timed) {
        examinees.front().suites.push_back(boards_of(suite));
        slowest = std::max(slowest, time);
        fewest_models = std::min(fewest_models, percent_of_models(game, suite.catches));
    }
    at_most(fmt::format("{}: a suite on one core, worst of {} seeds", game.name, exam_seeds), slowest, 3, " s");
    at_least(fmt::format("  of the {} named models, it catches at worst", game.fault_models().size()), fewest_models,
             100, "%");
    if (const auto earlier = environment("EARLIER")) {
        examinees.push_back(suites_by(*earlier, game, exam_seeds));
        at_most("  the command's time, divided by the earlier program's",
                suites_by("tilesmith", game, exam_seeds).seconds / examinees.back().seconds, 1, "×");
    }
    const std::vector<Record> long_search = long_search_boards(game);
    figure("  boards in the long search", static_cast<double>(long_search.size()), "");
    for (const char* const part : {"open", "sealed"}) sit_exam(game, part, examinees, long_search);
}

void measure_bands(const Problem& game) {
    constexpr int boards = 100;
    double easier = 0;
    for (const Band& band : bands) {
        double mean = 0;
        for (const Record& record : test::boards_for(test::target_for(game).with("difficulty", band.name), boards))
            mean += percent_of_models(game, {catches_of(record)}) / boards;
        const std::string what = fmt::format("{}: one {} board, mean of {}", game.name, band.name, boards);
        // Shisen's difficulty measures how often random play gets stuck, and not how much a board tests.
        if (game.name == "shisen")
            figure(what, mean, "%");
        else
            at_least(what, mean, std::round(easier * 10) / 10, "%");
        easier = mean;
    }
}

const Section block4_exam("strength-block4", [] { measure_strength(game_named("block4")); });
const Section sichuan_exam("strength-sichuan", [] { measure_strength(game_named("sichuan")); });
const Section shisen_exam("strength-shisen", [] { measure_strength(game_named("shisen")); });

const Section band_section("bands", [] {
    for (const Problem* game : all_games()) measure_bands(*game);
});

}  // namespace
}  // namespace tilesmith::bench

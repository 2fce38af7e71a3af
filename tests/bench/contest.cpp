#include "tests/bench/contest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

#include "solver/base/files.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/programs.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/draw/drawing.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/format/supply.hpp"
#include "solver/model/input_text.hpp"
#include "solver/run/case_runner.hpp"
#include "solver/run/languages.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::bench {
namespace {

namespace fs = std::filesystem;

struct TestFile {
    std::string input;
    std::string answer;
};

/// The largest first, where a slow solution fails soonest.
std::vector<fs::path> by_size(std::vector<fs::path> inputs) {
    std::ranges::stable_sort(inputs, std::greater{}, [](const fs::path& input) { return fs::file_size(input); });
    return inputs;
}

bool passes(run::CaseRunner& runner, const run::Solution& solution, const TestFile& test) {
    const Problem& problem = solution.problem();
    std::vector<Record> boards;
    StrictReading reading = problem.needs_checker() ? read_by_format(test.input, problem.input) : StrictReading{};
    for (Instance& instance : std::get<0>(reading)) boards.push_back({std::move(instance), &problem});
    return runner.run(run::Question{problem, boards, trimmed(test.answer), test.input}, solution.limits()).passed();
}

/// Leaves in `solutions` those that pass every test, and returns the others.
std::vector<fs::path> take_caught(std::vector<fs::path>& solutions, const Problem& problem,
                                  const std::vector<fs::path>& inputs, const std::string& extension) {
    std::vector<fs::path> caught;
    InOrder<std::optional<fs::path>> runs(2, [&](std::optional<fs::path> file) {
        if (file) caught.push_back(std::move(*file));
    });
    for (const fs::path& file : solutions) {
        runs.submit([&]() -> std::optional<fs::path> {
            const run::Solution solution(run::read_program(file), problem, Limits::standard(problem),
                                         run::Style::program);
            if (!solution.compiled()) return std::nullopt;
            run::CaseRunner runner(solution, run::Sharing::nothing);
            for (const fs::path& input : by_size(inputs))
                if (!passes(runner, solution,
                            {read_whole_file(input), read_whole_file(fs::path(input).replace_extension(extension))}))
                    return file;
            return std::nullopt;
        });
    }
    runs.finish();
    std::erase_if(solutions, [&](const fs::path& file) { return std::ranges::count(caught, file) > 0; });
    return caught;
}

void write_random_cases(const Problem& problem, const test::Sandbox& box) {
    constexpr int cases = 30;
    const custom::Programs programs(custom::files_of(problem), {});
    const Supply supply(problem);
    Random random(1);
    for (int tries = 0, made = 0; made < cases && tries < 4 * cases; ++tries) {
        const auto drawn = draw(supply.space(), {.seed = random.next(), .is_uniform = true}, random).input;
        const std::string input = drawn ? input_text(problem.input, supply.finish(*drawn)) : "";
        if (!drawn || problem.find_refusal(input)) continue;
        box.write(fmt::format("random/{}.in", ++made), input);
        box.write(
            fmt::format("random/{}.out", made),
            programs.plain(programs.description().solution)->run(input, programs.run_options(input.size())).output);
    }
}

/// The wrong and the slow solutions that some sets have met, and those that have passed.
struct Tally {
    std::array<std::size_t, 2> met{};
    std::array<std::vector<std::string>, 2> survivors;

    void add(const Contest& contest, const Problem& problem, const fs::path& cases) {
        for (std::size_t kind = 0; std::vector<fs::path> solutions : {contest.wrong, contest.slow}) {
            met.at(kind) += solutions.size();
            take_caught(solutions, problem, files_under(cases, ".in"), ".out");
            for (const fs::path& file : solutions)
                survivors.at(kind).push_back(contest.folder.filename() / file.filename());
            ++kind;
        }
    }

    void report(const std::string& sets, bool has_goals) const {
        for (const std::size_t kind : {0, 1}) {
            const std::string what =
                fmt::format("{}: of {} {} solutions, catches", sets, met.at(kind), kind == 0 ? "wrong" : "slow");
            const double percent = 100 - 100 * static_cast<double>(survivors.at(kind).size()) /
                                             static_cast<double>(std::max<std::size_t>(met.at(kind), 1));
            if (has_goals)
                at_least(what, percent, kind == 0 ? 100 : 95, "%", fmt::to_string(fmt::join(survivors.at(kind), " ")));
            else
                figure(what, percent, "%");
        }
    }
};

}  // namespace

std::vector<fs::path> files_under(const fs::path& folder, const std::string& extension) {
    std::set<fs::path> files;
    for (std::error_code missing; const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, missing))
        if (entry.is_regular_file() &&
            (extension.empty() ? run::language_of(entry) != nullptr : entry.path().extension() == extension))
            files.insert(fs::canonical(entry));
    return {files.begin(), files.end()};
}

void compare_on(const std::vector<Contest>& contests, int seeds) {
    std::vector<Tally> suites(seeds);
    Tally random;
    std::vector<double> times;
    for (Contest contest : contests) {
        const Problem& problem = custom::runnable_problem(custom::read_problem_folder(contest.folder));
        for (std::vector<fs::path>* const solutions : {&contest.wrong, &contest.slow})
            if (!contest.official.empty()) *solutions = take_caught(*solutions, problem, contest.official, ".ans");
        test::Sandbox box;
        for (int seed = 1; seed <= seeds; ++seed) {
            const double before = processor_seconds_of_children();
            test::Result made;
            const double wall = seconds([&] {
                made =
                    box.start(fmt::format(
                                  "XDG_CACHE_HOME=$PWD/cache tilesmith suite {} --seed {} --jobs 2 --force --out cases",
                                  shell_word(fs::absolute(contest.folder).string()), seed))
                        .wait(std::chrono::hours(1));
            });
            if (made.status != 0) throw std::runtime_error(made.err);
            if (seed == 1)
                figure(fmt::format("  {}, in processor time", problem.name),
                       times.emplace_back(processor_seconds_of_children() - before), " s",
                       fmt::format("{:.1f} s by the clock, {} MB", wall, made.peak_kib / 1000));
            suites[seed - 1].add(contest, problem, box.path("cases"));
        }
        write_random_cases(problem, box);
        random.add(contest, problem, box.path("random"));
    }
    if (times.empty()) throw std::runtime_error("there is no problem to compare on");
    std::ranges::sort(times);
    figure("the median suite, in processor time", times[times.size() / 2], " s");
    random.report("30 random cases", /*has_goals=*/false);
    for (int seed = 1; seed <= seeds; ++seed)
        suites[seed - 1].report(fmt::format("suite, seed {}", seed), /*has_goals=*/true);
}

}  // namespace tilesmith::bench

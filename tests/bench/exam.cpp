#include "tests/bench/exam.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>

#include "generator/builtin_designers.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/maker.hpp"
#include "generator/suite/trial_boards.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/mutant_builds.hpp"
#include "solver/draw/drawing.hpp"
#include "solver/model/input_text.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::bench {
namespace {

/// Beyond those that are scored.
constexpr std::uint64_t first_seed_of_long_search = 1000;

bool passes(const run::RunResult& result, const Record& board) {
    return result.succeeded() && board.problem->accepts(board, board.outcome.answer, trimmed(result.output));
}

/// Drops those of one solution's mutants that fail on any of the boards.
void drop_failing(std::vector<Mutant>& mutants, std::span<const Record> boards) {
    const run::Program& original = *mutants.front().original;
    // A mutant that takes this many times the steps of its solution, and the spare ones, is taken to hang.
    constexpr std::int64_t hanging_slowdown = 30;
    constexpr std::int64_t spare_steps = 300'000;
    // Where solutions backtrack, a few boards take them a thousand times as long as the others, and would take hours
    // here.
    const std::int64_t most_steps = boards.front().problem->needs_checker() ? 3'000'000 : 0;
    const run::RunOptions options{run::Sharing::process, {.ms = 60'000, .memory_mib = 2048, .errors_kept = 0}};
    std::vector<std::string> inputs(boards.size());
    std::ranges::transform(boards, inputs.begin(), [](const Record& board) { return input_text(board); });
    std::vector<run::Run> runs(inputs.size());
    std::ranges::transform(inputs, runs.begin(), [&](const std::string& input) {
        return run::Run{input, 0, most_steps};
    });
    const std::vector<run::RunResult> originals = original.run(runs, options);

    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < boards.size(); ++index) {
        if (most_steps > 0 && originals[index].timed_out()) continue;
        if (!passes(originals[index], boards[index]))
            throw std::logic_error(fmt::format("{}: its solution {} on\n{}", mutants.front().description,
                                               originals[index].describe_ending(), inputs[index]));
        places.push_back(index);
    }
    std::erase_if(mutants, [&](const Mutant& mutant) {
        runs.clear();
        for (const std::size_t place : places)
            runs.push_back({inputs[place], mutant.variant, hanging_slowdown * originals[place].steps + spare_steps});
        const std::vector<run::RunResult> results = mutant.program->run(runs, options);
        for (std::size_t index = 0; index < runs.size(); ++index)
            // An earlier run may have spoilt the process that they share.
            if (!passes(results[index], boards[places[index]]) &&
                !passes(mutant.program->run({&runs[index], 1}, options).front(), boards[places[index]]))
                return true;
        return false;
    });
}

}  // namespace

std::vector<Mutant> mutants_of(const Problem& game, const std::string& part) {
    constexpr std::size_t most_per_solution = 300;
    const std::filesystem::directory_iterator folder(test::source_file("tests/bench/fixtures") / game.name / part);
    std::vector<Mutant> mutants;
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        const run::ProgramSource source{file.filename(), test::read_file(file)};
        const run::BuildOptions options{.standard = run::build(source, {})->parts().launch.standard};
        const custom::MutantFamily family =
            custom::build_mutants(source, options, {most_per_solution, game.standard_max_side});
        for (const auto& [mutation, program, variant] : family.mutants)
            mutants.push_back(
                {family.original, program, variant,
                 fmt::format("{}:{}: {}", source.file, mutation.line_in(source.text), mutation.describe(source.text))});
    }
    return mutants;
}

std::vector<Mutant> survivors_of(std::vector<Mutant> mutants, std::vector<Record> boards, int jobs) {
    // Small boards first and a few at a time, since most mutants fail at once.
    constexpr std::size_t batches = 200;
    std::ranges::stable_sort(boards, {}, [](const Record& record) { return record.board.area(); });
    std::map<const run::Program*, std::vector<Mutant>> by_program;
    for (Mutant& mutant : mutants) by_program[mutant.original.get()].push_back(std::move(mutant));
    std::vector<Mutant> survivors;
    InOrder<std::vector<Mutant>> work(
        jobs, [&](std::vector<Mutant> left) { std::ranges::move(left, std::back_inserter(survivors)); });
    for (auto& entry : by_program)
        work.submit([&boards, &left = entry.second] {
            for (std::span<const Record> rest = boards; !rest.empty() && !left.empty();) {
                const auto batch = rest.first(std::min(rest.size(), 1 + boards.size() / batches));
                drop_failing(left, batch);
                rest = rest.subspan(batch.size());
            }
            return std::move(left);
        });
    work.finish();
    return survivors;
}

Suite default_suite(const Problem& game, std::uint64_t seed) {
    Plan plan = standard_plan(game, Limits::standard(game), standard_suite_size);
    plan.head.seed = seed;
    return make_suite(plan, designer_of(game), {});
}

std::vector<Record> boards_of(const Suite& suite) {
    std::vector<Record> boards;
    for (const TestCase& each : suite.set.cases) boards.push_back(each.first());
    return boards;
}

std::vector<Record> long_search_boards(const Problem& game) {
    constexpr int suites = 3;
    constexpr int batches_of_hack = 8;
    constexpr int small_patterns = 3000;
    constexpr int large_patterns = 50;
    // A solution that searches takes a thousand times as long on the largest boards, so only the suites have those.
    constexpr int longest_side = 30;
    const Target scope = Target::scope(game, designer_of(game), longest_side);
    std::vector<Record> boards;
    const auto add = [&](std::vector<Record> more) { std::ranges::move(more, std::back_inserter(boards)); };
    for (int index = 0; index < suites; ++index) add(boards_of(default_suite(game, first_seed_of_long_search + index)));
    TrialBoards trials(scope, first_seed_of_long_search);
    for (int batch = 0; batch < batches_of_hack; ++batch) add(trials.next_batch());

    Random random(first_seed_of_long_search);
    const Target small = small_scope(scope);
    for (int index = 0; index < small_patterns + large_patterns; ++index) {
        const Target& within = index < small_patterns ? small : scope;
        const auto drawn = draw(game.input.space(), {random.next(), within.rows().hi}, random).input;
        if (!drawn) continue;
        Instance instance = instance_of(game.input, *drawn);
        if (game.find_flaw(instance, scope.max_side) || reach_of(within, instance.board.size()).refusal()) continue;
        // This leaves out the boards that a right solution may take too long on.
        if (Attempt attempt = Maker(within).assess(std::move(instance)); attempt.hit())
            boards.push_back(std::move(attempt.record));
    }
    return boards;
}

}  // namespace tilesmith::bench

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <string>
#include <vector>

#include "solver/custom/description.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/contest.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::bench {
namespace {

namespace fs = std::filesystem;

void measure_own_problems(const std::string& part) {
    std::vector<Contest> contests;
    for (const fs::path& file : files_under(test::source_file("tests/bench/fixtures/folders/" + part), ".json")) {
        const fs::path folder = file.parent_path();
        contests.push_back({folder, files_under(folder / "wrong"), files_under(folder / "slow")});
    }
    compare_on(contests, seeds_to_try());
}

/// A package has Kattis's layout, and a problem.json beside its data.
void measure_packages() {
    if (!folder_operand()) return fmt::print("  left out; it needs a folder, as in 'packages DIR'\n");
    std::vector<Contest> contests;
    for (const fs::path& file : files_under(*folder_operand(), ".json")) {
        if (file.filename() != custom::description_file) continue;
        Contest& contest = contests.emplace_back(Contest{file.parent_path()});
        const fs::path submissions = contest.folder / "submissions";
        for (const char* const kind : {"wrong_answer", "run_time_error"})
            std::ranges::copy(files_under(submissions / kind), std::back_inserter(contest.wrong));
        for (const char* const kind : {"time_limit_exceeded", "partially_accepted"})
            std::ranges::copy(files_under(submissions / kind), std::back_inserter(contest.slow));
        contest.official = files_under(contest.folder / "data", ".in");
        std::erase_if(contest.official, [](fs::path input) { return !fs::exists(input.replace_extension(".ans")); });
        if (contest.official.empty() || contest.wrong.size() + contest.slow.size() == 0) contests.pop_back();
    }
    compare_on(contests, seeds_to_try());
}

const Section open_section("folders-open", [] { measure_own_problems("open"); });
const Section sealed_section("folders-sealed", [] { measure_own_problems("sealed"); });
const Section package_section("packages", measure_packages);

}  // namespace

}  // namespace tilesmith::bench

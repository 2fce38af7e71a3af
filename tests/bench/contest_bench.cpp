#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "solver/base/text.hpp"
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

/// Its own problem.json if it has one, and else what `new` infers, with none of its further solutions listed.
std::optional<fs::path> problem_folder_for(const fs::path& package, test::Sandbox& box) {
    if (fs::exists(package / custom::description_file)) return package;
    const fs::path folder = box.path(package.filename());
    const test::Result made =
        box.run(fmt::format(R"(tilesmith new {0} --from {1} --trust -q && sed -i '/"expect":/d' {0}/problem.json)",
                            shell_word(folder.string()), shell_word(package.string())));
    if (made.status != 0) fmt::print("  left out {}: {}", package.filename().string(), made.err);
    return made.status == 0 ? std::optional(folder) : std::nullopt;
}

/// A package has Kattis's layout.
void measure_packages() {
    if (!folder_operand()) return fmt::print("  left out; it needs a folder, as in 'packages DIR'\n");
    std::set<fs::path> packages;
    for (const fs::path& entry : fs::recursive_directory_iterator(*folder_operand()))
        if (entry.filename() == "submissions") packages.insert(fs::absolute(entry).parent_path());
    test::Sandbox box;
    std::vector<Contest> contests;
    for (const fs::path& package : packages) {
        Contest contest;
        const fs::path submissions = package / "submissions";
        for (const char* const kind : {"wrong_answer", "run_time_error"})
            std::ranges::copy(files_under(submissions / kind), std::back_inserter(contest.wrong));
        for (const char* const kind : {"time_limit_exceeded", "partially_accepted"})
            std::ranges::copy(files_under(submissions / kind), std::back_inserter(contest.slow));
        contest.official = files_under(package / "data", ".in");
        std::erase_if(contest.official, [](fs::path input) { return !fs::exists(input.replace_extension(".ans")); });
        if (contest.official.empty() || contest.wrong.size() + contest.slow.size() == 0) continue;
        contest.folder = problem_folder_for(package, box).value_or("");
        if (!contest.folder.empty()) contests.push_back(std::move(contest));
    }
    compare_on(contests, seeds_to_try());
}

const Section open_section("folders-open", [] { measure_own_problems("open"); });
const Section sealed_section("folders-sealed", [] { measure_own_problems("sealed"); });
const Section package_section("packages", measure_packages);

}  // namespace

}  // namespace tilesmith::bench

#include "tools/cli/progress_bar.hpp"

#include <vector>

#include "tests/support/catch.hpp"

namespace tilesmith::test {

TEST_CASE("progress: a log gets whole lines, and none before the pause is over") {
    const auto logged = [](std::chrono::seconds pause) {
        std::vector<std::string> lines;
        const Task task{.on_progress = progress_log([&](const std::string& line) { lines.push_back(line); }, pause)};
        Progress(task, "runs", 9).advance(2);
        Progress(task, "boards").advance(5);
        return lines;
    };
    CHECK(logged({}) == std::vector<std::string>{"progress: 2 of 9 runs", "progress: 5 boards"});
    CHECK(logged(std::chrono::days(1)).empty());
}

}  // namespace tilesmith::test

#include "tools/cli/status_line.hpp"

#include <atomic>
#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/waiting.hpp"

namespace tilesmith::test {

TEST_CASE("status line: work that says nothing is announced, and the line is cleared at the end") {
    std::string screen;
    std::atomic<bool> has_spoken = false;
    {
        const StatusLine status([&](std::string_view text) {
            screen += text;
            has_spoken = true;
        });
        wait_until([&] { return has_spoken.load(); });
    }
    CHECK(screen.starts_with("\rworking… "));
    CHECK(screen.ends_with(" s\x1b[K\r\x1b[K"));
}

}  // namespace tilesmith::test

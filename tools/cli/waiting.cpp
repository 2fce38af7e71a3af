#include "tools/cli/waiting.hpp"

#include <chrono>
#include <utility>

#include "tools/cli/interrupt.hpp"

namespace tilesmith {

db::WaitHandler wait_aloud(const std::string& path, Console& console) {
    using namespace std::chrono_literals;
    // After Ctrl-C, the last commit still gets a moment to take its turn.
    static constexpr auto grace = 400ms;
    // Programs that share a catalog often wait for less, which is not worth a line.
    static constexpr auto long_wait = 3s;
    return [&console, path, said = false](db::Wait wait) mutable {
        if (wait.so_far > grace) interruption().throw_if_requested();
        if (wait.for_lock && wait.so_far > long_wait && !std::exchange(said, true))
            console.note("Waiting for another program that is using {}", path);
    };
}

}  // namespace tilesmith

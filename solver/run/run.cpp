#include "solver/run/run.hpp"

#include <csignal>
#include <cstring>

namespace tilesmith::run {

bool RunResult::has_failed_assertion() const {
    return (has_raised || (ending == Ending::signalled && code == SIGABRT)) &&
           errors.find("Assertion") != std::string::npos;
}

std::string RunResult::describe_ending() const {
    switch (ending) {
        case Ending::exited: return fmt::format("exited with status {}", code);
        case Ending::signalled: return fmt::format("was killed by signal {} ({})", code, strsignal(code));
        case Ending::over_steps:
        case Ending::over_time: return "does not finish in time";
        case Ending::over_memory: return "ran out of memory";
        case Ending::over_output: break;
    }
    return "printed too much";
}

}  // namespace tilesmith::run

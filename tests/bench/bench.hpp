#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tilesmith::bench {

/// Declaring one at namespace scope adds a section that `bench NAME` runs.
struct Section {
    Section(std::string name, std::function<void()> run);
};

/// The folder that follows the word `packages` on the command line.
const std::optional<std::string>& folder_operand();
/// The environment variable SEEDS overrides the standard.
int seeds_to_try(int standard = 3);

/// The shortest wall time, in seconds, of `repeats` runs.
double seconds(const std::function<void()>& work, int repeats = 1);

/// What the commands that have ended so far have used, with all that they started.
double processor_seconds_of_children();

/// Each prints a line of the report. A goal that is missed is marked, and makes the program exit with 1.
void at_least(std::string_view what, double value, double goal, std::string_view unit, std::string_view detail = "");
void at_most(std::string_view what, double value, double goal, std::string_view unit, std::string_view detail = "");
void figure(std::string_view what, double value, std::string_view unit, std::string_view detail = "");

}  // namespace tilesmith::bench

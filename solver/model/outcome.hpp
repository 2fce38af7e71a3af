#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tilesmith {

/// A number that solving a board gives.
struct Metric {
    std::string name;
    std::string help;
    /// Whether another compiler may give another value.
    bool varies_by_toolchain = false;
    /// The variable of the input's tree, if it is just that value.
    std::optional<int> variable;
    /// False if a command has an option of this name for another purpose.
    bool is_option = true;
    /// Whether a setter's reference reports it.
    bool is_reported = false;
};

/// A board's metrics, in the order in which its problem declares them.
using Metrics = std::vector<std::int64_t>;

inline constexpr std::string_view impossible = "IMPOSSIBLE";
/// What is shown in place of an answer that was not found.
inline constexpr std::string_view unknown = "UNKNOWN";

/// As parse_canonical(), for a number that JSON can hold exactly.
std::optional<std::int64_t> answer_as_number(std::string_view answer);

struct Outcome {
    std::string answer;  ///< Any number of lines, without the last line end.
    Metrics metrics;
    /// False if a solver that searches has run out of steps. Such a board is never stored or exported.
    bool is_decided = true;

    static Outcome undecided(Metrics metrics) { return {std::string(unknown), std::move(metrics), false}; }
    bool operator==(const Outcome&) const = default;
};

}  // namespace tilesmith

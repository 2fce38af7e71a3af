#pragma once

#include <string>
#include <utility>

namespace tilesmith {

/// What comes of running a fault model on a file.
struct Printed {
    enum class Kind { answer, crash, time_out, not_tried };

    /// Not explicit, because most runs end with an answer.
    Printed(std::string answer) : text(std::move(answer)) {}
    Printed(Kind of, std::string words) : kind(of), text(std::move(words)) {}

    Kind kind = Kind::answer;
    /// The answer, or else the words that stand in its place.
    std::string text;

    bool is_answer() const { return kind == Kind::answer; }
    bool operator==(const Printed&) const = default;
};

inline const Printed crashes{Printed::Kind::crash, "(crashes)"};
inline const Printed times_out{Printed::Kind::time_out, "(times out)"};
/// It would take too long to find out.
inline const Printed not_tried{Printed::Kind::not_tried, "UNKNOWN"};

}  // namespace tilesmith

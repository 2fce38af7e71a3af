#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/custom/programs.hpp"

// A search runs programs in quicker ways than a judge does. A way is taken only if it gives what plain runs gave.
namespace tilesmith::custom {

/// An input, and what a plain run of some program made of it.
struct Witness {
    std::string input;
    run::RunResult plain;
};

struct FastPath {
    ProgramPointer program;  ///< Null if no way gives the plain results.
    run::Sharing sharing = run::Sharing::nothing;
    /// Why the program itself has no such way, or why a slower program is taken. Completes "it ".
    std::string obstacle;
    /// The index of a witness, if the obstacle is that the program printed something else on it.
    std::optional<std::size_t> other_answer_on;

    /// The same program with less sharing. It has no program if there is no such way.
    FastPath slower() const;
    std::int64_t cost_of(const run::RunResult& result, std::size_t input_size) const {
        return program->cost_of(result, input_size, sharing);
    }
};

/// Whether both ended alike, and printed the same words.
bool is_same_result(const run::RunResult& a, const run::RunResult& b);

/// What a run did that a plain one did not. Completes "it ".
std::string describe_difference(const run::RunResult& result, const run::RunResult& plain);

/// The way with the most sharing in which a program gives the plain results.
FastPath fastest_path(const Programs& programs, const ProgramPointer& program, std::span<const Witness> witnesses,
                      const run::Words& arguments = {});
/// That of a program whose steps are counted, or else that of the `fallback` flavour, which is then sure to be given.
FastPath fastest_path(const Programs& programs, const std::string& file, run::Flavour fallback,
                      std::span<const Witness> witnesses, const run::Words& arguments = {});

}  // namespace tilesmith::custom

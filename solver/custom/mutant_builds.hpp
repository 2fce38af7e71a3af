#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "solver/custom/mutation.hpp"
#include "solver/run/builder.hpp"

namespace tilesmith::custom {

struct Mutant {
    Mutation mutation;
    std::shared_ptr<const run::Program> program;
    int variant = 0;
};

/// The mutants of one program.
struct MutantFamily {
    using Rebuild = std::function<std::shared_ptr<const run::Program>(std::span<const int> variants)>;

    /// Its variant 0 is the unchanged program, built as the mutants are. Null if there are no mutants.
    std::shared_ptr<const run::Program> original;
    /// In the order of the text.
    std::vector<Mutant> mutants;
    /// Why there are none, or far fewer than the program has room for.
    std::string shortfall;
    /// For C and C++: a program that counts no steps, and has only these rising variants of the original, as 1, 2 and
    /// so on. Null if it does not compile.
    Rebuild rebuild;
};

struct MutantRequest {
    std::size_t most = 0;
    /// That of the problem's boards, which the program's arrays must have room for.
    int longest_side = 0;
    int jobs = 1;
};

/// Builds mutants of a program that compiles under these options. Those that do not compile are left out.
MutantFamily build_mutants(const run::ProgramSource& source, run::BuildOptions options, const MutantRequest& request);

}  // namespace tilesmith::custom

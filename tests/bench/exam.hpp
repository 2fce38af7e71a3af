#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "generator/suite/suite.hpp"
#include "solver/run/program.hpp"

namespace tilesmith::bench {

/// A right solution from fixtures/GAME/PART/ with one change.
struct Mutant {
    std::shared_ptr<const run::Program> original;
    std::shared_ptr<const run::Program> program;
    int variant = 0;
    std::string description;
};

/// The mutants of every solution in one part of a game's exam: "open" or "sealed".
std::vector<Mutant> mutants_of(const Problem& game, const std::string& part);

/// Those that answer every board rightly. Throws if one of the solutions themselves does not.
/// In a game that is solved by search, the mutants are spared any board on which their solution takes very long.
std::vector<Mutant> survivors_of(std::vector<Mutant> mutants, std::vector<Record> boards, int jobs = 1);

Suite default_suite(const Problem& game, std::uint64_t seed);
std::vector<Record> boards_of(const Suite& suite);

/// Thousands of boards that are made in every way that we have. A mutant that survives them all is taken to be
/// right.
std::vector<Record> long_search_boards(const Problem& game);

}  // namespace tilesmith::bench

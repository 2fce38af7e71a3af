#pragma once

#include <string>
#include <vector>

#include "solver/run/program_source.hpp"

namespace tilesmith::custom {

/// A stretch of a C or C++ program at which a switch can choose between the original and changed copies of it.
struct Site {
    enum class Kind { statement, condition, value };

    Kind kind = Kind::statement;
    std::size_t start = 0;
    /// The end of what a mutation may change.
    std::size_t end_of_core = 0;
    /// The end of what is copied. For a declaration that is the end of its block, where its names are in force.
    std::size_t end = 0;
    /// Whether two statements can stand in its place, which they cannot as the body of a loop.
    bool is_in_block = false;
    /// For a value: the variable that it initialises, if it must have that variable's type.
    std::string variable;
};

/// Any two of them are nested or apart. They are found from the tokens alone, so a few may not compile.
std::vector<Site> find_sites(const run::ProgramSource& source);

}  // namespace tilesmith::custom

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/custom/cpp_sites.hpp"
#include "solver/custom/mutation.hpp"

// All the mutants of a C or C++ program as one program, in which the variable `tilesmith_mutant` chooses among them.
namespace tilesmith::custom {

/// A mutation, and the site whose switch turns it on.
struct Switched {
    Mutation mutation;
    Site site;
};

/// The smallest site that can hold a mutation of this text, if any can.
std::optional<Site> site_for(const Mutation& mutation, std::string_view text, const std::vector<Site>& sites);

/// Puts the mutations in the order of their sites. Variant i + 1 of the result is then mutations[i], and variant 0 is
/// the original.
std::string with_switches(std::string_view text, std::vector<Switched>& mutations);

/// Drops the mutations that a compiler's messages about such a program blame. Returns whether any went.
bool drop_blamed(std::vector<Switched>& mutations, std::string_view messages);

}  // namespace tilesmith::custom

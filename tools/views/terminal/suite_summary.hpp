#pragma once

#include <string>
#include <vector>

#include "generator/suite/suite.hpp"

namespace tilesmith {

/// A row for each case: its size, answer, band and purpose, and how many fault models it catches.
std::string suite_table(const Suite& suite, bool colour, int width);
/// A line for each case, which names every fault model that it catches.
std::string list_catches(const Suite& suite);

/// What each group catches; nothing for a set with fewer than two.
std::vector<std::string> describe_groups(const Suite& suite);

/// How many of the fault models the whole set catches.
struct Strength {
    bool has_survivors = false;
    std::string sentence;
};
Strength describe_strength(const Suite& suite);

}  // namespace tilesmith

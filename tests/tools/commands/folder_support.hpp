#pragma once

#include <fmt/format.h>

#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {

/// Writes the folder p/, whose boards are up to 4×4 tiles A and B. Each of `more_keys` ends with a comma.
inline void write_small_problem(const Sandbox& box, const std::string& file, const std::string& reference,
                                const std::string& more_keys = "") {
    box.write("p/" + file, reference);
    box.write(
        "p/problem.json",
        fmt::format(
            R"({{"solution": "{}", {} "input": {{"values": {{"rows": "1..4", "cols": "1..4"}}, "tiles": "AB"}}}})",
            file, more_keys));
}

/// The start of a C program, after which `count` is the number of tiles A.
inline const std::string c_counting_tiles = R"(#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int count = 0;
    for (int next; (next = getchar()) != EOF;) count += next == 'A';
)";
inline const std::string python_counting_tiles = "import sys\ncount = sys.stdin.read().count('A')\n";

inline const std::string quick_suite = "tilesmith suite ./p --effort 1 --cases 5 --seed 1 --force --out cases";

}  // namespace tilesmith::test

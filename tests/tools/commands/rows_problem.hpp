#pragma once

#include <string>

#include "tests/tools/commands/catalog_support.hpp"

namespace tilesmith::test {

/// The folder p/, whose answer is the number of A in one row. Each of its programs has the word "secret".
/// `keys` are added to its problem.json, each with a comma after it.
inline void write_rows_problem(const Sandbox& box, const std::string& keys = "") {
    box.write("p/problem.json", "{" + keys + R"("solution": "a.py", "statement": "s.md", "samples": ["1.in"],
        "seed": 987654, "input": {"values": {"rows": 1, "cols": "1..6"}, "header": ["cols"], "tiles": "AB"}})");
    box.write("p/a.py", "secret = input()\nprint(input().count('A'))\n");
    box.write("p/zero.py", "print(0)  # secret\n");
    box.write("p/valid.py", "secret = input()\n");
    box.write("p/s.md", "The old story.\n");
    box.write("p/1.in", "2\nAB\n");
}

/// Stores two cases of that problem as the set `s`, without a search.
inline void import_rows_set(Sandbox& box) {
    box.write("cases/sample.in", "2\nAB\n");
    box.write("cases/z.in", "3\nAAB\n");
    box.output("tilesmith import ./p cases --set s");
}

inline const std::string rows_suite = "tilesmith suite ./p --set s --cases 3 --effort 1 ";

}  // namespace tilesmith::test

#pragma once

#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {

/// The statement's examples: block4 boards with the answers 14 and 15, then a dead one, then sichuan's ABCD and
/// IMPOSSIBLE.
inline void store_examples(Sandbox& box) {
    box.output("tilesmith import block4 -",
               "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n6 6\nTTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n2 2\nAB\nCD\n");
    box.output("tilesmith import sichuan -", "3 3\nDBA\nC*A\nCDB\n2 2\nAB\nBA\n");
}

/// What a query gives, as CSV on one line, without the header.
inline std::string ask(Sandbox& box, const std::string& sql, const std::string& catalog = "tilesmith.db") {
    std::string rows;
    const auto lines = lines_of(box.output("tilesmith query --format csv --db " + catalog + " --sql \"$(cat)\"", sql));
    for (std::size_t index = 1; index < lines.size(); ++index) rows += (index > 1 ? " " : "") + lines[index];
    return rows;
}

/// The answers of the boards that a command prints as jsonl, in order.
inline std::string answers_of(Sandbox& box, const std::string& command) {
    const std::string key = "\"answer\":";
    std::string answers;
    for (const std::string& line : lines_of(box.output("tilesmith " + command + " --format jsonl"))) {
        const std::size_t start = line.find(key) + key.size();
        answers += (answers.empty() ? "" : " ") + line.substr(start, line.find(',', start) - start);
    }
    std::erase(answers, '"');
    return answers;
}

inline std::string repeated_text(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

/// Checks that a command ends with `status` and says `cause`.
inline void check_refused(Sandbox& box, const std::string& command, int status, const std::string& cause) {
    INFO(command);
    const Result result = box.run(command);
    CHECK(result.status == status);
    CHECK_THAT(result.err, has(cause));
}

}  // namespace tilesmith::test

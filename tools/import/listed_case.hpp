#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "solver/run/judged_set.hpp"
#include "tools/import/boards/reader.hpp"

namespace tilesmith {

/// What a manifest says of one board of a problem folder.
struct StoredBoard {
    std::string id;
    Outcome outcome;
    int score = 0;
    /// In place of a long answer: where it stands in the answer file.
    std::optional<InputText::Part> answer_bytes;
};

/// A case before its files are read.
struct ListedCase {
    std::string input;        ///< A path in the set's FileTree.
    std::string answer_file;  ///< Empty if there is none.
    bool sample = false;
    std::string group;
    std::string purpose;
    run::Marking marking;
    /// For each of a package's validators, or none.
    std::vector<run::Words> validator_arguments;
    /// What the manifest says. The origin and the answer hold only while the file has the board with this id.
    std::string id;
    std::string origin;
    std::string origin_version;
    std::optional<std::string> answer;
    std::vector<StoredBoard> stored;
    bool by_hand = false;

    /// "07" for "data/secret/07.in".
    std::string name() const;
    /// The board's record with all that is known of the case. Throws as record_to_keep does.
    TestCase solve(InputBoard board) const;
};

/// Not a vector, so that a long list neither doubles as it grows nor keeps its memory as it is used up.
using ListedCases = std::deque<ListedCase>;

}  // namespace tilesmith

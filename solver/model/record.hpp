#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "solver/base/version.hpp"
#include "solver/model/instance.hpp"
#include "solver/model/outcome.hpp"
#include "solver/model/score.hpp"

namespace tilesmith {

struct Problem;

/// A hash of an instance with its problem's name and rules, so the same in every catalog.
using BoardId = std::uint64_t;

BoardId board_id(const Problem& problem, const Instance& instance);
/// Sixteen hexadecimal digits.
std::string id_text(BoardId id);

/// An instance that is solved and scored.
struct Record : Instance {
    const Problem* problem = nullptr;  ///< It must outlive the record.
    Outcome outcome;
    int score = 0;
    /// The command that makes the board again, or the file that it came from.
    std::string origin;
    std::string recorded_by{version()};  ///< The version that gave it that origin; empty if that is not known.

    /// The version in which the origin makes this board, since a seed gives other boards in another. Empty if that is
    /// not known, or if the origin is no command.
    std::string_view origin_version() const {
        return origin.starts_with("tilesmith ") ? recorded_by : std::string_view();
    }
    BoardId id() const { return board_id(*problem, *this); }
    std::string_view difficulty() const { return difficulty_of(score); }
};

/// The records of one input file, in its order. It refers to them, and does not own them.
struct FileView : std::span<const Record> {
    FileView(const std::vector<Record>& records) : span(records) {}
    FileView(const Record& only) : span(&only, 1) {}
};

/// Solves and scores instances that have no flaw. Where a solver is a program, many at once are much quicker.
std::vector<Record> make_records(const Problem& problem, std::vector<Instance> instances);
Record make_record(const Problem& problem, Instance instance, std::string origin = {});

/// As make_records(), but only good enough for a search, and much quicker where the solver is a program. An instance
/// that a validator refuses for this group is left undecided.
std::vector<Record> make_records_for_search(const Problem& problem, std::vector<Instance> instances,
                                            const std::string& group);
/// Solves records of one problem again, if a search may have solved them in its quick way. Call it on any whose answer
/// is stored or shown.
void confirm(std::span<Record> records);

/// Gives records of one problem their scores, if making them did not. Call it on any that are stored or shown.
void rate(std::span<Record> records);

/// "removed 14, rounds 2, ..."
std::string describe_metrics(const Record& record);

}  // namespace tilesmith

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// What a condition is about. One on `difficulty` is about the score, and one on a numeric answer is about its metric,
/// if it has one. One on `tiles` lists those that may occur; it comes from a set's limits, and is no word of the
/// vocabulary.
enum class Quantity { rows, cols, score, metric, answer_text, answer_number, tiles };

/// One word of the vocabulary that filters, targets and groups share, with its value: "rounds" is "100..150".
struct Condition {
    std::string name;
    std::string value;  ///< In its standard spelling.
    Quantity quantity = Quantity::rows;
    int metric = 0;
    Range range;
    /// The part of `range` that a list of difficulties, such as "easy,hard", leaves out.
    std::optional<Range> gap;

    /// Throws a UsageError, in which `label` stands for the name, for an unknown name or a malformed value.
    static Condition parse(const Problem& problem, std::string_view name, std::string_view value,
                           std::string_view label);

    /// How far the record is from meeting the condition; 0 if it does.
    int distance(const Record& record) const;

    bool operator==(const Condition&) const = default;
};

/// rows, cols, answer, score, difficulty, and the problem's metrics.
std::vector<std::string> vocabulary(const Problem& problem);

/// Conditions that must all hold.
struct Constraints {
    std::vector<Condition> conditions;
    /// In a search for the cases of a group: its name, which the setter's validators are told.
    std::string group;

    /// Adds a condition as a flag gives it.
    Constraints& add(const Problem& problem, std::string_view name, std::string_view value);

    bool mention(std::string_view name) const;
    /// Why a statement and a validator cannot state these as ranges, if they cannot.
    std::optional<std::string> why_unfit_for_group() const;
    /// For every board of the file.
    bool hold_for(FileView file) const;

    /// What all the conditions on one quantity leave of it.
    Range rows() const { return range_of(Quantity::rows); }
    Range cols() const { return range_of(Quantity::cols); }
    Range score() const { return range_of(Quantity::score); }
    Range metric(int index) const { return range_of(Quantity::metric, index); }
    std::optional<std::string> answer_text() const;

    /// "--rows 30 --rounds 100.."
    std::string to_flags() const;

    bool operator==(const Constraints&) const = default;

private:
    Range range_of(Quantity quantity, int metric = 0) const;
};

/// Confirms a record that a search has solved, and says whether it is valid and meets the constraints after all.
bool confirm_input(Record& record, const Constraints& constraints);

}  // namespace tilesmith

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// What a condition is about. One on `difficulty` is about the score, and one on a numeric answer is about its metric,
/// if it has one.
enum class Quantity {
    rows,
    cols,
    score,
    metric,
    answer_text,
    answer_number,
    tiles,    ///< Those that may occur. It comes from a set's limits, and is no word of the vocabulary.
    items,    ///< All the numbers that a variable of the input has.
    symbols,  ///< The characters or words that such a variable may hold.
    promise,  ///< Anything that "where" can say.
    boards    ///< How many a file has. Only a group can ask for that.
};

/// One word of the vocabulary that filters, targets and groups share, with its value: "rounds" is "100..150".
struct Condition {
    std::string name;
    std::string value;  ///< In its standard spelling.
    Quantity quantity = Quantity::rows;
    int metric = 0;
    Interval range;  ///< An open end is that of schema::any_number.
    /// The part of `range` that a list of difficulties, such as "easy,hard", leaves out.
    std::optional<Range> gap;
    /// Set if it is about a variable of the input.
    std::optional<int> variable;
    /// For what only reading an input can tell: the problem's tree, with this as a further promise.
    std::shared_ptr<const schema::Tree> promised;

    /// Throws a UsageError, in which `label` stands for the name, for an unknown name or a malformed value.
    static Condition parse(const Problem& problem, std::string_view name, std::string_view value,
                           std::string_view label);

    /// How far the record is from meeting the condition; 0 if it does.
    int distance(const Record& record) const;

    /// Adds it to a copy of the format's tree. Returns false if it is not about the input alone, or its answer.
    bool add_to(schema::Tree& tree, const InputFormat& format, const std::string& group = {}) const;

    bool operator==(const Condition& other) const { return name == other.name && value == other.value; }
};

/// With an open end in place of Range::unbounded.
Interval open_interval(Range range);

/// The names that are options too: rows, cols, answer, score, difficulty, the problem's metrics, and where.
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
    Range boards() const { return range_of(Quantity::boards); }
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

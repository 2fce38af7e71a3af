#pragma once

#include <string>
#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// One input file with its answer: one or more instances of a problem, each solved.
class Case {
public:
    /// Not explicit, because most cases are one board.
    Case(Record only);
    /// Works out the answer to the whole file, which need not be the boards' own answers joined.
    explicit Case(std::vector<Record> records);
    /// For several records whose file's answer is known already.
    Case(std::vector<Record> records, std::string answer)
        : records_(std::move(records)), whole_answer_(std::move(answer)) {}

    FileView records() const { return records_; }
    /// The board that gives the case its id.
    const Record& first() const { return records_.front(); }
    const Problem& problem() const { return *first().problem; }
    /// Any number of lines, without the last line end.
    const std::string& answer() const { return records_.size() == 1 ? first().outcome.answer : whole_answer_; }
    /// Of all its boards.
    std::int64_t bulk() const;
    std::vector<BoardId> ids() const;

    void set_origin(const std::string& origin, std::string_view recorded_by = version());

private:
    std::vector<Record> records_;
    std::string whole_answer_;
};

}  // namespace tilesmith

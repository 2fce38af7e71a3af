#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "solver/base/json.hpp"
#include "solver/infer/layout.hpp"
#include "solver/model/input_format.hpp"

namespace tilesmith::infer {

/// A description of the input that was guessed from some files, with the reason for each guess.
struct Draft {
    struct Value {
        std::string name;
        /// Its entry in "values", unless it is a range.
        Json choices;
        Interval range;
        /// A formula over earlier values that it never exceeds. It may be empty.
        std::string bound;
        /// Whether the end of `range` holds too, beside that bound.
        bool is_capped = true;
        bool equals_bound = false;
        /// Whether it is a row or a column, so that its bound holds whatever a validator lets pass.
        bool is_coordinate = false;
        std::string remark;

        bool is_range() const { return choices.is_null(); }
        std::string range_text() const;
    };
    struct Promise {
        std::string condition;
        std::string remark;
        /// Whether solutions are likely to rely on it, even if a validator does not check it.
        bool is_essential = false;
    };
    /// A bound on the size of a board, or of all boards of a file together.
    struct Limit {
        std::string formula;
        Number most = 0;
        std::string remark;
    };
    struct Boards {
        Number most = 0;
        std::string until;
        std::vector<Limit> totals;
        std::string remark = "the most that a test has";
    };

    Json lines = Json::array();
    std::vector<Value> values;
    std::vector<Promise> promises;
    std::vector<Limit> limits;
    std::optional<Boards> boards;
    int base = 1;

    /// The value of "input" in a problem.json, with the remarks as comments. Its lines are indented by one level.
    std::string text() const;
    /// Throws an InputError if it is no description.
    InputFormat format() const;
};

/// "2*10^5" for a round number, and else its digits.
std::string number_text(Number number);

/// Whether the text keeps to the tree, but for stray blanks.
bool is_read_by(const schema::Tree& tree, std::string_view text);

}  // namespace tilesmith::infer

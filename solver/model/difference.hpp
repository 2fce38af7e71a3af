#pragma once

#include <string>
#include <string_view>

#include "solver/base/json.hpp"
#include "solver/model/comparison.hpp"
#include "solver/model/printed.hpp"

namespace tilesmith {

/// The place where a wrong answer first departs from the right one. It is short, however long the answers are.
struct Difference {
    /// `word` is empty where an answer has ended. An ellipsis stands for what is left out at either end.
    struct Excerpt {
        std::string before;
        std::string word;
        std::string after;
    };

    int line = 0;  ///< In the right answer, from 1. It is 0 for a crash or a time-out.
    Excerpt expected;
    Excerpt given;
};

Difference first_difference(const Comparison& comparison, std::string_view expected, const Printed& given);

Json difference_json(const Difference& difference);
Difference difference_from_json(const Json& json);

}  // namespace tilesmith

#pragma once

#include "solver/model/test_set.hpp"

namespace tilesmith {

/// The case with its boards' scores, for a problem whose solver leaves them at 0.
inline TestCase rated(TestCase test) {
    if (!test.problem().solver.rate) return test;
    std::vector<Record> records(test.records().begin(), test.records().end());
    rate(records);
    static_cast<Case&>(test) = Case(std::move(records), test.records().size() > 1 ? test.answer() : "");
    return test;
}

}  // namespace tilesmith

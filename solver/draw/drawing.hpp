#pragma once

#include <optional>
#include <string>

#include "solver/base/random.hpp"
#include "solver/draw/resizing.hpp"
#include "solver/draw/space.hpp"
#include "solver/draw/style.hpp"

namespace tilesmith::schema {

struct Drawing {
    std::optional<Input> input;
    /// What its arrays look like, such as "g is a spiral". If there is no input: the promise that could not be kept.
    std::string remark;
    /// About the microseconds that went into tries which failed.
    Number wasted_cost = 0;
};

/// An input that keeps every promise but those about the answer.
Drawing draw(const Space& space, const Style& style, Random& random);

/// An input that keeps the promises, and as much of `old` as it can. `old` may have been changed in any of its items.
std::optional<Input> refit(const Space& space, const Input& old, Random& random, const Resize& resize = {});

}  // namespace tilesmith::schema

#pragma once

#include <string>

#include "solver/draw/mending.hpp"
#include "solver/draw/style.hpp"

namespace tilesmith::schema {

/// Fills an array from a family that suits its domain, and returns what it looks like.
std::string paint(const Canvas& canvas, const Style& style);

/// A wide range of numbers is mostly narrowed on a small input, so that items meet and are easy to read.
Domain domain_for_scale(std::span<const Interval> choices, Interval range, const Style& style, Random& own_style);

}  // namespace tilesmith::schema

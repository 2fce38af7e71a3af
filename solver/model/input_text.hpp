#pragma once

#include <span>
#include <string>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// The input file that holds these boards, byte for byte as judges get it.
std::string input_text(FileView file);
std::string input_text(const InputFormat& format, std::span<const Instance> instances);
/// The one that holds this instance alone.
std::string input_text(const InputFormat& format, const Instance& instance);

/// The line that an instance begins with, without its end: the header, or else the top row.
std::string first_line_of(const InputFormat& format, const Instance& instance);

}  // namespace tilesmith

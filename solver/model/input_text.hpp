#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/input_format.hpp"
#include "solver/model/record.hpp"

namespace tilesmith {

// Between an instance, its bytes and the items that those stand for.

/// The input file that holds these boards, byte for byte as judges get it.
std::string input_text(FileView file);
std::string input_text(const InputFormat& format, std::span<const Instance> instances);
/// The one that holds this instance alone.
std::string input_text(const InputFormat& format, const Instance& instance);

/// The input must keep to the format.
Instance instance_of(const InputFormat& format, const schema::Input& input);
/// For a format that describes nothing.
Instance instance_of_bytes(std::string bytes);
/// The reverse of input_text() for one instance. Throws a schema::Violation.
Instance instance_of_text(const InputFormat& format, std::string_view text);
schema::Input input_of(const InputFormat& format, const Instance& instance);

/// Some items of a grid of the input, as a Board holds them.
Board board_of(const schema::Variable& grid, const schema::Items& items);
/// With spaces between them. One that names a row or a column is left out too.
std::string values_besides_sides(const InputFormat& format, const Instance& instance);
/// With a slash between its lines, and cut to about `longest` bytes.
std::string as_one_line(std::string_view text, std::size_t longest);
/// Without their ends.
std::vector<std::string_view> query_lines(const Instance& instance);

}  // namespace tilesmith

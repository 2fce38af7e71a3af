#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/problem.hpp"

// The small words that every form of input is made of: numbers, labels and answers.

namespace tilesmith::input {

/// What people put between cells, or between the two sizes.
inline constexpr std::string_view separators = " \t,;|\"'`";

/// Ctrl-Z, with which old Windows programs end a text file.
inline constexpr char end_of_file_mark = '\x1A';

constexpr bool is_digit(char character) {
    return character >= '0' && character <= '9';
}
constexpr bool is_lower(char character) {
    return character >= 'a' && character <= 'z';
}
constexpr bool is_upper(char character) {
    return character >= 'A' && character <= 'Z';
}
constexpr bool is_letter(char character) {
    return is_lower(character) || is_upper(character);
}
constexpr bool is_ascii(char character) {
    return static_cast<unsigned char>(character) < 0x80;
}
constexpr bool is_one_of(char character, std::string_view set) {
    return set.find(character) != std::string_view::npos;
}
constexpr bool has_any(std::string_view text, std::string_view set) {
    return text.find_first_of(set) != std::string_view::npos;
}

/// Undoes typography: curly quotes, odd spaces and full-width forms become ASCII, and invisible marks go.
std::string tidied(std::string_view text);

/// `text` without any of `set` at either end.
std::string_view stripped(std::string_view text, std::string_view set);

/// The pieces between `breaks` that are not empty. It stops soon after more than any board could have.
std::vector<std::string_view> words_of(std::string_view text, std::string_view breaks = separators);

/// One digit or more, and nothing else.
bool is_all_digits(std::string_view text);
/// Digits, with or without a sign and a fraction.
bool is_number(std::string_view word);
/// "4", and also "04", "+4", "4.0", "4,00" and "4E+00". One too large for the type gives the largest that fits.
std::optional<std::int64_t> whole_number(std::string_view word);

/// What a column, a key or a variable can hold.
enum class Field { rows, cols, board, answer };
std::optional<Field> field_named(std::string_view name);

/// Whether the line begins as headings do: "Example 2", "input", "CASE#3".
bool is_heading(std::string_view text);

/// A stated answer as the solver would spell it, or nothing if it states none.
std::optional<std::string> standard_answer(std::string_view text, const Problem& problem);
/// Whether text that stands where an answer might has the look of one.
bool resembles_answer(std::string_view text, const Problem& problem);

}  // namespace tilesmith::input

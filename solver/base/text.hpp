#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tilesmith {

/// One character of UTF-8 text, or a few bytes that are not valid.
struct Character {
    std::string_view bytes;
    std::int32_t code_point = 0;  ///< Negative if the bytes are not valid.
};

/// The character that `text` begins with. It has no bytes if `text` is empty.
Character first_character(std::string_view text);

std::size_t count_characters(std::string_view text);

/// The columns that `text` takes on a terminal; Hangul takes two per syllable.
std::size_t display_width(std::string_view text);

/// `text`, cut short with an ellipsis if it has more than `most` bytes.
std::string abbreviated(std::string_view text, std::size_t most);

/// About how many bytes of a user's text a message quotes.
inline constexpr std::size_t longest_quote = 60;

/// The start of a user's text, short enough for a message.
std::string excerpt(std::string_view text);

/// Two texts, short enough for a message. Long ones are quoted from a little before the place where they differ.
std::pair<std::string, std::string> quoted_apart(std::string_view a, std::string_view b);

/// One line that is safe on a terminal: control codes and invalid UTF-8 become visible escapes.
std::string printable(std::string_view text);

/// `text` with a name such as <U+FEFF> for each character beyond ASCII that shows as nothing or as a space.
std::string with_invisibles_named(std::string_view text);

/// `text` with U+FFFD in place of whatever is not valid UTF-8.
std::string valid_utf8(std::string_view text);

/// One word of a shell command that stands for exactly `text`, and is itself printable.
std::string shell_word(std::string_view text);

/// Text that is copied from a web page may have no-break spaces.
std::string with_plain_spaces(std::string_view text);

constexpr bool is_visible_ascii(char character) {
    return character > ' ' && character <= '~';
}

std::string upper_case(std::string_view text);
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
/// The pieces between line ends; one, even for an empty text.
std::vector<std::string_view> split_lines(std::string_view text);

/// "1 round", "2 rounds".
std::string counted(std::int64_t count, std::string_view noun);

/// "a, b, c and 4 more"
std::string first_few(const std::vector<std::string>& names, std::size_t most_named);

/// "; did you mean 'NAME'?" for the name nearest to a mistyped one, or nothing if none is near.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names);

/// As did_you_mean, but lists all the names when none is near.
std::string suggest_one_of(std::string_view typed, const std::vector<std::string>& names);

}  // namespace tilesmith

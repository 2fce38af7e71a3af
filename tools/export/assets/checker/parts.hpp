#pragma once

#include <sstream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

// Empty if `given` is right. Both answers have one space between their words.
std::string find_mistake(const Grid& grid, const std::string& expected, const std::string& given);
// The same for a judge that gives no answer file. It throws if it does not know the input.
std::string find_mistake_unaided(const std::string& input, const std::string& given);
Grid grid_of(const std::string& input);

// All the words, with one space between them.
inline std::string words_of(const std::string& text) {
    std::istringstream stream(text);
    std::string words;
    for (std::string word; stream >> word;) words += (words.empty() ? "" : " ") + word;
    return words;
}

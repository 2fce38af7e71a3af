#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

// tilesmith includes this file, and so do the checkers that it exports. It is C++14 with only the standard library.

/// Whether a word is a decimal number, such as -12, 0.5 or 1e-7. If so, it is put in `number`.
inline bool read_decimal(const std::string& word, long double& number) {
    char* end = nullptr;
    number = std::strtold(word.c_str(), &end);
    return !word.empty() && word.find_first_not_of("0123456789+-.eE") == std::string::npos && *end == '\0' &&
           std::isfinite(number);
}

/// Whether two words are equal, or are numbers that differ by no more than `tolerance`, absolutely or relatively.
inline bool is_same_word(const std::string& expected, const std::string& given, double tolerance) {
    long double right = 0;
    long double other = 0;
    return expected == given || (tolerance > 0 && read_decimal(expected, right) && read_decimal(given, other) &&
                                 std::fabs(other - right) <= tolerance * std::max(std::fabs(right), 1.0L));
}

#pragma once

#include <algorithm>
#include <cctype>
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

/// Whether two words are equal, or are numbers that differ by no more than one of the tolerances.
inline bool is_same_word(const std::string& expected, const std::string& given, double absolute, double relative,
                         bool ignores_case) {
    const auto is_same_letter = [=](unsigned char a, unsigned char b) {
        return a == b || (ignores_case && std::tolower(a) == std::tolower(b));
    };
    if (std::equal(expected.begin(), expected.end(), given.begin(), given.end(), is_same_letter)) return true;
    long double right = 0;
    long double other = 0;
    return absolute + relative > 0 && read_decimal(expected, right) && read_decimal(given, other) &&
           std::fabs(other - right) <= std::max<long double>(absolute, relative * std::fabs(right));
}

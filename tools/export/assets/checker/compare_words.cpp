#include "parts.hpp"
#include "solver/model/assets/same_answer.hpp"

// How far real numbers may differ. If both are 0, they are compared as text.
const double absolute_tolerance{/*{{absolute_tolerance}}*/};
const double relative_tolerance{/*{{relative_tolerance}}*/};
const bool ignores_case{/*{{ignores_case}}*/};

Grid grid_of(const std::string& /*input*/) {
    return {};
}

// Some judges show the message to the contestant, so it does not give the answer away.
std::string find_mistake(const Grid& /*grid*/, const std::string& expected, const std::string& given) {
    std::istringstream right_words(expected);
    std::istringstream given_words(given);
    std::string word;
    int count = 0;
    for (std::string right; right_words >> right;) {
        ++count;
        if (!(given_words >> word)) return "the output ends before word " + std::to_string(count);
        if (!is_same_word(right, word, absolute_tolerance, relative_tolerance, ignores_case))
            return "word " + std::to_string(count) + " is wrong";
    }
    return given_words >> word ? "the output goes on after the answer" : "";
}

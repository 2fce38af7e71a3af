#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/model/problem.hpp"

// Inputs and answers as the sites for functions show them.
namespace tilesmith {

/// One literal for each argument.
std::vector<std::string> argument_literals(const schema::Call& call, const Record& record);

/// For the site's own test box: with commas between the arguments for Programmers, and on a line each for LeetCode.
std::string call_text(const schema::Call& call, FileView file);

/// The input file that these arguments stand for. Throws a schema::Mistake.
std::string file_of_call_text(const schema::Call& call, std::string_view text);

/// Whether the text is no input file, and seems to be arguments of the problem's call.
bool holds_arguments(std::string_view text, const Problem& problem);

/// The answer that is stated for a text which holds_arguments(). It may be a literal too.
std::string answer_of_literals(const std::string& text, const schema::Call& call);

}  // namespace tilesmith

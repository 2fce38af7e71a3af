#pragma once

#include <string>
#include <vector>

#include "tools/views/report/report.hpp"

namespace tilesmith {

/// For each game. A browser takes minutes to print many more.
inline constexpr int max_worksheet_cases = 300;

struct Worksheet {
    std::string html;
    /// A page of their own, if they were asked for apart.
    std::string answers_html;
    int puzzles = 0;
    /// What the page lacks, and what to do about it.
    std::vector<std::string> warnings;
};

enum class AnswerPlace { at_the_end, apart };

/// One HTML file to print: each section's rules and listed boards, and then the answers on a new page. Boards that do
/// not fit on a page are left out. Throws an InputError if none is left.
Worksheet worksheet_page(const std::vector<ReportSection>& sections, AnswerPlace place = AnswerPlace::at_the_end);

}  // namespace tilesmith

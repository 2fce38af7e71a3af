#pragma once

#include <string>
#include <string_view>

namespace tilesmith {

enum class Markup { markdown, html, tex };

/// Text that reads as exactly `text` in that markup. The HTML form is also right for XML, in attributes too.
/// In Markdown and TeX a line break becomes a space, which is how both read one.
std::string escape_text(std::string_view text, Markup markup);

/// As escape_text, but line breaks stay.
std::string escape_lines(std::string_view lines, Markup markup);

/// Throws an InputError that names the limit, for a text that would take too much time, memory or stack to convert.
void check_statement_limits(std::string_view markdown);

/// Converts CommonMark, with TeX formulas between dollar signs. The result ends with a line feed, unless it is empty.
/// In TeX, a name of one or two characters in emphasis, such as *m* or *r1*, is set as a variable.
std::string render_markdown(std::string_view markdown, Markup markup);

/// For a judge whose Markdown has another mark than $ around a formula within a line.
std::string with_formula_marks(std::string_view markdown, std::string_view mark);

/// Whether pdflatex can show the picture with this name.
bool tex_can_show(std::string_view picture);

/// Markdown that shows `text` as code.
std::string code_span(std::string_view text);

std::string section_heading(std::string_view text, Markup markup);

/// Whole lines, shown as they are.
std::string verbatim_block(std::string_view lines, Markup markup);

/// `text` with a space for each line break or tab.
std::string on_one_line(std::string text);

}  // namespace tilesmith

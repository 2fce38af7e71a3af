#pragma once

#include <string>
#include <string_view>

#include "solver/base/range.hpp"
#include "solver/format/strict_reader.hpp"

namespace tilesmith {

/// A place in a text that must be exactly as expected. Each step consumes what it expects, or throws a Violation that
/// says what is there instead.
class Cursor {
public:
    /// What it lets pass.
    enum class Leeway {
        none,
        line_ends,   ///< CR before LF, blanks at the end of a line, and no last line end.
        white_space  ///< Those, any run of blanks, and blank lines.
    };

    Cursor(std::string_view text, Leeway leeway) : text_(text), leeway_(leeway) { skip_blank_lines(); }

    std::string_view rest() const { return text_.substr(offset_); }
    std::string_view rest_of_line() const { return rest().substr(0, rest().find_first_of("\r\n")); }
    int line() const { return line_; }
    bool at_end() const { return offset_ == text_.size(); }
    bool at(char byte) const { return !at_end() && text_[offset_] == byte; }
    bool at_blank() const { return at(' ') || at('\t') || at('\r'); }

    /// Whether only blanks are left on this line.
    bool at_trailing_blanks() const;
    void skip(std::size_t bytes) { offset_ += bytes; }
    bool is_lenient() const { return leeway_ != Leeway::none; }
    /// With Leeway::white_space.
    void skip_blanks();
    /// `next` names what follows the space.
    void take_space(std::string_view next);
    void take_line_end();
    /// Takes `line` with its line end, if that is what comes next.
    bool take_line(std::string_view line);
    /// Digits with no leading zero. `what` names the number, and `if_raised` is what --max-side could allow.
    int take_number(std::string_view what, Range allowed, Range if_raised = {1, 0});

    [[noreturn]] void refuse(std::string cause) const;
    [[noreturn]] void refuse_as_not(std::string_view expected) const;

private:
    void skip_blank_lines();
    std::string what_is_here() const;

    std::string_view text_;
    Leeway leeway_;
    std::size_t offset_ = 0;
    std::size_t line_start_ = 0;
    int line_ = 1;
};

}  // namespace tilesmith

#include "solver/format/cursor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith {

bool Cursor::at_trailing_blanks() const {
    const std::size_t next = text_.find_first_not_of(" \t", offset_);
    return next == std::string_view::npos || text_[next] == '\r' || text_[next] == '\n';
}

void Cursor::skip_blanks() {
    while (leeway_ == Leeway::white_space && (at(' ') || at('\t'))) ++offset_;
}

void Cursor::skip_blank_lines() {
    const bool only_blanks_follow = is_lenient() && rest().find_first_not_of("\r\n") == std::string_view::npos;
    for (; (leeway_ == Leeway::white_space || only_blanks_follow) && (at_blank() || at('\n')); ++offset_) {
        if (!at('\n')) continue;
        line_start_ = offset_ + 1;
        ++line_;
    }
}

void Cursor::take_space(std::string_view next) {
    if (!at(' ') && !(is_lenient() && at('\t'))) refuse_as_not(fmt::format("one space and {}", next));
    ++offset_;
    skip_blanks();
}

void Cursor::take_line_end() {
    while (is_lenient() && at_blank()) ++offset_;
    if (at_end() && is_lenient()) return;
    if (at_end()) refuse("the last line has no final newline");
    if (!at('\n')) refuse_as_not(is_lenient() ? "the end of the line" : "the end of the line (LF)");
    line_start_ = ++offset_;
    ++line_;
    skip_blank_lines();
}

bool Cursor::take_line(std::string_view line) {
    if (is_lenient() ? !have_same_tokens(rest_of_line(), line) : rest_of_line() != line) return false;
    skip(rest_of_line().size());
    take_line_end();
    return true;
}

int Cursor::take_number(std::string_view what, Range allowed, Range if_raised) {
    const bool is_negative = at('-') && allowed.lo < 0;
    if (!is_negative && (at('+') || at('-'))) refuse(fmt::format("{} has a sign", what));
    const std::string_view written = rest().substr(0, rest().find_first_not_of("0123456789", is_negative ? 1 : 0));
    const std::string_view digits = written.substr(is_negative ? 1 : 0);
    if (digits.empty()) refuse_as_not(what);
    if (!is_lenient() && written.size() > 1 && digits.front() == '0')
        refuse(fmt::format("{} has a leading zero", what));
    constexpr std::uint64_t too_large = Range::unbounded + 1;
    const auto size = static_cast<int>(std::min(parse_unsigned(digits).value_or(too_large), too_large));
    const int value = is_negative ? -size : size;
    if (!allowed.contains(value))
        refuse(fmt::format("{} is {}, out of the range {} to {}{}", what, excerpt(written), allowed.lo, allowed.hi,
                           if_raised.contains(value) ? "; --max-side raises the limit" : ""));
    skip(written.size());
    return value;
}

void Cursor::refuse(std::string cause) const {
    throw Violation{line_, static_cast<int>(offset_ - line_start_) + 1, std::move(cause)};
}

void Cursor::refuse_as_not(std::string_view expected) const {
    refuse(fmt::format("expected {}, but found {}", expected, what_is_here()));
}

std::string Cursor::what_is_here() const {
    if (at_end()) return "the end of the file";
    if (at('\n')) return offset_ == line_start_ ? "a blank line" : "the end of the line";
    if (at('\r')) return "a carriage return (CR)";
    if (at_blank()) return at(' ') ? "a stray space" : "a tab";
    return fmt::format("'{}'", printable(text_.substr(offset_, 1)));
}

}  // namespace tilesmith

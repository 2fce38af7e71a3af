#pragma once

#include <algorithm>
#include <cstring>
#include <string>

#include "arithmetic.hpp"

namespace tilesmith_schema {

// Where a file first departs from its description, counted from 1, and how.
struct Violation {
    Number line = 1;
    Number column = 1;
    std::string cause;
};

// A place in a text that must be exactly as expected. Each step takes what it expects, or throws a Violation that says
// what is there instead. A lenient one lets pass CR before LF, stray blanks, blank lines, leading zeros and a missing
// last line end.
class Cursor {
public:
    Cursor(const char* text, std::size_t size, bool lenient)
        : is_lenient(lenient), begin_(text), end_(text + size), next_(text) {}

    std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
    std::size_t offset() const { return static_cast<std::size_t>(next_ - begin_); }
    void move_to(std::size_t offset) { next_ = begin_ + offset; }
    bool at_end() const { return next_ == end_; }
    bool at(char byte) const { return !at_end() && *next_ == byte; }
    bool at_blank() const { return !at_end() && is_blank(*next_); }
    bool at_line_end() const { return at_end() || at('\n') || (is_lenient && at('\r')); }
    unsigned char peek() const { return static_cast<unsigned char>(*next_); }
    unsigned char take() { return static_cast<unsigned char>(*next_++); }

    std::string rest_of_line() const { return {next_, std::find(next_, end_, '\n')}; }

    void skip_blanks() {
        while (is_lenient && at_blank()) ++next_;
    }

    void skip_blank_lines() {
        while (is_lenient && (at_blank() || at('\n'))) ++next_;
    }

    // `next` names what follows the space.
    void take_space(const std::string& next) {
        if (!at(' ') && !(is_lenient && at_blank())) refuse_as_not("a space and " + next);
        ++next_;
        skip_blanks();
    }

    void take_line_end() {
        skip_blanks();
        if (is_lenient && at_end()) return;
        if (at_end()) refuse("the last line has no final newline");
        if (!at('\n')) refuse_as_not("the end of the line");
        ++next_;
    }

    // Takes this word, if it is the next.
    bool take_word(const std::string& word) {
        const auto left = static_cast<std::size_t>(end_ - next_);
        if (left < word.size() || std::memcmp(next_, word.data(), word.size()) != 0) return false;
        if (left > word.size() && !is_blank(next_[word.size()]) && next_[word.size()] != '\n') return false;
        next_ += word.size();
        return true;
    }

    // Takes this line with its end, if it is the next.
    bool take_line(const std::string& line) {
        const char* const start = next_;
        bool matches = true;
        for (std::size_t index = 0; matches && index < line.size(); ++index) {
            matches = at(line[index]) || (line[index] == ' ' && is_lenient && at_blank());
            if (matches) ++next_;
            if (line[index] == ' ') skip_blanks();
        }
        skip_blanks();
        if (matches && (at('\n') || (is_lenient && at_end()))) return take_line_end(), true;
        next_ = start;
        return false;
    }

    // Digits with no leading zero. `noun` names the number.
    Number take_number(const std::string& noun) {
        const char* const start = next_;
        const bool is_negative = at('-');
        if (is_negative) ++next_;
        const char* const digits = next_;
        Number size = 0;
        for (; !at_end() && *next_ >= '0' && *next_ <= '9'; ++next_)
            if (__builtin_mul_overflow(size, 10, &size) || __builtin_add_overflow(size, *next_ - '0', &size))
                refuse_at(start, noun + " is too large");
        if (next_ == digits) {
            next_ = start;
            refuse_as_not(noun);
        }
        if (!is_lenient && *digits == '0' && (is_negative || next_ - digits > 1))
            refuse_at(start, noun + " has a leading zero");
        return is_negative ? -size : size;
    }

    [[noreturn]] void refuse(const std::string& cause) const { refuse_at(next_, cause); }

    [[noreturn]] void refuse_as_not(const std::string& expected) const {
        refuse("expected " + expected + ", but found " + what_is_here());
    }

    // What is next, for a message.
    std::string what_is_here() const {
        if (at_end()) return "the end of the file";
        if (at('\n')) return next_ == begin_ || next_[-1] == '\n' ? "a blank line" : "the end of the line";
        if (at('\r')) return "a carriage return (CR)";
        if (at_blank()) return at(' ') ? "a stray space" : "a tab";
        if (peek() > '~') return "a character that is not ASCII";
        return peek() < ' ' ? "the control code " + std::to_string(peek()) : '\'' + std::string(1, *next_) + '\'';
    }

    const bool is_lenient;
    // While this is set, a Violation gets no place, since finding its line takes long and it may come to nothing.
    bool is_trying = false;

private:
    static bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

    [[noreturn]] void refuse_at(const char* place, const std::string& cause) const {
        if (is_trying) throw Violation{0, place - begin_, cause};
        const char* start = place;
        while (start != begin_ && start[-1] != '\n') --start;
        throw Violation{std::count(begin_, start, '\n') + 1, place - start + 1, cause};
    }

    const char* begin_;
    const char* end_;
    const char* next_;
};

}  // namespace tilesmith_schema

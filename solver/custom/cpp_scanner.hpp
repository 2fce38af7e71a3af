#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace tilesmith::custom {

/// A word or a sign of C or C++.
struct Token {
    enum class Kind { name, number, character, string, sign };

    Kind kind = Kind::sign;
    std::string_view text;  ///< Within the source.
    std::size_t start = 0;
    /// For a token of a preprocessor line, the word after the #.
    std::string_view directive;
    /// For a bracket, the index of its partner, and so for the < and > of a template's arguments; otherwise -1.
    int partner = -1;
    /// Whether it stands between #if and #endif, and so may not be compiled. A stretch that holds `main` does not
    /// count.
    bool is_conditional = false;

    std::size_t end() const { return start + text.size(); }
};

/// The tokens of any text, without its comments. It never fails: what is not valid code is left to the compiler.
std::vector<Token> scan_cpp(std::string_view source);

/// Only the tokens that the compiler is sure to see.
std::vector<Token> unconditional_code(std::vector<Token> tokens);

/// Questions about tokens by their indexes. Only token() needs one that is in range.
class TokenList {
public:
    using Words = std::initializer_list<std::string_view>;

    explicit TokenList(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

    int size() const { return static_cast<int>(tokens_.size()); }
    const Token& token(int at) const { return tokens_[at]; }
    std::string_view text(int at) const { return at >= 0 && at < size() ? tokens_[at].text : ""; }
    int partner(int at) const { return at >= 0 && at < size() ? tokens_[at].partner : -1; }
    bool is_any(int at, Words words) const { return std::ranges::count(words, text(at)) > 0; }
    /// Whether one of the words stands from `first` to before `end`.
    bool holds(int first, int end, Words words) const;
    /// The first of `stops` from `at` in a direction, outside brackets; or the bracket that encloses `at`.
    int find_stop(int at, int direction, Words stops) const;

private:
    std::vector<Token> tokens_;
};

}  // namespace tilesmith::custom

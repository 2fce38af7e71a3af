#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tilesmith::run {

/// How a language writes comments and strings.
enum class CommentStyle { c, python };

/// A solution's text, and what can be told from it without a compiler.
class SourceCode {
public:
    SourceCode(std::string_view bytes, CommentStyle syntax);

    /// The bytes, with plain spaces in place of no-break spaces outside comments and strings.
    const std::string& text() const { return text_; }
    /// The same, with spaces in place of comments and strings.
    const std::string& code() const { return code_; }

    /// The most parameters that anything called `solution` seems to take; 3 where the text does not show them.
    int solution_parameters() const;
    /// In C, the N of a first `solution` that is declared with a parameter such as `char board[][N]`.
    std::optional<std::string> board_row_size() const;
    /// Errs towards yes.
    bool may_read_input() const;

    /// Where `word` stands outside all braces.
    std::vector<std::size_t> find_outermost(std::string_view word) const;

    // These put spaces in place of what they remove, so the compiler's line numbers still hold.
    void remove_outermost(std::string_view word);
    /// Each runs from `opener` to a semicolon, or to the end of a block.
    void remove_declarations(std::string_view opener);

private:
    void blank(std::size_t first, std::size_t end);

    std::string text_;
    std::string code_;
};

/// The length of the C++ raw string, R"TAG(...)TAG", that `text` begins with; 0 if there is none.
std::size_t length_of_raw_string(std::string_view text);

/// Java that compiles in a file of any name, and without a test library. Everything keeps its place in the text.
std::string standalone_java(SourceCode source);

}  // namespace tilesmith::run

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

    /// What stands between the commas, wherever something of this name is declared or called. A parameter comes with
    /// the type that JSDoc gives it, and Python's `self` is left out.
    std::vector<std::vector<std::string>> parameter_lists(std::string_view name) const;
    /// Whether it may have a function of this name with this many parameters or more.
    bool may_define(std::string_view name, std::size_t parameters) const;
    /// In C, the N of a function that is first declared with a parameter such as `char board[][N]`.
    std::optional<std::string> row_size_in(std::string_view name) const;
    /// Errs towards yes.
    bool may_read_input() const;
    /// Errs towards no.
    bool surely_reads_input() const;

    /// The name that follows the keyword at this place.
    std::string name_after(std::size_t at) const;
    /// After the next semicolon, or after the block that opens before that.
    std::size_t end_of_declaration(std::size_t at) const;

    std::vector<std::size_t> find_word(std::string_view word) const;
    /// Where `word` stands outside all braces.
    std::vector<std::size_t> find_outermost(std::string_view word) const;

    // These put spaces in place of what they remove, so the compiler's line numbers still hold.
    void remove_outermost(std::string_view word);
    void remove_declarations(std::string_view opener);

private:
    void blank(std::size_t first, std::size_t end);

    std::string text_;
    std::string code_;
};

/// Also without blank lines, and without the blanks that end a line. A comment that might change what the program
/// does is kept.
std::string without_comments(std::string_view text, CommentStyle syntax);

/// The length of the C++ raw string, R"TAG(...)TAG", that `text` begins with; 0 if there is none.
std::size_t length_of_raw_string(std::string_view text);

/// Java that compiles in a file of any name, and without a test library. Everything keeps its place in the text.
std::string standalone_java(SourceCode source);

}  // namespace tilesmith::run

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Finds things in Markdown and leaves the text around them as it was written, which a parser's tree cannot do.

namespace tilesmith {

struct MarkdownPiece {
    enum class Kind { prose, code, formula, displayed_formula };

    Kind kind = Kind::prose;
    std::string_view text;  ///< With its backticks or dollar signs.

    bool is_formula() const { return kind == Kind::formula || kind == Kind::displayed_formula; }
    /// A formula without its dollar signs.
    std::string_view tex() const;
};

/// The whole text, in order. A formula is TeX between $ and $, or between $$ and $$. A lone dollar sign, as in a price,
/// is prose.
std::vector<MarkdownPiece> split_markdown(std::string_view markdown);

/// The text without its HTML comments, which a rendered page only hides.
std::string without_comments(std::string_view markdown);

/// The text with what `relink` returns in place of each picture's address. An address on the web stays as it is.
/// `relink` gets a path, in which %20 has become a space.
std::string with_pictures_relinked(std::string_view markdown,
                                   const std::function<std::string(const std::string& path)>& relink);

/// "image/png" for "a.png"; empty if the name is not that of a picture.
std::string_view picture_type(std::string_view name);

}  // namespace tilesmith

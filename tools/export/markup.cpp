#include "tools/export/markup.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/base/markdown.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "tools/export/formula_html.hpp"

namespace tilesmith {
namespace {

using Escapes = std::vector<std::pair<std::string_view, std::string_view>>;

const Escapes& escapes_of(Markup markup) {
    static const Escapes markdown{{"\\", "\\\\"}, {"`", "\\`"}, {"*", "\\*"}, {"_", "\\_"}, {"[", "\\["},
                                  {"]", "\\]"},   {"<", "\\<"}, {">", "\\>"}, {"&", "\\&"}, {"#", "\\#"},
                                  {"|", "\\|"},   {"$", "\\$"}, {"~", "\\~"}};
    static const Escapes html{{"&", "&amp;"},   {"<", "&lt;"},   {">", "&gt;"},
                              {"\"", "&quot;"}, {"\n", "&#10;"}, {"\t", "&#9;"}};
    static const Escapes tex{{"\\", "\\textbackslash{}"},
                             {"{", "\\{"},
                             {"}", "\\}"},
                             {"$", "\\$"},
                             {"&", "\\&"},
                             {"#", "\\#"},
                             {"%", "\\%"},
                             {"_", "\\_"},
                             {"^", "\\textasciicircum{}"},
                             {"~", "\\textasciitilde{}"},
                             {"<", "\\textless{}"},
                             {">", "\\textgreater{}"},
                             {"|", "\\textbar{}"},
                             {"\"", "\\textquotedbl{}"},
                             {"`", "\\textasciigrave{}"},
                             {"--", "-{}-{}"},
                             {",,", ",{},{}"},
                             {"''", "'{}'{}"},
                             {"≤", "$\\le$"},
                             {"≥", "$\\ge$"},
                             {"×", "$\\times$"},
                             {"≠", "$\\ne$"},
                             {"−", "$-$"},
                             {"⁰", "${}^0$"},
                             {"¹", "${}^1$"},
                             {"²", "${}^2$"},
                             {"³", "${}^3$"},
                             {"⁴", "${}^4$"},
                             {"⁵", "${}^5$"},
                             {"⁶", "${}^6$"},
                             {"⁷", "${}^7$"},
                             {"⁸", "${}^8$"},
                             {"⁹", "${}^9$"}};
    return markup == Markup::markdown ? markdown : markup == Markup::html ? html : tex;
}

/// The shortest run of at least `least` backticks that `text` does not hold.
std::string backticks_around(std::string_view text, std::size_t least) {
    std::string backticks(least, '`');
    while (text.find(backticks) != std::string_view::npos) backticks += '`';
    return backticks;
}

bool looks_like_variable(std::string_view text) {
    constexpr std::size_t longest = 2;  // As in "r1". Anything longer is more likely a stressed word.
    return text.size() <= longest && std::ranges::all_of(text, [](unsigned char c) { return std::isalnum(c) != 0; });
}

std::string picture_tex(std::string_view address) {
    return fmt::format("\\includegraphics[width=0.7\\textwidth,height=0.25\\textheight,keepaspectratio]{{{}}}",
                       address);
}

/// Whether HTML says anything beside its pictures. Without its tags, 10<sup>9</sup> would read as 109.
bool has_words_in_html(std::string_view html) {
    while (!(html = trimmed(html)).empty()) {
        const std::string tag = lower_case(html.substr(0, std::string_view("<sup>").size()));
        if (!tag.starts_with('<') || tag == "<sup>" || tag == "<sub>") return true;
        const std::string_view ending = tag.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = html.find(ending);
        html = end == std::string_view::npos ? "" : html.substr(end + ending.size());
    }
    return false;
}

/// Of raw HTML, TeX can show only the pictures.
std::string pictures_of_html(std::string_view html) {
    if (has_words_in_html(html))
        throw InputError(
            "this judge's statement is in LaTeX, which cannot show the HTML '{}'; write it as Markdown, or as a "
            "formula between dollar signs",
            excerpt(trimmed(html)));
    std::string tex;
    with_pictures_relinked(html, [&](const std::string& path) {
        if (tex_can_show(path)) tex += picture_tex(path) + '\n';
        return path;
    });
    return tex;
}

std::string table_tex(cmark_node* table, const std::string& rows) {
    std::string columns = "|";
    for (const std::uint8_t alignment :
         std::span(cmark_gfm_extensions_get_table_alignments(table), cmark_gfm_extensions_get_table_columns(table)))
        columns += {alignment == 0 ? 'l' : static_cast<char>(alignment), '|'};
    return fmt::format("\\begin{{center}}\n\\begin{{tabular}}{{{}}}\n\\hline\n{}\\end{{tabular}}\n\\end{{center}}\n",
                       columns, rows);
}

/// An extension's types of node have numbers only at run time, so they go by name.
std::string extension_tex(cmark_node* node, const std::string& inner) {
    const std::string_view type = cmark_node_get_type_string(node);
    if (type == "table") return table_tex(node, inner);
    if (type == "table_cell") return inner + (cmark_node_next(node) == nullptr ? " \\\\ \\hline\n" : " & ");
    return inner;
}

// cmark's own LaTeX has no variables, leaves ≤ and × to packages that judges do not load, and needs others for links.
std::string tex_of(cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    const std::string_view between_children =
        type == CMARK_NODE_DOCUMENT || type == CMARK_NODE_ITEM || type == CMARK_NODE_BLOCK_QUOTE ? "\n" : "";
    std::string inner;
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
        inner.append(inner.empty() ? "" : between_children).append(tex_of(child));
    const auto literal = [&] { return escape_text(cmark_node_get_literal(node), Markup::tex); };
    const auto command = [](std::string_view name, const std::string& text) {
        return fmt::format("\\{}{{{}}}", name, text);
    };
    const auto environment = [&](const std::string& name) {
        return command("begin", name) + '\n' + inner + command("end", name) + '\n';
    };
    switch (type) {
        case CMARK_NODE_TEXT: return literal();
        case CMARK_NODE_CODE: return command("texttt", literal());
        case CMARK_NODE_SOFTBREAK: return " ";
        case CMARK_NODE_LINEBREAK: return "\\newline\n";
        case CMARK_NODE_EMPH: return looks_like_variable(inner) ? '$' + inner + '$' : command("emph", inner);
        case CMARK_NODE_STRONG: return command("textbf", inner);
        case CMARK_NODE_LINK: {
            const std::string address = escape_text(cmark_node_get_url(node), Markup::tex);
            return address == inner ? inner : fmt::format("{} ({})", inner, command("texttt", address));
        }
        case CMARK_NODE_PARAGRAPH: return inner + '\n';
        case CMARK_NODE_HEADING:
            return command(cmark_node_get_heading_level(node) <= 2 ? "section*" : "subsection*", inner) + '\n';
        case CMARK_NODE_LIST:
            return environment(cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? "enumerate" : "itemize");
        // After \item, a bracket would begin the item's label.
        case CMARK_NODE_ITEM: return (inner.starts_with('[') ? "\\item {}" : "\\item ") + inner;
        case CMARK_NODE_BLOCK_QUOTE: return environment("quote");
        case CMARK_NODE_CODE_BLOCK: return verbatim_block(cmark_node_get_literal(node), Markup::tex);
        case CMARK_NODE_THEMATIC_BREAK: return "\\noindent\\hrulefill\n";
        case CMARK_NODE_IMAGE:
            return tex_can_show(cmark_node_get_url(node)) ? picture_tex(cmark_node_get_url(node)) : inner;
        case CMARK_NODE_HTML_INLINE:
        case CMARK_NODE_HTML_BLOCK: return pictures_of_html(cmark_node_get_literal(node));
        default: return extension_tex(node, inner);
    }
}

using MarkdownTree = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

MarkdownTree parse_with_tables(std::string_view markdown) {
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                        cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    return {cmark_parser_finish(parser.get()), cmark_node_free};
}

std::string formula_in(const MarkdownPiece& formula, Markup markup) {
    const bool is_displayed = formula.kind == MarkdownPiece::Kind::displayed_formula;
    if (markup == Markup::html) {
        // A judge that loads MathJax or KaTeX shows what is left as TeX.
        const auto html = formula_html(formula.tex());
        if (!html) return escape_text(formula.text, markup);
        return is_displayed ? fmt::format(R"(<span style="display:block;text-align:center">{}</span>)", *html) : *html;
    }
    std::string tex(formula.text);
    for (const auto& [sign, command] : Escapes{{"≤", "\\le "}, {"≥", "\\ge "}, {"×", "\\times "}})
        boost::replace_all(tex, sign, command);
    return tex;
}

/// cmark knows no formulas, and would take their signs for Markdown. So it gets a number in place of each.
class HiddenFormulas {
public:
    explicit HiddenFormulas(std::string_view markdown) {
        for (const MarkdownPiece& piece : split_markdown(markdown)) {
            text_ += piece.is_formula() ? stand_in(formulas_.size()) : std::string(piece.text);
            if (piece.is_formula()) formulas_.push_back(piece);
        }
    }

    const std::string& text() const { return text_; }

    /// For Markdown, each formula comes back as it was written.
    std::string shown(std::string_view text, Markup markup) const {
        std::string result;
        for (std::size_t at = 0; (at = text.find(opener)) != std::string_view::npos;) {
            result += text.substr(0, at);
            text.remove_prefix(at + opener.size());
            const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
            const std::size_t index = parse_unsigned(digits).value_or(formulas_.size());
            if (index >= formulas_.size() || !text.substr(digits.size()).starts_with(closer)) {
                result += opener;
                continue;
            }
            result +=
                markup == Markup::markdown ? std::string(formulas_[index].text) : formula_in(formulas_[index], markup);
            text.remove_prefix(digits.size() + closer.size());
        }
        return result.append(text);
    }

    /// Indented code and a picture's description hold no formulas, which only the parser can tell.
    void restore_literal_text(cmark_node* node, bool is_in_picture = false) const {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_CODE_BLOCK || (is_in_picture && type == CMARK_NODE_TEXT))
            cmark_node_set_literal(node, shown(cmark_node_get_literal(node), Markup::markdown).c_str());
        for (cmark_node* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
            restore_literal_text(child, is_in_picture || type == CMARK_NODE_IMAGE);
    }

private:
    // Two characters of Unicode's private area.
    static constexpr std::string_view opener = "\uE000";
    static constexpr std::string_view closer = "\uE001";

    static std::string stand_in(std::size_t index) { return fmt::format("{}{}{}", opener, index, closer); }

    std::string text_;
    std::vector<MarkdownPiece> formulas_;
};

/// A picture that is written into the text as a data: address costs no time, however large it is.
std::size_t size_without_pictures(std::string_view markdown) {
    std::size_t size = markdown.size();
    for (std::size_t at = 0; (at = markdown.find("data:image/", at)) != std::string_view::npos;) {
        const std::size_t end = std::min(markdown.find_first_of(" \t\n\"'()<>[]$`|", at), markdown.size());
        size -= end - at;
        at = end;
    }
    return size;
}

/// It goes by the lines, because the parser itself fills every short row up to the table's width.
void check_tables(std::string_view prose) {
    constexpr std::int64_t most_columns = 100;
    constexpr std::int64_t most_cells = 20'000;
    std::int64_t columns = 0;
    std::int64_t cells = 0;
    for (std::string_view line : split_lines(prose)) {
        if (trimmed(line).empty()) columns = 0;
        if (line.find_first_not_of("|-:> \t\r") == std::string_view::npos && line.find('|') != std::string_view::npos) {
            std::int64_t ruled = 0;
            while (!line.empty()) ruled += take_until(line, '|').find('-') != std::string_view::npos ? 1 : 0;
            columns = std::max(columns, ruled);
        }
        if (columns > most_columns)
            throw InputError("a table of the statement has {} columns, but the limit is {}", columns, most_columns);
        if ((cells += columns) > most_cells)
            throw InputError("the tables of the statement have too many cells; the limit is {}", most_cells);
    }
}

void check_nesting(cmark_node* node, int depth = 0) {
    constexpr int deepest = 100;
    if (depth > deepest)
        throw InputError("the statement nests quotes, lists or emphasis too deeply; the limit is {} levels", deepest);
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
        check_nesting(child, depth + 1);
}

}  // namespace

void check_statement_limits(std::string_view markdown) {
    constexpr std::size_t most_kib = 128;
    if (size_without_pictures(markdown) > most_kib << 10)
        throw InputError("the statement is too long; the limit is {} KiB, not counting its pictures", most_kib);
    const HiddenFormulas formulas(markdown);
    check_tables(formulas.text());
    check_nesting(parse_with_tables(formulas.text()).get());
}

std::string on_one_line(std::string text) {
    std::ranges::replace_if(text, boost::is_any_of("\n\r\t"), ' ');
    return text;
}

std::string escape_text(std::string_view text, Markup markup) {
    const Escapes& escapes = escapes_of(markup);
    std::string result;
    while (!text.empty()) {
        const auto rule = std::ranges::find_if(escapes, [&](const auto& each) { return text.starts_with(each.first); });
        result += rule == escapes.end() ? text.substr(0, 1) : rule->second;
        text.remove_prefix(rule == escapes.end() ? 1 : rule->first.size());
    }
    return on_one_line(std::move(result));
}

std::string escape_lines(std::string_view lines, Markup markup) {
    std::string result;
    while (!lines.empty()) result += escape_text(take_until(lines, '\n'), markup) + '\n';
    return result;
}

std::string render_markdown(std::string_view markdown, Markup markup) {
    if (trimmed(markdown).empty()) return "";
    if (markup == Markup::markdown) return std::string(markdown) + (markdown.ends_with('\n') ? "" : "\n");
    const HiddenFormulas formulas(markdown);
    const MarkdownTree document = parse_with_tables(formulas.text());
    formulas.restore_literal_text(document.get());
    if (markup == Markup::tex) return formulas.shown(tex_of(document.get()), markup);
    // A statement is the setter's own text, so any HTML in it is meant.
    const std::unique_ptr<char, void (*)(void*)> html(cmark_render_html(document.get(), CMARK_OPT_UNSAFE, nullptr),
                                                      std::free);
    return formulas.shown(html.get(), markup);
}

std::string with_formula_marks(std::string_view markdown, std::string_view mark) {
    std::string text;
    for (const MarkdownPiece& piece : split_markdown(markdown))
        text += piece.kind == MarkdownPiece::Kind::formula ? fmt::format("{0}{1}{0}", mark, piece.tex())
                                                           : std::string(piece.text);
    return text;
}

bool tex_can_show(std::string_view picture) {
    const std::string_view type = picture_type(picture);
    return (type == "image/png" || type == "image/jpeg") && picture.find(':') == std::string_view::npos;
}

std::string code_span(std::string_view text) {
    const bool needs_padding = text.starts_with('`') || text.ends_with('`');
    return fmt::format("{0}{1}{2}{1}{0}", backticks_around(text, 1), needs_padding ? " " : "", text);
}

std::string section_heading(std::string_view text, Markup markup) {
    return render_markdown("## " + escape_text(text, Markup::markdown), markup);
}

std::string verbatim_block(std::string_view lines, Markup markup) {
    if (markup == Markup::markdown) return fmt::format("{0}\n{1}{0}\n", backticks_around(lines, 3), lines);
    if (markup == Markup::html) return fmt::format("<pre>\n{}</pre>\n", escape_lines(lines, markup));
    return fmt::format("\\begin{{verbatim}}\n{}\\end{{verbatim}}\n", lines);
}

}  // namespace tilesmith

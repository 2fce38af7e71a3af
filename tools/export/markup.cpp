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
#include <sstream>
#include <utility>
#include <vector>

#include "solver/base/markdown.hpp"
#include "solver/base/text.hpp"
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
                             {"×", "$\\times$"}};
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

/// Of raw HTML, TeX keeps only the pictures.
std::string pictures_of_html(std::string_view html) {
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
    std::string shown(std::string text, Markup markup) const {
        for (std::size_t index = 0; index < formulas_.size(); ++index)
            if (const std::size_t at = text.find(stand_in(index)); at != std::string::npos)
                text.replace(at, stand_in(index).size(),
                             markup == Markup::markdown ? std::string(formulas_[index].text)
                                                        : formula_in(formulas_[index], markup));
        return text;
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
    /// Between two characters of Unicode's private area.
    static std::string stand_in(std::size_t index) { return fmt::format("\uE000{}\uE001", index); }

    std::string text_;
    std::vector<MarkdownPiece> formulas_;
};

}  // namespace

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
    std::istringstream stream{std::string(lines)};
    std::string result;
    for (std::string line; std::getline(stream, line);) result += escape_text(line, markup) + '\n';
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

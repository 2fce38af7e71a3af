#include "tools/export/formula_html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "solver/base/text.hpp"
#include "tools/export/markup.hpp"
#include "tools/import/boards/words.hpp"

namespace tilesmith {
namespace {

using TexTable = std::map<std::string_view, std::string_view>;

/// Those with spaces are relations and operators, which TeX sets apart.
const TexTable& tex_symbols() {
    // clang-format off
    static const TexTable symbols{
        {"le", " ≤ "}, {"leq", " ≤ "}, {"ge", " ≥ "}, {"geq", " ≥ "}, {"ne", " ≠ "}, {"neq", " ≠ "}, {"lt", " &lt; "},
        {"gt", " &gt; "}, {"times", " × "}, {"cdot", " · "}, {"div", " ÷ "}, {"pm", " ± "}, {"oplus", " ⊕ "},
        {"approx", " ≈ "}, {"equiv", " ≡ "}, {"in", " ∈ "}, {"notin", " ∉ "}, {"cup", " ∪ "}, {"cap", " ∩ "},
        {"to", " → "}, {"rightarrow", " → "}, {"leftarrow", " ← "}, {"mid", " | "}, {"bmod", " mod "}, {"mod", " mod "},
        {"dots", "…"}, {"ldots", "…"}, {"cdots", "⋯"}, {"infty", "∞"}, {"sum", "∑"}, {"prod", "∏"}, {"ell", "ℓ"},
        {"lfloor", "⌊"}, {"rfloor", "⌋"}, {"lceil", "⌈"}, {"rceil", "⌉"}, {"lvert", "|"}, {"rvert", "|"},
        {"min", "min"}, {"max", "max"}, {"log", "log "}, {"gcd", "gcd"}, {"alpha", "α"}, {"beta", "β"}, {"gamma", "γ"},
        {"delta", "δ"}, {"Delta", "Δ"}, {"lambda", "λ"}, {"pi", "π"}, {"sigma", "σ"}, {"Sigma", "Σ"}, {"Theta", "Θ"},
        {"left", ""}, {"right", ""}, {"displaystyle", ""}, {"limits", ""}, {"!", ""}, {",", "&thinsp;"}, {";", " "},
        {" ", " "}, {"quad", "&emsp;"}, {"{", "{"}, {"}", "}"}, {"%", "%"}, {"$", "$"}, {"#", "#"}, {"_", "_"}};
    // clang-format on
    return symbols;
}

class FormulaWriter {
public:
    explicit FormulaWriter(std::string_view tex) : rest_(tex) {}

    std::optional<std::string> write() {
        std::string html = sequence();
        const auto are_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
        html.erase(std::unique(html.begin(), html.end(), are_spaces), html.end());
        return is_known_ && rest_.empty() ? std::optional(std::string(trimmed(html))) : std::nullopt;
    }

private:
    std::string sequence() {
        std::string html;
        while (is_known_ && !(rest_ = trimmed(rest_)).empty() && rest_.front() != '}') {
            // A minus with nothing to subtract from is a sign, and is not set apart.
            const bool is_sign = html.empty() || html.ends_with(' ') || html.ends_with('(');
            html += is_sign && rest_.front() == '-' ? std::string(trimmed(atom())) : atom();
        }
        return html;
    }

    std::string atom() {
        static const TexTable signs{{"+", " + "},    {"-", " − "}, {"=", " = "},    {"<", " &lt; "},
                                    {">", " &gt; "}, {",", ", "},  {"~", "&nbsp;"}, {"'", "′"},
                                    {"≤", " ≤ "},    {"≥", " ≥ "}, {"×", " × "}};
        constexpr int deepest = 50;
        const std::string_view first = take(first_character(rest_ = trimmed(rest_)).bytes.size());
        if (first.empty() || first == "&" || depth_ == deepest) return give_up();
        ++depth_;
        std::string html = first == "{"                      ? group()
                           : first == "\\"                   ? command()
                           : first == "^"                    ? fmt::format("<sup>{}</sup>", trimmed(atom()))
                           : first == "_"                    ? fmt::format("<sub>{}</sub>", trimmed(atom()))
                           : signs.contains(first)           ? std::string(signs.at(first))
                           : input::is_letter(first.front()) ? fmt::format("<i>{}</i>", first)
                                                             : escape_text(first, Markup::html);
        --depth_;
        return html;
    }

    std::string group() {
        const std::string html = sequence();
        return take(1) == "}" ? std::string(trimmed(html)) : give_up();
    }

    std::string command() {
        static const std::set<std::string_view> upright{"text", "textrm", "mathrm", "operatorname"};
        const std::string_view name =
            take(std::max<std::size_t>(std::ranges::find_if_not(rest_, input::is_letter) - rest_.begin(), 1));
        if (tex_symbols().contains(name)) return std::string(tex_symbols().at(name));
        if (upright.contains(name)) return words();
        if (name == "texttt" || name == "mathtt") return "<code>" + words() + "</code>";
        if (name == "textbf" || name == "mathbf") return "<b>" + words() + "</b>";
        if (name == "sqrt" && !rest_.starts_with('[')) return "√" + operand();
        if (name == "pmod") return " (mod " + atom() + ')';
        if (name != "frac" && name != "dfrac") return give_up();
        const std::string above = operand();
        return above + '/' + operand();
    }

    /// In brackets, unless it is a number or one letter.
    std::string operand() {
        const std::string html = atom();
        const bool is_number = html.find_first_not_of("0123456789") == std::string::npos;
        const bool is_one_letter = html.starts_with("<i>") && html.size() == std::string_view("<i>n</i>").size();
        return is_number || is_one_letter ? html : '(' + html + ')';
    }

    std::string words() {
        const std::size_t end = rest_.find_first_of("{}\\$", 1);
        if (!rest_.starts_with('{') || end == std::string_view::npos || rest_[end] != '}') return give_up();
        return escape_text(take(end + 1).substr(1, end - 1), Markup::html);
    }

    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string give_up() {
        is_known_ = false;
        return "";
    }

    std::string_view rest_;
    int depth_ = 0;
    bool is_known_ = true;
};

}  // namespace

std::optional<std::string> formula_html(std::string_view tex) {
    return FormulaWriter(tex).write();
}

}  // namespace tilesmith

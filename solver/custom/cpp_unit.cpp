#include "solver/custom/cpp_unit.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "solver/custom/cpp_scanner.hpp"

namespace tilesmith::custom {
namespace {

constexpr std::string_view variant_prefix = "tilesmith_variant_";

/// A variant as it can stand in a namespace, and what must go before and after that.
struct Wrapped {
    std::string includes;
    std::string body;
    std::string undefines;
};

/// What to insert into a variant, by position, the last first.
using Insertions = std::map<std::size_t, std::string_view, std::greater<>>;

Insertions insertions_for(const std::vector<Token>& tokens) {
    Insertions insertions;
    for (int at = 0; at + 1 < std::ssize(tokens); ++at) {
        const int close = tokens[at + 1].partner;
        if (close <= at || close + 1 == std::ssize(tokens)) continue;
        const std::string_view word = tokens[at].text;
        const Token& next = tokens[close + 1];
        // Only the real main returns 0 by itself.
        if (word == "main" && next.text == "{" && next.partner > 0)
            insertions[tokens[next.partner].start] = "return 0;";
        // An endless loop that does nothing would be compiled to a bare jump, which counts no steps.
        if (word == "for" || (word == "while" && next.text != ";" && tokens[at].directive.empty()))
            insertions[tokens[close].end()] = " if (tilesmith_keep_turn()) {} else ";
    }
    return insertions;
}

/// The index of the last token of the preprocessor line that begins at `at`.
int last_of_directive(const std::vector<Token>& tokens, int at) {
    const char* const word = tokens[at].directive.data();
    while (at + 1 < std::ssize(tokens) && tokens[at + 1].directive.data() == word) ++at;
    return at;
}

Wrapped wrap(const std::string& source) {
    Wrapped wrapped{.body = source};
    const std::vector<Token> tokens = scan_cpp(source);
    for (int at = 0; at + 2 < std::ssize(tokens); ++at) {
        const Token& token = tokens[at];
        if (token.directive.empty()) continue;
        const int operand = at + 2;
        at = last_of_directive(tokens, at);
        if (at < operand) continue;
        const std::size_t end = tokens[at].end();
        if (token.directive == "define") wrapped.undefines += fmt::format("#undef {}\n", tokens[operand].text);
        if (token.directive == "include")
            wrapped.includes += fmt::format("#if __has_include({0})\n#include {0}\n#endif\n",
                                            source.substr(tokens[operand].start, end - tokens[operand].start));
        // A request to optimise would apply to every later variant, and only slow the compiler.
        if (token.directive == "include" || token.directive == "pragma")
            std::replace_if(
                &wrapped.body[token.start], &wrapped.body[end], [](char each) { return each != '\n'; }, ' ');
    }
    for (const auto& [position, text] : insertions_for(tokens)) wrapped.body.insert(position, text);
    return wrapped;
}

}  // namespace

std::string unit_of_variants(std::span<const std::string> variants) {
    std::string unit = wrap(variants.front()).includes + R"(
inline void tilesmith_keep() { asm volatile(""); }
constexpr bool tilesmith_keep_turn() { return !__builtin_is_constant_evaluated() && (tilesmith_keep(), false); }
template <class Result> int tilesmith_call(Result (*main)()) { return main(); }
template <class Result, class Count, class Words> int tilesmith_call(Result (*main)(Count, Words)) {
    static char* none[2];
    return main(1, (Words)none);
}
)";
    std::string cases;
    for (std::size_t index = 0; index < variants.size(); ++index) {
        const Wrapped wrapped = wrap(variants[index]);
        const std::string name = fmt::format("{}{}", variant_prefix, index);
        unit += fmt::format(
            "#line 1 \"{0}\"\nnamespace {0} {{\n{1}\n}}\n{2}int {0}_run() {{ return tilesmith_call({0}::main); }}\n",
            name, wrapped.body, wrapped.undefines);
        cases += fmt::format("{}_run,\n", name);
    }
    return unit +
           fmt::format(
               "#line 1 \"variants\"\nint (*const tilesmith_variants[])() = {{\n{}}};\n"
               "extern \"C\" int tilesmith_run_variant(int variant) {{ return tilesmith_variants[variant](); }}\n"
               "int main() {{ return tilesmith_run_variant(0); }}\n",
               cases);
}

std::set<int> variants_blamed(std::string_view messages) {
    std::set<int> blamed;
    for (const std::string_view line : split_lines(messages)) {
        // A note may point to any variant that has something of a like name.
        if (!line.starts_with(variant_prefix) || line.find(": note:") != std::string_view::npos) continue;
        int variant = 0;
        std::from_chars(line.data() + variant_prefix.size(), line.data() + line.size(), variant);
        blamed.insert(variant);
    }
    return blamed;
}

}  // namespace tilesmith::custom

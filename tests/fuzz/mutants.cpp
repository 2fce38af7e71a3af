// The C++ scanner, and the mutants that are made from its tokens. Nothing is compiled.

#include <algorithm>

#include "solver/custom/cpp_mutations.hpp"
#include "solver/custom/cpp_scanner.hpp"
#include "solver/custom/cpp_unit.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace tilesmith::custom {
namespace {

void check_tokens(std::string_view source) {
    const std::vector<Token> tokens = scan_cpp(source);
    std::size_t end = 0;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const Token& token = tokens[index];
        require(!token.text.empty() && token.start >= end, "tokens follow each other");
        require(source.substr(token.start, token.text.size()) == token.text, "a token is where it says");
        end = token.end();
        if (token.partner < 0) continue;
        // A >> closes two brackets, and names only one of them.
        const Token& other = tokens.at(token.partner);
        require(other.partner == index || other.text == ">>", "a bracket is its partner's partner");
    }
}

void check_mutants(const std::string& source) {
    constexpr int longest_side = 30;
    constexpr std::size_t most = 3;
    const std::vector<Mutation> all = cpp_mutations(source, longest_side);
    for (const Mutation& mutation : all)
        require(mutation.start < mutation.end && mutation.end <= source.size(), "a mutation replaces part of the text");
    std::vector<std::string> variants{source};
    for (const Mutation& mutation : sample_mutations(all, most)) {
        require(mutation.describe(source).find('\n') == std::string::npos, "a mutant is described in one line");
        variants.push_back(mutation.apply_to(source));
    }
    require(variants.size() <= most + 1 && (variants.size() > 1) == !all.empty(), "a sample has the size asked for");
    const std::string unit = unit_of_variants(variants);
    require(std::ranges::count(unit, '\n') > std::ranges::count(source, '\n'), "a unit keeps its program's lines");
}

}  // namespace
}  // namespace tilesmith::custom

void fuzz(std::string_view bytes) {
    using namespace tilesmith::custom;
    check_tokens(bytes);
    check_mutants(std::string(bytes));
    variants_blamed(bytes);
}

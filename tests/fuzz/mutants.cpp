// The C++ scanner, and the mutants that are made from its tokens. Nothing is compiled.

#include <algorithm>

#include "solver/custom/cpp_mutations.hpp"
#include "solver/custom/cpp_scanner.hpp"
#include "solver/custom/cpp_switches.hpp"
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
    constexpr std::size_t most = 20;
    const std::vector<Mutation> all = cpp_mutations(source, longest_side);
    for (const Mutation& mutation : all)
        require(mutation.start < mutation.end && mutation.end <= source.size(), "a mutation replaces part of the text");
    const std::vector<Site> sites = find_sites({"a.cpp", source});
    const std::vector<Mutation> sample = sample_mutations(all, most);
    require(sample.size() <= most && sample.empty() == all.empty(), "a sample has the size asked for");
    std::vector<Switched> switched;
    for (const Mutation& mutation : sample) {
        require(mutation.describe(source).find('\n') == std::string::npos, "a mutant is described in one line");
        if (const auto site = site_for(mutation, source, sites)) switched.push_back({mutation, *site});
    }
    const std::string program = with_switches(source, switched);
    require(switched.empty() ? program == source : program.size() > source.size(), "switches only add to a program");
    drop_blamed(switched, source);
}

}  // namespace
}  // namespace tilesmith::custom

void fuzz(std::string_view bytes) {
    using namespace tilesmith::custom;
    check_tokens(bytes);
    check_mutants(std::string(bytes));
}

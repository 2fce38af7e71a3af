#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/model/fault.hpp"

namespace tilesmith::custom {

/// One change to a program's text.
struct Mutation {
    /// "comparison", "bound", "constant", "operator", "condition", "statement", "variable", "loop", "array" or "type".
    std::string kind;
    std::size_t start = 0;  ///< The bytes that it replaces.
    std::size_t end = 0;
    std::string text;
    /// What it does, where its text is not fit to show.
    std::string note;

    std::string apply_to(std::string source) const { return source.replace(start, end - start, text); }
    /// Counted from 1.
    int line_in(std::string_view source) const;
    LineEdit edit_in(std::string_view source, std::string file = {}) const;
    /// "`a < b` becomes `a <= b`", with the whole line each time.
    std::string describe(std::string_view source) const;
};

/// At most `most` of the mutations, with each kind as well represented as it can be, in the order of the text.
/// The same on every call.
std::vector<Mutation> sample_mutations(std::vector<Mutation> all, std::size_t most);

}  // namespace tilesmith::custom

#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "solver/model/input_format.hpp"
#include "tools/export/passages.hpp"

namespace tilesmith {

/// An input's tree under the names that a statement uses, and its formulas and promises in Markdown.
class InputWording {
public:
    /// The short form's `rows` and `cols` become *m* and *n*, and a list that has no count gets a name for it.
    InputWording(const InputFormat& format, const Passages& passages);

    const schema::Tree& tree() const { return tree_; }
    /// One that the tree does not use: `wanted`, or else that in capitals or with a number.
    std::string unused_name(const std::string& wanted) const;
    /// Whether a list is written out with an index on each name, and not as lines or blocks that are explained apart.
    bool is_written_out(const schema::Node& repeat) const;

    /// "*n*", or for any item of an array or a list "*a*[*i*]".
    std::string any_item(int variable) const;
    std::string formula(const schema::Expression& expression) const;
    /// "`a` to `z` or `.`"
    std::string alternatives(const schema::Symbols& symbols, schema::Type type) const;
    /// An inequality or a sentence.
    std::string promise(const schema::Promise& promise) const;

    /// "a, b and c", or with the passage "or".
    std::string listed(std::vector<std::string> items, const std::string& passage = "and") const;
    std::string say(const std::string& key, const Json& values = Json::object()) const {
        return passages_.render(key, values);
    }

private:
    std::string name(int variable) const;
    std::string formula(const schema::Expression& expression, const std::string& line_index) const;
    std::string part(const schema::Expression& expression, const std::string& line_index) const;
    /// For a function of all items. Empty if it has no words of its own.
    std::string in_words(const schema::Expression& function) const;

    schema::Tree tree_;
    const Passages& passages_;
    std::set<int> indexed_;  ///< The variables of the lists that are written out.
};

/// "2 × 10⁵" or "−7".
std::string number_in_print(std::int64_t number);

}  // namespace tilesmith

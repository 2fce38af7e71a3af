#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "solver/base/template.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

/// The named Markdown templates that a statement is made of, in one language: the problem's own, from its asset
/// statement.LANGUAGE.md, and else those that all problems share. docs/development/packages.md describes them.
class Passages {
public:
    Passages(const Problem& problem, std::string_view language);

    /// Gives every passage one more value.
    void set(const std::string& name, Json value) { values_[name] = std::move(value); }
    /// Drops the problem's own passage for the one that all problems share.
    void use_shared(const std::string& key) { templates_[key] = shared_.at(key); }
    bool contains(const std::string& key) const { return templates_.contains(key); }
    /// `values` are for this passage and those that it includes.
    std::string render(const std::string& key, const Json& values = Json::object()) const;

private:
    Files shared_;
    Files templates_;
    Json values_;
};

/// A value for each rule option, and for each value that the option may have, a flag such as "turns=2".
Json rule_values(const Problem& problem);

}  // namespace tilesmith

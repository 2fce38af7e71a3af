#pragma once

#include <set>
#include <string>

#include <nlohmann/json.hpp>

#include "solver/base/assets.hpp"
#include "solver/base/json.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

/// Joins C++ templates into one program. Each goes in once, after the ones that it includes; the system's headers go
/// on top.
class JoinedSource {
public:
    explicit JoinedSource(const Problem& problem) : problem_(problem) {}

    /// One of a built-in game's assets.
    JoinedSource& add_own(const std::string& file);
    /// A file of tools/export/assets/.
    JoinedSource& add_shared(const std::string& file);

    /// Fills in `values` and the problem's rules.
    std::string render(const Json& values = Json::object()) const;

private:
    void add(const Files& folder, const std::string& file, std::set<std::string>& added);

    const Problem& problem_;
    std::set<std::string> own_files_;
    std::set<std::string> shared_files_;
    std::set<std::string> system_includes_;
    std::string body_;
};

/// "For sichuan --turns 2. Written by tilesmith 1.0.0."
std::string source_credit(const Problem& problem);

}  // namespace tilesmith

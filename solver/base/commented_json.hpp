#pragma once

#include <string>
#include <vector>

#include "solver/base/json.hpp"

namespace tilesmith {

/// Writes an object or a list for people to edit: one member per line, each perhaps with a comment.
class CommentedJson {
public:
    enum Kind { object, list };

    /// `depth` is how many others it stands in.
    CommentedJson(Kind kind, int depth) : kind_(kind), depth_(depth) {}

    /// The key of a list's item is empty.
    void add(const std::string& key, const Json& value, const std::string& comment = {});
    /// For a value that is written already.
    void add_text(const std::string& key, const std::string& value, const std::string& comment = {});
    /// On a line of its own.
    void add_comment(const std::string& comment) { members_.push_back({"", comment}); }

    bool empty() const { return members_.empty(); }
    std::string text() const;

private:
    struct Member {
        std::string text;
        std::string comment;
    };

    Kind kind_;
    int depth_;
    std::vector<Member> members_;
};

}  // namespace tilesmith

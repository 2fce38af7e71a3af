#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/export/input_wording.hpp"
#include "tools/export/markup.hpp"
#include "tools/export/package.hpp"
#include "tools/export/passages.hpp"
#include "tools/export/setter_statement.hpp"

namespace tilesmith {

/// A package's statement, put together from passages.
class Statement {
public:
    Statement(const Package& package, Markup markup);

    std::string title() const { return escape_text(package_.set.title, markup_); }

    /// One passage, such as "story". "input" describes the input format. "scoring" goes on to list the groups, and is
    /// empty if there are none.
    std::string passage(const std::string& key) const;

    /// Each of these passages that is not empty, under its heading.
    std::string sections(const std::vector<std::string>& keys) const;

    /// The story, then the input, output and scoring sections.
    std::string body() const;

    /// The samples under a heading, for judges that do not show them on their own; empty if there are none.
    std::string examples() const;

    /// What follows the samples: the setter's notes on them, and where the puzzle comes from.
    std::string closing() const { return sections({"notes", "origin"}); }
    /// The same without headings, for a judge that has a field for it.
    std::string notes() const { return passage("notes") + passage("origin"); }

    /// For judges that keep neither the title nor the limits apart: the limits, the body, the examples and the closing.
    std::string in_full() const { return passage("limits") + '\n' + body() + examples() + closing(); }

    /// Where the puzzle comes from, if the statement does not say: a setter's own title or statement is meant to hide
    /// that from contestants. Otherwise empty.
    std::string hidden_credit() const { return hides_origin() ? passages_.render("origin") : ""; }
    bool hides_origin() const { return written_ || package_.set.title != package_.problem().title; }

    /// Markdown to read, and for a setter to start from.
    std::string draft() const;

    /// The heading that stands over the passage, with a blank line on each side.
    std::string heading(const std::string& key) const;

private:
    std::string generated(const std::string& key) const;
    SetterStatement::Generated section(const std::string& key) const;
    std::string markdown_of(const std::string& key) const;
    std::string subject_of(const Condition& condition) const;
    std::string describe(const Condition& condition) const;
    std::string list_groups() const;

    const Package& package_;
    Markup markup_;
    InputFormat format_;  ///< Within the set's limits.
    Passages passages_;
    InputWording wording_;
    std::optional<SetterStatement> written_;
};

}  // namespace tilesmith

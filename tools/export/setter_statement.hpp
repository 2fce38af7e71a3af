#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tilesmith {

/// The Markdown that a setter wrote. It is text, but for the tags that stand for generated sections.
class SetterStatement {
public:
    enum class Part { story, input, output, scoring, notes };

    explicit SetterStatement(std::string_view markdown);

    /// What its first line says, if that is its only heading of the first level. It is no part of the text.
    const std::string& title() const { return title_; }

    /// A section of ours, as Markdown.
    struct Generated {
        std::string heading;
        std::string text;
    };
    /// All but the notes, in the setter's order. A section that the setter has neither written nor placed is added.
    std::string body(const Generated& input, const Generated& output, const Generated& scoring) const;

    /// One part without its heading, for judges that keep the parts in fields of their own. `generated` stands for its
    /// tag, or for the whole part if the setter has left that out.
    std::string part(Part wanted, const std::string& generated = {}) const;

private:
    /// A heading, a tag, or the text between them.
    struct Block {
        enum class Kind { text, heading, tag };

        Kind kind = Kind::text;
        std::string text;
        Part part = Part::story;
        bool names_its_part = false;  ///< It is the heading that a field of the judge's stands for.
    };

    void split(std::string_view markdown);
    void assign_parts();
    bool has(Part wanted) const;

    std::string title_;
    std::vector<Block> blocks_;
};

}  // namespace tilesmith

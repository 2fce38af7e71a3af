#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "solver/schema/line_parser.hpp"
#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// What a description says of one name.
struct Declaration {
    std::string name;
    std::string place;  ///< What an error about it begins with.
    std::string range;  ///< Such as "1..n". It is not read if there are choices.
    Type type = Type::number;
    Symbols choices;
    bool is_packed = false;
    std::string noun;  ///< If messages are not to use the name.
    /// Whether its bounds may rest on values that the file gives later. They must be declared before it.
    bool may_look_ahead = false;
};

/// Makes a tree from declarations and then from lines, in the order of the file. Each step throws an InputError that
/// begins with the place of what is wrong.
class TreeBuilder {
public:
    explicit TreeBuilder(Number base = 1) { tree_.base = base; }

    /// Its place in the tree's words.
    Number add_word(const std::string& word);
    int declare(Declaration declaration);

    void add_line(std::string_view text, const std::string& place);
    /// `count` is a formula, or with any other ending a range. `things` is what messages call the repeated parts.
    void begin_repeat(const std::string& count, Ending ending, std::string closing_line, const std::string& things,
                      const std::string& place);
    void end_repeat(const std::string& place);

    Tree finish(const std::string& place) &&;

private:
    struct Block {
        Node node;
        std::set<int> given_before;
    };

    std::vector<Node>& nodes() { return blocks_.empty() ? tree_.lines : blocks_.back().node.children; }
    int repeat() const { return blocks_.empty() ? -1 : blocks_.back().node.variable; }
    int add_unnamed(Declaration declaration);
    /// A formula over what the file has given so far.
    Expression formula(std::string_view text, bool may_look_ahead = false) const;
    Interval widest(const Expression& formula, std::string_view text) const;
    void read_bounds(int variable);
    void give(int variable);
    int add_field(const WrittenLine::Field& field, const std::set<int>& shared);
    Node line_of(const std::vector<WrittenLine::Field>& fields, const std::set<int>& shared);
    /// For the fixed values that the file does not give, as far as they can be worked out here.
    void add_definitions();
    void mark_sizes_and_axes();

    Tree tree_;
    std::vector<Declaration> declarations_;
    std::vector<Block> blocks_;
    std::set<int> given_;   ///< What a formula may use here.
    std::set<int> placed_;  ///< What has a node.
    std::vector<Expression> promised_bounds_;

public:
    /// The names that will stand on some line. Any other is worked out from its formula, or is measured.
    std::set<std::string, std::less<>> written;
};

}  // namespace tilesmith::schema

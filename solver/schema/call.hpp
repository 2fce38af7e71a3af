#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/schema/tree.hpp"

// How the values of an input become the arguments of a function.
namespace tilesmith::schema {

/// An item, a list of items, a list of such lists, and so on.
struct ValueType {
    enum class Item { number, truth, character, string };

    Item item = Item::number;
    int depth = 0;

    bool is_text() const { return item >= Item::character; }
    /// "number[][]"
    std::string name() const;
};

/// What a declaration in C++, Java, Python or JSDoc seems to say. Nothing if it names no type.
std::optional<ValueType> type_in(std::string_view declaration);

/// How the items of a value, or of one row, are passed.
enum class Passing {
    numbers,
    strings,
    mixed,  ///< Each as a number if it is one.
    joined  ///< All as one string.
};

struct Argument {
    enum class Form {
        name,
        row,         ///< [r, c]: a list of these values.
        line_string  ///< 'r c': their line as one string.
    };

    std::string label;  ///< Its own name, or else as the call has it.
    Form form = Form::name;
    std::vector<int> variables;
    /// The node that gives them, and the repeats around it from the outermost on. They are in the call's tree.
    const Node* line = nullptr;
    std::vector<const Node*> repeats;
    /// Set if it is known what the function declares.
    std::optional<ValueType> declared;

    bool is_in(const Node& repeat) const;
};

struct Call {
    std::shared_ptr<const Tree> tree;
    std::string name;
    std::vector<Argument> arguments;
    std::optional<ValueType> result;
    /// The place of the argument that the function changes into its result, or else -1.
    int changed = -1;
    /// A built-in game passes its rows as strings whatever is declared, and the blanks of its results do not count.
    bool is_of_game = false;

    /// Programmers always has this name, and LeetCode never.
    bool has_usual_name() const { return name == "solution"; }
    /// "solution(n, m, g)"
    std::string signature() const;
    Passing passing(const Argument& argument, int variable) const;
    ValueType type_of(const Argument& argument) const;
};

/// The one name that is not known, if the value of this size shows what that is.
std::optional<int> name_shown_by(const Expression& size, const Tree& tree, const std::function<bool(int)>& is_known);

/// Reads a text such as "solution(g: char[][], [r, c]) -> number[]". Throws a Mistake.
Call parse_call(std::string_view text, std::shared_ptr<const Tree> tree);

}  // namespace tilesmith::schema

#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/lazy.hpp"
#include "solver/base/range.hpp"
#include "solver/draw/ends.hpp"
#include "solver/model/alphabet.hpp"
#include "solver/model/instance.hpp"
#include "solver/schema/builder.hpp"

namespace tilesmith {

/// How often each kind of tile on a board is there, if at all: exactly this often, or with 0 an even number of times.
using Copies = std::optional<int>;
inline constexpr int even_copies = 0;

/// What an input file looks like: its tree, and what follows from that for the commands.
struct InputFormat {
    enum class Form {
        plain,       ///< A built-in game's: `rows cols` and the rows, so that a Board is all there is to an instance.
        short_form,  ///< One grid of tiles, with values before and after it, and queries.
        lines
    };

    /// Any text will do.
    InputFormat() : InputFormat(schema::Tree{}) {}
    explicit InputFormat(schema::Tree described, Form written_as = Form::lines);
    static InputFormat plain(Range sides, Alphabet alphabet, Copies copies = {});

    std::shared_ptr<const schema::Tree> tree;
    Form form;
    /// The variable of the first grid, and then all that its sides and its cells can be.
    std::optional<int> grid;
    Range rows{0, 0};
    Range cols{0, 0};
    Alphabet alphabet;
    /// The variables of which a board has one value each.
    std::vector<int> values;
    /// Among the tree's outer lines: the list that ends a board, if each of its lines is just numbers.
    std::optional<std::size_t> queries;

    bool is_plain() const { return form == Form::plain; }
    bool is_described() const { return !tree->lines.empty(); }
    bool has_several_boards() const { return tree->boards.are_several(); }
    /// The size of the first grid that counts its rows, or its columns.
    const schema::Expression& side(int Size::*which) const;
    bool is_side(int variable) const;
    /// What a Board adds to an item of the first grid: it holds packed digits as characters.
    Symbol symbol_offset() const;

    const schema::Space& space() const { return *space_.get(); }
    const std::vector<schema::Ends>& ends() const { return ends_.get(); }

private:
    Lazy<std::shared_ptr<const schema::Space>> space_;
    Lazy<std::vector<schema::Ends>> ends_;
};

/// For any grid of the tree.
Alphabet alphabet_of(const schema::Tree& tree, int grid);
/// Whether one of its promises is about the answer.
bool promises_answers(const InputFormat& format);

constexpr bool is_side(std::string_view value_name) {
    return value_name == "rows" || value_name == "cols";
}

// The parts that the plain form and the short one share.

schema::Declaration side_declaration(std::string name, std::string range);
/// The empty cell and the obstacle come first, since patterns take those for the ground and the wall.
schema::Declaration cells_declaration(std::string name, const Alphabet& alphabet, bool is_spaced);
/// If the tiles `are_settled`, none stands above an empty cell.
void add_tile_promises(schema::Tree& tree, const Alphabet& alphabet, Copies copies, bool are_settled);

}  // namespace tilesmith

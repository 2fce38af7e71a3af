#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/model/board.hpp"
#include "solver/schema/tree.hpp"

namespace tilesmith {

using schema::Interval;

/// One board of an input file as its bytes, with what is often asked of them. It keeps to its format.
struct InputText {
    /// Some whole lines.
    struct Part {
        std::size_t start = 0;
        std::size_t size = 0;
    };

    /// Without what a file of several boards puts around them.
    std::string bytes;
    Part grid;
    Part queries;
    /// For each variable of the tree: its least and its greatest item.
    std::vector<Interval> extents;
    /// Of all its arrays, grids and lists.
    std::int64_t items = 0;
    /// What the setter's `build` has made it from, if that is known.
    std::string drawn;

    std::string_view view(Part part) const { return std::string_view(bytes).substr(part.start, part.size); }
};

/// One board of an input file, with all that the file says about it. See instance_of().
struct Instance {
    /// Not explicit, because in a built-in game the board is all there is.
    Instance(Board grid = {}, std::shared_ptr<const InputText> whole = nullptr)
        : board(std::move(grid)), text(std::move(whole)) {}

    /// The first grid. It has no cells if there is none.
    Board board;
    /// Null if the format is plain.
    std::shared_ptr<const InputText> text;

    /// Of a variable that has just one.
    std::int64_t value(int variable) const { return text->extents[variable].lo; }
    /// How large it is: its cells and other items, or its bytes if nothing describes them.
    std::int64_t bulk() const { return text ? text->items : board.area(); }
    /// The length of its text, or about that for a bare board.
    std::int64_t bytes() const { return text ? std::ssize(text->bytes) : board.area(); }

    bool operator==(const Instance& other) const {
        return text && other.text ? text->bytes == other.text->bytes : board == other.board;
    }
};

/// "3×4", or "120 bytes" where there is no grid.
std::string describe_size(const Instance& instance);

}  // namespace tilesmith

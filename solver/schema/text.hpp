#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/schema/assets/cursor.hpp"
#include "solver/schema/tree.hpp"

// From an Input to its bytes and back.
namespace tilesmith::schema {

/// One grid, or one layer of a stack, and the bytes of its rows.
struct WrittenGrid {
    int variable = 0;
    Items items;  ///< They refer to the Input.
    std::size_t start = 0;
    std::size_t end = 0;
};

struct WrittenInput {
    std::string bytes;
    std::vector<WrittenGrid> grids;
    /// Where each of the tree's outer lines begins, and last, where they end.
    std::vector<std::size_t> starts;
};

/// One board, without what a file of several puts around it.
WrittenInput write(const Tree& tree, const Input& input);

/// What a file of several boards has before and after them.
std::string opening(const Boards& boards, std::size_t count);
std::string closing(const Boards& boards);

enum class Leeway {
    none,
    as_typed  ///< Any line ends, stray blanks and blank lines.
};

// These throw a Violation.

/// Calls `take` with each board of a file.
void read_file(const Tree& tree, std::string_view text, Leeway leeway, const std::function<void(Input)>& take);

/// The reverse of write(). With an `answer`, the promises about it are checked too.
Input read_board(const Tree& tree, std::string_view text, const std::string* answer = nullptr);

}  // namespace tilesmith::schema

#include "tools/views/palette.hpp"

#include <set>
#include <utility>

#include "solver/base/text.hpp"

namespace tilesmith {

Legend::Legend(Alphabet alphabet, const Board& board, const Play& play)
    : alphabet_(std::move(alphabet)), vacancy_(alphabet_.vacancy()) {
    std::set<Symbol> symbols;
    const auto include = [&](const Board& each) {
        for (int index = 0; index < each.area(); ++index) symbols.insert(each.symbol(index));
    };
    include(board);
    for (const Board& frame : play.frames) include(frame);
    for (const Symbol symbol : symbols) {
        if (is_tile(symbol)) kinds_.push_back(symbol);
        label_width_ = std::max(label_width_, static_cast<int>(display_width(label(symbol))));
    }
}

std::string Legend::label(Symbol symbol) const {
    // A space cannot be seen, and a number that the input never has would look like a tile.
    const bool is_blank = is_vacant(symbol) && (alphabet_.has_numbers ? !alphabet_.empty : symbol == ' ');
    return is_blank ? "·" : alphabet_.spell(symbol);
}

}  // namespace tilesmith

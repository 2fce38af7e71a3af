#include "solver/infer/trial_files.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "solver/draw/space.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith::infer {

std::optional<schema::Input> drawn_board(const schema::Space& space, const schema::Style& style) {
    Random random(style.seed);
    return space.contradiction ? std::nullopt : draw(space, style, random).input;
}

std::string file_of(const schema::Tree& tree, const schema::Input& board, Number copies) {
    const std::string bytes = write(tree, board).bytes;
    std::string file = schema::opening(tree.boards, copies);
    for (Number copy = 0; copy < copies; ++copy) file += bytes;
    return file + schema::closing(tree.boards);
}

std::optional<std::string> drawn_file(const schema::Space& space, const schema::Style& style) {
    const std::optional<schema::Input> board = drawn_board(space, style);
    return board ? std::optional(file_of(space.tree, *board, 1)) : std::nullopt;
}

schema::Style small_style(int turn) {
    constexpr std::array sides{2, 4, 3, 6, 10};
    return {
        .seed = static_cast<std::uint64_t>(turn), .side = sides.at(turn % sides.size()), .is_uniform = turn % 3 == 2};
}

std::vector<std::string> small_inputs(const InputFormat& format, int count) {
    std::vector<std::string> inputs;
    for (int turn = 0; turn < count; ++turn) {
        // Small sides keep the other numbers small too, and some faults need large ones.
        constexpr Number little_room = 5000;
        const schema::Style roomy{.seed = static_cast<std::uint64_t>(turn),
                                  .sizes = turn % 2 == 0 ? schema::Style::Sizes::any : schema::Style::Sizes::extreme,
                                  .room = little_room};
        auto input = drawn_file(format.space(), turn % 3 == 0 ? roomy : small_style(turn));
        if (input && std::ranges::count(inputs, *input) == 0) inputs.push_back(std::move(*input));
    }
    std::ranges::stable_sort(inputs, {}, &std::string::size);
    return inputs;
}

}  // namespace tilesmith::infer

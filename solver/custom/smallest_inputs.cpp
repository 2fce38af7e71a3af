#include "solver/custom/smallest_inputs.hpp"

#include <algorithm>
#include <cstdint>

#include "solver/draw/drawing.hpp"
#include "solver/format/file_room.hpp"
#include "solver/format/supply.hpp"

namespace tilesmith::custom {

std::vector<std::vector<Instance>> smallest_inputs(const Problem& problem) {
    constexpr int longest_side = 4;
    constexpr int draws_per_side = 6;
    constexpr std::int64_t most_items = 1'000'000;
    const Supply supply(problem);
    std::vector<std::vector<Instance>> files;
    std::int64_t items = 0;
    if (!supply.can_draw()) {
        if (!problem.generators.empty()) files.push_back(run_generator(problem, problem.generators.front(), 1, items));
        return files;
    }
    const std::int64_t boards = std::max<std::int64_t>(problem.input.tree->boards.count.lo, 1);
    Random random(0);
    for (int turn = 0; turn < longest_side * draws_per_side && items < most_items; ++turn) {
        const int side = 1 + turn / draws_per_side;
        using enum schema::Style::Sizes;
        const schema::Drawing drawing =
            draw(supply.space(), {random.next(), side, side == 1 ? smallest : largest}, random);
        if (!drawing.input) continue;
        const Instance instance = supply.finish(*drawing.input);
        items += boards * instance.bulk();
        const auto is_known = [&](const std::vector<Instance>& file) { return file.front() == instance; };
        if (std::ranges::none_of(files, is_known) && FileRoom(problem.input).copies_of(instance) >= boards)
            files.emplace_back(boards, instance);
    }
    return files;
}

}  // namespace tilesmith::custom

#include "solver/format/file_room.hpp"

#include <algorithm>
#include <cstddef>

#include "solver/model/input_text.hpp"
#include "solver/schema/assets/scope.hpp"

namespace tilesmith {

FileRoom::FileRoom(const InputFormat& format) : format_(&format) {
    const schema::Boards& boards = format.tree->boards;
    constexpr std::int64_t room_for_count = 20;
    left_ = {std::max<std::int64_t>(boards.count.hi, 1),
             schema::most_bytes - (boards.are_several() ? room_for_count + std::ssize(boards.closing_line) : 0)};
    for (const schema::Total& total : boards.totals) left_.push_back(total.most);
}

FileRoom::Load FileRoom::load_of(const Instance& instance) const {
    Load load{1, instance.text ? std::ssize(instance.text->bytes) : 0};
    const schema::Tree& tree = *format_->tree;
    if (tree.boards.totals.empty()) return load;
    schema::Scope scope(tree);
    scope.input = input_of(*format_, instance);
    for (const schema::Total& total : tree.boards.totals) load.push_back(scope.value_of(total.term));
    return load;
}

std::int64_t FileRoom::copies_of(const Load& load) const {
    std::int64_t copies = left_.front();
    for (std::size_t limit = 0; limit < load.size(); ++limit)
        if (load[limit] > 0) copies = std::min(copies, left_[limit] / load[limit]);
    return std::max<std::int64_t>(copies, 0);
}

void FileRoom::take(const Load& load, std::int64_t copies) {
    for (std::size_t limit = 0; limit < load.size(); ++limit) left_[limit] -= copies * load[limit];
}

bool fit_in_one_file(const InputFormat& format, std::span<const Instance> boards) {
    FileRoom room(format);
    for (const Instance& board : boards) {
        const FileRoom::Load load = room.load_of(board);
        if (room.copies_of(load) == 0) return false;
        room.take(load);
    }
    return std::ssize(boards) >= std::max<std::int64_t>(format.tree->boards.count.lo, 1);
}

}  // namespace tilesmith

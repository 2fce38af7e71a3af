#include "generator/custom/packing.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <utility>

#include "solver/format/file_room.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {
namespace {

// What a file may take of the reference's time, in microseconds, and of a package's room.
constexpr std::int64_t dearest_file = 250'000;
constexpr std::int64_t most_items = 300'000;
constexpr std::int64_t most_items_when_heavy = 4'000'000;
constexpr std::int64_t most_boards = 200'000;
constexpr std::int64_t boards_when_few = 3;

/// In random order, but with one board of each answer before any has its second.
std::vector<const Entry*> balanced(std::vector<const Entry*> boards, Random& random) {
    random.shuffle(boards);
    std::map<std::string_view, int> earlier_with_answer;
    std::map<const Entry*, int> turns;
    for (const Entry* entry : boards) turns[entry] = earlier_with_answer[entry->outcome.answer]++;
    std::ranges::stable_sort(boards, {}, [&](const Entry* entry) { return turns[entry]; });
    return boards;
}

class Packer {
public:
    Packer(const Entry& lead, const Entry& smallest, Packing packing, int most)
        : allowed_(lead.problem->input.tree->boards.count & Interval{1, most}),
          packing_(packing),
          room_(lead.problem->input),
          smallest_(smallest) {
        // Room is kept for the boards that a file must have.
        room_.take(load_of(smallest), allowed_.lo - 1);
        fits_ = room_.copies_of(load_of(lead)) > 0;
        room_.take(load_of(lead));
    }

    /// Returns whether it has been added.
    bool add(const Entry& entry) {
        const std::int64_t wanted = allowed_.clamp(packing_ == Packing::alone ? 1
                                                   : packing_ == Packing::few ? boards_when_few
                                                                              : most_boards);
        const bool is_at_limits = packing_ == Packing::heavy || packing_ == Packing::many;
        const bool is_owed = std::ssize(others_) + 1 < allowed_.lo;
        FileRoom room = room_;
        if (is_owed) room.take(load_of(smallest_), -1);
        if (std::ssize(others_) + 1 >= wanted || room.copies_of(load_of(entry)) == 0 ||
            items_ + entry.bulk() > (is_at_limits ? most_items_when_heavy : most_items) ||
            (!is_at_limits && cost_ + entry.cost > dearest_file))
            return false;
        room.take(load_of(entry));
        room_ = std::move(room);
        others_.push_back(&entry);
        items_ += entry.bulk();
        cost_ += entry.cost;
        return true;
    }

    /// How many such boards would fit.
    std::int64_t room_for(const Entry& entry) { return room_.copies_of(load_of(entry)); }

    std::optional<std::vector<Record>> finish() && {
        if (!fits_) return std::nullopt;
        while (std::ssize(others_) + 1 < allowed_.lo) others_.push_back(&smallest_);
        if (packing_ == Packing::rising) std::ranges::stable_sort(others_, std::less{}, &Entry::bulk);
        if (packing_ == Packing::falling) std::ranges::stable_sort(others_, std::greater{}, &Entry::bulk);
        std::vector<Record> records;
        records.reserve(others_.size());
        for (const Entry* entry : others_) records.push_back(*entry);
        return records;
    }

private:
    const FileRoom::Load& load_of(const Entry& entry) {
        const auto [known, is_new] = loads_.try_emplace(&entry);
        if (is_new) known->second = room_.load_of(entry);
        return known->second;
    }

    Interval allowed_;
    Packing packing_;
    FileRoom room_;
    const Entry& smallest_;
    bool fits_ = false;
    std::map<const Entry*, FileRoom::Load> loads_;
    std::vector<const Entry*> others_;
    std::int64_t items_ = 0;
    std::int64_t cost_ = 0;
};

}  // namespace

std::optional<std::vector<Record>> pack_after(const Entry& lead, std::span<const Entry* const> stock, Packing packing,
                                              int most, Random& random) {
    const Entry& smallest = **std::ranges::min_element(stock, {}, &Entry::bulk);
    Packer packer(lead, smallest, packing, most);
    std::vector<const Entry*> offered = balanced({stock.begin(), stock.end()}, random);
    std::erase_if(offered, [&](const Entry* entry) {
        const bool is_too_large = packing == Packing::few
                                      ? entry->bulk() > lead.bulk()
                                      : packing == Packing::many && packer.room_for(*entry) < packer.room_for(smallest);
        return entry == &lead || is_too_large;
    });
    if (packing == Packing::heavy) offered = {&lead};
    if (packing == Packing::many) {
        const std::int64_t each =
            most_items_when_heavy / std::max<std::int64_t>(std::min(packer.room_for(smallest), most_boards), 1);
        std::erase_if(offered, [&](const Entry* entry) { return entry->bulk() > each; });
        offered.push_back(&smallest);
    }
    for (bool goes_on = true; std::exchange(goes_on, false);)
        for (const Entry* entry : offered)
            if (packer.add(*entry) && (packing == Packing::heavy || packing == Packing::many)) goes_on = true;
    return std::move(packer).finish();
}

}  // namespace tilesmith

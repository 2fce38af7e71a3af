#include "generator/search/slips.hpp"

#include <algorithm>
#include <array>

namespace tilesmith {

BoardShape shape_of_board(Size size, int thin_side) {
    if (size.rows == size.cols) return BoardShape::square;
    if (size.rows > size.cols) return size.cols <= thin_side ? BoardShape::thin_and_tall : BoardShape::tall;
    return size.rows <= thin_side ? BoardShape::thin_and_wide : BoardShape::wide;
}

void SlipTally::add(const std::vector<SlipId>& slips) {
    for (const SlipId slip : slips) ++catches_[slip];
}

int SlipTally::catches(SlipId slip) const {
    const auto found = catches_.find(slip);
    return found == catches_.end() ? 0 : found->second;
}

int SlipTally::worth(SlipId slip) const {
    const int earlier = catches(slip);
    return earlier < std::ssize(worths) ? worths[earlier] : 0;
}

int SlipTally::worth(const std::vector<SlipId>& slips) const {
    int total = 0;
    for (const SlipId slip : slips) total += worth(slip);
    return total;
}

std::vector<SlipId> SlipReport::slips() && {
    std::ranges::sort(slips_);
    slips_.erase(std::unique(slips_.begin(), slips_.end()), slips_.end());
    return std::move(slips_);
}

}  // namespace tilesmith

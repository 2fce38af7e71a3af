#include "solver/model/outcome.hpp"

#include <cstdlib>

#include "solver/base/range.hpp"

namespace tilesmith {

std::optional<std::int64_t> answer_as_number(std::string_view answer) {
    // Beyond this, JavaScript and spreadsheets round.
    constexpr std::int64_t largest_exact = std::int64_t{1} << 53;
    const auto number = parse_canonical(answer);
    return number && std::abs(*number) <= largest_exact ? number : std::nullopt;
}

}  // namespace tilesmith

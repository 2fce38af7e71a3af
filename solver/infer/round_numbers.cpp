#include "solver/infer/round_numbers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace tilesmith::infer {

Number next_round_number(Number number) {
    if (number < -1) return -1;
    for (Number power = 1;; power *= 10)
        for (const Number digit : {1, 2, 5})
            if (digit * power > number) return digit * power;
}

Number round_number_between(Number low, Number high) {
    const Number middle = std::midpoint(low, high);
    Number power = 1;
    while (power <= std::abs(middle) / 10 && middle / (10 * power) * (10 * power) > low &&
           middle / (10 * power) * (10 * power) < high)
        power *= 10;
    return middle / power * power;
}

Number last_passing(Number passing, Number ceiling, const std::function<bool(Number)>& passes) {
    std::optional<Number> failing;
    while (passing < ceiling && passing + 1 != failing && passes(passing + 1)) {
        for (++passing; passing < ceiling && passing + 1 != failing;) {
            const Number next =
                failing ? round_number_between(passing, *failing) : std::min(next_round_number(passing), ceiling);
            if (passes(next)) {
                passing = next;
                break;
            }
            failing = next;
        }
    }
    return passing;
}

}  // namespace tilesmith::infer

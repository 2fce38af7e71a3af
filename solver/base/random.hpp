#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

#include "solver/base/range.hpp"

namespace tilesmith {

/// xoshiro256** seeded by SplitMix64, with its own bounded draw and shuffle: the standard library's differ between
/// vendors. Call it at most once per statement, because C++ does not fix the order in which arguments are evaluated.
class Random {
public:
    /// Stream number `stream` of the run that has `seed`.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
        std::uint64_t counter = scramble(seed) + scramble(~stream) * 3;
        for (std::uint64_t& word : state_) word = scramble(counter += 0x9E3779B97F4A7C15);
    }

    std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// Uniform from 0 to `bound` - 1, by multiplying and rejecting the uneven remainder.
    int below(std::int64_t bound) {
        const auto size = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32) * size;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= size || low >= (0 - size) % size) return static_cast<int>(product >> 32);
        }
    }

    /// From 0 to `most`. The bias is at most `most` / 2^64.
    std::uint64_t up_to(std::uint64_t most) {
        __extension__ using Wide = unsigned __int128;
        return static_cast<std::uint64_t>(Wide{next()} * (Wide{most} + 1) >> 64);
    }

    int between(int lo, int hi) { return lo + below(hi - lo + 1); }
    int within(Range range) { return between(range.lo, range.hi); }
    bool one_in(int odds) { return below(odds) == 0; }
    bool percent(int chance) { return below(100) < chance; }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(std::ssize(items))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (auto left = std::ssize(items); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

private:
    static constexpr std::uint64_t scramble(std::uint64_t value) {
        value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
        value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
        return value ^ (value >> 31);
    }

    std::array<std::uint64_t, 4> state_{};
};

}  // namespace tilesmith

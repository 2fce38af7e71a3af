#pragma once

#include <cstdint>
#include <span>

#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// Holds any sum or product of two Numbers.
__extension__ using Wide = __int128;

/// A place among the things that an item may be.
using Level = std::uint64_t;

/// What an item may be, in the order in which that was written. It refers to its choices, and does not own them.
class Domain {
public:
    /// No choices leave all of the range.
    Domain(std::span<const Interval> choices, Interval range)
        : choices_(choices.empty() ? std::span(&any_number, 1) : choices), range_(range) {
        for_each_run([&](Interval run) { size_ += width_of(run); });
    }

    bool empty() const { return size_ == 0; }
    Level top() const { return size_ - 1; }
    Interval range() const { return range_; }
    /// Whether its items are many enough to be amounts, if they are numbers. Fewer stand for kinds of cell.
    bool is_wide() const { return size_ > 4; }
    bool contains(Number item) const { return level_of(item) != size_; }

    Number at(Level level) const {
        for (const Interval choice : choices_) {
            const Interval run = choice & range_;
            if (level < width_of(run)) return static_cast<Number>(run.lo + level);
            level -= width_of(run);
        }
        return range_.lo;
    }

    /// One above the top for what is not in the domain.
    Level level_of(Number item) const {
        Level before = 0;
        for (const Interval choice : choices_) {
            const Interval run = choice & range_;
            if (run.contains(item)) return before + (static_cast<Level>(item) - run.lo);
            before += width_of(run);
        }
        return before;
    }

    /// The first choice, or in a plain range the number nearest to 0.
    Number simplest() const { return is_range() ? range_.clamp(0) : at(0); }
    /// How far an item is from that.
    Level rank_of(Number item) const { return is_range() ? std::abs(item - simplest()) : level_of(item); }
    /// The item itself if it is in the domain.
    Number nearest(Number item) const { return contains(range_.clamp(item)) ? range_.clamp(item) : at(0); }

    /// The runs that are left without some symbols.
    Symbols without(const Symbols& symbols) const {
        Symbols left;
        for_each_run([&](Interval run) { left.push_back(run); });
        for (const Interval gap : symbols) {
            Symbols cut;
            for (const Interval run : left)
                for (const Interval part : {run & Interval{run.lo, gap.lo - 1}, run & Interval{gap.hi + 1, run.hi}})
                    if (!part.empty()) cut.push_back(part);
            left = std::move(cut);
        }
        return left;
    }

private:
    static Level width_of(Interval run) { return run.empty() ? 0 : static_cast<Level>(run.hi) - run.lo + 1; }
    bool is_range() const { return choices_.data() == &any_number; }

    template <class Visit>
    void for_each_run(Visit visit) const {
        for (const Interval choice : choices_)
            if (const Interval run = choice & range_; !run.empty()) visit(run);
    }

    std::span<const Interval> choices_;
    Interval range_;
    Level size_ = 0;
};

}  // namespace tilesmith::schema

#include "solver/infer/drafting.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "solver/base/range.hpp"
#include "solver/infer/bounds.hpp"
#include "solver/infer/domains.hpp"

namespace tilesmith::infer {

namespace {

class Drafter {
public:
    Drafter(const Layout& layout, const Census& census) : layout_(layout), census_(census) {}

    Draft draft() && {
        for (std::size_t part = first_part_; part < layout_.parts.size(); ++part) survey(part);
        name_sizes();
        for (std::size_t part = first_part_; part < layout_.parts.size(); ++part)
            for (const LineForm& form : layout_.parts[part].kinds) name_fields(form);
        for (std::size_t part = first_part_; part < layout_.parts.size(); ++part)
            (is_in_block(part) ? block_lines_ : draft_.lines).push_back(entry_for(layout_.parts[part]));
        if (layout_.has_boards())
            draft_.boards = {census_.turns.hi, layout_.block->count ? "" : until()};
        else if (layout_.block)
            add_block();
        return std::move(draft_);
    }

private:
    struct Slot {
        /// A board has one number in it, so that other lines can refer to it.
        bool is_single_number = false;
        bool is_array = false;
        bool is_packed = false;
        bool is_grid = false;
        std::optional<Bound> bound;
    };

    bool is_in_block(std::size_t part) const {
        return layout_.block && !layout_.has_boards() && part >= layout_.block->first_part;
    }
    std::string until() const { return layout_.block->closing_line.empty() ? "eof" : layout_.block->closing_line; }

    /// Rows that go on to the end of the file, and that no line counts.
    bool is_open_grid(std::size_t part) const {
        return is_in_block(part) && layout_.block->first_part + 1 == layout_.parts.size() && !layout_.block->count &&
               layout_.block->closing_line.empty() && !layout_.parts[part].count && census_.turns.lo > 0;
    }

    void survey(std::size_t place) {
        const Part& part = layout_.parts[place];
        for (const LineForm& form : part.kinds) {
            if (form.slots() == 0) continue;
            for (int slot = form.first_slot; slot < form.tail_slot(); ++slot)
                slots_[slot].is_single_number = !part.count && !is_in_block(place) && census_.slots[slot].are_numbers;
            const int last = form.first_slot + form.slots() - 1;
            Slot& slot = slots_[last];
            const bool is_rectangle = std::ranges::all_of(census_.boards, [&](const std::vector<Spread>& board) {
                return board[last].lengths.lo >= board[last].lengths.hi;
            });
            const bool has_rows = form.slots() == 1 && form.keyword.empty() && (part.count || is_open_grid(place));
            slot.is_packed = form.tail == LineForm::Tail::packed ||
                             (form.tail == LineForm::Tail::none && are_free_words(census_.slots[last]));
            slot.is_array = slot.is_packed || form.tail == LineForm::Tail::spaced;
            slot.is_grid = slot.is_array && has_rows && (form.size || is_rectangle);
            if (form.tail == LineForm::Tail::spaced && !form.size && !slot.is_grid &&
                (part.count || is_in_block(place)))
                throw InputError("nothing in the inputs was found to give the lengths of their lines");
            if (!slot.is_grid || has_grid_) continue;
            has_grid_ = true;
            sides_ = {side_slot(part.count), side_slot(form.size)};
        }
    }

    static int side_slot(const std::optional<Amount>& amount) {
        return !amount || amount->form == Amount::Form::constant ? -1
               : amount->form == Amount::Form::scaled            ? amount->first
                                                                 : amount->second;
    }

    bool is_size(int slot) const {
        const auto uses = [&](const std::optional<Amount>& amount) { return amount && amount->uses(slot); };
        return (layout_.block && uses(layout_.block->count)) ||
               std::ranges::any_of(layout_.parts, [&](const Part& part) {
                   return uses(part.count) || std::ranges::any_of(part.kinds, uses, &LineForm::size);
               });
    }

    /// The first of the letters that is free, or else the first with a number after it.
    std::string fresh_name(std::string_view letters) {
        for (int round = 1;; ++round)
            for (const char letter : round == 1 ? letters : letters.substr(0, 1))
                if (std::string name = letter + (round == 1 ? "" : std::to_string(round)); taken_.insert(name).second)
                    return name;
    }

    void name_sizes() {
        // With no grid to go by, most statements call the first values so.
        constexpr std::string_view usual = "nmkq";
        for (int slot = first_slot_; !has_grid_ && slot < std::min<int>(layout_.slots, first_slot_ + usual.size()) &&
                                     slots_[slot].is_single_number;
             ++slot)
            names_[slot] = fresh_name(usual);
        if (sides_[0] >= 0) names_[sides_[0]] = fresh_name("n");
        if (sides_[1] >= 0 && names_[sides_[1]].empty()) names_[sides_[1]] = fresh_name("m");
        for (int slot = first_slot_; slot < layout_.slots; ++slot)
            if (names_[slot].empty() && is_size(slot))
                names_[slot] = fresh_name(!slots_[slot].is_single_number ? "kl" : has_grid_ ? "qkp" : "nmqkp");
    }

    bool is_within_side(int slot, int side) const {
        const std::optional<Bound>& bound = slots_[slot].bound;
        return bound && bound->amount.form == Amount::Form::scaled && bound->amount.first == sides_.at(side) &&
               !is_size(slot);
    }

    void name_fields(const LineForm& form) {
        int next_side = 0;
        int plain_values = 0;
        for (int slot = form.first_slot; slot < form.tail_slot(); ++slot) plain_values += is_size(slot) ? 0 : 1;
        for (int slot = form.first_slot; slot < form.first_slot + form.slots(); ++slot) {
            std::vector<int> sizes;
            for (int earlier = first_slot_; earlier < slot; ++earlier)
                if (slots_[earlier].is_single_number) sizes.push_back(earlier);
            if (census_.slots[slot].are_numbers)
                slots_[slot].bound =
                    find_bound(census_, slot, sizes, sides_.at(next_side), plain_values > 1 && !is_size(slot));
            const Slot& each = slots_[slot];
            const int side = is_within_side(slot, next_side) ? next_side : 1 - next_side;
            const bool is_coordinate = !each.is_array && is_within_side(slot, side);
            if (is_coordinate) next_side = 1 - side;
            if (names_[slot].empty())
                names_[slot] = fresh_name(is_coordinate           ? side == 0 ? "r" : "c"
                                          : each.is_grid          ? "gh"
                                          : each.is_packed        ? "st"
                                          : each.is_array         ? "abde"
                                          : each.is_single_number ? "ktdbe"
                                                                  : "xyzuvwef");
            add_value(slot, is_coordinate);
        }
    }

    void add_range(const std::string& name, Interval seen) {
        draft_.values.push_back({.name = name, .range = seen, .remark = seen_remark(seen)});
    }

    static std::string seen_remark(Interval seen) {
        return seen.is_point() ? fmt::format("every test has {}", seen.lo)
                               : fmt::format("the tests have {} to {}", seen.lo, seen.hi);
    }

    void add_value(int slot, bool is_coordinate) {
        const SlotCensus& all = census_.slots[slot];
        Json choices = choices_of(all, slots_[slot].is_packed, slots_[slot].is_array);
        if (!choices.is_null() && !is_size(slot))
            return draft_.values.push_back(
                {.name = names_[slot], .choices = std::move(choices), .remark = "all that the tests have"});
        add_range(names_[slot], all.numbers);
        const std::optional<Bound>& bound = slots_[slot].bound;
        if (!bound) return;
        Draft::Value& value = draft_.values.back();
        value.bound = bound->amount.text(names_);
        value.equals_bound = bound->is_always_met;
        value.is_coordinate = is_coordinate;
        value.is_capped = !is_coordinate && all.numbers.hi < bound->widest - bound->widest / 10;
        value.remark += fmt::format(", and {} {}", value.equals_bound ? "always" : "at most", value.bound);
        if (is_coordinate) value.range.lo = std::min<Number>(value.range.lo, bound->amount.offset + 1);
        if (is_coordinate && value.range.lo == 0) draft_.base = 0;
    }

    /// A constant, or a name that stands on no line.
    std::string measured_size(Interval seen, std::string_view letters) {
        if (seen.is_point() && census_.boards.size() > 1) return std::to_string(seen.lo);
        add_range(fresh_name(letters), seen);
        return draft_.values.back().name;
    }

    std::string array_text(const LineForm& form, int slot, const std::optional<Amount>& count) {
        std::string text = names_[slot];
        if (slots_[slot].is_grid)
            text += fmt::format("[{}]", count ? count->text(names_) : measured_size(census_.turns, "nh"));
        return fmt::format("{}[{}]", text,
                           form.size ? form.size->text(names_)
                                     : measured_size(census_.slots[slot].lengths, slots_[slot].is_grid ? "mw" : "nl"));
    }

    std::string entry_for(const Part& part) {
        std::vector<std::string> kinds;
        for (const LineForm& form : part.kinds) {
            std::vector<std::string> fields;
            if (!form.keyword.empty())
                fields.push_back(parse_canonical(form.keyword) ? form.keyword : '\'' + form.keyword + '\'');
            for (int slot = form.first_slot; slot < form.first_slot + form.slots(); ++slot) {
                fields.push_back(slots_[slot].is_array ? array_text(form, slot, part.count) : names_[slot]);
                if (slots_[slot].is_grid) return fields.back();
            }
            kinds.push_back(fmt::to_string(fmt::join(fields, " ")));
        }
        return fmt::format("{}{}", part.count ? part.count->text(names_) + ": " : "", fmt::join(kinds, " | "));
    }

    void add_block() {
        if (is_open_grid(layout_.parts.size() - 1) && slots_.back().is_grid)
            return draft_.lines.push_back(block_lines_.front());
        const std::optional<Amount>& count = layout_.block->count;
        Json block{{"repeat", count ? count->text(names_) : fmt::format("{}..{}", census_.turns.lo, census_.turns.hi)}};
        if (!count) block["until"] = until();
        block["lines"] = block_lines_;
        draft_.lines.push_back(std::move(block));
    }

    const Layout& layout_;
    const Census& census_;
    /// The number of boards is no part of a board.
    std::size_t first_part_ = layout_.has_boards() ? layout_.block->first_part : 0;
    int first_slot_ = layout_.parts[first_part_].kinds.front().first_slot;
    std::vector<Slot> slots_ = std::vector<Slot>(layout_.slots);
    std::vector<std::string> names_ = std::vector<std::string>(layout_.slots);
    std::set<std::string> taken_;
    bool has_grid_ = false;
    /// The slots that give the rows and the columns of the first grid, or -1.
    std::array<int, 2> sides_{-1, -1};
    Json block_lines_ = Json::array();
    Draft draft_;
};

}  // namespace

Draft draft_of(const Layout& layout, const Census& census) {
    return Drafter(layout, census).draft();
}

}  // namespace tilesmith::infer

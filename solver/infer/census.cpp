#include "solver/infer/census.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <unordered_set>
#include <utility>

#include "solver/base/range.hpp"
#include "solver/infer/walker.hpp"

namespace tilesmith::infer {

namespace {

void widen(Interval& range, Number number) {
    range = schema::hull(range, {number, number});
}

class CensusTaker {
public:
    explicit CensusTaker(const Layout& layout) : layout_(layout) {}

    void add_file(std::string_view input) {
        Number turns = 0;
        const Visitor visitor{[&](int slot, std::string_view word) {
                                  add_word(slot, word);
                                  add_length(slot, std::ssize(word));
                              },
                              [&](const LineForm& form, std::string_view array) { add_array(form, array); },
                              [&] {
                                  ++turns;
                                  if (layout_.has_boards()) end_board();
                              }};
        Walker(text_lines(input)).take_file(layout_, &visitor);
        widen(census_.turns, turns);
        if (!layout_.has_boards()) end_board();
    }

    Census finish() && {
        for (std::size_t slot = 0; slot < counts_.size(); ++slot)
            for (std::size_t code = 0; code < counts_[slot].size(); ++code)
                if (counts_[slot][code] > 0)
                    census_.slots[slot].characters[static_cast<char>(code)] = counts_[slot][code];
        return std::move(census_);
    }

private:
    void add_characters(int slot, std::string_view text) {
        for (const unsigned char each : text) ++counts_[slot][each];
    }

    void add_length(int slot, Number length) {
        widen(census_.slots[slot].lengths, length);
        widen(board_[slot].lengths, length);
    }

    void add_word(int slot, std::string_view word) {
        SlotCensus& all = census_.slots[slot];
        ++all.items;
        add_characters(slot, word);
        if (all.words.size() <= most_words && words_[slot].insert(word).second) all.words.emplace(word);
        all.are_characters = all.are_characters && word.size() == 1;
        const std::optional<Number> number = all.are_numbers ? parse_canonical(word) : std::nullopt;
        all.are_numbers = number.has_value();
        if (!number) return;
        widen(all.numbers, *number);
        widen(board_[slot].numbers, *number);
    }

    void add_array(const LineForm& form, std::string_view array) {
        const int slot = form.tail_slot();
        if (form.tail == LineForm::Tail::packed) {
            census_.slots[slot].items += std::ssize(array);
            census_.slots[slot].are_numbers = false;
            add_characters(slot, array);
            return add_length(slot, std::ssize(array));
        }
        Number length = 0;
        for (std::string_view word; !(word = take_token(array)).empty(); ++length) add_word(slot, word);
        add_length(slot, length);
    }

    void end_board() { census_.boards.push_back(std::exchange(board_, std::vector<Spread>(layout_.slots))); }

    const Layout& layout_;
    Census census_{std::vector<SlotCensus>(layout_.slots)};
    std::vector<Spread> board_ = std::vector<Spread>(layout_.slots);
    /// By slot. Every word is looked up, which takes too long in the census's ordered set.
    std::vector<std::unordered_set<std::string_view>> words_{static_cast<std::size_t>(layout_.slots)};
    /// By slot and character. A map would be too slow for every byte.
    std::vector<std::array<std::int64_t, 256>> counts_{static_cast<std::size_t>(layout_.slots)};
};

}  // namespace

Census take_census(const Layout& layout, std::span<const std::string_view> inputs, const StopToken& stop) {
    CensusTaker taker(layout);
    for (const std::string_view input : inputs) {
        stop.throw_if_requested();
        taker.add_file(input);
    }
    return std::move(taker).finish();
}

}  // namespace tilesmith::infer

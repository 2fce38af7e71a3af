#include "solver/infer/domains.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <tuple>

#include <nlohmann/json.hpp>

#include "solver/base/error.hpp"
#include "solver/base/range.hpp"
#include "solver/base/text.hpp"
#include "solver/model/assets/same_answer.hpp"

namespace tilesmith::infer {

namespace {

bool has_fractions(const SlotCensus& slot) {
    const auto is_decimal = [](const std::string& word) {
        long double number = 0;
        return read_decimal(word, number);
    };
    return (slot.characters.contains('.') || slot.characters.contains('-')) && !slot.are_characters &&
           std::ranges::all_of(slot.words, is_decimal);
}

/// Such as the four directions, or the powers of two. They come up again and again.
bool are_few_choices(const SlotCensus& slot, std::int64_t times_each) {
    constexpr std::size_t most_choices = 12;
    return slot.words.size() <= most_choices && slot.items >= times_each * std::ssize(slot.words);
}

}  // namespace

bool are_free_words(const SlotCensus& slot) {
    return !slot.are_numbers && !slot.are_characters && !has_fractions(slot) && !are_few_choices(slot, 5);
}

std::string characters_text(const std::map<char, std::int64_t>& counts) {
    std::string order;
    for (const auto& [character, count] : counts) order += character;
    // More than a map has kinds of ground: these are letters or digits, whose order is their own.
    constexpr std::size_t most_ordered = 8;
    if (order.size() <= most_ordered)
        std::ranges::stable_sort(order, std::greater{}, [&](char each) {
            return std::tuple(each == '.', each == '#', each == '0', counts.at(each));
        });
    const bool has_dash = std::erase(order, '-') > 0;
    std::string text;
    for (std::size_t first = 0, last = 0; first < order.size(); first = ++last) {
        while (last + 1 < order.size() && order[last + 1] == order[last] + 1 && std::isalnum(order[last + 1]) != 0)
            ++last;
        text += last - first > 2 ? std::string{order[first], '-', order[last]} : order.substr(first, last - first + 1);
    }
    return has_dash ? text + '-' : text;
}

Json choices_of(const SlotCensus& slot, bool is_packed, bool is_array) {
    if (slot.items == 0) throw InputError("a list or an array is empty in every input");
    for (const auto& [character, count] : slot.characters)
        if (character < ' ' || character > '~') throw InputError("an input has characters that are not visible ASCII");
    if (slot.are_numbers) {
        const auto kinds = static_cast<double>(slot.words.size());
        const bool has_gaps = static_cast<double>(slot.numbers.hi) - static_cast<double>(slot.numbers.lo) >= 2 * kinds;
        Json numbers;
        if (!has_gaps || !are_few_choices(slot, 100)) return numbers;
        for (const std::string& word : slot.words) numbers.push_back(*parse_canonical(word));
        std::sort(numbers.begin(), numbers.end());
        return numbers;
    }
    if (is_packed || (slot.are_characters && !is_array)) return {{"chars", characters_text(slot.characters)}};
    if (slot.are_characters) return {{"chars", characters_text(slot.characters)}, {"separator", " "}};
    constexpr std::size_t longest_word = 100;
    if (slot.words.size() > most_words ||
        std::ranges::any_of(slot.words, [](const std::string& word) { return word.size() > longest_word; }))
        throw InputError("the inputs have {}, such as '{}', which a description cannot state",
                         has_fractions(slot) ? "fractions" : "free words within a line", excerpt(*slot.words.rbegin()));
    return slot.words;
}

}  // namespace tilesmith::infer

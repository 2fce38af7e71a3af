#include "tools/import/boards/unused_text.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "solver/base/text.hpp"
#include "tools/import/boards/words.hpp"

namespace tilesmith::input {
namespace {

bool is_part_of_word(char character) {
    return is_digit(character) || is_letter(character) || is_one_of(character, "_-.*");
}

/// Whether a number after this text only numbers a case: "Example #", "예제 입력".
bool ends_as_case_label(std::string_view text) {
    static constexpr std::array<std::string_view, 12> labels{"case", "example", "input", "level", "puzzle", "sample",
                                                             "test", "문제",    "예제",  "입력",  "케이스", "테스트"};
    constexpr std::size_t longest_label = 16;
    const std::string_view before = text.substr(0, text.find_last_not_of(" #") + 1);
    const std::string end = lower_case(before.substr(before.size() - std::min(before.size(), longest_label)));
    return std::ranges::any_of(labels, [&](std::string_view label) { return end.ends_with(label); });
}

/// Prose is in lower case too, so such words count as rows only if the text has nothing else, and all have one length.
bool is_only_rows(std::string_view text, const CellReader& cell_reader) {
    const auto words = words_of(text, " \t,;|\"'`/#[]");
    const auto is_like_first = [&](std::string_view word) {
        return word.size() == words.front().size() && word.size() > 1 && cell_reader.are_cells(word) &&
               !is_capitalised(word) && !is_heading(word);
    };
    return !words.empty() && std::ranges::all_of(words, is_like_first);
}

}  // namespace

std::string possible_data_in(std::string_view text, const CellReader& cell_reader) {
    if (is_only_rows(text, cell_reader)) return std::string(stripped(text, " \t#/"));
    std::string found;
    for (std::size_t start = 0, stop = 0; start < text.size(); start = stop + 1) {
        stop = std::find_if_not(text.begin() + start, text.end(), is_part_of_word) - text.begin();
        const std::string_view word = stripped(text.substr(start, stop - start), "_-.*");
        if (word.empty()) continue;
        // "A" and "I" begin sentences.
        const bool is_article = word.size() == 1 && text.substr(stop).starts_with(' ') && stop + 1 < text.size() &&
                                is_lower(text[stop + 1]);
        const bool could_be_data = is_number(word) ? !ends_as_case_label(text.substr(0, start))
                                                   : cell_reader.are_cells(word) && !is_article &&
                                                         std::ranges::none_of(word, is_lower) && !field_named(word);
        if (could_be_data) found.append(found.empty() ? "" : " ").append(word);
    }
    return found;
}

bool is_label_field(std::string_view name) {
    static const std::set<std::string> labels{"#",    "case", "game",  "id",    "index",
                                              "name", "no",   "rules", "title", "번호"};
    return labels.contains(lower_case(name));
}

bool could_be_field(std::string_view name, std::string_view value, bool lacks_answer, const Problem& problem) {
    if (field_named(name)) return !stripped(value, separators).empty();
    if (is_label_field(name)) return false;
    const CellReader cell_reader(problem);
    const std::string data = possible_data_in(value, cell_reader);
    const auto words = words_of(data);
    const auto is_answer = [&](std::string_view word) { return resembles_answer(word, problem); };
    const auto are_rows = [](std::string_view a, std::string_view b) {
        return a.size() == b.size() && a.size() > 1 && !is_number(a) && !is_number(b);
    };
    return (lacks_answer && (is_answer(value) || std::ranges::any_of(words, is_answer))) ||
           std::ranges::adjacent_find(words, are_rows) != words.end();
}

}  // namespace tilesmith::input

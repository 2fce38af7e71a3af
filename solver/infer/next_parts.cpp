#include "solver/infer/next_parts.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "solver/base/range.hpp"
#include "solver/base/text.hpp"

namespace tilesmith::infer {

namespace {

constexpr int cost_of_part = 2;
constexpr int cost_of_single = 3;
constexpr int cost_of_array = 1;
constexpr int cost_of_open_array = 16;
constexpr int cost_of_kinds = 4;
/// A list of words whose lengths nothing explains. With numbers among them, it is even less likely to be meant.
constexpr int cost_of_words = 4;
/// A row of "1 2 3" is also five characters, but seldom meant so.
constexpr int cost_of_spaces_as_cells = 8;
/// A line of up to six numbers is more likely that many values than an array, unless it is a row of a grid.
constexpr int cost_of_fixed_array = 6 * cost_of_single;

constexpr int most_singles = 12;
constexpr int most_singles_before_array = 4;
constexpr std::size_t most_kinds = 8;

int cost_of(const LineForm& form) {
    const int singles = cost_of_single * form.singles;
    if (form.tail == LineForm::Tail::none) return singles;
    return singles + (form.size ? cost_of_array + infer::cost_of(*form.size) : cost_of_open_array);
}

/// Every form that the walker's next line has.
void add_forms(const Walker& walker, const std::vector<Amount>& amounts, int first_slot, bool is_loose,
               std::vector<LineForm>& forms) {
    const int words = walker.peek().words;
    const auto offer = [&](int singles, LineForm::Tail tail, std::optional<Amount> size) {
        const LineForm form{"", singles, tail, size, first_slot};
        if (std::ranges::count(forms, form) == 0 && Walker(walker).take_line(form)) forms.push_back(form);
    };
    using enum LineForm::Tail;
    if (words <= most_singles) offer(words, none, {});
    if (words > 2) offer(0, spaced, Amount{.offset = words});
    for (int singles = 0; singles <= std::min(words, most_singles_before_array); ++singles) {
        std::vector<Amount> sizes = amounts;
        for (int own = 0; own < singles; ++own) sizes.push_back({Amount::Form::scaled, 0, first_slot + own});
        if (singles > 0) sizes.push_back({Amount::Form::scaled, 0, first_slot + singles - 1, 0, 2});
        for (const Amount& size : sizes) {
            const std::optional<Number> known = walker.value_of(size);
            if (!known || *known == words - singles) offer(singles, spaced, size);
            if (singles == 0 || singles == words - 1) offer(singles, packed, size);
        }
        if (is_loose && singles == 0) offer(singles, spaced, {});
    }
}

std::string_view last_word(const TextLine& line) {
    const std::string_view text = trimmed(line.text);
    return text.substr(text.find_last_of(" \t") + 1);
}

/// The lines in a row that have one form.
struct Run {
    Number lines = 0;
    /// The first of them that ends in a number, and the first that ends in a longer word.
    Number first_number = INT64_MAX;
    Number first_word = INT64_MAX;
};

Run run_of(Walker walker, const LineForm& form) {
    Run run;
    for (const auto most = static_cast<Number>(walker.lines_left()) + 1; run.lines < most; ++run.lines) {
        const std::string_view last = last_word(walker.peek());
        if (!walker.take_line(form)) break;

        Number& first = parse_canonical(last) ? run.first_number : run.first_word;
        if (form.tail == LineForm::Tail::none && (last.size() > 1 || &first == &run.first_number))
            first = std::min(first, run.lines);
    }
    return run;
}

int cost_of_list_with(bool has_words, bool has_numbers) {
    return !has_words ? 0 : has_numbers ? 3 * cost_of_words : cost_of_words;
}

/// For a list whose lines differ in length, and say by their first word which length they have.
std::optional<CostedPart> list_of_kinds(std::span<const Walker> files, const Amount& count, int first_slot) {
    std::map<std::string_view, int> words;
    for (const Walker& file : files) {
        const std::optional<Number> lines = file.value_of(count);
        if (!lines || *lines > static_cast<Number>(file.lines_left())) return std::nullopt;
        for (Number ahead = 0; ahead < *lines; ++ahead) {
            const TextLine line = file.peek(ahead);
            if (words.emplace(first_word(line), line.words).first->second != line.words || words.size() > most_kinds ||
                line.words == 0 || line.words > most_singles)
                return std::nullopt;
        }
    }
    CostedPart list{{{}, count}, cost_of_part + cost_of_kinds + infer::cost_of(count)};
    std::set<int> lengths;
    for (const auto& [keyword, length] : words) {
        if (keyword.find('\'') != std::string_view::npos) return std::nullopt;
        list.part.kinds.push_back({.keyword = std::string(keyword), .singles = length - 1, .first_slot = first_slot});
        list.cost += cost_of_single * length;
        first_slot += length - 1;
        lengths.insert(length);
    }
    return lengths.size() > 1 ? std::optional(list) : std::nullopt;
}

void add_parts_of(const LineForm& form, std::span<const Walker> files, std::vector<Amount> counts,
                  std::vector<CostedPart>& parts) {
    std::vector<Run> runs;
    for (const Walker& file : files) runs.push_back(run_of(file, form));
    const Number shortest = std::ranges::min(runs, {}, &Run::lines).lines;
    const auto has_spaces = [&](const Walker& file) { return file.peek().words > form.singles + 1; };
    const bool is_fixed = form.size && form.size->form == Amount::Form::constant;
    const int cost =
        cost_of_part + cost_of(form) +
        (form.tail == LineForm::Tail::packed && std::ranges::any_of(files, has_spaces) ? cost_of_spaces_as_cells : 0);
    // An array of one number, or of a digit or two, explains nothing.
    const auto has_long_end = [](const Walker& file) {
        return last_word(file.peek()).size() > 2 || !parse_canonical(last_word(file.peek()));
    };
    const bool is_single = form.tail != LineForm::Tail::none && std::ranges::none_of(files, has_spaces) &&
                           (form.tail == LineForm::Tail::spaced || std::ranges::none_of(files, has_long_end));
    if (shortest > 0)
        parts.push_back({{{form}}, cost + (is_fixed ? cost_of_fixed_array : is_single ? cost_of_single : 0)});
    if (form.slots() == 0) return;

    if (shortest > 2 && shortest == std::ranges::max(runs, {}, &Run::lines).lines)
        counts.push_back({.offset = shortest});
    for (const Amount& count : counts) {
        bool fits = true;
        Number most = 0;
        bool has_numbers = false;
        bool has_words = false;
        for (std::size_t index = 0; fits && index < files.size(); ++index) {
            const std::optional<Number> lines = files[index].value_of(count);
            fits = lines && *lines <= runs[index].lines;
            most = std::max(most, lines.value_or(0));
            has_numbers = has_numbers || runs[index].first_number < lines;
            has_words = has_words || runs[index].first_word < lines;
        }
        const bool is_grid = count.form == Amount::Form::constant;
        const int unexplained =
            (is_fixed && !is_grid ? cost_of_fixed_array : 0) + cost_of_list_with(has_words, has_numbers);
        if (fits && most > 0) parts.push_back({{{form}, count}, cost + infer::cost_of(count) + unexplained});
    }
}

}  // namespace

std::vector<Amount> amounts_over(const Layout& layout) {
    using enum Amount::Form;
    std::vector<int> slots;
    for (const Part& part : layout.parts)
        for (int single = 0; !part.count && single < part.kinds.front().singles; ++single)
            slots.push_back(part.kinds.front().first_slot + single);
    std::vector<Amount> amounts;
    for (const int slot : slots) {
        for (const Number factor : {1, 2})
            for (const Number offset : {0, -1, 1}) amounts.push_back({scaled, offset, slot, 0, factor});
        amounts.insert(amounts.end(), {{scaled, 2, slot}, {scaled, 0, slot, 0, 3}});
        for (const int other : slots) {
            if (other < slot) amounts.push_back({sum, 0, other, slot});
            if (other <= slot) amounts.push_back({product, 0, other, slot});
        }
    }
    return amounts;
}

int cost_of(const Amount& amount) {
    using enum Amount::Form;
    // Two lists are better than one of both lengths, since their values may have other ranges.
    constexpr int cost_of_sum = 12;
    if (amount.form == scaled) return 1 + (amount.offset == 0 ? 0 : 1) + (amount.factor == 1 ? 0 : cost_of_sum / 2);
    return amount.form == sum ? cost_of_sum : 5;
}

int cost_of_repeating(const LineForm& form, std::span<const Walker> files) {
    bool has_numbers = false;
    bool has_words = false;
    for (const Walker& file : files) {
        const Run run = run_of(file, form);
        has_numbers = has_numbers || run.first_number < run.lines;
        has_words = has_words || run.first_word < run.lines;
    }
    return cost_of_list_with(has_words, has_numbers);
}

std::vector<CostedPart> next_parts(const Layout& layout, std::span<const Walker> files, bool is_loose) {
    const std::vector<Amount> amounts = amounts_over(layout);
    std::vector<LineForm> forms;
    for (const Walker& file : files)
        if (file.lines_left() > 0) add_forms(file, amounts, layout.slots, is_loose, forms);
    std::vector<CostedPart> parts;
    for (const LineForm& form : forms) add_parts_of(form, files, amounts, parts);
    for (const Amount& count : amounts)
        if (cost_of(count) <= 2)
            if (auto list = list_of_kinds(files, count, layout.slots)) parts.push_back(std::move(*list));
    return parts;
}

}  // namespace tilesmith::infer

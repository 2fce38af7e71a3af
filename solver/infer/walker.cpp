#include "solver/infer/walker.hpp"

#include "solver/base/range.hpp"
#include "solver/base/text.hpp"

namespace tilesmith::infer {

std::vector<TextLine> text_lines(std::string_view text) {
    std::vector<TextLine> lines;
    while (!text.empty()) {
        TextLine& line = lines.emplace_back(TextLine{take_until(text, '\n')});
        if (line.text.ends_with('\r')) line.text.remove_suffix(1);
        for (std::string_view rest = line.text; !take_token(rest).empty();) ++line.words;
    }
    while (!lines.empty() && lines.back().words == 0) lines.pop_back();
    return lines;
}

std::optional<Number> Walker::value_of(const Amount& amount) const {
    return amount.evaluate([&](int slot) { return slot < std::ssize(values_) ? values_[slot] : std::nullopt; });
}

bool Walker::take_line(const LineForm& form, const Visitor* visitor) {
    const TextLine line = peek();
    const int further = line.words - form.singles - (form.keyword.empty() ? 0 : 1);
    std::string_view rest = line.text;
    if (further < 0 || (!form.keyword.empty() && take_token(rest) != form.keyword)) return false;
    if (form.tail == LineForm::Tail::none && further > 0) return false;
    ++place_;
    values_.resize(std::max<std::size_t>(values_.size(), form.tail_slot()));
    for (int slot = form.first_slot; slot < form.tail_slot(); ++slot) {
        const std::string_view word = take_token(rest);
        values_[slot] = parse_canonical(word);
        if (visitor) visitor->single(slot, word);
    }
    if (form.tail == LineForm::Tail::none) return true;

    const std::optional<Number> size = form.size ? value_of(*form.size) : further;
    // Spaces may be cells of a row that has a line to itself.
    const bool is_whole_line =
        form.tail == LineForm::Tail::packed && rest.size() == line.text.size() && size == std::ssize(rest);
    if (!is_whole_line) rest = trimmed(rest);
    if (visitor) visitor->tail(form, rest);
    return form.tail == LineForm::Tail::spaced ? size == further
                                               : is_whole_line || (further <= 1 && size == std::ssize(rest));
}

bool Walker::take_part(const Part& part, const Visitor* visitor) {
    const std::optional<Number> count = part.count ? value_of(*part.count) : 1;
    // The last line may be an empty array.
    if (!count || *count > static_cast<Number>(lines_left()) + 1) return false;
    for (Number turn = 0; turn < *count; ++turn) {
        const auto kind = part.kinds.size() == 1
                              ? part.kinds.begin()
                              : std::ranges::find(part.kinds, first_word(peek()), &LineForm::keyword);
        if (kind == part.kinds.end() || !take_line(*kind, visitor)) return false;
    }
    return true;
}

bool Walker::take_parts(std::span<const Part> parts, const Visitor* visitor) {
    return std::ranges::all_of(parts, [&](const Part& part) { return take_part(part, visitor); });
}

bool Walker::take_block(const Layout& layout, const Visitor* visitor) {
    const std::optional<Amount>& stated = layout.block->count;
    const std::string& closing_line = layout.block->closing_line;
    const std::optional<Number> count = stated ? value_of(*stated) : std::nullopt;
    if (stated && !count) return false;
    const auto goes_on = [&](Number turn) {
        if (count) return turn < *count;
        return closing_line.empty() ? lines_left() > 0 : !have_same_tokens(peek().text, closing_line);
    };
    for (Number turn = 0; goes_on(turn); ++turn) {
        const std::size_t before = place_;
        if (lines_left() == 0 || !take_parts(std::span(layout.parts).subspan(layout.block->first_part), visitor) ||
            place_ == before)
            return false;
        if (visitor) visitor->end_of_turn();
    }
    if (!closing_line.empty()) ++place_;
    return true;
}

bool Walker::take_file(const Layout& layout, const Visitor* visitor) {
    return take_parts(std::span(layout.parts).first(layout.block ? layout.block->first_part : layout.parts.size()),
                      visitor) &&
           (!layout.block || take_block(layout, visitor)) && lines_left() == 0;
}

}  // namespace tilesmith::infer

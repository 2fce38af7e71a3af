#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "solver/base/tokens.hpp"
#include "solver/infer/layout.hpp"

namespace tilesmith::infer {

struct TextLine {
    std::string_view text;  ///< Without its line end.
    int words = 0;
};

/// Without the blank lines at the end.
std::vector<TextLine> text_lines(std::string_view text);

/// Told what a Walker passes.
struct Visitor {
    std::function<void(int slot, std::string_view word)> single;
    std::function<void(const LineForm& form, std::string_view array)> tail;
    std::function<void()> end_of_turn;
};

/// Goes through a file by a layout. After a step that fails, its place is not defined.
class Walker {
public:
    /// The lines must outlive it.
    explicit Walker(std::span<const TextLine> lines) : lines_(lines) {}

    /// A blank line once the file has ended.
    TextLine peek(std::size_t ahead = 0) const {
        return place_ + ahead < lines_.size() ? lines_[place_ + ahead] : TextLine{};
    }
    std::size_t place() const { return place_; }
    std::size_t lines_left() const { return lines_.size() - std::min(place_, lines_.size()); }
    std::optional<Number> value_of(const Amount& amount) const;

    bool take_line(const LineForm& form, const Visitor* visitor = nullptr);
    bool take_part(const Part& part, const Visitor* visitor = nullptr);
    /// Whether the layout reads the whole file.
    bool take_file(const Layout& layout, const Visitor* visitor = nullptr);

private:
    bool take_parts(std::span<const Part> parts, const Visitor* visitor);
    bool take_block(const Layout& layout, const Visitor* visitor);

    std::span<const TextLine> lines_;
    std::size_t place_ = 0;
    std::vector<std::optional<Number>> values_;
};

inline std::string_view first_word(const TextLine& line) {
    std::string_view text = line.text;
    return take_token(text);
}

}  // namespace tilesmith::infer

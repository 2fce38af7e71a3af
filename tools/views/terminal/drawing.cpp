#include "tools/views/terminal/drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "solver/base/text.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/play.hpp"
#include "tools/views/input_parts.hpp"
#include "tools/views/palette.hpp"
#include "tools/views/picture.hpp"
#include "tools/views/replay.hpp"

namespace tilesmith {
namespace {

constexpr int drawing_width = 100;
constexpr int frame_gap = 3;

/// The nearest colour in the 6×6×6 cube that terminals with 256 colours have.
int terminal_colour(std::uint32_t rgb) {
    // A channel's six levels stand for 0, 95, 135, 175, 215 and 255, and the cube follows the 16 named colours.
    const auto level = [&](int shift) { return std::max((static_cast<int>(rgb >> shift & 0xFF) - 35) / 40, 0); };
    return 16 + 36 * level(16) + 6 * level(8) + level(0);
}

/// Draws one frame, with `margin` cells around the board. A cell takes two columns if the width allows it.
class FrameDrawer {
public:
    FrameDrawer(const Frame& frame, const Legend& legend, int margin, bool colour)
        : frame_(frame), legend_(legend), margin_(margin), colour_(colour) {
        marked_.insert(frame.marked.begin(), frame.marked.end());
        for (const Path& path : frame.paths) {
            const std::vector<Cell> cells = cells_along(path);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                link(cells[index - 1], cells[index]);
                link(cells[index], cells[index - 1]);
            }
        }
    }

    int width() const { return spaced() ? (legend_.label_width() + 1) * cols() + 1 : cols(); }

    /// `row` is from -margin. The line is width() columns wide.
    std::string line(int row) const {
        std::string text;
        const int end = frame_.board.cols() + margin_;
        for (int col = -margin_; col < end; ++col) {
            const Cell cell{row, col};
            if (spaced()) text += gap_before(cell);
            text += glyph(cell);
        }
        return spaced() ? text + gap_before({row, end}) : text;
    }

private:
    static constexpr int rightwards = 1 << 1;  ///< Its bit in links_; see glyph().

    int cols() const { return frame_.board.cols() + 2 * margin_; }
    bool spaced() const { return frame_.board.has_numbers() || 2 * cols() < drawing_width; }

    void link(Cell from, Cell to) {
        for (std::size_t side = 0; side < directions.size(); ++side)
            if (from + directions[side] == to) links_[from] |= 1 << side;
    }

    int links_at(Cell cell) const {
        const auto found = links_.find(cell);
        return found == links_.end() ? 0 : found->second;
    }

    std::string gap_before(Cell cell) const {
        const Cell before = cell + Cell{0, -1};
        const bool opens = marked_.contains(cell);
        const bool closes = marked_.contains(before);
        if (opens && !closes) return frame_.stuck ? "(" : "[";
        if (closes && !opens) return frame_.stuck ? ")" : "]";
        return (links_at(before) & rightwards) != 0 ? "─" : " ";
    }

    std::string glyph(Cell cell) const {
        // By the sides that a path leaves through: 1 up, 2 right, 4 down, 8 left.
        static constexpr std::array<std::string_view, 16> strokes{" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                                  "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
        const bool inside = frame_.board.contains(cell);
        if (!inside || (legend_.is_vacant(frame_.board.symbol(cell)) && links_at(cell) != 0))
            return std::string(strokes[links_at(cell)]);
        const Symbol content = frame_.board.symbol(cell);
        const bool marked = marked_.contains(cell);
        std::string text = legend_.label(content);
        if (legend_.label_width() > 1) text.insert(0, legend_.label_width() - display_width(text), ' ');
        if (!colour_) return marked && !spaced() ? lower_case(text) : text;
        if (!legend_.is_tile(content)) return legend_.is_vacant(content) ? fmt::format("\x1b[2m{}\x1b[0m", text) : text;
        // Dark on light, which reads on a terminal of any background; a mark swaps the two.
        return fmt::format("\x1b[{}38;5;16;48;5;{}m{}\x1b[0m", marked ? "1;7;" : "",
                           terminal_colour(legend_.colour(content)), text);
    }

    const Frame& frame_;
    const Legend& legend_;
    int margin_;
    bool colour_;
    std::set<Cell> marked_;
    std::map<Cell, int> links_;
};

std::string join_lines(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text.append(line, 0, line.find_last_not_of(' ') + 1).push_back('\n');
    return text;
}

/// The frames side by side under their captions, in as many rows as the width needs.
std::string draw_frames(const std::vector<Frame>& frames, const Legend& legend, bool colour) {
    const int margin = margin_for(frames);
    const int rows = frames.front().board.rows();
    const std::vector<std::string> blank(rows + 2 * margin + 1);
    std::string text;
    std::vector<std::string> lines = blank;
    int used = 0;
    for (const Frame& frame : frames) {
        const FrameDrawer drawer(frame, legend, margin, colour);
        const int width = std::max(drawer.width(), static_cast<int>(frame.caption.size()) + 1);
        if (used > 0 && used + width > drawing_width) {
            text += '\n' + join_lines(std::exchange(lines, blank));
            used = 0;
        }
        used += width + frame_gap;
        lines.front() += fmt::format(" {:<{}}", frame.caption, width + frame_gap - 1);
        for (int row = -margin; row < rows + margin; ++row)
            lines[row + margin + 1] += drawer.line(row) + std::string(width + frame_gap - drawer.width(), ' ');
    }
    return text + '\n' + join_lines(lines);
}

/// "A (1,1) → (1,3) → (2,3)" for a step with paths, and "6 tiles removed (A C), 3 moved" for any other.
std::string describe_step(const Board& before, const Step& step, const Legend& legend) {
    std::vector<std::string> parts;
    for (const Path& path : step.paths) {
        std::vector<std::string> corners;
        for (const Cell corner : path) corners.push_back(to_string(corner));
        parts.push_back(fmt::format("{} {}", legend.label(before.symbol(path.front())), fmt::join(corners, " → ")));
    }
    if (parts.empty()) {
        std::set<std::string> kinds;
        for (const Cell cell : step.removed) kinds.insert(legend.label(before.symbol(cell)));
        parts.push_back(
            fmt::format("{} removed ({})", counted(std::ssize(step.removed), "tile"), fmt::join(kinds, " ")));
    }
    if (!step.moves.empty()) parts.push_back(fmt::format("{} moved", step.moves.size()));
    return fmt::to_string(fmt::join(parts, ", "));
}

std::string count_unlisted(std::int64_t count, std::string_view noun) {
    return count == 0 ? "" : fmt::format("… and {}\n", counted(count, fmt::format("more {}", noun)));
}

std::string list_steps(const Record& record, const Play& play, int most) {
    const std::string_view name = record.problem->step_name;
    if (play.steps.empty()) return "nothing can be removed\n";
    const int listed = std::min(most, static_cast<int>(play.steps.size()));
    std::string text;
    const Legend legend(record);
    Board board = record.board;
    for (int index = 0; index < listed; ++index) {
        text += fmt::format("{} {}: {}\n", name, index + 1, describe_step(board, play.steps[index], legend));
        play.steps[index].apply_to(board, record.problem->input.alphabet.vacancy());
    }
    return text + count_unlisted(std::ssize(play.steps) - listed, name);
}

/// "7 cells changed, 4 tiles fewer"
std::string describe_change(const Board& before, const Board& after, const Legend& legend) {
    int changed = 0;
    int lost = 0;
    for (int index = 0; index < before.area(); ++index) {
        if (before.symbol(index) == after.symbol(index)) continue;
        ++changed;
        lost += (legend.is_tile(before.symbol(index)) ? 1 : 0) - (legend.is_tile(after.symbol(index)) ? 1 : 0);
    }
    const std::string text = counted(changed, "cell") + " changed";
    return lost == 0 ? text
                     : fmt::format("{}, {} {}", text, counted(std::abs(lost), "tile"), lost > 0 ? "fewer" : "more");
}

std::string list_frames(const Record& record, const Play& play, const Legend& legend, int most) {
    if (play.frames.empty()) return "the reference reports no frames\n";
    const std::span<const Board> states = frames_after_start(record, play);
    const int listed = std::min(most, static_cast<int>(states.size()));
    std::string text;
    for (int index = 0; index < listed; ++index)
        text += fmt::format("frame {}: {}\n", index + 1,
                            describe_change(index == 0 ? record.board : states[index - 1], states[index], legend));
    return text + count_unlisted(std::ssize(states) - listed, "frame");
}

bool too_large_to_draw(const Board& board) {
    return std::max(board.rows(), board.cols()) > max_drawn_side;
}

std::string draw_as_picture(const InputPart& grid) {
    constexpr std::array<std::string_view, 5> dark_to_light{"█", "▓", "▒", "░", "·"};
    // A character is about twice as tall as it is wide.
    const Picture picture = picture_of(grid.board, grid.alphabet, {drawing_width / 4, drawing_width / 2});
    std::string text =
        fmt::format("({}×{} as a picture; darker is more, or more walls)\n", grid.board.rows(), grid.board.cols());
    for (int index = 0; index < picture.size.area(); ++index) {
        const auto [red, green, blue] = picture.dots[index];
        text += dark_to_light.at((red + green + blue) * dark_to_light.size() / (3 * 256));
        if ((index + 1) % picture.size.cols == 0) text += '\n';
    }
    return text;
}

std::string draw_grid(const InputPart& grid, bool colour) {
    if (too_large_to_draw(grid.board)) return draw_as_picture(grid);
    const Frame frame{"", grid.board};
    const Legend legend(grid.alphabet, grid.board);
    const FrameDrawer drawer(frame, legend, 0, colour);
    std::vector<std::string> lines(grid.board.rows());
    for (int row = 0; row < grid.board.rows(); ++row) lines[row] = drawer.line(row);
    return join_lines(lines);
}

}  // namespace

bool has_answer_per_query(const Record& record) {
    const std::size_t queries = query_lines(record).size();
    return queries > 1 && split_lines(record.outcome.answer).size() == queries;
}

std::string draw_board(const Record& record, bool colour, PlayLimits limits) {
    std::string text;
    for (const InputPart& part : parts_of(record, limits.frames)) {
        if (part.is_grid()) {
            text +=
                (record.text ? fmt::format("{:>4}  {}:\n", part.first_line, part.name) : "") + draw_grid(part, colour);
            continue;
        }
        std::vector<std::string> lines = numbered_lines(part, limits.lines, static_cast<std::size_t>(limits.cells));
        if (part.are_queries && has_answer_per_query(record)) {
            const std::vector<std::string_view> answers = split_lines(record.outcome.answer);
            for (std::size_t index = 0; index < std::min<std::size_t>(answers.size(), limits.lines); ++index)
                lines[index] += " → " + printable(answers[index]);
        }
        text += join_lines(lines);
    }
    return text;
}

std::string draw_play(const Record& record, const Play& play, bool colour, PlayLimits limits) {
    const Legend legend(record, play);
    std::string text = plays_by_frames(*record.problem) ? list_frames(record, play, legend, limits.lines)
                                                        : list_steps(record, play, limits.lines);
    if (!play.stuck.empty()) text += describe_stuck(record, play) + '\n';
    if (too_large_to_draw(record.board) || record.board.area() > limits.cells || record.board.area() == 0) return text;
    return text + draw_frames(frames_of(record, play, limits.frames, limits.cells), legend, colour);
}

std::string describe_stuck(const Record& record, const Play& play) {
    if (play.stuck.empty()) return {};
    const Board end = board_after(record, play);
    std::map<Symbol, std::string> places;
    for (const Cell cell : play.stuck) places[end.symbol(cell)] += ' ' + to_string(cell);
    std::vector<std::string> parts;
    parts.reserve(places.size());
    for (const auto& [kind, cells] : places)
        parts.push_back(fmt::format("{} at{}", record.problem->input.alphabet.spell(kind), cells));
    return fmt::format("stuck: {}", fmt::join(parts, "; "));
}

}  // namespace tilesmith

#include "tools/views/svg.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/export/markup.hpp"
#include "tools/export/statement_pictures.hpp"
#include "tools/views/palette.hpp"
#include "tools/views/picture.hpp"
#include "tools/views/replay.hpp"

// Plain SVG 1.1 with no style sheet, since judges' sites strip those and LaTeX's converters ignore them.

namespace tilesmith {
namespace {

constexpr int cell_px = 28;
constexpr int letter_px = 16;
constexpr int padding_px = 12;
constexpr int gap_px = 20;
constexpr int caption_px = 24;
constexpr int caption_letter_px = 8;
constexpr int strip_px = 1100;
constexpr std::string_view ink = "#1c2130";
constexpr std::string_view alarm = "#c0262d";

/// What differs between a picture that is a file and one that is printed as part of a page.
struct ShapeStyle {
    std::string_view id_prefix;
    std::string_view tile_attributes;
};

std::string shape_name(Symbol symbol, const Legend& legend) {
    if (!legend.is_tile(symbol)) return legend.is_vacant(symbol) ? "empty" : "obstacle";
    const std::string label = legend.label(symbol);
    const auto is_plain = [](unsigned char each) { return std::isalnum(each) != 0 || each == '-'; };
    return label != "-" && std::ranges::all_of(label, is_plain) ? "tile-" + label : fmt::format("sign-{}", symbol);
}

/// A tile may be a sign that means something in XML.
std::string label_svg(Symbol tile, const Legend& legend) {
    return escape_text(legend.label(tile), Markup::html);
}

int letter_px_for(int label_length) {
    constexpr int size_times_digits = 42;  // A bold digit is about 0.56 of its size wide, and a tile has 24 px of room.
    return std::clamp(size_times_digits / label_length, 1, letter_px);
}

/// The attributes that make a long number fit its tile.
std::string label_fit(Symbol tile, const Legend& legend) {
    const int size = letter_px_for(static_cast<int>(display_width(legend.label(tile))));
    return size == letter_px ? "" : fmt::format(R"( font-size="{}" dy="{}")", size, (size - letter_px) / 3);
}

/// A shape for each kind of cell, which the frames then place.
std::string shapes_svg(const Legend& legend, const ShapeStyle& style = {}) {
    std::string svg = fmt::format(
        "<defs>\n"
        R"(<g id="{0}empty"><circle cx="14" cy="14" r="1.5" fill="#b4bac8"/></g>)"
        "\n"
        R"(<g id="{0}obstacle"><rect x="1" y="1" width="26" height="26" rx="2" fill="#5b6375"/>)"
        R"(<path d="M5 15L15 5M5 23L23 5M13 23L23 13" stroke="#8d95a7" stroke-width="1.5"/></g>)"
        "\n",
        style.id_prefix);
    for (const Symbol kind : legend.kinds())
        svg += fmt::format(R"(<g id="{}{}"><rect x="1" y="1" width="26" height="26" rx="5" fill="#{:06x}"{}/>)"
                           R"(<text x="14" y="19.5" text-anchor="middle"{}>{}</text></g>)"
                           "\n",
                           style.id_prefix, shape_name(kind, legend), legend.colour(kind), style.tile_attributes,
                           label_fit(kind, legend), label_svg(kind, legend));
    return svg + "</defs>\n";
}

std::string cells_svg(const Board& board, const Legend& legend, const ShapeStyle& style = {}) {
    std::string svg;
    for (int row = 0; row < board.rows(); ++row) {
        for (int col = 0; col < board.cols(); ++col) {
            svg += fmt::format(R"(<use xlink:href="#{}{}" x="{}" y="{}"/>)", style.id_prefix,
                               shape_name(board.symbol(Cell{row, col}), legend), col * cell_px, row * cell_px);
        }
        svg += '\n';
    }
    return svg;
}

/// Lines between the cells, and the numbers of the rows and columns one cell outside the board.
std::string ruled_grid_svg(const Board& board) {
    const int width = board.cols() * cell_px;
    const int height = board.rows() * cell_px;
    std::string lines;
    std::string numbers;
    for (int row = 1; row <= board.rows(); ++row) {
        lines += fmt::format("M0 {}h{}", row * cell_px, width);
        numbers += fmt::format(R"(<text x="-13" y="{}">{}</text>)", row * cell_px - 9, row);
    }
    for (int col = 1; col <= board.cols(); ++col) {
        lines += fmt::format("M{} 0v{}", col * cell_px, height);
        numbers += fmt::format(R"(<text x="{}" y="-7">{}</text>)", col * cell_px - cell_px / 2, col);
    }
    return fmt::format(R"(<path d="{}" stroke="#ccc" stroke-width="0.6"/>)"
                       R"(<rect x="-1" y="-1" width="{}" height="{}" fill="none" stroke="#000"/>)"
                       "\n"
                       R"(<g font-size="12" font-weight="normal" text-anchor="middle">{}</g>)"
                       "\n",
                       lines, width + 2, height + 2, numbers);
}

std::string path_svg(const Path& path) {
    std::string points;
    for (const Cell corner : path)
        points += fmt::format("{},{} ", corner.col * cell_px + cell_px / 2, corner.row * cell_px + cell_px / 2);
    return fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="4" stroke-linejoin="round"/>)"
                       "\n",
                       trimmed(points), ink);
}

/// A vanishing tile turns dark and a stuck one gets a broken outline, so that neither mark rests on colour.
std::string mark_svg(const Frame& frame, Cell cell, const Legend& legend) {
    const int x = cell.col * cell_px;
    const int y = cell.row * cell_px;
    const std::string box = fmt::format(R"(<rect x="{}" y="{}" width="25" height="25" rx="5")", x + 1.5, y + 1.5);
    if (frame.stuck)
        return fmt::format(R"({} fill="none" stroke="{}" stroke-width="2.5" stroke-dasharray="5 3"/>)"
                           "\n",
                           box, alarm);
    const Symbol tile = frame.board.symbol(cell);
    return fmt::format(R"({0} fill="{1}" stroke="{1}" stroke-width="1.5"/>)"
                       R"(<text x="{2}" y="{3}" text-anchor="middle" fill="#{4:06x}">{5}</text>)"
                       "\n",
                       box, ink, x + 14, y + 19.5, legend.colour(tile), label_svg(tile, legend));
}

std::string frame_svg(const Frame& frame, const Legend& legend) {
    std::string svg = fmt::format(R"(<rect x="-3" y="-3" width="{}" height="{}" rx="7" fill="#eef0f5"/>)"
                                  "\n",
                                  frame.board.cols() * cell_px + 6, frame.board.rows() * cell_px + 6);
    svg += cells_svg(frame.board, legend);
    for (const Path& path : frame.paths) svg += path_svg(path);
    for (const Cell cell : frame.marked) svg += mark_svg(frame, cell, legend);
    return svg;
}

std::string whole_svg(Size pixels, const std::string& title, const std::string& shapes, const std::string& body) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" )"
        R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" fill="{2}" )"
        R"(font-family="Helvetica, Arial, sans-serif" font-size="{6}" font-weight="bold">)"
        "\n<title>{3}</title>\n{4}"
        R"(<rect width="{0}" height="{1}" rx="10" fill="#fff"/>)"
        "\n{5}</svg>\n",
        pixels.cols, pixels.rows, ink, title, shapes, body, letter_px);
}

/// The frames in rows of equal length, as few as keep the picture about as wide as a page.
std::string strip_svg(const std::vector<Frame>& frames, const Legend& legend, const std::string& title) {
    const Board& board = frames.front().board;
    const int ring = margin_for(frames) * cell_px;
    const int heading = frames.front().caption.empty() ? 0 : caption_px;
    const int board_width = board.cols() * cell_px + 2 * ring;
    const auto caption_width = [](const Frame& frame) {
        return static_cast<int>(display_width(frame.caption)) * caption_letter_px;
    };
    const int count = static_cast<int>(frames.size());
    // The caption before the last has the largest number. The last one may stick out, since no frame follows it.
    const int frame_width = std::max(board_width, ring + caption_width(frames[std::max(count - 2, 0)]));
    const int frame_height = board.rows() * cell_px + 2 * ring + heading;
    const int most_across = std::max(strip_px / (frame_width + gap_px), std::min(count, 2));
    const int down = (count + most_across - 1) / most_across;
    const int across = (count + down - 1) / down;

    std::string body;
    int right = 0;
    for (int index = 0; index < count; ++index) {
        const Frame& frame = frames[index];
        const int x = padding_px + index % across * (frame_width + gap_px);
        const int y = padding_px + index / across * (frame_height + gap_px);
        right = std::max(right, x + std::max(board_width, ring + caption_width(frame)));
        if (heading > 0)
            body += fmt::format(R"(<text x="{}" y="{}" font-size="13">{}</text>)", x + ring, y + 13, frame.caption);
        body += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", x + ring, y + heading + ring,
                            frame_svg(frame, legend));
    }
    return whole_svg({2 * padding_px + down * (frame_height + gap_px) - gap_px, right + padding_px}, title,
                     shapes_svg(legend), body);
}

constexpr int picture_px = 512;

std::string picture_address(const InputPart& grid) {
    return data_address("image/png", png_of(picture_of(grid.board, grid.alphabet, {picture_px / 2, picture_px / 2})));
}

/// So that even a strip of one row can be seen.
Size size_of_picture(const Board& board) {
    const auto length = [&](int side) {
        return std::max(static_cast<int>(std::int64_t{picture_px} * side / std::max(board.rows(), board.cols())),
                        cell_px);
    };
    return {length(board.rows()), length(board.cols())};
}

bool fits_cell_by_cell(const Board& board) {
    constexpr int longest_side = 1000;
    return board.area() <= max_svg_cells && std::max(board.rows(), board.cols()) <= longest_side;
}

/// The parts one below another.
std::string parts_svg(const std::vector<InputPart>& parts, const std::string& title) {
    constexpr int line_px = 18;
    constexpr std::size_t most_lines = 40;
    constexpr std::size_t longest_line = 120;
    std::string body;
    int y = padding_px;
    int width = 0;
    int cells = 0;
    for (const InputPart& part : parts) {
        for (const std::string& line : numbered_lines(part, most_lines, longest_line)) {
            body += fmt::format(R"(<text x="{}" y="{}" font-family="monospace" font-size="13" font-weight="normal" )"
                                R"(xml:space="preserve">{}</text>)"
                                "\n",
                                padding_px, (y += line_px) - 4, escape_text(line, Markup::html));
            width = std::max(width, static_cast<int>(display_width(line)) * caption_letter_px);
        }
        if (!part.is_grid()) continue;
        const Board& board = part.board;
        Size size{board.rows() * cell_px, board.cols() * cell_px};
        y += padding_px;
        if (fits_cell_by_cell(board) && (cells += board.area()) <= max_svg_cells) {
            const Legend legend(part.alphabet, board);
            const std::string prefix = fmt::format("line{}-", part.first_line);
            body += fmt::format("{}<g transform=\"translate({} {})\">\n{}</g>\n", shapes_svg(legend, {prefix}),
                                padding_px, y, cells_svg(board, legend, {prefix}));
        } else {
            size = size_of_picture(board);
            body += fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" )"
                                R"(image-rendering="optimizeSpeed" xlink:href="{}"/>)"
                                "\n",
                                padding_px, y, size.cols, size.rows, picture_address(part));
        }
        y += size.rows + padding_px;
        width = std::max(width, size.cols);
    }
    return whole_svg({y + padding_px, width + 2 * padding_px}, title, "", body);
}

}  // namespace

std::string board_svg(const Record& record) {
    const Board& board = record.board;
    const std::string title = board.area() > 0 ? fmt::format("A {} board", describe_size(record)) : "An input";
    if (record.problem->input.form != InputFormat::Form::lines && fits_cell_by_cell(board))
        return strip_svg({{"", board}}, Legend(record), title);
    return parts_svg(parts_of(record, max_svg_frames), title);
}

std::string grid_address(const InputPart& grid) {
    constexpr int most_labelled_cells = 900;
    return grid.board.area() > most_labelled_cells ? picture_address(grid)
                                                   : data_address("image/svg+xml", parts_svg({grid}, grid.name));
}

std::string play_svg(const Record& record, const Play& play) {
    const Board& board = record.board;
    if (board.area() == 0 || board.area() > max_svg_cells)
        throw InputError("the steps are drawn for a grid of 1 to {} cells, and this has {}; leave out --steps",
                         max_svg_cells, board.area());
    return strip_svg(frames_of(record, play, max_svg_frames, max_svg_cells), Legend(record, play),
                     fmt::format("The play of a {}×{} board: {}", board.rows(), board.cols(),
                                 counted(std::ssize(play.steps) + std::ssize(frames_after_start(record, play)),
                                         record.problem->step_name)));
}

std::string printed_board_svg(const InputPart& grid, std::string_view id_prefix, double cell_mm) {
    const Board& board = grid.board;
    const Legend legend(grid.alphabet, board);
    // Pale colours help on a colour printer, and in grey they leave the symbols clear.
    const ShapeStyle style{id_prefix, R"( fill-opacity="0.45" stroke="#000" stroke-width="0.7")"};
    const int across = board.cols() + 1;
    const int down = board.rows() + 1;
    constexpr int corner_px = 2 - cell_px;  // Leaves room for the frame on the other two sides.
    return fmt::format(R"(<svg role="img" aria-label="A {0}×{1} board" width="{2:.1f}mm" height="{3:.1f}mm" )"
                       R"(viewBox="{4} {4} {5} {6}" font-family="Helvetica, Arial, sans-serif" font-size="{7}" )"
                       R"(font-weight="bold">)"
                       "\n{8}{9}{10}</svg>",
                       board.rows(), board.cols(), across * cell_mm, down * cell_mm, corner_px, across * cell_px,
                       down * cell_px, letter_px, shapes_svg(legend, style), ruled_grid_svg(board),
                       cells_svg(board, legend, style));
}

double smallest_letter_in_cells(const InputPart& grid) {
    return static_cast<double>(letter_px_for(Legend(grid.alphabet, grid.board).label_width())) / cell_px;
}

}  // namespace tilesmith

#include "tools/views/picture.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <new>
#include <optional>

#include "tools/views/palette.hpp"

namespace tilesmith {
namespace {

using Colour = std::array<std::uint8_t, 3>;

Colour colour_of(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
}

class Colouring {
public:
    Colouring(const Board& board, const Alphabet& alphabet) : alphabet_(alphabet) {
        for (int index = 0; index < board.area(); ++index) {
            const Symbol symbol = board.symbol(index);
            extent_ = {std::min(extent_.lo, symbol), std::max(extent_.hi, symbol)};
            if (!board.has_numbers()) ++counts_.at(static_cast<unsigned char>(symbol));
        }
        are_amounts_ = board.has_numbers() || (extent_.lo >= '0' && extent_.hi <= '9');
    }

    Colour operator()(Symbol symbol) const {
        if (symbol == alphabet_.empty) return colour_of(0xFFFFFF);
        if (symbol == alphabet_.obstacle) return colour_of(0x1C2130);
        if (is_rare(symbol)) return colour_of(0xE01B24);
        if (!are_amounts_) return colour_of(tile_colours.at(static_cast<std::size_t>(symbol) % tile_colours.size()));
        const auto above_least = [&](Symbol each) { return static_cast<long double>(each) - extent_.lo; };
        const long double depth = above_least(symbol) / std::max(above_least(extent_.hi), 1.0L);
        const auto between = [&](int light, int dark) {
            return static_cast<std::uint8_t>(light + depth * (dark - light));
        };
        return {between(240, 8), between(246, 48), between(255, 107)};
    }

    bool is_rare(Symbol symbol) const {
        constexpr int few = 4;
        return !are_amounts_ && counts_.at(static_cast<unsigned char>(symbol)) <= few &&
               alphabet_.tiles.contains(symbol);
    }

private:
    const Alphabet& alphabet_;
    Interval extent_{schema::any_number.hi, schema::any_number.lo};
    std::array<int, 256> counts_{};
    bool are_amounts_ = false;
};

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

std::string png_chunk(const std::string& type, const std::string& content) {
    const std::string whole = type + content;
    const std::vector<Bytef> checked(whole.begin(), whole.end());
    return big_endian(content.size()) + whole + big_endian(crc32_z(0, checked.data(), checked.size()));
}

}  // namespace

Picture picture_of(const Board& board, const Alphabet& alphabet, Size most) {
    const Colouring colouring(board, alphabet);
    const Size size{std::min(board.rows(), most.rows), std::min(board.cols(), most.cols)};
    struct Sum {
        std::array<std::int64_t, 3> channels{};
        std::int64_t cells = 0;
        std::optional<Colour> rare;
    };
    std::vector<Sum> sums(size.area());
    for (int index = 0; index < board.area(); ++index) {
        const auto [row, col] = board.cell_at(index);
        Sum& sum = sums[std::int64_t{row} * size.rows / board.rows() * size.cols +
                        std::int64_t{col} * size.cols / board.cols()];
        const Colour colour = colouring(board.symbol(index));
        std::ranges::transform(sum.channels, colour, sum.channels.begin(), std::plus{});
        ++sum.cells;
        if (colouring.is_rare(board.symbol(index))) sum.rare = colour;
    }
    Picture picture{size};
    for (const auto& [channels, cells, rare] : sums) {
        Colour& dot = picture.dots.emplace_back();
        for (std::size_t channel = 0; channel < dot.size(); ++channel) dot.at(channel) = channels.at(channel) / cells;
        dot = rare.value_or(dot);
    }
    return picture;
}

std::string png_of(const Picture& picture) {
    std::vector<Bytef> rows;
    for (int index = 0; index < picture.size.area(); ++index) {
        if (index % picture.size.cols == 0) rows.push_back(0);  // The row has no filter.
        rows.insert(rows.end(), picture.dots[index].begin(), picture.dots[index].end());
    }
    uLongf size = compressBound(rows.size());
    std::vector<Bytef> packed(size);
    if (compress(packed.data(), &size, rows.data(), rows.size()) != Z_OK) throw std::bad_alloc();
    packed.resize(size);
    const std::string eight_bits_of_rgb{8, 2, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" +
           png_chunk("IHDR", big_endian(picture.size.cols) + big_endian(picture.size.rows) + eight_bits_of_rgb) +
           png_chunk("IDAT", {packed.begin(), packed.end()}) + png_chunk("IEND", "");
}

}  // namespace tilesmith

#pragma once

#include <array>
#include <map>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "input.hpp"

// The promises that are about all the items of an array, a grid or a list.
namespace tilesmith_schema {

// Where such a promise is broken, and how. It has no cause if the promise is kept.
struct Breach {
    std::size_t item = 0;
    std::string cause;
};

inline std::string place_of(const Items& items, std::size_t index, Number base) {
    const auto place = static_cast<Number>(index);
    if (items.shape.layers * items.shape.rows == 1) return "item " + std::to_string(place + base);
    return '(' + std::to_string(place / items.shape.cols % items.shape.rows + base) + ',' +
           std::to_string(place % items.shape.cols + base) + ')';
}

// Several columns make tuples.
inline Breach find_repeat(const std::vector<Items>& columns, Number base) {
    const auto comes_before = [&](std::size_t a, std::size_t b) {
        for (const Items& items : columns)
            if (items[a] != items[b]) return items[a] < items[b];
        return false;
    };
    std::vector<std::uint32_t> order(columns.front().size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), comes_before);
    for (std::size_t rank = 1; rank < order.size(); ++rank)
        if (!comes_before(order[rank - 1], order[rank]))
            return {order[rank], place_of(columns.front(), order[rank], base) + " repeats " +
                                     place_of(columns.front(), order[rank - 1], base)};
    return {};
}

inline Breach find_fall(const Items& items, Number base) {
    for (std::size_t index = 1; index < items.size(); ++index)
        if (items[index] < items[index - 1]) return {index, place_of(items, index, base) + " is below the one before"};
    return {};
}

inline Breach find_stray(const Items& items, const Symbols& symbols, bool on_border, Number base) {
    for (std::size_t index = 0; index < items.size(); ++index)
        if (!is_among(items[index], symbols) && items.is_on_border(index) == on_border)
            return {index, place_of(items, index, base) + " holds something else"};
    return {};
}

inline Breach find_second_region(const Items& items, const Symbols& symbols, Number base) {
    std::vector<bool> seen(items.size());
    std::vector<std::uint32_t> open;
    const auto reach = [&](std::size_t index) {
        if (seen[index] || !is_among(items[index], symbols)) return;
        seen[index] = true;
        open.push_back(static_cast<std::uint32_t>(index));
    };
    std::size_t start = 0;
    while (start < items.size() && !is_among(items[start], symbols)) ++start;
    if (start < items.size()) reach(start);
    while (!open.empty()) {
        const std::size_t index = open.back();
        open.pop_back();
        items.for_each_neighbour(index, reach);
    }
    for (std::size_t index = start; index < items.size(); ++index)
        if (!seen[index] && is_among(items[index], symbols))
            return {index, place_of(items, index, base) + " is cut off from " + place_of(items, start, base)};
    return {};
}

inline std::string times(Number count) {
    return count == 1 ? "once" : count == 2 ? "twice" : std::to_string(count) + " times";
}

// Each kind of tile that is there, in order, and how often.
template <class Cells>
std::vector<std::pair<Number, Number>> tally_tiles(Type type, const Cells& items, const Symbols& tiles) {
    std::vector<std::pair<Number, Number>> tally;
    if (type == Type::character) {
        std::array<int, 128> counts{};
        for (std::size_t index = 0; index < items.size(); ++index) ++counts[static_cast<std::size_t>(items[index])];
        for (Number code = ' '; code <= '~'; ++code)
            if (counts[code] > 0 && is_among(code, tiles)) tally.emplace_back(code, counts[code]);
        return tally;
    }
    std::map<Number, Number> counts;
    for (std::size_t index = 0; index < items.size(); ++index)
        if (is_among(items[index], tiles)) ++counts[items[index]];
    return {counts.begin(), counts.end()};
}

// `wanted` is how often a kind of tile appears if it does at all, or 0 for any even number.
template <class Cells>
Breach find_wrong_copies(const Schema& schema, Type type, const Cells& items, const Symbols& tiles, Number wanted) {
    const std::vector<std::pair<Number, Number>> copies = tally_tiles(type, items, tiles);
    if (copies.empty())
        return {0, std::string("the board has no tiles; it needs at least one ") +
                       (wanted == 0 || wanted == 2 ? "pair" : "kind")};
    for (const auto& kind : copies) {
        if (wanted == 0 ? kind.second % 2 == 0 : kind.second == wanted) continue;
        const Number most_listed = 6;
        Breach breach{0, spell(schema, type, kind.first) + " appears " + times(kind.second) + ", at "};
        Number seen = 0;
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (items[index] != kind.first) continue;
            if (++seen <= wanted + 1 || wanted == 0) breach.item = index;
            const auto cols = static_cast<std::size_t>(items.shape.cols);
            if (seen <= most_listed)
                breach.cause += std::string(seen > 1 ? ", (" : "(") + std::to_string(index / cols + 1) + ',' +
                                std::to_string(index % cols + 1) + ')';
        }
        breach.cause += std::string(seen > most_listed ? ", ..." : "") + "; each kind must appear " +
                        (wanted == 0 ? "an even number of times" : "exactly " + times(wanted));
        return breach;
    }
    return {};
}

inline Breach find_floating_tile(const Items& items, const Symbols& tiles, Number empty) {
    const auto cols = static_cast<std::size_t>(items.shape.cols);
    for (std::size_t index = 0; index + cols < items.size(); ++index)
        if (items[index + cols] == empty && is_among(items[index], tiles))
            return {index, "this tile stands above an empty cell"};
    return {};
}

}  // namespace tilesmith_schema

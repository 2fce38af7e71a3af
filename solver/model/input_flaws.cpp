#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

std::string describe_range(Range range) {
    return range.lo == range.hi ? std::to_string(range.lo) : fmt::format("{} to {}", range.lo, range.hi);
}

std::optional<Flaw> find_size_flaw(const Problem& problem, const Board& board, int max_side) {
    const Range rows = problem.input.rows & Range::at_most(max_side);
    const Range cols = problem.input.cols & Range::at_most(max_side);
    if (const auto& several = problem.input.several;
        several && several->total_cells && board.area() > *several->total_cells)
        return Flaw{std::nullopt, fmt::format("the board has {} cells, but a file may have {} at most", board.area(),
                                              *several->total_cells)};
    if (rows.contains(board.rows()) && cols.contains(board.cols())) return std::nullopt;
    const int longest = std::max(board.rows(), board.cols());
    const bool can_be_raised = longest > max_side && longest <= problem.side_ceiling();
    return Flaw{std::nullopt,
                fmt::format("the board is {}×{}, but {} takes {} rows and {}columns{}", board.rows(), board.cols(),
                            problem.name, describe_range(rows), rows == cols ? "" : describe_range(cols) + ' ',
                            can_be_raised ? fmt::format("; --max-side {} raises the limit", longest) : "")};
}

std::optional<Flaw> find_value_flaw(const InputFormat& format, const Instance& instance) {
    if (instance.values.size() + 2 != format.values.size())
        return Flaw{std::nullopt, fmt::format("the board comes with {}, not {}",
                                              counted(std::ssize(instance.values), "value"), format.values.size() - 2)};
    if (instance.values.empty() && !format.ties_sides()) return std::nullopt;
    const std::vector<int> values = format.all_values(instance);
    for (std::size_t index = 0; index < values.size(); ++index)
        if (const Range allowed = format.values[index].bounds(values); !allowed.contains(values[index]))
            return Flaw{std::nullopt, fmt::format("{} is {}, but here it must be {}", format.values[index].name,
                                                  values[index], describe_range(allowed))};
    return std::nullopt;
}

std::optional<Flaw> find_closing_line_flaw(const InputFormat& format, const Instance& instance) {
    if (!format.several || format.several->boards.ending != Repetition::Ending::closing_line) return std::nullopt;
    if (!have_same_tokens(first_line_of(format, instance), format.several->boards.closing_line)) return std::nullopt;
    return Flaw{std::nullopt, fmt::format("its {} would be read as the closing line",
                                          format.header.empty() ? "first row" : "header")};
}

Flaw wrong_copies(const InputFormat& format, Symbol kind, const std::vector<Cell>& places) {
    const std::string tile = format.alphabet.spell(kind);
    if (format.copies.rule == Copies::Rule::even)
        return {places.back(), fmt::format("{} appears {}; each kind must appear an even number of times", tile,
                                           counted(std::ssize(places), "time"))};
    constexpr std::size_t most_listed = 6;
    std::vector<std::string> listed;
    for (const Cell place : std::span(places).first(std::min(places.size(), most_listed)))
        listed.push_back(to_string(place));
    if (places.size() > most_listed) listed.emplace_back("...");
    const auto times = [](std::size_t count) {
        return count == 1 ? "once" : count == 2 ? "twice" : fmt::format("{} times", count);
    };
    const std::size_t wanted = format.copies.count;
    const bool is_letter = !format.alphabet.has_numbers && upper_case(tile) != lower_case(tile);
    return {places[std::min(places.size() - 1, wanted)],
            fmt::format("{} appears {}, at {}; each {} must appear exactly {}", tile, times(places.size()),
                        fmt::join(listed, ", "), is_letter ? "letter" : "kind", times(wanted))};
}

std::optional<Flaw> find_copies_flaw(const InputFormat& format, const Board& board) {
    if (format.copies.rule == Copies::Rule::any) return std::nullopt;
    const std::vector<Symbol> kinds = format.alphabet.kinds_on(board);
    if (kinds.empty())
        return Flaw{std::nullopt, fmt::format("the board has no tiles; it needs at least one {}",
                                              format.copies.step() == 2 ? "pair" : "kind")};
    std::vector<int> copies(kinds.size());
    for (int index = 0; index < board.area(); ++index) {
        const Symbol symbol = board.symbol(index);
        if (symbol != format.alphabet.empty && symbol != format.alphabet.obstacle)
            ++copies[std::ranges::lower_bound(kinds, symbol) - kinds.begin()];
    }
    for (std::size_t index = 0; index < kinds.size(); ++index)
        if (!format.copies.allow(copies[index]))
            return wrong_copies(format, kinds[index], board.find_all(kinds[index]));
    return std::nullopt;
}

std::optional<Flaw> find_floating_tile(const InputFormat& format, const Board& board) {
    for (int index = 0; format.settled && index + board.cols() < board.area(); ++index)
        if (board.symbol(index + board.cols()) == format.alphabet.empty &&
            format.alphabet.tiles.contains(board.symbol(index)))
            return Flaw{board.cell_at(index), "this tile stands above an empty cell"};
    return std::nullopt;
}

std::optional<Flaw> find_queries_flaw(const InputFormat& format, const Instance& instance) {
    if (!format.queries && instance.queries.empty()) return std::nullopt;
    const std::vector<int> values = format.all_values(instance);
    const Range count = format.queries ? format.queries->lines.count(values) : Range::exactly(0);
    if (!count.contains(std::ssize(instance.queries)))
        return Flaw{std::nullopt, fmt::format("the number of queries is {}, but must be {}", instance.queries.size(),
                                              describe_range(count))};
    for (int index = 0; index < std::ssize(instance.queries); ++index)
        if (const auto cause = format.find_query_flaw(instance.board, values, instance.queries[index]))
            return Flaw{std::nullopt, fmt::format("query {}: {}", index + 1, *cause), index};
    return std::nullopt;
}

}  // namespace

std::optional<std::string> InputFormat::find_query_flaw(const Board& board, std::span<const int> all,
                                                        const Query& query) const {
    if (query.size() != queries->fields.size())
        return fmt::format("it has {}, not {}", counted(std::ssize(query), "number"), queries->fields.size());
    for (std::size_t index = 0; index < query.size(); ++index)
        if (const Range allowed = queries->fields[index].range(board, all); !allowed.contains(query[index]))
            return fmt::format("its number {} is {}, but must be {}", index + 1, query[index], describe_range(allowed));
    if (queries->lines.ending == Repetition::Ending::closing_line &&
        have_same_tokens(fmt::to_string(fmt::join(query, " ")), queries->lines.closing_line))
        return "it would be read as the closing line";
    if (!queries->distinct && !queries->on_tiles) return std::nullopt;
    std::set<Cell> seen;
    for (const Cell cell : queries->cells_of(query)) {
        if (queries->distinct && !seen.insert(cell).second) return fmt::format("it names {} twice", to_string(cell));
        if (queries->on_tiles && !alphabet.tiles.contains(board.symbol(cell)))
            return fmt::format("{} holds no tile", to_string(cell));
    }
    return std::nullopt;
}

std::string Problem::describe_foreign(Symbol symbol) const {
    return fmt::format("'{}' is not a {} cell ({})", printable(input.alphabet.spell(symbol)), name,
                       input.alphabet.describe());
}

std::optional<Flaw> Problem::find_flaw(const Instance& instance, int max_side) const {
    if (auto flaw = find_size_flaw(*this, instance.board, max_side)) return flaw;
    if (auto flaw = find_value_flaw(input, instance)) return flaw;
    if (auto flaw = find_closing_line_flaw(input, instance)) return flaw;
    if (const auto cell = input.alphabet.find_foreign(instance.board))
        return Flaw{cell, describe_foreign(instance.board.symbol(*cell))};
    if (auto flaw = find_copies_flaw(input, instance.board)) return flaw;
    if (auto flaw = find_floating_tile(input, instance.board)) return flaw;
    return find_queries_flaw(input, instance);
}

}  // namespace tilesmith

#include "solver/infer/layout_search.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "solver/base/text.hpp"
#include "solver/infer/next_parts.hpp"

namespace tilesmith::infer {

namespace {

/// A counted list of single lines reads the same files as a block does, and says less.
constexpr int cost_of_counted_block = 3;
constexpr int cost_of_closed_block = 8;
constexpr int cost_of_open_block = 16;
/// What the rest of a layout is expected to cost while no line is read yet. It only orders the search.
constexpr int cost_of_whole_file = 10;

/// In lines that are looked at, over all the states of one search.
constexpr std::int64_t most_work = 30'000'000;
constexpr std::int64_t work_per_state = 4000;

using Lines = std::vector<TextLine>;

/// A best-first search that adds one part at a time. Within a block it follows only the first turn.
class LayoutSearch {
public:
    LayoutSearch(std::span<const Lines> files, bool is_loose) : files_(files), is_loose_(is_loose) {}

    std::optional<Layout> run(const StopToken& stop) && {
        State start;
        for (const Lines& lines : files_) start.walkers.emplace_back(lines);
        offer(std::move(start));
        for (std::int64_t work = 0; !open_.empty() && work < most_work; work += work_per_state) {
            stop.throw_if_requested();
            const State state = std::move(open_.extract(open_.begin()).mapped());
            if (state.is_complete) return state.layout;
            if (!seen_.insert(key_of(state)).second) continue;
            for (const Walker& walker : state.walkers) work += static_cast<std::int64_t>(walker.lines_left());
            for (const CostedPart& next : next_parts(state.layout, state.walkers, is_loose_)) add_part(state, next);
            if (!state.layout.block) open_blocks(state);
        }
        return std::nullopt;
    }

private:
    struct State {
        Layout layout;
        /// For the files that have the part that comes next, which one with no turn of the block has not.
        std::vector<Walker> walkers;
        int cost = 0;
        bool is_complete = false;
    };

    /// Of two states with one key, the cheaper can do all that the other can.
    static std::vector<std::size_t> key_of(const State& state) {
        std::vector<std::size_t> key{amounts_over(state.layout).size()};
        for (const Walker& walker : state.walkers) key.push_back(walker.place());
        if (const std::optional<Block>& block = state.layout.block) {
            key.insert(key.end(), {block->first_part, block->closing_line.size()});
            for (const Walker& walker : state.walkers)
                key.push_back(block->count ? walker.value_of(*block->count).value_or(0) : 0);
        }
        return key;
    }

    void offer(State state) {
        double unread = 0;
        for (const Walker& each : state.walkers)
            unread +=
                static_cast<double>(each.lines_left()) / static_cast<double>(each.lines_left() + each.place() + 1);
        const double share = state.layout.block ? 0.5 : unread / static_cast<double>(state.walkers.size());
        const auto rest = state.is_complete ? 0 : static_cast<int>(cost_of_whole_file * share);
        open_.emplace(state.cost + rest, std::move(state));
    }

    void add_part(State state, const CostedPart& next) {
        state.layout.parts.push_back(next.part);
        for (const LineForm& kind : next.part.kinds) state.layout.slots += kind.slots();
        state.cost += next.cost;
        const bool is_first_of_block =
            state.layout.block && state.layout.block->first_part + 1 == state.layout.parts.size();
        const int cost_as_list = is_first_of_block ? cost_of_repeating(next.part.kinds.front(), state.walkers) : 0;
        for (Walker& walker : state.walkers) walker.take_part(next.part);
        const auto has_ended = [](const Walker& walker) { return walker.lines_left() == 0; };
        const auto is_read = [&](const Lines& lines) { return Walker(lines).take_file(state.layout); };
        state.is_complete =
            state.layout.block ? std::ranges::all_of(files_, is_read) : std::ranges::all_of(state.walkers, has_ended);
        if (state.is_complete && state.layout.block) {
            // A longer block may explain more than this one, which merely reads everything.
            State longer = state;
            longer.is_complete = false;
            offer(std::move(longer));
            state.cost += cost_as_list;
        }
        offer(std::move(state));
    }

    void open_block(State state, Block block, int cost) {
        bool fits = true;
        Number most = block.count ? 0 : 2;
        std::erase_if(state.walkers, [&](const Walker& walker) {
            if (!block.count) return walker.lines_left() <= (block.closing_line.empty() ? 0 : 1);
            const std::optional<Number> turns = walker.value_of(*block.count);
            fits = fits && turns && *turns <= static_cast<Number>(walker.lines_left());
            most = std::max(most, turns.value_or(0));
            return turns == 0;
        });
        if (!fits || most < 2 || state.walkers.empty()) return;
        state.layout.block = std::move(block);
        state.cost += cost;
        offer(std::move(state));
    }

    void open_blocks(const State& state) {
        const std::size_t first = state.layout.parts.size();
        for (const Amount& count : amounts_over(state.layout))
            if (cost_of(count) == 1) open_block(state, {first, count}, cost_of_counted_block + cost_of(count));
        const std::string last = single_spaced(files_.front().back().text);
        const auto ends_so = [&](const Lines& lines) { return have_same_tokens(lines.back().text, last); };
        // With one file, any last line would pass for a closing one.
        const bool is_usual = last.find_first_not_of("0-1 ") == std::string::npos || upper_case(last) == "END";
        if (std::ranges::all_of(files_, ends_so) && (is_usual || files_.size() > 2) && printable(last) == last)
            open_block(state, {first, {}, last}, cost_of_closed_block);
        if (is_loose_) open_block(state, {first}, cost_of_open_block);
    }

    std::span<const Lines> files_;
    bool is_loose_;
    std::multimap<int, State> open_;
    std::set<std::vector<std::size_t>> seen_;
};

/// A few of the small files, of different sizes.
std::vector<Lines> first_witnesses(std::span<const std::string_view> inputs) {
    constexpr std::size_t most = 8;
    constexpr std::size_t small_bytes = 5000;
    const auto small = std::max<std::size_t>(
        std::ranges::count_if(inputs, [](std::string_view each) { return each.size() <= small_bytes; }), 1);
    std::vector<Lines> files;
    for (std::size_t index = 0, count = std::min(small, most); index < count; ++index)
        files.push_back(text_lines(inputs[(index + 1) * small / count - 1]));
    return files;
}

}  // namespace

// The search sees only a few files. One that its result does not read joins them, and it starts again.
std::optional<Layout> find_layout(std::span<const std::string_view> inputs, const StopToken& stop) {
    if (inputs.empty() || std::ranges::any_of(inputs, [](std::string_view each) { return trimmed(each).empty(); }))
        return std::nullopt;
    constexpr std::size_t most_witnesses = 24;
    std::vector<Lines> witnesses = first_witnesses(inputs);
    for (const bool is_loose : {false, true}) {
        while (witnesses.size() <= most_witnesses) {
            std::optional<Layout> layout = LayoutSearch(witnesses, is_loose).run(stop);
            if (!layout) break;
            const auto unread = std::ranges::find_if(inputs, [&](std::string_view input) {
                stop.throw_if_requested();
                return !Walker(text_lines(input)).take_file(*layout);
            });
            if (unread == inputs.end()) return layout;
            witnesses.push_back(text_lines(*unread));
        }
    }
    return std::nullopt;
}

}  // namespace tilesmith::infer

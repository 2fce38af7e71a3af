#include "tools/views/terminal/bar_charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

constexpr int terminal_bins = 10;

using Bars = std::vector<std::pair<std::string, std::int64_t>>;

/// To an eighth of a column, and rounded up, so that one board in a million still shows.
std::string bar_of(std::int64_t count, std::int64_t most) {
    constexpr std::int64_t longest = 40;
    constexpr std::array<std::string_view, 8> tips{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const std::int64_t eighths = (count * longest * 8 + most - 1) / most;
    return fmt::format("{:█<{}}{}", "", eighths / 8, tips[eighths % 8]);
}

std::string draw_bars(std::string_view title, const Bars& bars, std::int64_t total, bool colour) {
    const std::int64_t most = std::ranges::max(bars, {}, &Bars::value_type::second).second;
    std::string text = fmt::format("\n{}\n", title);
    for (const auto& [label, count] : bars) {
        text += fmt::format("{:>12}  {:>{}}", label, count, fmt::formatted_size("{}", total));
        const std::string bar = bar_of(count, most);
        if (count > 0) text += colour ? fmt::format("  \x1b[36m{}\x1b[0m", bar) : "  " + bar;
        text += '\n';
    }
    return text;
}

}  // namespace

std::string draw_tally(const Tally& tally, bool colour) {
    const std::string heading = fmt::format("{}: {}", tally.problem().label(), counted(tally.total(), "board"));
    std::string text = colour ? fmt::format("\x1b[1m{}\x1b[0m\n", heading) : heading + '\n';
    Bars bars;
    for (const Band& band : bands) bars.emplace_back(band.name, tally.count_in(band));
    text += draw_bars("difficulty", bars, tally.total(), colour);
    for (const Histogram& histogram : tally.histograms(terminal_bins)) {
        bars.clear();
        for (const Bin& bin : histogram.bins)
            bars.emplace_back(bin.values.lo == bin.values.hi ? fmt::to_string(bin.values.lo)
                                                             : fmt::format("{}..{}", bin.values.lo, bin.values.hi),
                              bin.count);
        text += draw_bars(histogram.name, bars, tally.total(), colour);
    }
    return text;
}

void print_bars(const std::vector<const Tally*>& tallies, PrintFormat format, const Output& output) {
    RowPrinter printer(output, format, {"game", "quantity", "lo", "hi", "boards"});
    for (const Tally* tally : tallies) {
        const auto print = [&](std::string_view quantity, auto values, std::int64_t boards) {
            printer.print({tally->problem().label(), std::string(quantity), values.lo, values.hi, boards});
        };
        for (const Band& band : bands) print("difficulty", band.scores, tally->count_in(band));
        for (const Histogram& histogram : tally->histograms(terminal_bins))
            for (const Bin& bin : histogram.bins) print(histogram.name, bin.values, bin.count);
    }
    printer.finish();
}

}  // namespace tilesmith

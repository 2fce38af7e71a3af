#include "generator/suite/choice.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "generator/corpus/features.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/weighted_cover.hpp"
#include "generator/sources/gauge.hpp"

namespace tilesmith {
namespace {

// What a feature is worth. Any of these outweighs all that a case may have of surplus.
constexpr std::int64_t unit = std::int64_t{1} << 32;
constexpr std::int64_t of_main_extreme = 100'000 * unit;
constexpr std::int64_t of_limit = 50 * unit;
constexpr std::int64_t of_large_case = 30 * unit;
constexpr std::int64_t of_further_large_case = 14 * unit;
constexpr std::int64_t of_first_catch = 20 * unit;
constexpr std::int64_t of_special_case = 10 * unit;
constexpr std::int64_t of_further_catch = 2 * unit;
constexpr std::int64_t of_edge_case = unit;
constexpr std::int64_t of_slip = unit / 1000;
// Surpluses, which are divided by the number of entries that have the feature.
constexpr std::int64_t of_fault = 1'000'000;
constexpr std::int64_t of_branch = 200'000;

/// Each sensitive case is worth less than the last, so those are the first to go when there is no room.
WeightedCover::Demand demand_for_sensitive_cases(int count) {
    constexpr int cases_above_edge = 9;
    WeightedCover::Demand demand;
    for (int earlier = 0; earlier < count; ++earlier)
        demand.worths.push_back(std::max(
            of_further_catch - earlier * (of_further_catch - of_edge_case) / cases_above_edge, of_edge_case / 10));
    return demand;
}

/// Lists the features of the entries, and what each is worth.
class Demands {
public:
    Demands(std::span<const Entry* const> entries, const Coverage& coverage, const Designer& designer, int count)
        : entries_(entries),
          problem_(*entries.front()->problem),
          coverage_(coverage),
          designer_(designer),
          count_(count) {
        // More can happen on a larger input, and a sensitive one shows it.
        constexpr int of_dull_input = 50;
        for (const Entry* entry : entries)
            offers.push_back({{},
                              entry->bulk(),
                              (of_dull_input + entry->sensitivity.percent) *
                                  static_cast<int>(std::bit_width(static_cast<std::uint64_t>(entry->bulk() + 1)))});
    }

    /// What a designer has made its entries for. They come in the order of their importance.
    void add_designs() {
        std::map<std::string_view, std::vector<std::size_t>> by_band;
        std::map<SlipId, std::vector<std::size_t>> by_slip;
        std::vector<std::size_t> sensitive;
        for (std::size_t place = 0; place < entries_.size(); ++place) {
            const Entry& entry = *entries_[place];
            if (!entry.design) continue;
            if (entry.design->role == Role::limit) add_for("", {{claim_main_extreme()}}, {place});
            if (entry.design->role == Role::edge) add_for("", {{of_edge_case}}, {place});
            if (entry.design->role == Role::sensitive) sensitive.push_back(place);
            if (!coverage_.has_band(entry.difficulty())) by_band[entry.difficulty()].push_back(place);
            for (const SlipId slip : entry.slips) by_slip[slip].push_back(place);
        }
        add_for("", demand_for_sensitive_cases(count_), sensitive);
        for (const auto& [band, places] : by_band) add_for("", {{of_further_catch}}, places);
        std::vector<std::int64_t> worths;
        worths.reserve(SlipTally::worths.size());
        for (const int worth : SlipTally::worths) worths.push_back(worth * of_slip);
        for (const auto& [slip, places] : by_slip) add_for("", {worths, 0, coverage_.slips().catches(slip)}, places);
    }

    void add_extremes() {
        add_main_extreme("the largest input", &Entry::bulk);
        const std::vector<Gauge> gauges = choose_gauges(problem_, entries_);
        const auto purpose_of = [&](const Gauge& gauge) {
            return gauge.metric ? "the most " + problem_.metrics[*gauge.metric].name : "the longest run of a loop";
        };
        if (!gauges.empty()) add_main_extreme(purpose_of(gauges.front()), gauges.front());
        most_work = static_cast<int>(demands.size());
        add_main_extreme("the most work", &Entry::cost);
        add_main_extreme("the smallest input", [](const Entry& entry) { return -entry.bytes(); });
        for (std::size_t index = 1; index < gauges.size(); ++index)
            add_extreme(purpose_of(gauges[index]), gauges[index]);
        add_extreme("the largest answer",
                    [](const Entry& entry) { return std::strtoll(entry.outcome.answer.c_str(), nullptr, 10); });
        add_extreme("the widest shape", [](const Entry& entry) { return entry.board.cols() - entry.board.rows(); });
        add_extreme("the tallest shape", [](const Entry& entry) { return entry.board.rows() - entry.board.cols(); });
        if (const auto kinds = problem_.find_metric("kinds"))
            add_extreme("the most kinds", [&](const Entry& entry) { return entry.outcome.metrics[*kinds]; });
        add_extreme("one symbol all over", [](const Entry& entry) {
            const Board& board = entry.board;
            for (int index = 1; index < board.area(); ++index)
                if (board.symbol(index) != board.symbol(0)) return 0;
            return board.area();
        });
    }

    void add_limits(std::span<const LimitGoal> goals) {
        for (const LimitGoal& goal : goals)
            add("reaches " + goal.name, {{of_limit}}, [&](const Instance& entry) { return goal.is_reached_by(entry); });
        for (int place = 0; place < std::ssize(problem_.generators); ++place)
            add("", {{of_limit}}, [&](const Entry& entry) { return entry.generator == place; });
    }

    void add_quotas() {
        // Few faults can be tried on a large input, which makes it look weak. But it is where time and arrays run out.
        const Entry& largest = **std::ranges::max_element(entries_, {}, &Entry::bulk);
        const bool are_all_small = scale_of(largest) < scales - 2;
        for (int rank = 0; rank < (are_all_small ? count_ / 5 : count_); ++rank)
            add("", {{rank < count_ / 4 ? of_large_case : of_further_large_case - rank * unit / 8}},
                [&](const Entry& entry) { return entry.rank == rank; });
        add("", {std::vector(count_ / 4, of_special_case)},
            [&](const Entry& entry) { return entry.bulk() >= largest.bulk() / 2; });
        // No mutant stands for a wrong algorithm, and those fail where a value only just decides the answer.
        add("", {std::vector(count_ / 8, of_special_case)},
            [](const Entry& entry) { return entry.threshold.has_value(); });
        add("", {.surplus = of_branch}, [](const Entry& /*entry*/) { return true; });
    }

    void add_faults() {
        for (int model = 0; model < std::ssize(problem_.fault_models()); ++model) {
            const auto catches = [&](const Entry& entry) {
                return std::ranges::binary_search(entry.findings.catches, model);
            };
            // Real code differs from a mutant in details, so one catch may be luck.
            add("", {{of_first_catch, of_further_catch}, of_fault, coverage_.catches(model)}, catches);
            if (!coverage_.has_small_catch(model))
                add("", {{of_further_catch}},
                    [&](const Entry& entry) { return catches(entry) && is_small(entry, designer_); });
        }
    }

    void add_variety() {
        std::map<std::pair<int, int>, std::vector<std::size_t>> by_branch;
        std::map<Symbol, std::vector<std::size_t>> by_symbol;
        std::map<int, std::vector<std::size_t>> by_place;
        std::map<std::string_view, std::vector<std::size_t>> by_answer;
        for (std::size_t place = 0; place < entries_.size(); ++place) {
            for (const auto [branch, count] : entries_[place]->branches)
                by_branch[{branch, static_cast<int>(std::bit_width(count)) / 2}].push_back(place);
            for (const Symbol symbol : entries_[place]->sensitivity.symbols) by_symbol[symbol].push_back(place);
            for (const int zone : entries_[place]->sensitivity.places) by_place[zone].push_back(place);
            by_answer[entries_[place]->outcome.answer].push_back(place);
        }
        for (const auto& [branch, places] : by_branch) add_for("", {.surplus = of_branch}, places);
        for (const auto& [symbol, places] : by_symbol) add_for("", {{unit / 8}}, places);
        for (const auto& [zone, places] : by_place) add_for("", {{of_further_catch, unit / 2}}, places);
        for (const auto& [answer, places] : by_answer) add_for("", {{unit / 8}}, places);
    }

    std::vector<WeightedCover::Demand> demands;
    std::vector<WeightedCover::Offer> offers;
    std::vector<std::string> purposes;  ///< For each demand. Most are empty.
    int most_work = 0;

private:
    using Measure = std::function<std::int64_t(const Entry&)>;

    void add_for(std::string purpose, WeightedCover::Demand demand, const std::vector<std::size_t>& places) {
        constexpr int few_entries = 4;
        demand.surplus /= std::ssize(places) + few_entries;
        for (const std::size_t place : places) offers[place].features.push_back(static_cast<int>(demands.size()));
        demands.push_back(std::move(demand));
        purposes.push_back(std::move(purpose));
    }

    void add(std::string purpose, WeightedCover::Demand demand, const std::function<bool(const Entry&)>& has_it) {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < entries_.size(); ++place)
            if (has_it(*entries_[place])) places.push_back(place);
        add_for(std::move(purpose), std::move(demand), places);
    }

    void add_extreme(std::string purpose, const Measure& measure, std::int64_t worth = of_special_case) {
        std::vector<std::int64_t> values;
        for (const Entry* entry : entries_) values.push_back(measure(*entry));
        const auto [least, most] = std::ranges::minmax(values);
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < values.size() && least < most; ++place)
            if (values[place] == most) places.push_back(place);
        add_for(std::move(purpose), {{worth}}, places);
    }

    /// Returns its worth. Even a small group has the first few, but the faults need half of its cases.
    std::int64_t claim_main_extreme() { return main_extremes_++ <= count_ / 2 ? of_main_extreme : of_special_case; }

    void add_main_extreme(std::string purpose, const Measure& measure) {
        add_extreme(std::move(purpose), measure, claim_main_extreme());
    }

    std::span<const Entry* const> entries_;
    const Problem& problem_;
    const Coverage& coverage_;
    const Designer& designer_;
    int count_;
    int main_extremes_ = 0;
};

/// The same play on the same size is the same input, but for its labels or a cell that does not matter.
bool plays_alike(const Entry& a, const Entry& b) {
    return !a.branches.empty() && a.bulk() == b.bulk() && a.outcome == b.outcome;
}

/// For an input of which nothing else is known.
std::string describe_values(const Entry& entry) {
    const InputFormat& format = entry.problem->input;
    std::vector<std::string> values;
    for (const int variable : format.is_plain() ? std::vector<int>{} : format.values) {
        const schema::Variable& value = format.tree->variables[variable];
        values.push_back(fmt::format("{} = {}", value.name, spell(*format.tree, value.type, entry.value(variable))));
    }
    return values.empty() ? "an input of " + describe_size(entry) : fmt::to_string(fmt::join(values, ", "));
}

}  // namespace

std::vector<Choice> choose_entries(std::vector<const Entry*> entries, std::span<const LimitGoal> goals,
                                   Coverage coverage, const Designer& designer, int count) {
    std::erase_if(entries, [&](const Entry* entry) { return coverage.has(*entry); });
    if (entries.empty()) return {};
    Demands wanted(entries, coverage, designer, count);
    wanted.add_designs();
    wanted.add_extremes();
    wanted.add_limits(goals);
    wanted.add_quotas();
    wanted.add_faults();
    wanted.add_variety();
    WeightedCover cover(std::move(wanted.demands), std::move(wanted.offers));

    std::vector<Choice> chosen;
    const auto is_wide_enough = [&](std::size_t place) { return !coverage.is_too_narrow(*entries[place]); };
    const auto is_fair = [&](std::size_t place) {
        const Entry& entry = *entries[place];
        const auto is_open = [&](int feature) {
            const WeightedCover::Demand& demand = cover.demand(feature);
            return demand.met == 0 && !demand.worths.empty() && demand.worths.front() >= of_first_catch;
        };
        const auto is_alike = [&](const Choice& other) { return plays_alike(entry, *other.entry); };
        return is_wide_enough(place) && (entry.rank || std::ranges::any_of(cover.offer(place).features, is_open) ||
                                         !(coverage.rewards_guessing(entry) || std::ranges::any_of(chosen, is_alike)));
    };
    for (const auto& is_allowed : std::array<std::function<bool(std::size_t)>, 3>{is_fair, is_wide_enough, nullptr}) {
        for (std::optional<std::size_t> place; std::ssize(chosen) < count && (place = cover.take_best(is_allowed));) {
            Choice& choice = chosen.emplace_back(Choice{entries[*place]});
            for (const int feature : cover.offer(*place).features) {
                if (cover.demand(feature).met > 1) continue;
                if (choice.purpose.empty()) choice.purpose = wanted.purposes[feature];
                choice.has_most_work = choice.has_most_work || feature == wanted.most_work;
            }
            if (choice.purpose.empty()) choice.purpose = choice.entry->merit;
            const std::string& look = choice.entry->look;
            if (choice.entry->design || look.ends_with(choice.purpose)) choice.purpose.clear();
            choice.purpose += (choice.purpose.empty() || look.empty() ? "" : "; ") + look;
            if (choice.purpose.empty()) choice.purpose = describe_values(*choice.entry);
            coverage.add(as_candidate(*choice.entry));
        }
        cover.reconsider();
    }
    return chosen;
}

}  // namespace tilesmith

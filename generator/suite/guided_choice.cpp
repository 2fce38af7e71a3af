#include "generator/suite/guided_choice.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "generator/custom/deepening.hpp"

namespace tilesmith {
namespace {

/// Something that a board shows, and that other boards may show too.
struct Trait {
    enum class Kind { fault, branch, symbol };

    Kind kind;
    int subject;
    int magnitude = 0;

    auto operator<=>(const Trait&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads this.
};

std::vector<Trait> traits_of(const Prospect& prospect) {
    std::vector<Trait> traits;
    for (const int model : prospect.catches) traits.push_back({Trait::Kind::fault, model});
    for (const auto [branch, count] : prospect.probe.branches)
        traits.push_back({Trait::Kind::branch, branch, static_cast<int>(std::bit_width(count)) / 2});
    for (const Symbol symbol : prospect.sensitivity.symbols) traits.push_back({Trait::Kind::symbol, symbol});
    return traits;
}

class Chooser {
public:
    Chooser(std::vector<Prospect> prospects, Coverage coverage) : coverage_(std::move(coverage)) {
        std::set<BoardId> ids;
        for (Prospect& prospect : prospects) {
            // A large board's id is slow to work out, so that is done only here.
            const BoardId id = prospect.probe.id();
            if (coverage_.has(prospect.probe) || !ids.insert(id).second) continue;
            Candidate candidate{{Case(prospect.probe)}, Role::filler, prospect.catches};
            std::vector<Trait> traits = traits_of(prospect);
            for (const Trait& trait : traits) ++tallies_[trait].offered;
            options_.push_back({std::move(prospect), std::move(candidate), std::move(traits)});
        }
    }

    /// Takes the best of those at the top of a measure, unless one is taken already.
    void take_extreme(const std::function<std::int64_t(const Probe&)>& measure, const std::string& purpose) {
        Option* best = nullptr;
        std::tuple<std::int64_t, bool, std::int64_t> highest;
        std::set<std::int64_t> measures;
        for (Option& option : options_) {
            const std::tuple rank(*measures.insert(measure(option.prospect.probe)).first, option.is_taken,
                                  gain(option));
            if (best && rank <= highest) continue;
            best = &option;
            highest = rank;
        }
        if (measures.size() < 2 || best->is_taken) return;
        best->prospect.purpose = purpose;
        take(*best);
    }

    /// Of the boards with at least so many cells. Returns false if none is left.
    bool take_worthiest(int least_area = 0) {
        Option* best = nullptr;
        std::tuple<bool, int, bool, std::int64_t> highest;
        for (Option& option : options_) {
            if (option.is_taken || option.prospect.probe.board.area() < least_area) continue;
            const int duties = coverage_.duties(option.candidate);
            const bool is_fair = coverage_.is_needed(option.candidate) ||
                                 !(coverage_.rewards_guessing(option.prospect.probe) || is_twin(option));
            const std::tuple rank(!coverage_.is_too_narrow(option.prospect.probe), is_fair ? duties : 0, is_fair,
                                  gain(option));
            if (best && rank <= highest) continue;
            best = &option;
            highest = rank;
        }
        if (best) take(*best);
        return best != nullptr;
    }

    std::vector<Prospect>& taken() { return taken_; }

private:
    struct Option {
        Prospect prospect;
        Candidate candidate;
        std::vector<Trait> traits;
        bool is_taken = false;
    };
    struct Tally {
        int offered = 0;
        int taken = 0;
    };

    /// The same play on the same size is the same board, but for its labels or a cell that does not matter.
    static auto play_of(const Probe& probe) {
        return std::tuple(probe.board.rows(), probe.board.cols(), probe.outcome.metrics.back(),
                          probe.outcome.answer.size(), probe.values);
    }

    bool is_twin(const Option& option) const {
        const Probe& probe = option.prospect.probe;
        return !probe.branches.empty() && std::ranges::any_of(taken_, [&](const Prospect& other) {
            return play_of(other.probe) == play_of(probe);
        });
    }

    std::int64_t taken_with_answer(const Option& option) const {
        return std::ranges::count_if(taken_, [&](const Prospect& other) {
            return other.probe.outcome.answer == option.prospect.probe.outcome.answer;
        });
    }

    /// A trait is worth more the fewer boards have it, and less each time that it is taken.
    std::int64_t gain(const Option& option) const {
        constexpr std::int64_t of_fault = 1'000'000;
        constexpr std::int64_t of_other = 200'000;
        constexpr int of_dull_board = 50;
        std::int64_t total = of_other;
        for (const Trait& trait : option.traits) {
            const Tally& tally = tallies_.at(trait);
            if (trait.kind == Trait::Kind::symbol)
                total += tally.taken == 0 ? of_fault / 2 : 0;
            else
                total +=
                    (trait.kind == Trait::Kind::fault ? of_fault : of_other) / (tally.offered + 4) / (tally.taken + 1);
        }
        // More can happen on a larger board, and a sensitive one shows it. Boards with one answer tend to be kin.
        return total * (of_dull_board + option.prospect.sensitivity.percent) *
               std::bit_width(static_cast<unsigned>(option.prospect.probe.board.area())) /
               (1 + taken_with_answer(option));
    }

    void take(Option& option) {
        option.is_taken = true;
        coverage_.add(option.candidate);
        for (const Trait& trait : option.traits) ++tallies_[trait].taken;
        taken_.push_back(option.prospect);
    }

    Coverage coverage_;
    std::vector<Option> options_;
    std::map<Trait, Tally> tallies_;
    std::vector<Prospect> taken_;
};

struct Extreme {
    std::string purpose;
    std::function<std::int64_t(const Probe&)> measure;
};

/// The most important first.
std::vector<Extreme> extremes_of(const Problem& problem, std::span<const Prospect> prospects) {
    const auto metric = [](int index, int sign) {
        return [=](const Probe& probe) { return std::int64_t{sign} * probe.outcome.metrics[index]; };
    };
    std::vector<Extreme> extremes{{"the largest board", [](const Probe& probe) { return probe.board.area(); }}};
    const std::vector<Find> finds(prospects.begin(), prospects.end());
    for (const Gauge& gauge : choose_gauges(problem, finds))
        extremes.push_back(
            {gauge.metric ? "the most " + problem.metrics[*gauge.metric].name : "the longest run of a loop", gauge});
    extremes.push_back({std::string(most_work), metric(problem.find_metric("work").value(), 1)});
    extremes.push_back({"the smallest board", [](const Probe& probe) { return -probe.board.area(); }});
    extremes.push_back(
        {"the largest answer", [](const Probe& probe) { return answer_as_number(probe.outcome.answer).value_or(0); }});
    extremes.push_back(
        {"the widest shape", [](const Probe& probe) { return probe.board.cols() - probe.board.rows(); }});
    extremes.push_back(
        {"the tallest shape", [](const Probe& probe) { return probe.board.rows() - probe.board.cols(); }});
    extremes.push_back({std::string(most_queries), [](const Probe& probe) { return std::ssize(probe.queries); }});
    extremes.push_back(
        {"one kind of tile all over", [kinds = metric(problem.find_metric("kinds").value(), 1)](const Probe& probe) {
             const bool is_full =
                 kinds(probe) == 1 && std::ssize(probe.board.find_all(probe.board.symbol(0))) == probe.board.area();
             return is_full ? probe.board.area() : 0;
         }});
    extremes.push_back({"the most kinds", metric(problem.find_metric("kinds").value(), 1)});
    for (const Value& value : problem.input.values) {
        if (is_side(value.name)) continue;
        extremes.push_back({"the largest " + value.name, metric(problem.find_metric(value.name).value(), 1)});
        extremes.push_back({"the smallest " + value.name, metric(problem.find_metric(value.name).value(), -1)});
    }
    extremes.push_back({"the least work", metric(problem.find_metric("work").value(), -1)});
    return extremes;
}

}  // namespace

std::vector<Prospect> choose_prospects(std::vector<Prospect> prospects, Coverage coverage, int count) {
    if (prospects.empty()) return {};
    const std::vector<Extreme> extremes = extremes_of(*prospects.front().probe.problem, prospects);
    const auto area = [](const Prospect& prospect) { return prospect.probe.board.area(); };
    const int large_area = area(*std::ranges::max_element(prospects, {}, area)) / 2;
    Chooser chooser(std::move(prospects), std::move(coverage));
    // The faults need the other half.
    for (const Extreme& extreme : extremes)
        if (std::ssize(chooser.taken()) < (count + 1) / 2) chooser.take_extreme(extreme.measure, extreme.purpose);
    // Few faults can be tried on a large board, which makes it look weak. But it is where time and arrays run out.
    constexpr int cases_per_large_case = 5;
    const auto lacks_large = [&] {
        return std::ranges::count_if(chooser.taken(), [&](const Prospect& each) { return area(each) >= large_area; }) <
               count / cases_per_large_case;
    };
    while (lacks_large() && chooser.take_worthiest(large_area)) {
    }
    while (std::ssize(chooser.taken()) < count && chooser.take_worthiest()) {
    }
    return std::move(chooser.taken());
}

}  // namespace tilesmith

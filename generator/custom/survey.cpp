#include "generator/custom/survey.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "generator/corpus/executor.hpp"
#include "generator/corpus/naive_costs.hpp"
#include "generator/search/weighted_cover.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith {
namespace {

using Sizes = schema::Style::Sizes;

constexpr int model_side = 40;
constexpr int survey_rounds = 4;
constexpr int turns_per_survey_round = 4;
/// An input that has this much of the most that any has counts as having it too.
constexpr double share_of_champion = 0.8;

struct ScaleModel {
    Entry entry;
    std::vector<NaiveCost> costs;
    /// Models compete within their class: the shape, and whether the answer is a usual one.
    std::pair<Sizes, int> kind;
    /// Its work, and the more so the less regular its grid is. A wrong algorithm fails soonest where this is high.
    double bustle = 0;
    /// How far its amounts count.
    double share = 1;
};

/// How many different blocks of 3×3 cells a grid has. A drawn figure has few, and noise has many.
double count_local_patterns(const Board& board) {
    constexpr int side = 3;
    std::unordered_set<std::uint64_t> patterns;
    for (int index = 0; index < board.area(); ++index) {
        std::uint64_t pattern = 0;
        for (int place = 0; place < side * side; ++place)
            if (const Cell cell = board.cell_at(index) + Cell{place / side, place % side}; board.contains(cell))
                pattern = pattern * 131 + static_cast<std::uint64_t>(board.symbol(cell));
        patterns.insert(pattern);
    }
    return static_cast<double>(patterns.size());
}

/// A value such as a budget plays another part in each of these.
enum class Magnitude : std::uint8_t { least, small, below_size, large };

Magnitude magnitude_of(const Entry& entry, int variable, Interval range) {
    constexpr std::int64_t largest_small = 8;
    const std::int64_t value = entry.value(variable);
    if (value == range.lo) return Magnitude::least;
    if (value - largest_small <= range.lo) return Magnitude::small;
    return value < range.hi && value <= entry.bulk() ? Magnitude::below_size : Magnitude::large;
}

/// 0 for a usual answer. Any other, such as "-1" or "NO", gets one of a few numbers.
int kind_of_answer(std::string_view answer) {
    constexpr std::size_t longest_start = 400;
    std::string_view rest = answer.substr(0, longest_start);
    const std::string_view first = take_token(rest);
    for (std::string_view word; !(word = take_token(rest)).empty();)
        if (word != first && !rest.empty()) return 0;
    constexpr std::size_t longest_word = 12;
    constexpr std::uint64_t kinds = 5;
    if (first.size() > longest_word || answer_as_number(first).value_or(0) > 1) return 0;
    return 1 + static_cast<int>(Hash().add(first).value() % kinds);
}

ScaleModel model_of(Entry entry) {
    std::vector<NaiveCost> costs = naive_costs(entry);
    const auto work = static_cast<double>(entry.cost);
    // A slow solution often stops early where the reference does.
    for (NaiveCost& cost : costs) cost.amount *= std::sqrt(work);
    const std::string& answer = entry.outcome.answer;
    costs.push_back({"much work", work, 6});
    costs.push_back({"a large answer", std::abs(static_cast<double>(std::strtoll(answer.c_str(), nullptr, 10))), 6});
    costs.push_back({"a long answer", static_cast<double>(answer.size())});
    // Under a bound on the area, nothing thicker reaches the limit of a side.
    const bool is_line = entry.style->is_strip() && std::min(entry.board.rows(), entry.board.cols()) == 1;
    costs.push_back({"a single line", is_line ? work : 0, 24});
    for (std::size_t index = 0; index < entry.problem->metrics.size(); ++index)
        if (const Metric& metric = entry.problem->metrics[index]; metric.is_reported)
            costs.push_back({"many " + metric.name, static_cast<double>(entry.outcome.metrics[index]), 4});
    const double bustle = work * std::sqrt(count_local_patterns(entry.board) + 1);
    costs.push_back({"", bustle, 4});
    const std::pair kind(entry.style->sizes, kind_of_answer(answer));
    return {std::move(entry), std::move(costs), kind, bustle};
}

class Survey {
public:
    Survey(const SurveyRequest& request, Random& random, const Task& task)
        : request_(request), random_(random), task_(task) {}

    std::vector<Blueprint> run() && {
        for (int round = 0; round < survey_rounds; ++round) draw_round();
        std::erase_if(models_, [](const ScaleModel& model) { return !model.entry.is_in_scope(); });
        if (models_.empty()) return {};
        discount_small_answers();
        time_slow_programs();
        std::vector<Blueprint> blueprints;
        for (auto& [place, merit] : best_models(request_.wanted)) {
            blueprints.push_back({*models_[place].entry.style, std::move(merit)});
            blueprints.back().style.side = schema::any_number.hi;
        }
        return blueprints;
    }

private:
    /// Even a model that is not valid may need only another trim.
    std::vector<schema::Style> champions() const {
        std::map<std::tuple<std::size_t, Sizes, bool>, const ScaleModel*> best;
        for (const ScaleModel& model : models_) {
            for (std::size_t cost = 0; cost < model.costs.size(); ++cost) {
                const ScaleModel*& champion = best[{cost, model.kind.first, model.entry.is_in_scope()}];
                if (!champion || model.costs[cost].amount > champion->costs[cost].amount) champion = &model;
            }
        }
        std::vector<schema::Style> styles;
        for (const auto& [key, model] : best)
            styles.insert(styles.end(), model->costs[std::get<0>(key)].weight, *model->entry.style);
        return styles;
    }

    schema::Style next_style(Executor& executor, std::span<const schema::Style> parents) const {
        Random& random = executor.random;
        schema::Style style = executor.any_style(model_side);
        style.sizes = request_.has_large_strips && random.one_in(3) ? random.pick(std::array{Sizes::wide, Sizes::tall})
                                                                    : Sizes::largest;
        if (parents.empty() || random.one_in(4)) return style;
        const schema::Style parent = random.pick(parents);
        style.sizes = parent.sizes;
        if (random.one_in(3))
            style.trim = parent.trim;
        else
            style.seed = parent.seed;
        return style;
    }

    std::vector<ScaleModel> take_turn(Executor executor, std::span<const schema::Style> parents) const {
        std::vector<ScaleModel> models;
        while (!executor.is_spent()) {
            std::vector<schema::Style> styles(executor.batch_size());
            for (schema::Style& style : styles) style = next_style(executor, parents);
            for (Entry& entry : executor.draw(styles)) {
                executor.spend(entry.bulk() / 4);
                models.push_back(model_of(std::move(entry)));
            }
        }
        return models;
    }

    void draw_round() {
        const std::vector<schema::Style> parents = champions();
        const std::int64_t budget = request_.budget / survey_rounds / turns_per_survey_round + 1;
        InOrder<std::vector<ScaleModel>> turns(
            task_.jobs, [&](std::vector<ScaleModel> more) { std::ranges::move(more, std::back_inserter(models_)); });
        for (int turn = 0; turn < turns_per_survey_round; ++turn)
            turns.submit([&, own = Random(random_.next())] {
                return take_turn({request_.scope, request_.supply, budget, own}, parents);
            });
        turns.finish();
    }

    /// A slow search that is for the fewest steps ends early if those are very few, whatever the reference does.
    void discount_small_answers() {
        const auto answer_of = [](const ScaleModel& model) {
            return static_cast<double>(answer_as_number(model.entry.outcome.answer).value_or(0));
        };
        const double enough = std::min(5.0, answer_of(*std::ranges::max_element(models_, {}, answer_of)));
        for (ScaleModel& model : models_)
            if (const double answer = answer_of(model); answer >= 1 && answer < enough)
                model.share = answer * answer / (enough * enough);
    }

    /// They are dear, so they get only the models that are good at something else.
    void time_slow_programs() {
        const Solver& solver = request_.scope.problem->solver;
        if (!solver.time_slow_programs) return;
        constexpr int most_timed = 60;
        const auto best = best_models(most_timed);
        std::vector<FileView> files;
        files.reserve(best.size());
        for (const auto& [place, merit] : best) files.emplace_back(models_[place].entry);
        for (const SlowProgram& slow : solver.time_slow_programs(files, request_.slow_faults, request_.budget, task_)) {
            for (ScaleModel& model : models_)
                model.costs.push_back({"much work for " + slow.name, 0, slow.is_listed ? 40 : 3});
            for (std::size_t index = 0; index < slow.steps.size(); ++index)
                models_[best[index].first].costs.back().amount = static_cast<double>(slow.steps[index]);
        }
    }

    /// For each class, the demand for a model that has nearly the most of a cost.
    void add_demands(const std::string& name, int weight, const std::function<double(const ScaleModel&)>& measure) {
        const auto amount_of = [&](const ScaleModel& model) { return model.share * measure(model); };
        std::map<std::pair<Sizes, int>, double> most;
        std::map<Sizes, double> most_of_shape;
        for (const ScaleModel& model : models_) {
            most[model.kind] = std::max(most[model.kind], amount_of(model));
            most_of_shape[model.kind.first] = std::max(most_of_shape[model.kind.first], amount_of(model));
        }
        for (const auto& [kind, amount] : most) {
            if (amount <= 0 || amount < most_of_shape[kind.first] / 2) continue;
            std::int64_t holders = 0;
            for (std::size_t place = 0; place < models_.size(); ++place) {
                if (models_[place].kind != kind || amount_of(models_[place]) < share_of_champion * amount) continue;
                offers_[place].features.push_back(static_cast<int>(demands_.size()));
                ++holders;
            }
            const std::int64_t worth =
                std::int64_t{weight} * (kind.first == Sizes::largest ? 8 : 3) * (kind.second == 0 ? 2 : 1);
            demands_.push_back({{8 * worth, worth}, weight});
            // What most models have is nothing to speak of.
            merits_.push_back(4 * holders < std::ssize(models_) ? name : "");
        }
    }

    void add_demands_of_reference() {
        std::map<int, std::uint32_t> branches;
        for (const ScaleModel& model : models_)
            for (const auto [branch, count] : model.entry.branches)
                branches[branch] = std::max(branches[branch], count);
        std::set<std::uint32_t> counts;
        constexpr std::size_t most_branches = 12;
        for (const auto& [branch, most] : branches) {
            if (most < model_side || counts.size() == most_branches || !counts.insert(most).second) continue;
            add_demands("", 1, [wanted = branch](const ScaleModel& model) {
                const auto found = std::ranges::find(model.entry.branches, wanted, &BranchCount::branch);
                return found == model.entry.branches.end() ? 0.0 : found->count;
            });
        }
    }

    /// Wrong solutions fail on any busy input sooner than on a regular one, so each family gets its chance.
    void add_demands_of_families() {
        const auto family_of = [](const ScaleModel& model) {
            const std::string_view look = model.entry.look;
            return look.substr(0, std::min(look.find(" with"), look.find(',')));
        };
        const bool has_usual_answers =
            std::ranges::any_of(models_, [](const ScaleModel& model) { return model.kind.second == 0; });
        std::set<std::string_view> families;
        for (const ScaleModel& model : models_) families.insert(family_of(model));
        for (const std::string_view family : families)
            add_demands("", family.ends_with("noise") || family.ends_with("random") ? 4 : 1,
                        [&](const ScaleModel& model) {
                            return family_of(model) == family && (model.kind.second == 0 || !has_usual_answers)
                                       ? static_cast<double>(model.entry.cost)
                                       : 0;
                        });
    }

    /// The costliest input mostly has a free value at an end of its range, where the value decides nothing.
    void add_demands_of_value(int variable, Interval range) {
        using enum Magnitude;
        const auto add = [&](Magnitude wanted, int weight, const auto& amount_of) {
            add_demands("", weight, [&](const ScaleModel& model) {
                const bool suits =
                    model.kind.first == Sizes::largest && magnitude_of(model.entry, variable, range) == wanted;
                return suits ? amount_of(model) : 0;
            });
        };
        for (const auto& [wanted, weight] : {std::pair{least, 2}, {small, 12}, {below_size, 5}, {large, 5}})
            add(wanted, weight, std::mem_fn(&ScaleModel::bustle));
        constexpr int weight_of_main_cost = 8;
        for (std::size_t cost = 0; cost < models_.front().costs.size(); ++cost)
            if (models_.front().costs[cost].weight == weight_of_main_cost)
                add(small, 2, [&](const ScaleModel& model) { return model.costs[cost].amount; });
    }

    /// Their places, and the merit of each.
    std::vector<std::pair<std::size_t, std::string>> best_models(int count) {
        demands_.clear();
        merits_.clear();
        offers_.assign(models_.size(), {});
        for (std::size_t cost = 0; cost < models_.front().costs.size(); ++cost)
            if (const NaiveCost& first = models_.front().costs[cost]; first.weight > 0)
                add_demands(first.name, first.weight,
                            [&](const ScaleModel& model) { return model.costs[cost].amount; });
        add_demands_of_reference();
        add_demands_of_families();
        // What `build` is given need not be in what it makes.
        if (const schema::Space& space = request_.supply.space(); !request_.scope.problem->solver.build)
            for (const int variable : space.free_values()) add_demands_of_value(variable, space.ranges[variable]);
        WeightedCover cover(demands_, offers_);
        std::vector<std::pair<std::size_t, std::string>> best;
        for (std::optional<std::size_t> place; std::ssize(best) < count && (place = cover.take_best());) {
            const auto worth = [&](int feature) {
                return merits_[feature].empty() ? 0 : demands_[feature].worths.front() / cover.demand(feature).met;
            };
            best.emplace_back(*place, merits_[std::ranges::max(cover.offer(*place).features, {}, worth)]);
        }
        return best;
    }

    const SurveyRequest& request_;
    Random& random_;
    const Task& task_;
    std::vector<ScaleModel> models_;
    std::vector<WeightedCover::Demand> demands_;
    std::vector<WeightedCover::Offer> offers_;
    std::vector<std::string> merits_;  ///< For each demand.
};

}  // namespace

std::vector<Blueprint> survey_styles(const SurveyRequest& request, Random& random, const Task& task) {
    return Survey(request, random, task).run();
}

}  // namespace tilesmith

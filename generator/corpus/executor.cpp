#include "generator/corpus/executor.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <string_view>
#include <utility>

#include "solver/draw/drawing.hpp"
#include "solver/draw/edits.hpp"

namespace tilesmith {
namespace {

/// A checker is asked about each of these once.
std::int64_t count_other_answers(std::span<const Printed> printed, std::string_view answer) {
    std::set<std::string_view> others;
    for (const Printed& each : printed)
        if (each.is_answer() && each.text != answer) others.insert(each.text);
    return std::ssize(others);
}

}  // namespace

int distance_to(const Constraints& constraints, const Record& record) {
    std::int64_t distance = 0;
    for (const Condition& condition : constraints.conditions)
        if (condition.quantity != Quantity::score) distance += condition.distance(record);
    return static_cast<int>(std::min<std::int64_t>(distance, Range::unbounded - 1));
}

std::int64_t handling_cost(const Instance& instance) {
    constexpr int per_input = 15;
    constexpr int cells_per_unit = 16;
    constexpr int other_items_per_unit = 4;
    return per_input + instance.board.area() / cells_per_unit +
           (instance.bulk() - instance.board.area()) / other_items_per_unit;
}

std::int64_t cost_of_verdict(const Problem& problem) {
    constexpr int of_checker = 400;
    return problem.needs_checker() && problem.solver.trace ? of_checker : 0;
}

void Refusals::add(const Refusals& more) {
    const bool is_smaller = more.smallest && (!smallest || more.smallest->bulk() < smallest->bulk());
    if (is_smaller) smallest = more.smallest;
    if (is_smaller || cause.empty()) cause = more.cause;
    tried += more.tried;
    refused += more.refused;
}

InputError Refusals::failure_to_draw() const {
    return InputError(R"(no input could be drawn that keeps to {}; make such inputs with "build" or "generators")",
                      cause);
}

std::vector<Trace> Executor::trace(std::span<const Instance> instances) const {
    const Problem& problem = *scope.problem;
    if (problem.solver.trace) return problem.solver.trace(instances, constraints_.group, counts_branches);
    std::vector<Trace> traces;
    for (Record& record : make_records(problem, {instances.begin(), instances.end()}))
        traces.push_back({record.outcome.is_decided ? "" : "the solver ran out of steps",
                          std::move(record.outcome),
                          {},
                          handling_cost(record)});
    return traces;
}

std::vector<Entry> Executor::run(std::vector<Instance> instances) {
    scope.stop.throw_if_requested();
    std::vector<Entry> entries(instances.size());
    std::vector<Trace> traces = instances.empty() ? std::vector<Trace>{} : trace(instances);
    for (std::size_t index = 0; index < entries.size(); ++index, ++runs_) {
        Trace& found = traces[index];
        Entry& entry = entries[index];
        entry = {{std::move(instances[index]), scope.problem, std::move(found.outcome)},
                 std::move(found.branches),
                 found.cost};
        spend(found.cost + handling_cost(entry));
        if (!found.refusal.empty()) {
            entry.outcome = Outcome::undecided(Metrics(scope.problem->metrics.size()));
            refusals_.add({1, 1, entry, found.refusal});
            continue;
        }
        ++refusals_.tried;
        entry.score = scope.problem->score(entry.outcome.metrics);
        entry.distance = distance_to(constraints_, entry);
    }
    return entries;
}

std::vector<Entry> Executor::run(std::span<const schema::Input> drawings) {
    return run(supply.finish(drawings, spent_));
}

std::vector<Entry> Executor::draw(std::span<const schema::Style> styles, const Supply& from) {
    std::vector<schema::Input> inputs;
    std::vector<std::pair<schema::Style, std::string>> looks;
    for (const schema::Style& style : styles) {
        scope.stop.throw_if_requested();
        schema::Drawing drawing = schema::draw(from.space(), style, random);
        if (drawing.input) {
            inputs.push_back(std::move(*drawing.input));
            looks.emplace_back(style, std::move(drawing.remark));
        } else {
            refusals_.add({.cause = std::move(drawing.remark)});
        }
        spend(drawing.wasted_cost + 1);
    }
    std::vector<Entry> entries = run(from.finish(std::exchange(inputs, {}), spent_));
    for (std::size_t index = 0; index < entries.size(); ++index) {
        entries[index].style = looks[index].first;
        // What is drawn for `build` says little of what that makes.
        if (!scope.problem->solver.build) entries[index].look = std::move(looks[index].second);
    }
    return entries;
}

std::vector<Entry> Executor::edit(std::span<const EntryPointer> parents) {
    std::vector<schema::Input> inputs;
    std::vector<std::string> looks;
    for (const EntryPointer& parent : parents) {
        std::optional<schema::Input> input = supply.drawing_of(*parent);
        if (input) input = edited(supply.space(), std::move(*input), random);
        if (input) inputs.push_back(std::move(*input));
        if (input) looks.push_back(parent->look);
        spend(handling_cost(*parent));
    }
    std::vector<Entry> entries = run(inputs);
    constexpr std::string_view mark = "edited from: ";
    for (std::size_t index = 0; index < entries.size(); ++index)
        entries[index].look =
            looks[index].empty() || looks[index].starts_with(mark) ? looks[index] : std::string(mark) + looks[index];
    return entries;
}

void Executor::try_faults(std::span<Entry> entries, std::span<const int> models) {
    if (entries.empty() || models.empty()) return;
    scope.stop.throw_if_requested();
    const std::vector<FileView> files(entries.begin(), entries.end());
    const FaultAnswers answers = answers_of_faults(files, models, scope.problem->largest_size(scope.max_side));
    spend(answers.cost + std::ssize(entries) * std::ssize(models));
    for (std::size_t index = 0; index < entries.size(); ++index) {
        spend(count_other_answers(answers.printed[index], entries[index].outcome.answer) *
              cost_of_verdict(*scope.problem));
        entries[index].findings =
            findings_in(files[index], entries[index].outcome.answer, models, answers.printed[index]);
    }
}

schema::Style Executor::any_style(std::int64_t side) {
    using enum schema::Style::Sizes;
    schema::Style style{random.next(), side};
    style.sizes = random.pick(std::array{any, any, any, any, largest, largest, largest, extreme});
    if (const auto kinds = scope.problem->find_metric("kinds")) style.kinds = constraints_.metric(*kinds);
    return style;
}

int Executor::batch_size() const {
    constexpr std::int64_t largest = 48;
    constexpr int fewest_batches = 16;
    if (runs_ == 0) return 1;
    return static_cast<int>(
        std::clamp<std::int64_t>(budget_ / fewest_batches / (spent_ / runs_ + 1), 1, std::min(largest, runs_)));
}

}  // namespace tilesmith

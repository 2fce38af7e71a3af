#include "solver/model/constraints.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <set>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

const Band* band_named(std::string_view name, std::string_view label) {
    std::vector<std::string> names;
    for (const Band& band : bands) {
        if (band.name == lower_case(name)) return &band;
        names.emplace_back(band.name);
    }
    throw UsageError("{} cannot be '{}'{}", label, name, suggest_one_of(name, names));
}

/// Bands and ranges of bands, with commas between them: "easy,hard..".
std::set<const Band*> listed_bands(std::string_view list, std::string_view label) {
    std::set<const Band*> listed;
    for (std::size_t start = 0, end = 0; start <= list.size(); start = end + 1) {
        end = std::min(list.find(',', start), list.size());
        const std::string_view item = trimmed(list.substr(start, end - start));
        const std::size_t dots = item.find("..");
        const std::string_view from = trimmed(item.substr(0, dots));
        const std::string_view to = dots == std::string_view::npos ? from : trimmed(item.substr(dots + 2));
        const Band* const first = from.empty() && !to.empty() ? &bands.front() : band_named(from, label);
        const Band* const last = to.empty() ? &bands.back() : band_named(to, label);
        if (first > last) throw UsageError("{} {} is empty; write {}..{}", label, item, to, from);
        for (const Band* band = first; band <= last; ++band) listed.insert(band);
    }
    return listed;
}

Condition difficulty_condition(std::string_view value, std::string_view label) {
    const std::set<const Band*> listed = listed_bands(value, label);
    const Band* const first = *listed.begin();
    const Band* const last = *listed.rbegin();
    Condition condition{"difficulty", "", Quantity::score, 0, {first->scores.lo, last->scores.hi}};
    static_assert(bands.size() <= 4, "a list of more bands could have two gaps");
    std::vector<std::string_view> names;
    for (const Band* band = first; band <= last; ++band) {
        if (listed.contains(band))
            names.push_back(band->name);
        else
            condition.gap = {condition.gap.value_or(band->scores).lo, band->scores.hi};
    }
    const bool is_range = !condition.gap && first != last;
    condition.value = is_range ? fmt::format("{}..{}", first->name, last->name) : fmt::to_string(fmt::join(names, ","));
    return condition;
}

/// Any other answer is compared as text, and so is a number that a range cannot hold.
bool looks_like_range(std::string_view value) {
    if (value.find_first_not_of("0123456789.") != std::string_view::npos) return false;
    return value.find("..") != std::string_view::npos ||
           answer_as_number(value).value_or(Range::unbounded) < Range::unbounded;
}

}  // namespace

Condition Condition::parse(const Problem& problem, std::string_view name, std::string_view value,
                           std::string_view label) {
    const auto numeric = [&](Quantity about, int index = 0) {
        const Range numbers = parse_range(value, label);
        return Condition{std::string(name), to_string(numbers), about, index, numbers};
    };
    if (name == "rows") return numeric(Quantity::rows);
    if (name == "cols") return numeric(Quantity::cols);
    if (name == "score") return numeric(Quantity::score);
    if (name == "difficulty") return difficulty_condition(value, label);
    if (name == "answer" && problem.answer_metric) return numeric(Quantity::metric, *problem.answer_metric);
    if (name == "answer" && problem.has_mixed_answers && looks_like_range(trimmed(value)))
        return numeric(Quantity::answer_number);
    if (name == "answer")
        return {"answer", problem.answers_in_capitals ? upper_case(trimmed(value)) : single_spaced(value),
                Quantity::answer_text};
    if (const auto index = problem.find_metric(name)) return numeric(Quantity::metric, *index);
    throw UsageError("{}: {} has no '{}'{}", label, problem.name, name, suggest_one_of(name, vocabulary(problem)));
}

int Condition::distance(const Record& record) const {
    switch (quantity) {
        case Quantity::rows: return range.distance_to(record.board.rows());
        case Quantity::cols: return range.distance_to(record.board.cols());
        case Quantity::score:
            if (gap && gap->contains(record.score)) return std::min(record.score - gap->lo, gap->hi - record.score) + 1;
            return range.distance_to(record.score);
        case Quantity::metric: return range.distance_to(record.outcome.metrics[metric]);
        case Quantity::answer_number: {
            const auto number = answer_as_number(record.outcome.answer);
            return number ? range.distance_to(static_cast<int>(std::clamp<std::int64_t>(*number, -1, Range::unbounded)))
                          : 1;
        }
        case Quantity::tiles:
            return static_cast<int>(std::ranges::count_if(
                record.problem->input.alphabet.kinds_on(record.board),
                [&](Symbol kind) { return value.find(static_cast<char>(kind)) == std::string::npos; }));
        case Quantity::answer_text: break;
    }
    return have_same_tokens(record.outcome.answer, value) ? 0 : 1;
}

std::vector<std::string> vocabulary(const Problem& problem) {
    std::vector<std::string> names{"rows", "cols", "answer", "score", "difficulty"};
    for (const Metric& metric : problem.metrics) names.emplace_back(metric.name);
    return names;
}

Constraints& Constraints::add(const Problem& problem, std::string_view name, std::string_view value) {
    conditions.push_back(Condition::parse(problem, name, value, fmt::format("--{}", name)));
    return *this;
}

bool Constraints::mention(std::string_view name) const {
    return std::ranges::any_of(conditions, [&](const Condition& each) { return each.name == name; });
}

std::optional<std::string> Constraints::why_unfit_for_group() const {
    for (const Condition& condition : conditions)
        if (condition.gap)
            return fmt::format("a group's difficulty is one band or a range, such as easy..hard, and '{}' has a gap",
                               condition.value);
    return std::nullopt;
}

bool Constraints::hold_for(FileView file) const {
    for (const Record& record : file)
        for (const Condition& condition : conditions)
            if (condition.distance(record) > 0) return false;
    return true;
}

std::optional<std::string> Constraints::answer_text() const {
    for (const Condition& condition : conditions)
        if (condition.quantity == Quantity::answer_text) return condition.value;
    return std::nullopt;
}

std::string Constraints::to_flags() const {
    std::string flags;
    for (const Condition& condition : conditions)
        flags += fmt::format("{}--{} {}", flags.empty() ? "" : " ", condition.name, shell_word(condition.value));
    return flags;
}

Range Constraints::range_of(Quantity quantity, int metric) const {
    Range range;
    for (const Condition& condition : conditions)
        if (condition.quantity == quantity && condition.metric == metric) range &= condition.range;
    return range;
}

bool confirm_input(Record& record, const Constraints& constraints) {
    if (!record.problem->solver.trace) return true;
    if (record.problem->find_refusal(input_text(record), constraints.group)) return false;
    confirm({&record, 1});
    return constraints.hold_for(record);
}

}  // namespace tilesmith

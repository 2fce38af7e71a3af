#include "solver/model/constraints.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <climits>
#include <set>
#include <utility>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/draw/domain.hpp"
#include "solver/model/input_text.hpp"
#include "solver/schema/expression_parser.hpp"
#include "solver/schema/promises.hpp"
#include "solver/schema/text.hpp"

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
        const auto [from, to] = split_range(item);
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
    if (value.find("..") != std::string_view::npos)
        return value.find_first_not_of("0123456789.-^*") == std::string_view::npos &&
               value.find_first_of("0123456789") != std::string_view::npos;
    return !value.starts_with('-') && answer_as_number(value).value_or(Range::unbounded) < Range::unbounded;
}

/// A built-in game counts things, but the numbers of a setter's problem may be negative, and may be written as powers.
Condition numeric_condition(const Problem& problem, std::string_view value, std::string_view label) {
    if (problem.input.is_plain()) {
        const Range range = parse_range(value, label);
        return {.value = to_string(range), .range = open_interval(range)};
    }
    const auto [low, high] = split_range(value);
    const auto end_of = [&, has_end = low != high](std::string_view text, std::int64_t if_open) {
        try {
            return text.empty() && has_end ? if_open : schema::parse_formula(text, {}).number;
        } catch (const schema::Mistake&) {
            throw UsageError("{} takes N, LO..HI, LO.. or ..HI, in whole numbers such as -5 or 10^9, not '{}'", label,
                             value);
        }
    };
    const Interval range{end_of(low, schema::any_number.lo), end_of(high, schema::any_number.hi)};
    if (range.empty()) throw UsageError("{} {} is backwards; write {}..{}", label, value, high, low);
    const auto spelled = [](std::string_view text, std::int64_t end) {
        return text.empty() ? "" : std::to_string(end);
    };
    return {
        .value = range.is_point() ? std::to_string(range.lo) : spelled(low, range.lo) + ".." + spelled(high, range.hi),
        .range = range};
}

Condition with_its_promise(Condition condition, const InputFormat& format, std::string_view label) {
    schema::Tree tree = *format.tree;
    try {
        condition.add_to(tree, format);
    } catch (const schema::Mistake& mistake) {
        throw UsageError("{}: {}", label, mistake.what());
    }
    condition.promised = std::make_shared<const schema::Tree>(std::move(tree));
    return condition;
}

int distance_between(Interval extent, Interval range) {
    if (extent.empty()) return 0;
    const schema::Wide gap = std::max(schema::Wide{range.lo} - extent.lo, schema::Wide{extent.hi} - range.hi);
    // Several of them are added up.
    constexpr int farthest = Range::unbounded / 16;
    return static_cast<int>(std::clamp<schema::Wide>(gap, 0, farthest));
}

bool keeps(const schema::Tree& promised, const Record& record) {
    try {
        read_board(promised, record.text->bytes, &record.outcome.answer);
        return true;
    } catch (const schema::Violation&) {
        return false;
    }
}

}  // namespace

Interval open_interval(Range range) {
    return {range.lo, range.hi == Range::unbounded ? schema::any_number.hi : range.hi};
}

Condition Condition::parse(const Problem& problem, std::string_view name, std::string_view value,
                           std::string_view label) {
    const auto numeric = [&](Quantity about, int index = 0) {
        Condition condition = numeric_condition(problem, value, label);
        condition.name = name;
        condition.quantity = about;
        if (about == Quantity::metric) condition.metric = index;
        condition.variable = about == Quantity::metric ? problem.metrics[index].variable : std::nullopt;
        if (about == Quantity::items) condition.variable = index;
        return condition;
    };
    const InputFormat& format = problem.input;
    if (name == "rows" && format.grid) return numeric(Quantity::rows);
    if (name == "cols" && format.grid) return numeric(Quantity::cols);
    if (name == "score") return numeric(Quantity::score);
    if (name == "difficulty") return difficulty_condition(value, label);
    if (name == "answer" && problem.answer_metric) return numeric(Quantity::metric, *problem.answer_metric);
    if (name == "answer" && problem.has_mixed_answers && looks_like_range(trimmed(value)))
        return numeric(Quantity::answer_number);
    if (name == "answer")
        return {"answer", problem.answers_in_capitals ? upper_case(trimmed(value)) : single_spaced(value),
                Quantity::answer_text};
    if (const auto index = problem.find_metric(name)) return numeric(Quantity::metric, *index);
    std::vector<std::string> names = vocabulary(problem);
    if (!format.is_plain() && format.is_described()) {
        if (name == "where")
            return with_its_promise({"where", std::string(trimmed(value)), Quantity::promise}, format, label);
        const std::optional<int> named = format.tree->find(name);
        if (named && format.tree->variables[*named].type == schema::Type::number)
            return numeric(Quantity::items, *named);
        if (named)
            return with_its_promise({std::string(name), std::string(value), Quantity::symbols, 0, {}, {}, named},
                                    format, label);
        if (format.has_several_boards() && name == "boards") return numeric(Quantity::boards);
        if (format.has_several_boards()) names.emplace_back("boards");
        for (const std::string& each : format.tree->names())
            if (std::ranges::count(names, each) == 0) names.push_back(each);
    }
    throw UsageError("{}: {} has no '{}'{}", label, problem.name, name, suggest_one_of(name, names));
}

int Condition::distance(const Record& record) const {
    const auto from = [&](std::int64_t number) { return distance_between({number, number}, range); };
    switch (quantity) {
        case Quantity::rows: return from(record.board.rows());
        case Quantity::cols: return from(record.board.cols());
        case Quantity::score:
            if (gap && gap->contains(record.score)) return std::min(record.score - gap->lo, gap->hi - record.score) + 1;
            return from(record.score);
        case Quantity::metric: return from(record.outcome.metrics[metric]);
        case Quantity::answer_number: {
            const auto number = answer_as_number(record.outcome.answer);
            return number ? from(*number) : 1;
        }
        case Quantity::tiles:
            return static_cast<int>(std::ranges::count_if(
                record.problem->input.alphabet.kinds_on(record.board),
                [&](Symbol kind) { return value.find(static_cast<char>(kind)) == std::string::npos; }));
        case Quantity::items: return distance_between(record.text->extents[*variable], range);
        case Quantity::symbols:
        case Quantity::promise: return keeps(*promised, record) ? 0 : 1;
        case Quantity::boards: return 0;
        case Quantity::answer_text: break;
    }
    return have_same_tokens(record.outcome.answer, value) ? 0 : 1;
}

bool Condition::add_to(schema::Tree& tree, const InputFormat& format, const std::string& group) const {
    std::optional<schema::Expression> condition;
    if (quantity == Quantity::promise) {
        condition = parse_condition(value, tree);
    } else if (quantity == Quantity::rows || quantity == Quantity::cols) {
        const Range widest = quantity == Quantity::rows ? format.rows : format.cols;
        condition = schema::within(format.side(quantity == Quantity::rows ? &Size::rows : &Size::cols), range,
                                   {widest.lo, widest.hi});
    } else if (quantity == Quantity::symbols || quantity == Quantity::tiles) {
        const int subject = variable.value_or(format.grid.value_or(0));
        const schema::Variable& described = tree.variables[subject];
        schema::Symbols allowed = parse_symbols(value, tree, subject);
        for (const auto& blank : {format.alphabet.empty, format.alphabet.obstacle})
            if (blank && quantity == Quantity::tiles) allowed.push_back({*blank, *blank});
        schema::Symbols others = schema::Domain(described.choices, schema::any_number).without(allowed);
        if (!others.empty()) condition = none_among(tree, subject, std::move(others));
    } else if (variable) {
        condition = items_within(tree, *variable, range);
    } else {
        return false;
    }
    if (condition) add_promises(tree, std::move(*condition), group);
    return true;
}

std::vector<std::string> vocabulary(const Problem& problem) {
    std::vector<std::string> names{"answer", "score", "difficulty"};
    if (problem.input.grid) names.insert(names.begin(), {"rows", "cols"});
    for (const Metric& metric : problem.metrics)
        if (metric.is_option) names.emplace_back(metric.name);
    if (!problem.input.is_plain() && problem.input.is_described()) names.emplace_back("where");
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
        if (condition.quantity == Quantity::boards && condition.range.lo > 1)
            return "a group can only limit the number of boards from above, as in ..10";
        else if (condition.gap)
            return fmt::format("a group's difficulty is one band or a range, such as easy..hard, and '{}' has a gap",
                               condition.value);
    return std::nullopt;
}

bool Constraints::hold_for(FileView file) const {
    for (const Record& record : file)
        for (const Condition& condition : conditions)
            if (condition.distance(record) > 0) return false;
    return std::cmp_less_equal(file.size(), boards().hi);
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
    Interval range{0, Range::unbounded};
    for (const Condition& condition : conditions)
        if (condition.quantity == quantity && condition.metric == metric) range = range & condition.range;
    return {static_cast<int>(std::min<std::int64_t>(range.lo, INT_MAX)),
            static_cast<int>(std::max<std::int64_t>(range.hi, -1))};
}

bool confirm_input(Record& record, const Constraints& constraints) {
    if (!record.problem->solver.trace) return true;
    if (record.problem->find_refusal(input_text(record), constraints.group)) return false;
    confirm({&record, 1});
    return constraints.hold_for(record);
}

}  // namespace tilesmith

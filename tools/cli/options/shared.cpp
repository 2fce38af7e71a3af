#include "tools/cli/options/shared.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <random>
#include <thread>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "tools/cli/game_operands.hpp"

namespace tilesmith {

Option option_for(const RuleOption& declared) {
    Option option{declared.name, declared.is_switch ? "" : "N", declared.help};
    if (!declared.is_switch)
        option.help +=
            fmt::format(", {} to {} (default: {})", declared.allowed.lo, declared.allowed.hi, declared.standard);
    return option;
}

std::optional<int> read_option_for(const Arguments& arguments, const RuleOption& declared) {
    return declared.is_switch && arguments.has(declared.name) ? 1 : arguments.number(declared.name, declared.allowed);
}

std::vector<OptionGroup> rule_options() {
    return {OptionGroup::for_each_game([](const Problem& game) {
        OptionGroup group{fmt::format("Rules of {}", game.name)};
        for (const RuleOption& rule : game.rule_options) group.options.push_back(option_for(rule));
        return group;
    })};
}

Rules read_rules(const Arguments& arguments, const Problem& game) {
    Rules rules;
    for (const RuleOption& rule : game.rule_options) {
        if (game.rule(rule.name) != rule.standard) rules[rule.name] = game.rule(rule.name);
        if (const auto value = read_option_for(arguments, rule)) rules[rule.name] = *value;
    }
    return rules;
}

const Problem* read_game_flag(const Arguments& arguments) {
    if (!arguments.has("game")) return nullptr;
    const std::string name = arguments.required("game");
    if (const Problem* const problem = arguments.find_game(name)) return problem;
    if (is_written_as_path(name)) throw InputError("--game {}: that holds no problem.json", name);
    throw UsageError("--game cannot be '{}'{}", name, suggest_one_of(name, game_names()));
}

const Problem& read_problem(const Arguments& arguments, const Problem& game) {
    return with_rules(game, read_rules(arguments, game));
}

OptionGroup metric_options(const Problem& game) {
    OptionGroup group{fmt::format("Metrics of {}", game.name)};
    for (const Metric& metric : game.metrics)
        if (metric.is_option) group.options.push_back({metric.name, "RANGE", metric.help});
    return group;
}

std::vector<OptionGroup> vocabulary_options(const std::string& title, const OptionGroup::OfGame& own) {
    Option difficulty{.name = "difficulty",
                      .value = "BAND",
                      .help = "a quarter of the score's range, or several as in hard..expert or easy,hard",
                      .combines_choices = true};
    for (const Band& band : bands) difficulty.choices.emplace_back(band.name);
    std::vector<OptionGroup> groups{
        {title + " (a RANGE is N, LO..HI, LO.. or ..HI)",
         {{"rows", "RANGE", "the number of rows"},
          {"cols", "RANGE", "the number of columns"},
          {"answer", "ANSWER", "the answer; a RANGE where answers are numbers"},
          {"score", "RANGE", "the score, from 0 to 100"},
          difficulty,
          {"where", "CONDITION", "for a problem folder: a condition on the input, as in problem.json"}}}};
    groups.push_back(OptionGroup::for_each_game(own));
    return groups;
}

Constraints read_constraints(const Arguments& arguments, const Problem& problem) {
    Constraints constraints;
    const std::vector<std::string> names = vocabulary(problem);
    for (const std::string name : {"rows", "cols", "where"})
        if (arguments.has(name) && std::ranges::count(names, name) == 0)
            throw UsageError("--{} is no option of {}", name, problem.name);
    for (const std::string& name : names)
        if (const auto value = arguments.text(name)) constraints.add(problem, name, *value);
    return constraints;
}

Option max_side_option() {
    return {"max-side", "N",
            fmt::format("the limit on rows and columns, up to {} (default: the game's)", largest_side)};
}

int read_max_side(const Arguments& arguments, const Problem& problem) {
    return read_limits(arguments, problem, Limits::standard(problem)).max_side;
}

Option time_limit_option() {
    return {"time-limit", "SECONDS",
            fmt::format("a solution's time for one case (default: the set's, else {})", Limits{}.time_ms / 1000)};
}

Option memory_limit_option() {
    return {"memory-limit", "MIB",
            fmt::format("a solution's memory (default: the set's, else {})", Limits{}.memory_mib)};
}

Limits read_limits(const Arguments& arguments, const Problem& problem, Limits limits) {
    limits.max_side = arguments.number("max-side", allowed_max_sides(problem)).value_or(limits.max_side);
    return read_time_and_memory(arguments, std::move(limits));
}

std::optional<int> read_time_ms(const Arguments& arguments) {
    const auto text = arguments.text("time-limit");
    if (!text) return std::nullopt;
    double seconds = 0;
    const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), seconds);
    const bool in_range = seconds * 1000 >= time_limits_ms.lo && seconds * 1000 <= time_limits_ms.hi;
    if (error != std::errc{} || end != text->data() + text->size() || !in_range)
        throw UsageError("--time-limit takes seconds from {} to {}, such as 1.5, not '{}'", time_limits_ms.lo / 1000.0,
                         time_limits_ms.hi / 1000, *text);
    return static_cast<int>(std::lround(seconds * 1000));
}

Limits read_time_and_memory(const Arguments& arguments, Limits limits) {
    limits.memory_mib = arguments.number("memory-limit", memory_limits_mib).value_or(limits.memory_mib);
    limits.time_ms = read_time_ms(arguments).value_or(limits.time_ms);
    return limits;
}

Option seed_option() {
    return {"seed", "S", "the same seed gives the same bytes (default: a fresh one, which is printed)"};
}

std::uint64_t read_seed(const Arguments& arguments, Console& console) {
    if (const auto text = arguments.text("seed")) {
        if (const auto seed = parse_unsigned(*text)) return *seed;
        throw UsageError("--seed takes a whole number from 0 to {}, not '{}'", UINT64_MAX, *text);
    }
    const std::uint64_t seed = std::random_device{}();
    console.tell("Using --seed {}", seed);
    return seed;
}

Option jobs_option() {
    return {"jobs", "J", "how many to work on at once (default: one per processor)"};
}

int read_jobs(const Arguments& arguments) {
    constexpr Range allowed{1, 256};
    const int processors = allowed.clamp(static_cast<int>(std::thread::hardware_concurrency()));
    return arguments.number("jobs", allowed).value_or(processors);
}

Task read_task(const Arguments& arguments, Console& console) {
    return watched_task(console, read_jobs(arguments));
}

std::string catalog_path(const Arguments& arguments) {
    if (arguments.has("db")) return arguments.required("db");
    return default_catalog();
}

}  // namespace tilesmith

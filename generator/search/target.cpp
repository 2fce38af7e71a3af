#include "generator/search/target.hpp"

#include "generator/search/designer.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith {

Target Target::scope(const Problem& problem, const Designer& designer, int max_side, Constraints constraints) {
    Target target(problem, designer);
    target.max_side = max_side;
    target.constraints = std::move(constraints);
    target.any_outcome = true;
    for (const Condition& condition : target.constraints.conditions)
        if (condition.quantity == Quantity::tiles) target.alphabet = Tiles::of_characters(condition.value);
    return target;
}

Constraints Target::all_constraints() const {
    Limits limits;
    if (max_side < problem->side_ceiling()) limits.rows = limits.cols = Range::at_most(max_side);
    if (alphabet != problem->input.alphabet.tiles) limits.alphabet = alphabet.characters();
    return limits.narrow(constraints);
}

std::optional<int> Target::option(std::string_view name) const {
    const auto found = options.find(name);
    return found == options.end() ? std::nullopt : std::optional(found->second);
}

Target Target::with(std::string_view name, std::string_view value) const {
    Target narrower = *this;
    narrower.constraints.add(*problem, name, value);
    return narrower;
}

Target Target::stopped_by(StopToken token) const {
    Target stoppable = *this;
    stoppable.stop = token;
    return stoppable;
}

std::string Target::flags() const {
    std::string text = constraints.to_flags();
    for (const RuleOption& declared : designer->options)
        if (const auto value = option(declared.name))
            text += fmt::format(" --{}{}", declared.name, declared.is_switch ? "" : fmt::format(" {}", *value));
    if (kills) text += " --kills " + kills->name;
    if (alphabet != problem->input.alphabet.tiles && !constraints.mention("alphabet"))
        text += " --alphabet " + alphabet.characters();
    return std::string(trimmed(text));
}

std::string Target::command() const {
    std::string text = "tilesmith generate " + game_operand(*problem);
    if (max_side != problem->standard_max_side) text += fmt::format(" --max-side {}", max_side);
    if (const std::string wanted = flags(); !wanted.empty()) text += ' ' + wanted;
    if (method == Method::random) text += " --method random";
    if (budget != standard_budget) text += fmt::format(" --budget {}", budget);
    return text;
}

Tiles parse_alphabet(const Problem& problem, std::string_view text, std::string_view label) {
    if (!problem.input.grid) throw UsageError("{} is about a grid, and {} has none", label, problem.name);
    if (problem.input.alphabet.has_numbers)
        throw UsageError("{} takes characters, but the tiles of {} are numbers", label, problem.name);
    const Tiles& tiles = problem.input.alphabet.tiles;
    const bool has_lower_case = upper_case(tiles.characters()) != tiles.characters();
    const std::string typed = has_lower_case ? std::string(text) : upper_case(text);
    std::string wanted;
    for (std::size_t index = 0; index < typed.size(); ++index) {
        const bool is_span = typed[index] == '-' && index > 0 && index + 1 < typed.size();
        if (is_span && typed[index - 1] <= typed[index + 1]) {
            for (char tile = typed[index - 1]; tile < typed[index + 1]; ++tile) wanted += tile;
        } else if (tiles.contains(typed[index])) {
            wanted += typed[index];
        } else if (typed[index] != ',' && typed[index] != ' ') {
            throw UsageError("{} holds '{}', which is not a tile of {}", label, typed[index], problem.name);
        }
    }
    std::string alphabet = tiles.characters();
    std::erase_if(alphabet, [&](char tile) { return wanted.find(tile) == std::string::npos; });
    if (alphabet.empty()) throw UsageError("{} needs at least one tile, such as ABC or A-F", label);
    return Tiles::of_characters(alphabet);
}

}  // namespace tilesmith

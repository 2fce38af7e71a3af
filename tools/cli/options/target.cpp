#include "tools/cli/options/target.hpp"

#include "generator/builtin_designers.hpp"
#include "generator/search/designer.hpp"
#include "solver/model/exposure.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {

std::vector<OptionGroup> target_options() {
    const auto own_options = [](const Problem& game) {
        OptionGroup group = metric_options(game);
        for (const RuleOption& own : designer_of(game).options) group.options.push_back(option_for(own));
        return group;
    };
    const OptionGroup search{
        "Search",
        {{"kills", "NAME", "boards must expose this fault model; 'tilesmith faults GAME' lists them"},
         {"alphabet", "TILES", "the tiles to draw from, such as ABX or A-F (default: all)"},
         max_side_option(),
         {"method",
          "METHOD",
          "build boards to order (default), or draw them uniformly, solvable or not",
          {"construct", "random"}},
         {"budget", "STEPS", fmt::format("how long to search for one board (default: {})", Target::standard_budget)}}};
    return vocabulary_options("Target", own_options) + rule_options() + std::vector{search};
}

Target read_target(const Arguments& arguments) {
    const Problem& problem = *arguments.game();
    Target target(read_problem(arguments, problem), designer_of(problem));
    target.constraints = read_constraints(arguments, problem);
    target.max_side = read_max_side(arguments, problem);
    for (const RuleOption& own : target.designer->options)
        if (const auto value = read_option_for(arguments, own)) target.options[own.name] = *value;
    if (const auto name = arguments.text("kills")) target.kills = &fault_named(*target.problem, *name);
    if (const auto tiles = arguments.text("alphabet")) target.alphabet = parse_alphabet(problem, *tiles);
    if (arguments.text("method") == "random") target.method = Method::random;
    target.budget = arguments.number("budget", Range::at_least(1)).value_or(target.budget);
    return target;
}

}  // namespace tilesmith

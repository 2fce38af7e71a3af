#include "solver/format/supply.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <cstddef>
#include <utility>
#include <variant>

#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "solver/schema/promises.hpp"

namespace tilesmith {
namespace {

/// A file that is drawn for `build` often shares the names of the input's sizes, and then their limits hold there too.
void add_by_name(schema::Tree& drawn, const InputFormat& input, const Condition& condition) {
    std::optional<int> variable = condition.variable;
    if (condition.quantity == Quantity::rows || condition.quantity == Quantity::cols)
        if (const auto& side = input.side(condition.quantity == Quantity::rows ? &Size::rows : &Size::cols);
            side.op == schema::Op::name)
            variable = side.variable();
    const auto same = variable ? drawn.find(input.tree->variables[*variable].name) : std::nullopt;
    if (!same || !drawn.is_single(*same) || condition.quantity == Quantity::symbols) return;
    if (auto promise = items_within(drawn, *same, condition.range)) add_promises(drawn, std::move(*promise));
}

}  // namespace

Supply::Supply(const Problem& problem, const Constraints& constraints, const schema::Ends& ends)
    : problem_(problem), drawn_(problem.drawn_input ? *problem.drawn_input : problem.input) {
    if ((constraints.conditions.empty() && ends.empty()) || !can_draw()) return;
    schema::Tree tree = *drawn_.tree;
    for (const Condition& condition : constraints.conditions)
        problem.drawn_input ? add_by_name(tree, problem.input, condition) : void(condition.add_to(tree, drawn_));
    if (!problem.drawn_input) tree = reaching(std::move(tree), ends);
    for (const schema::End end : problem.drawn_input ? ends : schema::Ends{})
        add_by_name(tree, problem.input,
                    {.quantity = Quantity::items, .range = {end.value, end.value}, .variable = end.variable});
    narrowed_ = std::make_shared<const schema::Space>(std::move(tree));
    // Then a name means something else to `build`.
    if (problem.drawn_input && narrowed_->contradiction) narrowed_.reset();
}

std::vector<Instance> Supply::finish(std::span<const schema::Input> drawings, std::int64_t& cost) const {
    std::vector<Instance> instances;
    instances.reserve(drawings.size());
    for (const schema::Input& drawing : drawings) instances.push_back(instance_of(drawn_, drawing));
    if (!problem_.solver.build) return instances;
    std::vector<std::string> files;
    files.reserve(instances.size());
    for (const Instance& instance : instances) files.push_back(input_text(drawn_, instance));
    const std::vector<ProgramOutput> built = problem_.solver.build(files);
    for (std::size_t index = 0; index < built.size(); ++index) {
        instances[index] = read_built(built[index].text, files[index]);
        cost += built[index].cost;
    }
    return instances;
}

Instance Supply::finish(const schema::Input& drawing) const {
    std::int64_t cost = 0;
    return std::move(finish({&drawing, 1}, cost).front());
}

Instance Supply::read_built(const std::string& built, const std::string& drawn) const {
    // It may print the board alone, or as a file that holds one.
    StrictReading reading = read_by_format(built, problem_.input);
    for (const std::int64_t count : {1, 0}) {
        if (reading.index() == 0 || !problem_.input.has_several_boards()) break;
        schema::Tree tree = *problem_.input.tree;
        tree.boards.count = {count, count};
        StrictReading other = read_by_format(built, InputFormat(std::move(tree), problem_.input.form));
        if (other.index() == 0) reading = std::move(other);
    }
    constexpr std::size_t longest_shown = 300;
    if (const auto* const violation = std::get_if<Violation>(&reading))
        throw InputError("\"build\" must print a file that fits \"input\": {}; it was given '{}', and printed '{}'",
                         violation->describe("its output"), as_one_line(drawn, longest_shown),
                         as_one_line(built, longest_shown));
    Instance instance = std::move(std::get<std::vector<Instance>>(reading).front());
    auto text = std::make_shared<InputText>(*instance.text);
    text->drawn = drawn;
    instance.text = std::move(text);
    return instance;
}

std::optional<schema::Input> Supply::drawing_of(const Instance& instance) const {
    if (instance.text && !instance.text->drawn.empty())
        return input_of(drawn_, instance_of_text(drawn_, instance.text->drawn));
    if (problem_.drawn_input || !can_draw()) return std::nullopt;
    return input_of(drawn_, instance);
}

std::vector<Instance> run_generator(const Problem& problem, std::string command_line, std::uint64_t seed,
                                    std::int64_t& cost) {
    // Most generators read their seed into an int.
    constexpr std::uint64_t seeds = 1'000'000'000;
    boost::replace_all(command_line, "{seed}", std::to_string(seed % seeds));
    const ProgramOutput output = problem.solver.generate(command_line);
    cost += output.cost;
    StrictReading reading = read_by_format(output.text, problem.input);
    if (const auto* const violation = std::get_if<Violation>(&reading))
        throw InputError("the generator '{}' must print a file that fits \"input\": {}", command_line,
                         violation->describe("its output"));
    return std::get<std::vector<Instance>>(std::move(reading));
}

}  // namespace tilesmith

#include "solver/custom/mutant_builds.hpp"

#include <nlohmann/json.hpp>
#include <sstream>

#include "solver/base/json.hpp"
#include "solver/custom/cpp_mutations.hpp"
#include "solver/custom/cpp_unit.hpp"
#include "solver/run/toolchain.hpp"

namespace tilesmith::custom {
namespace {

std::vector<std::string> variants_of(const run::ProgramSource& source, const std::vector<Mutation>& mutations) {
    std::vector<std::string> variants{source.text};
    for (const Mutation& mutation : mutations) variants.push_back(mutation.apply_to(source.text));
    return variants;
}

run::ProgramSource unit_of(const run::ProgramSource& source, const std::vector<Mutation>& mutations) {
    return {"mutants.cpp", unit_of_variants(variants_of(source, mutations)), source.headers};
}

/// Drops the mutations that the messages blame, or all if they blame the program itself. Returns whether any went.
bool drop_blamed(std::vector<Mutation>& mutations, std::string_view messages) {
    const std::set<int> blamed = variants_blamed(messages);
    std::vector<Mutation> kept;
    for (int index = 0; index < std::ssize(mutations) && !blamed.contains(0); ++index)
        if (!blamed.contains(index + 1)) kept.push_back(std::move(mutations[index]));
    const bool any_went = kept.size() < mutations.size();
    mutations = std::move(kept);
    return any_went;
}

std::vector<Mutation> python_mutations(const run::BatchBuilder& builder, const run::ProgramSource& source) {
    std::istringstream lines(builder.run_python_on(embedded_file("solver/custom/assets/mutate.py"), source));
    std::vector<Mutation> mutations;
    for (std::string line; std::getline(lines, line);) {
        const Json json = Json::parse(line);
        mutations.push_back({json["kind"], json["start"], json["end"], json["text"], json["note"]});
    }
    return mutations;
}

}  // namespace

std::vector<Mutation> choose_mutations(const run::BatchBuilder& builder, const run::ProgramSource& source,
                                       int longest_side, std::size_t most) {
    const run::Dialect dialect = run::dialect_of(source.file);
    if (dialect == run::Dialect::other) return {};
    if (dialect == run::Dialect::python) return sample_mutations(python_mutations(builder, source), most);
    // About one in six does not compile.
    std::vector<Mutation> mutations = sample_mutations(cpp_mutations(source.text, longest_side), most + most / 5);
    const run::ProgramSource unit = unit_of(source, mutations);
    for (const std::string& standard : run::cpp_language.standards) {
        const std::string messages = builder.check_unit(unit, standard);
        if (variants_blamed(messages).contains(0)) continue;  // The program itself needs another standard.
        drop_blamed(mutations, messages);
        return sample_mutations(std::move(mutations), most);
    }
    return {};
}

std::vector<MutantBuild> build_mutants(const run::BatchBuilder& builder, const run::ProgramSource& source,
                                       std::vector<Mutation> mutations) {
    if (mutations.empty()) return {};
    if (run::dialect_of(source.file) == run::Dialect::python)
        return {{builder.build_variants(source, variants_of(source, mutations)), std::move(mutations)}};
    try {
        const std::shared_ptr<const run::BatchProgram> program = builder.build_unit(unit_of(source, mutations));
        if (program->is_served()) return {{program, std::move(mutations)}};
    } catch (const run::CompileError& error) {
        if (drop_blamed(mutations, error.what())) return build_mutants(builder, source, std::move(mutations));
    }
    // Their arrays are too large together, or one of them fails before main. Halving finds out, at the price of a few.
    constexpr std::size_t fewest_worth_a_unit = 8;
    if (mutations.size() < 2 * fewest_worth_a_unit) return {};
    const auto middle = mutations.begin() + std::ssize(mutations) / 2;
    std::vector<MutantBuild> builds = build_mutants(builder, source, {mutations.begin(), middle});
    std::ranges::move(build_mutants(builder, source, {middle, mutations.end()}), std::back_inserter(builds));
    return builds;
}

}  // namespace tilesmith::custom

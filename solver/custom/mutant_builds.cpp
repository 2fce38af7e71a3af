#include "solver/custom/mutant_builds.hpp"

#include <nlohmann/json.hpp>

#include "solver/base/files.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/json.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/cpp_mutations.hpp"
#include "solver/custom/cpp_switches.hpp"
#include "solver/run/glue.hpp"
#include "solver/run/languages.hpp"
#include "solver/run/scratch.hpp"

namespace tilesmith::custom {
namespace {

/// A change to code that never runs could not be caught.
std::vector<Mutation> in_running_code(std::vector<Mutation> all, const run::ProgramSource& source) {
    for (const auto& part : run::skipped_parts(source))
        std::erase_if(all, [&](const Mutation& each) { return part.first <= each.start && each.start < part.second; });
    return all;
}

MutantFamily python_family(run::ProgramSource source, const run::BuildOptions& options, std::size_t most) {
    std::vector<Mutation> all;
    for (const Json& each :
         Json::parse(run::run_python_on(embedded_file("solver/custom/assets/mutate.py"), source, options.stop)))
        all.push_back({each["kind"], each["start"], each["end"], each["text"], each["note"]});
    MutantFamily family;
    for (Mutation& mutation : sample_mutations(in_running_code(std::move(all), source), most)) {
        const int variant = static_cast<int>(family.mutants.size()) + 1;
        source.siblings[fmt::format("variant-{}.py", variant)] = mutation.apply_to(source.text);
        family.mutants.push_back({std::move(mutation), nullptr, variant});
    }
    family.original = run::build(source, options);
    for (Mutant& mutant : family.mutants) mutant.program = family.original;
    return family;
}

/// The build has made the mutants, and listed them.
MutantFamily java_family(const run::ProgramSource& source, const run::BuildOptions& options, std::size_t most) {
    MutantFamily family;
    try {
        family.original = run::build(source, options);
    } catch (const run::CompileError& error) {
        return {.shortfall = run::first_error_in(error.what())};
    }
    const std::vector<std::string_view> lines = split_lines(source.text);
    const std::string list = read_whole_file(family.original->parts().files->path() / "out/mutations");
    std::vector<Mutation> all;
    for (std::string_view rest = list; !rest.empty();) {
        std::string_view entry = take_until(rest, '\n');
        const std::string kind(take_token(entry));
        const std::size_t line =
            std::clamp<std::size_t>(parse_unsigned(take_token(entry)).value_or(1), 1, lines.size());
        const auto start = static_cast<std::size_t>(lines[line - 1].data() - source.text.data());
        // The change is in the bytecode and has no text, so that field carries the number of its variant.
        all.push_back({kind, start, start, std::to_string(all.size() + 1), std::string(trimmed(entry))});
    }
    for (const Mutation& mutation : sample_mutations(in_running_code(std::move(all), source), most))
        family.mutants.push_back({mutation, family.original, std::stoi(mutation.text)});
    return family;
}

/// Null if it does not compile, with the compiler's words in `messages`.
std::shared_ptr<const run::Program> try_to_build(run::ProgramSource source, std::string text,
                                                 const run::BuildOptions& options, std::string& messages) {
    source.text = std::move(text);
    try {
        return run::build(source, options);
    } catch (const run::CompilerOverrun& overrun) {
        throw SystemError("cannot build the mutants of {}: {}; try again when the machine is less busy", source.file,
                          overrun.what());
    } catch (const run::CompileError& error) {
        messages = error.what();
        return nullptr;
    }
}

MutantFamily build_with_switches(const run::ProgramSource& source, const run::BuildOptions& options,
                                 std::vector<Switched> mutations) {
    MutantFamily family;
    for (std::string messages;
         !(family.original = try_to_build(source, with_switches(source.text, mutations), options, messages));) {
        if (drop_blamed(mutations, messages)) continue;
        family.shortfall = "it does not compile with switches for them: " + run::first_error_in(messages);
        if (mutations.empty()) break;
        // Only the switch of a statement has braces, which may hide a name that a macro declares.
        if (std::erase_if(mutations, [](const Switched& each) { return each.site.kind == Site::Kind::statement; }) == 0)
            mutations.clear();
    }
    family.rebuild = [source, quick = options, mutations](std::span<const int> variants) mutable {
        std::vector<Switched> some;
        for (const int variant : variants) some.push_back(mutations[variant - 1]);
        quick.counts_steps = false;
        std::string messages;
        return try_to_build(source, with_switches(source.text, some), quick, messages);
    };
    for (Switched& each : mutations)
        family.mutants.push_back(
            {std::move(each.mutation), family.original, static_cast<int>(family.mutants.size()) + 1});
    return family;
}

/// No switch can change a global array's size, a type or a macro, so each such mutant is a program of its own. They
/// take long to compile, so only those are built that no other mutant is like.
std::vector<Mutation> worth_a_program(std::vector<Mutation> all, std::size_t most) {
    std::erase_if(all, [](const Mutation& each) { return each.kind != "array" && each.kind != "type"; });
    return sample_mutations(std::move(all), most);
}

MutantFamily native_family(const run::ProgramSource& source, const run::BuildOptions& options,
                           const MutantRequest& request) {
    const std::vector<Site> sites = find_sites(source);
    std::vector<Mutation> with_site;
    std::vector<Mutation> without;
    // Each mutation is held against every site, which would take long in a huge source.
    constexpr std::size_t most_considered = 5000;
    for (Mutation& each :
         sample_mutations(in_running_code(cpp_mutations(source.text, request.longest_side), source), most_considered))
        (site_for(each, source.text, sites) ? with_site : without).push_back(std::move(each));
    const std::size_t mutants_per_program = run::language_of(source.file)->name == "C" ? 16 : 50;
    const std::vector<Mutation> alone = worth_a_program(std::move(without), request.most / mutants_per_program);
    std::vector<Switched> switched;
    for (const Mutation& each : sample_mutations(std::move(with_site), request.most - alone.size()))
        switched.push_back({each, site_for(each, source.text, sites).value()});

    MutantFamily family;
    std::vector<Mutant> built_alone;
    InOrder<std::optional<Mutant>> builds(request.jobs, [&](std::optional<Mutant> mutant) {
        if (mutant) built_alone.push_back(std::move(*mutant));
    });
    builds.submit([&] {
        family = build_with_switches(source, options, switched);
        return std::nullopt;
    });
    for (const Mutation& mutation : alone)
        builds.submit([&] {
            std::string messages;
            const auto program = try_to_build(source, mutation.apply_to(source.text), options, messages);
            return program ? std::optional(Mutant{mutation, program}) : std::nullopt;
        });
    builds.finish();
    std::ranges::move(built_alone, std::back_inserter(family.mutants));
    return family;
}

}  // namespace

MutantFamily build_mutants(const run::ProgramSource& source, run::BuildOptions options, const MutantRequest& request) {
    if (!run::has_flavour(source.file, run::Flavour::mutants))
        return {.shortfall = "they are made only of C, C++, Java and Python"};
    options.flavour = run::Flavour::mutants;
    const std::string_view language = run::language_of(source.file)->name;
    MutantFamily family = language == "Python" ? python_family(source, options, request.most)
                          : language == "Java" ? java_family(source, options, request.most / 2)
                                               : native_family(source, options, request);
    if (!family.original) family.mutants.clear();
    if (family.mutants.empty() && family.shortfall.empty()) family.shortfall = "nothing in it was found to change";
    std::ranges::stable_sort(family.mutants, {}, [](const Mutant& each) {
        return std::tie(each.mutation.start, each.mutation.end, each.mutation.text);
    });
    return family;
}

}  // namespace tilesmith::custom

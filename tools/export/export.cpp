#include "tools/export/export.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "generator/suite/set_catches.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"
#include "tools/export/checker_source.hpp"
#include "tools/export/disclosure.hpp"
#include "tools/export/listed_solutions.hpp"
#include "tools/export/setter_programs.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/statement_pictures.hpp"
#include "tools/import/file_tree.hpp"

namespace tilesmith {
namespace {

/// Each case costs a run of every fault model: milliseconds on a board of the usual size, but seconds on the largest.
/// Mutants would have to be compiled first.
bool catches_are_cheap(const TestSet& set) {
    constexpr std::size_t most_cases = 300;
    constexpr int largest_area = 100 * 100;
    const auto is_small = [](const TestCase& each) { return each.bulk() <= largest_area; };
    return can_run(*set.problem) && !set.problem->faults_are_mutants() && set.cases.size() <= most_cases &&
           std::ranges::all_of(set.cases, is_small);
}

void check_package_name(const Format& format, const std::string& name) {
    const std::string_view allowed = format.names.characters;
    if (allowed.empty() || name.find_first_not_of(allowed) == std::string::npos) return;
    if (format.names.drops_others && name.find_first_of(allowed) != std::string::npos) return;
    std::string nearest = lower_case(name);
    std::erase_if(nearest, [&](char c) { return allowed.find(c) == std::string_view::npos; });
    throw UsageError("{} takes the problem's name from --out and allows only {}, so '{}' will not do; try '{}'",
                     format.name, format.names.description, name, nearest.empty() ? "tiles" : nearest);
}

void put_samples_first(TestSet& set, std::vector<CatchNames>& catches) {
    std::vector<CatchNames> moved;
    for (const bool sample : {true, false})
        for (std::size_t index = 0; index < catches.size(); ++index)
            if (set.cases.at(index).sample == sample) moved.push_back(catches[index]);
    catches = std::move(moved);
    std::stable_partition(set.cases.begin(), set.cases.end(), [](const TestCase& each) { return each.sample; });
}

void check_checker_fits(const Format& format, const Problem& problem) {
    if (allows_other_tokens(problem) && !format.no_checker.empty())
        throw UsageError("{} has {}, so it needs a checker, which {} cannot carry: {}", problem.name,
                         has_checker(problem)              ? "several right answers"
                         : problem.comparison.ignores_case ? "answers in either case"
                                                           : "a tolerance",
                         format.name, format.no_checker);
    const custom::Checker checker = setter_checker(problem);
    const std::string& file = checker.file;
    if (checker.style == custom::Checker::Style::cms && !format.takes_cms_checker)
        throw UsageError("{} cannot carry the checker {}{}, which has CMS's style", format.name, problem.assets_place,
                         file);
    if (file.empty() || std::ranges::count(format.checker_languages, standard_extension(file)) > 0) return;
    throw UsageError("{} cannot carry the checker {}{}: {}", format.name, problem.assets_place, file,
                     format.checker_languages.empty()
                         ? "this judge gives a checker no answer file"
                         : fmt::format("it takes only {} files", fmt::join(format.checker_languages, " or ")));
}

void warn_of_materials_left_out(Package& package, const ExportOptions& options) {
    const Format& format = *options.format;
    const auto& [statements, solutions] = package.materials;
    const bool is_of_folder = custom::has_problem_files(package.problem());
    if (solutions.size() > (is_of_folder ? 1 : 0) && !format.holds_solutions && !options.with_sources)
        package.warn("{} has no place for solutions, so they are left out; --with-sources puts them in manifest.json",
                     format.name);
    if (package.problem().lacks_programs && (format.holds_solutions || options.with_sources))
        package.warn("none of the setter's solutions or validators is in the package: {}",
                     how_to_run(package.problem()));
    if (!format.holds_statement && !statements.empty())
        package.warn("{} has no place for a statement, so only manifest.json holds it", format.name);
    else if (format.holds_statement && statements.empty() && is_of_folder)
        package.warn("problem.json names no \"statement\", so the package's {}",
                     package.problem().input.is_described() ? "describes only the input" : "has no text");
    else if (format.holds_statement && !statements.empty() && !statements.contains(package.language))
        package.warn("there is no statement in '{}', so the one in '{}' is used; --language chooses", package.language,
                     statements.begin()->first);
}

void warn_of_validators_left_out(Package& package, const Format& format) {
    const custom::Description description = custom::files_of(package.problem()).description();
    for (const custom::CommandLine& validator : description.validators)
        if (!package.held_validators.contains(validator.file))
            package.warn("{} cannot run the validator {}, so it is left out", format.name, validator.file);
}

void warn_of_edited_files(Package& package, const Written& written) {
    constexpr std::size_t most_named = 5;
    const auto& files = written.edited_files;
    if (files.empty()) return;
    package.warn("replaced {}, which had been edited by hand; {} keeps a copy", first_few(files, most_named),
                 written.copies.string());
}

/// A format says where its package goes, but does not know whether the package is fit to go there.
std::string qualified(std::string next_step, const Package& package, const ExportOptions& options,
                      Expectations expectations) {
    if (expectations == Expectations::unmet || options.has_unmet_expectation)
        return "do not upload it yet, because a listed solution does not get what it should";
    if (package.set.is_draft) next_step = "it is a draft, since its --effort was low; apart from that, " + next_step;
    if (package.problem().lacks_programs && options.format->holds_solutions)
        return "it lacks the setter's programs; apart from that, " + next_step;
    if (expectations == Expectations::unchecked)
        return "not all of its listed solutions were judged; apart from that, " + next_step;
    return next_step;
}

/// Uses up the package's set. Returns false if exactly these bytes were there already.
bool write_package(Package& package, const ExportOptions& options, std::vector<CatchNames> catches) {
    const Format& format = *options.format;
    const std::string credit = Statement(package, Markup::markdown).hidden_credit();
    ManifestSize size{.cases = std::ssize(package.set.cases)};
    Files problem_files =
        options.with_sources ? package.problem().assets : withhold_secrets(package, options.is_whole_set);
    const OutputFiles& files = package.files;
    // Nothing needs the cases after the manifest, and making a zip takes as much memory again.
    const auto describe = [&](const TextSink& out) {
        size.values = write_manifest({std::move(package.set), format.name, files, std::move(package.case_files),
                                      std::move(catches), credit, std::move(problem_files)},
                                     out, package.task);
    };
    const Written written =
        options.destination.write(files, describe, format.zip_has_folder ? package.name + '/' : "", package.task);
    size.bytes = written.manifest_bytes;
    warn_of_edited_files(package, written);
    if (!written.moved_to.empty())
        package.warn("{} held this set as another version of tilesmith made it, which is now {}",
                     options.destination.path().string(), written.moved_to.string());
    if (const auto excess = find_import_excess(files, size, options.destination.is_zip()))
        package.warn("'tilesmith import' will refuse this package: {}", *excess);
    return written.has_changed;
}

}  // namespace

std::optional<std::string> find_import_excess(const OutputFiles& files, const ManifestSize& manifest, bool is_zip) {
    if (auto excess = find_manifest_excess(manifest); excess || !is_zip) return excess;
    std::uint64_t bytes = manifest.bytes;
    for (const auto& [name, content] : files) bytes += content.size();
    return find_zip_excess(std::ssize(files) + 1, bytes);
}

std::vector<CatchNames> catch_names(const Problem& problem, const std::vector<Catches>& catches) {
    std::vector<CatchNames> names(catches.size());
    for (std::size_t index = 0; index < catches.size(); ++index)
        for (const int model : catches[index]) names[index].push_back(problem.fault_models()[model].name);
    return names;
}

void check_export(const ExportOptions& options, const Problem& problem, const Task& task) {
    const Format& format = *options.format;
    check_checker_fits(format, problem);
    if (format.calls_a_function && !problem.call)
        throw UsageError(R"({} calls a function, but {} has none; add a "call" to its problem.json)", format.name,
                         problem.name);
    if (!format.holds_solutions && !options.with_sources) refuse_solution_in_checker(problem);
    if (!options.solutions.empty() && problem.needs_checker() && !can_run(problem))
        throw NeedsTrust(problem, "checking the answers of --solution");
    check_package_name(format, options.destination.name());
    options.destination.check(task);
    for (const std::string& file : options.solutions)
        if (!std::filesystem::is_regular_file(file)) throw InputError("--solution {}: there is no such file", file);
}

ExportSummary export_set(TestSet set, const ExportOptions& options, const Task& task, std::vector<CatchNames> catches) {
    const Format& format = *options.format;
    const Destination& destination = options.destination;
    check_export(options, *set.problem, task);
    if (set.cases.empty()) throw InputError("there are no cases to export");
    put_samples_first(set, catches);
    Package package(std::move(set), destination.name(), options.language);
    package.picture_link = format.picture_link;
    package.task = task;
    const auto expectations = format.holds_solutions ? add_listed_solutions(package, options) : Expectations::met;
    if (!options.solutions.empty()) {
        judge_own_solutions(package, options);
        if (!format.holds_solutions)
            package.warn("{} has no place for solutions, so they are only judged", format.name);
    }
    if (format.holds_solutions && package.submissions.empty())
        package.warn("the package holds no solution; --solution adds yours");
    if (!format.holds_groups && !package.subtasks.empty())
        package.warn("{} has no groups or points, so only manifest.json records them", format.name);
    if (format.holds_solutions && !package.set.cases.front().sample)
        package.warn("the set has no samples, so the judge will show none; 'tilesmith set edit' can mark some");
    std::string next_step = format.write(package);
    add_pictures(package, format.picture_folder);
    if (custom::has_problem_files(package.problem())) warn_of_validators_left_out(package, format);
    warn_of_materials_left_out(package, options);
    if (format.wants_zip && !destination.is_zip())
        next_step = "the judge takes a zip, which --out NAME.zip writes; " + next_step;
    next_step = qualified(std::move(next_step), package, options, expectations);

    if (catches.empty() && catches_are_cheap(package.set))
        catches = catch_names(package.problem(), catches_of(package.set, task));
    const std::int64_t cases = std::ssize(package.set.cases);
    const bool has_changed = write_package(package, options, std::move(catches));
    return {cases, has_changed, std::move(next_step), std::move(package.warnings)};
}

}  // namespace tilesmith

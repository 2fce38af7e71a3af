#include <algorithm>
#include <filesystem>

#include "generator/builtin_designers.hpp"
#include "generator/suite/suite.hpp"
#include "solver/base/text.hpp"
#include "solver/model/trust.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/exporting.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/plan.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/import/auditing.hpp"
#include "tools/packages/new_cases.hpp"
#include "tools/packages/package_audit.hpp"
#include "tools/views/row_printer.hpp"
#include "tools/views/terminal/audit_summary.hpp"
#include "tools/views/terminal/overview_table.hpp"

namespace tilesmith {
namespace {

void print_audit(const Audit& audit, PrintFormat format, Console& console) {
    if (format == PrintFormat::text) {
        console.write(describe_audit(audit));
        if (!audit.set.cases.empty())
            console.write(
                '\n' + overview_table(overview_of(audit.set), audit.mutants_caught, console.has_colour(Stream::out)));
        return;
    }
    std::vector<std::string> columns{"kind", "subject", "detail"};
    if (audit.checks.contains(Defect::accepted_fails) && format != PrintFormat::table) columns.emplace_back("input");
    RowPrinter printer(console.results(), format, columns);
    for (const Finding& finding : audit.findings) {
        Row row{std::string(defect_name(finding.defect)), finding.subject, finding.detail, finding.input};
        row.resize(columns.size());
        printer.print(row);
    }
    printer.finish();
}

/// Nothing without --out.
std::optional<ExportOptions> read_audit_export(const Arguments& arguments, Console& console) {
    if (!arguments.has("out")) {
        arguments.forbid({"to", "force", "title", "statement", "language", "time-limit", "memory-limit", "solution",
                          "seed", "with-sources"},
                         "is about the new cases, so it needs --out");
        return std::nullopt;
    }
    const ExportOptions options = read_export_options(arguments, console);
    std::error_code not_there;
    if (std::filesystem::equivalent(arguments.operands().front(), options.destination.path(), not_there))
        throw UsageError("--out gets only the new cases, so it cannot be the set that is audited");
    check_export(options, *arguments.game());
    return options;
}

void export_missing_cases(const TestSet& audited, std::uint64_t seed, const ExportOptions& options,
                          const Arguments& arguments, Console& console) {
    const std::string origin =
        fmt::format("tilesmith audit {} {} --max-side {} --seed {} --out more-cases", game_operand(*audited.problem),
                    shell_word(arguments.operands().front()), audited.limits.max_side, seed);
    const Task task = read_task(arguments, console);
    audited.problem->prepare(task);
    TestSet missing{.problem = audited.problem,
                    .title = audited.title,
                    .limits = audited.limits,
                    .seed = seed,
                    .cases = close_holes(audited, designer_of(*audited.problem), seed, origin, task)};
    if (missing.cases.empty()) throw InputError("found no board within the limits that closes one of these holes");
    read_title_and_limits(arguments, missing);
    export_and_tell(std::move(missing), options, task, console);
}

void write_cases_for_package(const Study& study, const Audit& audit, const std::string& out, const Task& task,
                             Console& console) {
    const NewCases made = new_cases_for(study, audit.findings, task);
    if (made.files.empty()) return console.note("No finding has a new input, so nothing was written");
    write_new_cases(made, out, task);
    const std::string& step = study.package.settings().how_to_add_cases;
    console.note("Wrote {} to {}; copy them into the package{}{}", counted(made.cases, "new case"), out,
                 step.empty() ? "" : ", and ", step);
    if (made.disputed > 0)
        console.warn("the accepted solutions reach no majority on {}, which {}/{} holds without answers",
                     counted(made.disputed, "more input"), out, disputed_folder);
}

ExitCode audit_foreign_package(const Arguments& arguments, Console& console) {
    const std::string& path = arguments.operands().front();
    arguments.forbid(
        run::joined({"to", "force", "title", "statement", "language", "memory-limit", "with-sources", "max-side"},
                    option_names(arguments.games(), rule_options())),
        "needs a game; a package has its own rules and its own layout");
    if (arguments.has("out") && !arguments.has("trust"))
        throw UsageError("only the package's programs can answer new cases, so --out needs --trust");
    if (arguments.has("out")) check_place_for_new_cases(arguments.required("out"), path);
    const std::uint64_t seed = arguments.has("seed") ? read_seed(arguments, console) : 0;
    const ReadOptions options = read_package_options(arguments, console);
    const Task task = read_task(arguments, console);

    const InterruptGuard guard;
    const ContestPackage package = read_package(path, arguments, console);
    Study study(package, read_time_ms(arguments), options, task);
    if (study.draft)
        console.note("The inputs read as {}, and the findings use these names", dump_json(study.draft->lines));
    const Audit audit = audit_package(study, seed, read_effort(arguments), options, task);
    print_audit(audit, read_print_format(arguments, PrintFormat::text), console);
    console.note("Audited {} in {}: {}", counted(audit.cases, "case"), path, counted(audit.failures(), "finding"));

    const bool has_inputs = !std::ranges::all_of(audit.findings, &std::string::empty, &Finding::input);
    if (!package.is_trusted()) console.warn("none of the package's programs was run; --trust allows that");
    if (has_inputs && !study.has_validator())
        console.warn(
            "there is no validator, so the new inputs are valid only by the inferred description, which 'tilesmith new "
            "NAME --from {}' shows",
            shell_word(path));
    if (arguments.has("out"))
        write_cases_for_package(study, audit, arguments.required("out"), task, console);
    else if (has_inputs)
        console.note("--out PATH writes these inputs as new cases");
    return audit.failures() == 0 ? ExitCode::ok : ExitCode::failed;
}

ExitCode run_audit(const Arguments& arguments, Console& console) {
    if (!arguments.game()) return audit_foreign_package(arguments, console);
    if (arguments.has("effort")) throw UsageError("--effort is for a contest package, with no game");
    const std::string& path = arguments.operands().front();
    const std::optional<ExportOptions> out = read_audit_export(arguments, console);
    const std::uint64_t seed = out ? read_seed(arguments, console) : 0;
    const Audit audit =
        audit_path(path, read_input_options(arguments, *arguments.game(), console), read_task(arguments, console));
    print_audit(audit, read_print_format(arguments, PrintFormat::text), console);
    console.note("Audited {} of {} in {}: {}", counted(audit.cases, "case"), audit.set.problem->label(), path,
                 counted(audit.failures(), "finding"));
    for (const std::string& warning : find_dull_answers(audit.set)) console.warn("{}", warning);
    if (!can_run(*audit.set.problem))
        console.warn("skipped the validator, the reference and the faults; {}", how_to_run(*audit.set.problem));
    if (out && audit.has_holes())
        export_missing_cases(audit.set, seed, *out, arguments, console);
    else if (out)
        console.note("There are no holes to close, so nothing was written");
    else if (audit.has_holes())
        console.note("--out PATH writes the few cases that close the holes");
    return audit.failures() == 0 ? ExitCode::ok : ExitCode::failed;
}

}  // namespace

Command audit_command() {
    const OptionGroup own{
        "Options",
        {print_format_option({PrintFormat::text, PrintFormat::table, PrintFormat::jsonl, PrintFormat::csv}),
         {"seed", "S", "the same seed gives the same new cases (default: a fresh one; 0 for a contest package)"},
         {"effort", "PERCENT", fmt::format("how long to search in a contest package (default: {})", standard_effort)},
         trust_option(),
         jobs_option()}};
    return {
        .name = "audit",
        .section = Section::check,
        .summary = "review an existing test set, and find its holes",
        .game = GameOperand::required,
        .usage = "PATH [--out PATH]",
        .operands = Range::exactly(1),
        .operands_are_sets = true,
        .takes_foreign_package = true,
        .description =
            "Reads a test set as 'import' does, but stores nothing. It lists the invalid inputs, the wrong "
            "answers, the duplicates, the limits that no case reaches and the fault models that no case catches, "
            "and exits with 1 if there are any. It also lists twins, which are equal up to relabelling and the "
            "game's symmetries. With --out, it writes the few cases that reach those limits and catch those models. "
            "A set that tilesmith exported needs no GAME. Nor does a contest package: with --trust, its own programs "
            "are run, and the audit also finds accepted solutions that disagree or have undefined behaviour, and "
            "rejected ones that pass. --solution then names a further right solution, and --out gets the package's own "
            "layout.",
        .options = std::vector{own} + export_options() + rule_options(),
        .examples = {"audit old-problem/ --trust --out more", "audit block4 old-cases/",
                     "audit block4 old-cases/ --out more-cases/", "audit sichuan finals.zip --turns 2 --format jsonl"},
        .run = run_audit};
}

}  // namespace tilesmith

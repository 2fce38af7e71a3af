#include <filesystem>

#include "generator/builtin_designers.hpp"
#include "generator/suite/suite.hpp"
#include "solver/base/text.hpp"
#include "solver/model/trust.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/exporting.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/import/auditing.hpp"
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
    RowPrinter printer(console.results(), format, {"kind", "subject", "detail"});
    for (const Finding& finding : audit.findings)
        printer.print({std::string(defect_name(finding.defect)), finding.subject, finding.detail});
    printer.finish();
}

/// Nothing without --out.
std::optional<ExportOptions> read_audit_export(const Arguments& arguments, Console& console) {
    if (!arguments.has("out")) {
        for (const char* const name : {"to", "force", "title", "statement", "language", "time-limit", "memory-limit",
                                       "solution", "seed", "with-sources"})
            if (arguments.has(name)) throw UsageError("--{} is about the new cases, so it needs --out", name);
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

ExitCode run_audit(const Arguments& arguments, Console& console) {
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
         seed_option(), trust_option(), jobs_option()}};
    return {
        .name = "audit",
        .section = Section::check,
        .summary = "review an existing test set, and find its holes",
        .game = GameOperand::required,
        .usage = "PATH [--out PATH]",
        .operands = Range::exactly(1),
        .operands_are_sets = true,
        .description =
            "Reads a test set as 'import' does, but stores nothing. It lists the invalid inputs, the wrong "
            "answers, the duplicates, the limits that no case reaches and the fault models that no case catches, "
            "and exits with 1 if there are any. It also lists twins, which are equal up to relabelling and the "
            "game's symmetries. With --out, it writes the few cases that reach those limits and catch those models. "
            "A set that tilesmith exported needs no GAME.",
        .options = std::vector{own} + export_options() + rule_options(),
        .examples = {"audit block4 old-cases/", "audit block4 old-cases/ --out more-cases/",
                     "audit sichuan finals.zip --turns 2 --format jsonl"},
        .run = run_audit};
}

}  // namespace tilesmith

#include "generator/search/generate.hpp"

#include "db/board_store.hpp"
#include "generator/search/maker.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/cli/options/storing.hpp"
#include "tools/cli/options/target.hpp"
#include "tools/views/record_printer.hpp"

namespace tilesmith {
namespace {

Shard read_shard(const Arguments& arguments) {
    const auto text = arguments.text("shard");
    if (!text) return {};
    const std::size_t slash = text->find('/');
    if (slash == std::string::npos) throw UsageError("--shard takes I/N, such as 2/8, not '{}'", *text);
    if (!arguments.has("seed")) throw UsageError("--shard needs --seed, so that every part belongs to one run");
    const int count = parse_number(text->substr(slash + 1), {1, 1'000'000}, "--shard's N");
    return {parse_number(text->substr(0, slash), {1, count}, "--shard's I"), count};
}

Run read_run(const Arguments& arguments) {
    return {.count = arguments.number("count", Range::at_least(1)).value_or(1),
            .first_index = arguments.number("index", {}).value_or(0),
            .shard = read_shard(arguments)};
}

void generate_to_output(const Target& target, Run run, PrintFormat format, const Task& task, Console& console) {
    console.end_when_unread();
    RecordPrinter printer(console.results(), format, {target.problem}, RecordDetail::bare);
    run.needs_score = format != PrintFormat::text;
    run.format = [&](const Record& record) { return printer.format(record); };
    std::int64_t printed = 0;
    try {
        const auto print = [&](Record&& /*record*/, std::string_view text) {
            printer.write(text);
            ++printed;
        };
        generate(target, run, print, task);
    } catch (const InputError&) {
        printer.finish();
        throw;
    }
    printer.finish();
    if (interruption().requested()) console.warn("stopped after printing {}", counted(printed, "board"));
}

void generate_to_catalog(const Target& target, const Run& run, const Task& task, const Arguments& arguments,
                         Console& console) {
    const db::SetRequest request = read_set_request(arguments);
    const std::vector<std::string> tags = read_tags(arguments);
    TestSet set = TestSet::of(*target.problem, request.name.value_or(""));
    set.limits.max_side = target.max_side;
    set.seed = run.seed;
    db::Catalog catalog = open_catalog(arguments, db::Access::create, console);
    if (request.name) refuse_taken_name_early(catalog, set, request.if_taken);

    db::Writer writer(catalog, tags);
    db::BoardStore store(writer, request.name.has_value());
    const auto finish = [&] {
        store.commit();
        const std::int64_t known = store.committed() - writer.new_boards();
        console.note("Stored {} in {}{}", counted(writer.new_boards(), "new board"), catalog.path(),
                     known > 0 ? fmt::format("; it had {} already", counted(known, "other")) : "");
    };
    try {
        const auto keep = [&](Record&& record, std::string_view /*text*/) { store.add(std::move(record)); };
        generate(target, run, keep, task);
    } catch (const InputError&) {
        finish();
        throw;
    }
    finish();
    if (interruption().requested()) {
        console.warn("stopped after {} of {}; the same command with --seed {} finishes the job", store.committed(),
                     counted(run.shard_end() - run.shard_begin(), "board"), run.seed);
    } else if (request.name) {
        const db::StoredSet stored = writer.store_set(set, request.if_taken);
        writer.commit();
        note_stored_set(console, catalog.path(), stored);
    }
}

ExitCode run_generate(const Arguments& arguments, Console& console) {
    arguments.forbid_together("stdout", {"set", "replace", "tag"});
    if (arguments.has("format") && !arguments.has("stdout"))
        throw UsageError("--format needs --stdout; 'tilesmith query' prints stored boards");
    const Target target = read_target(arguments);
    Run run = read_run(arguments);
    const Task task = read_task(arguments, console);
    if (const auto reason = why_out_of_reach(target)) throw InputError("{}", *reason);
    target.problem->prepare(task);
    run.seed = read_seed(arguments, console);

    const InterruptGuard guard;
    if (arguments.has("stdout"))
        generate_to_output(target, run, read_print_format(arguments, PrintFormat::text), task, console);
    else
        generate_to_catalog(target, run, task, arguments, console);
    return ExitCode::ok;
}

}  // namespace

Command generate_command() {
    const OptionGroup run{"Run",
                          {{"count", "N", "how many distinct boards (default: 1)"},
                           seed_option(),
                           {"index", "I", "begin at board I of the seed's run, counted from 0"},
                           {"shard", "I/N", "make only part I of N of the run; needs --seed"},
                           trust_option(),
                           jobs_option()}};
    OptionGroup output{"Output", set_options("also keep the boards as this set")};
    output.options.insert(output.options.end(), {tag_option(),
                                                 {"stdout", "", "print the boards instead, and open no catalog"},
                                                 record_format_option(PrintFormat::text)});
    return {.name = "generate",
            .section = Section::make,
            .summary = "make boards to order, and store or print them",
            .game = GameOperand::required,
            .description =
                "Makes distinct boards that meet every target given. Each is solved before it is kept. A target that "
                "is provably out of reach is refused with the reason. With no size given, the generator picks.",
            .options = target_options() + std::vector{run, output},
            .instead_of_out =
                "--stdout > FILE writes the boards to a file, and 'tilesmith export' makes a test set of stored ones",
            .examples = {"generate block4 --rows 30 --cols 30 --rounds 100..150 --count 500 --seed 7",
                         "generate block4 --method random --letters 2..4 --count 10 --stdout",
                         "generate sichuan --answer TILESMAK --stdout",
                         "generate sichuan --rows 10 --cols 10 --pairs 26 --stuck 1 --near-miss --set late"},
            .run = run_generate};
}

}  // namespace tilesmith

#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/import/boards/input_files.hpp"
#include "tools/views/terminal/solving.hpp"

namespace tilesmith {
namespace {

/// The answer to a file of several boards need not be their own answers joined: it may number them.
ExitCode print_answers_of_files(const Arguments& arguments, const ReadOptions& options, Console& console) {
    for (const std::string& path : files_or_standard_input(arguments))
        read_input_files(open_source(path), options, [&](const InputFile& file) {
            const Case solved = file.solve();
            file.check_answer(solved);
            console.print("{}\n", solved.answer());
        });
    return ExitCode::ok;
}

ExitCode run_solve(const Arguments& arguments, Console& console) {
    const std::string format = arguments.text("format").value_or("answer");
    SolveOptions options{.input = read_input_options(arguments, *arguments.game(), console),
                         .svg = format == "svg",
                         .steps = arguments.has("steps")};
    if (format != "answer" && !options.svg) options.records = read_print_format(arguments, PrintFormat::table);
    if (options.steps && options.records && options.records != PrintFormat::jsonl)
        throw UsageError("--format {} has no place for --steps; leave it out, or use jsonl or svg", format);

    if (options.input.problem->input.has_several_boards() && format == "answer" && !options.steps)
        return print_answers_of_files(arguments, options.input, console);
    const SolveOutput output{console.results(), [&](std::string_view line) { console.note("{}", line); },
                             [&] { console.flush(); }};
    const std::int64_t undecided =
        solve_files(files_or_standard_input(arguments), options, output, read_task(arguments, console));
    if (undecided == 0) return ExitCode::ok;
    console.error("the solver ran out of steps on {}", counted(undecided, "board"));
    return ExitCode::failed;
}

}  // namespace

Command solve_command() {
    const OptionGroup own{
        "Options",
        {{"steps", "", "show the play before each answer"},
         {"format", "FORMAT", "what to print (default: answer)", {"answer", "table", "text", "jsonl", "csv", "svg"}},
         max_side_option(),
         trust_option(),
         jobs_option()}};
    return {.name = "solve",
            .section = Section::check,
            .summary = "print the answer for each board in some files",
            .game = GameOperand::required,
            .uses_catalog = false,
            .usage = "[FILE...]",
            .operands = Range::at_least(0),
            .description =
                "Reads boards from the files, or from standard input, and prints one answer per line. A file may hold "
                "any number of boards, as judge text, as code or a table pasted from a problem page, or as JSON or "
                "CSV. An answer that it states is checked, and the first bad board ends the run. What is stuck on an "
                "IMPOSSIBLE board goes to standard error.",
            .options = std::vector{own} + rule_options(),
            .examples = {"solve block4 board.txt", "solve sichuan board.txt --turns 2 --steps",
                         "solve block4 pasted.txt --format text", "solve block4 board.txt --format svg --steps"},
            .run = run_solve};
}

}  // namespace tilesmith

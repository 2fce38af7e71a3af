#include "generator/builtin_designers.hpp"
#include "generator/custom/smallest_catchers.hpp"
#include "generator/search/fault_search.hpp"
#include "solver/base/error.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/input_text.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/plan.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/views/row_printer.hpp"

#include <algorithm>
#include <utility>

namespace tilesmith {
namespace {

/// What keeps an entry within a line or two.
constexpr int most_cells_shown = 60;
constexpr std::size_t longest_shown = 40;
constexpr std::size_t longest_line = 200;

struct Exposure {
    const FaultModel* model;
    std::optional<Record> board;
};

/// With a slash between the rows. Where the board is not all, it is the lines of the input.
std::string sketch_of(const Record& record) {
    if (!record.text) return to_sketch(record.board);
    return printable(as_one_line(record.text->bytes, std::string::npos));
}

void print_exposure_in_words(const Exposure& exposure, bool in_full, Console& console) {
    const auto& [model, record] = exposure;
    console.print("{}: {}\n", printable(model->name), printable(model->summary));
    if (!record && model->may_be_equivalent) return;
    if (!record) return console.print("    no board within the standard limits was found\n");
    const bool is_shown = in_full || record->bulk() <= most_cells_shown || record->problem->solver.trace;
    const std::string sketch = sketch_of(*record);
    const auto shown = [](const std::string& answer) {
        return answer.empty() ? "nothing" : printable(abbreviated(single_spaced(answer), longest_shown));
    };
    console.print("    {} {}  answer {}, but it gives {}\n", describe_size(*record),
                  in_full ? sketch : abbreviated(sketch, is_shown ? longest_line : longest_shown),
                  shown(record->outcome.answer), shown(model->answer(*record).text));
}

Row exposure_row(const Exposure& exposure) {
    const auto& [model, record] = exposure;
    if (!record) return {model->name, model->summary, {}, {}, {}, {}, {}};
    const Board& board = record->board;
    return {model->name,
            model->summary,
            std::int64_t{board.rows()},
            std::int64_t{board.cols()},
            record->problem->input.form == InputFormat::Form::lines ? sketch_of(*record) : to_sketch(board),
            record->outcome.answer,
            model->answer(*record).text};
}

/// Mutants are too many to search for one by one, so one search serves them all. Those that nothing catches come last.
std::vector<Exposure> expose_together(const Problem& problem, const std::vector<const FaultModel*>& models, int effort,
                                      const Task& task) {
    std::vector<Instance> seeds;
    for (const TestCase& sample : custom::read_samples(problem))
        seeds.insert(seeds.end(), sample.records().begin(), sample.records().end());
    std::vector<int> indexes(models.size());
    std::ranges::transform(models, indexes.begin(), [&](const FaultModel* model) {
        return static_cast<int>(model - problem.fault_models().data());
    });
    auto boards = smallest_catchers(Target(problem, designer_of(problem)), std::move(seeds), indexes, effort, task);
    std::vector<Exposure> exposures;
    for (std::size_t index = 0; index < models.size(); ++index)
        exposures.push_back({models[index], std::move(boards[index])});
    std::stable_partition(exposures.begin(), exposures.end(),
                          [](const Exposure& each) { return each.board || !each.model->may_be_equivalent; });
    return exposures;
}

ExitCode run_faults(const Arguments& arguments, Console& console) {
    const Problem& problem = read_problem(arguments, *arguments.game());
    const PrintFormat format = read_print_format(arguments, PrintFormat::table);
    const Task task = read_task(arguments, console);
    problem.prepare(task);
    problem.prepare_faults(task);
    if (problem.fault_models().empty()) throw InputError("{} has no faults to list", problem.name);
    std::vector<const FaultModel*> models;
    for (const std::string& name : arguments.operands()) models.push_back(&fault_named(problem, name));
    const bool are_named = !models.empty();
    if (!are_named)
        for (const FaultModel& model : problem.fault_models()) models.push_back(&model);

    RowPrinter rows(console.results(), format, {"name", "summary", "rows", "cols", "board", "answer", "wrong_answer"});
    bool has_begun_uncaught = false;
    const auto print = [&](const Exposure& exposure) {
        if (format == PrintFormat::table && !exposure.board && exposure.model->may_be_equivalent &&
            !std::exchange(has_begun_uncaught, true))
            console.print(
                "\nNo single board was found that catches these, so they may be equivalent to the original:\n");
        if (format == PrintFormat::table)
            print_exposure_in_words(exposure, are_named, console);
        else if (format != PrintFormat::text)
            rows.print(exposure_row(exposure));
        else if (exposure.board)
            console.write(input_text(*exposure.board));
    };
    if (problem.solver.trace) {
        std::ranges::for_each(expose_together(problem, models, read_effort(arguments), task), print);
    } else {
        InOrder<Exposure> work(task.jobs, print);
        for (const FaultModel* model : models)
            work.submit([&problem, model] {
                return Exposure{model, smallest_exposing(problem, designer_of(problem), *model)};
            });
        work.finish();
    }
    if (format == PrintFormat::csv) rows.finish();
    return ExitCode::ok;
}

}  // namespace

Command faults_command() {
    const OptionGroup output{
        "Output",
        {print_format_option({PrintFormat::table, PrintFormat::text, PrintFormat::jsonl, PrintFormat::csv}),
         effort_option(), trust_option(), jobs_option()}};
    return {.name = "faults",
            .section = Section::check,
            .summary = "list the ways that people get a game wrong",
            .game = GameOperand::required,
            .uses_catalog = false,
            .usage = "[NAME...]",
            .operands = {},
            .description =
                "Lists each fault model with a smallest board that exposes it, top row first and with / between "
                "rows. A large board is cut short unless its model is named. 'generate --kills NAME' makes more.",
            .options = std::vector{output} + rule_options(),
            .examples = {"faults block4", "faults sichuan corner-unchecked --format text",
                         "faults sichuan --turns 2 --format jsonl"},
            .run = run_faults};
}

}  // namespace tilesmith

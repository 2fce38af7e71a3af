#include "tools/import/boards/reader.hpp"

#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/import/boards/clean_text.hpp"
#include "tools/import/boards/collector.hpp"
#include "tools/import/boards/grid.hpp"
#include "tools/import/boards/input_files.hpp"
#include "tools/import/boards/json_records.hpp"
#include "tools/import/boards/lines.hpp"
#include "tools/import/boards/pasted_code.hpp"
#include "tools/import/boards/sheet.hpp"

namespace tilesmith {
namespace {

/// Offers each line to the forms in turn, the most distinctive first. One that takes it reads on as far as it needs.
void read_forms(input::Lines& lines, input::Collector& collector, input::BoardCounts& counts) {
    input::SheetReader sheet(lines, collector);
    input::GridReader grid(lines, collector, counts);
    for (;;) {
        input::read_clean_text(lines, collector);
        if (lines.peek() == nullptr) return;
        if (!input::read_json_records(lines, collector) && !sheet.read() && !grid.read() &&
            !input::read_pasted(lines, collector))
            grid.skip_title();
    }
}

void take_boards_of(InputFile input, const BoardSink& sink) {
    const auto name = std::make_shared<const std::string>(input.name);
    const auto answer = input.instances.size() == 1 ? input.stated_answer : std::nullopt;
    for (Instance& instance : input.instances)
        sink.take({std::move(instance), input.problem, answer, name, input.line});
}

Record checked_to_keep(const InputBoard& input, Record record) {
    check_stated_answer(input, record);
    if (!record.outcome.is_decided)
        throw InputError("{}: the solver ran out of steps, so the answer is {}", input.place(), unknown);
    record.origin = *input.file;
    return record;
}

}  // namespace

void ReadOptions::check_agrees_with(const Problem& named, std::string_view place) const {
    if (named.name != problem->name) throw InputError("{}: this is for {}, not {}", place, named.name, problem->name);
    for (const RuleOption& option : problem->rule_options)
        if (chosen_rules.contains(option.name) && named.rule(option.name) != problem->rule(option.name))
            throw InputError("{0}: its rule '{1}' is {2}, not {3}; leave out --{1} to read it under its own rules",
                             place, option.name, named.rule(option.name), problem->rule(option.name));
}

void read_boards(Source source, const ReadOptions& options, const BoardSink& sink) {
    if (custom::has_problem_files(*options.problem))
        return read_input_files(
            std::move(source), options, [&](InputFile file) { take_boards_of(std::move(file), sink); }, sink.skip);
    input::Collector collector(source.name, options, sink);
    input::Lines lines(std::move(source), sink.pause ? std::function([&] { collector.pause(); }) : nullptr);
    input::BoardCounts counts(collector);
    try {
        read_forms(lines, collector, counts);
    } catch (const InputError&) {
        collector.break_off();
        throw;
    }
    collector.finish();
    counts.check();
}

std::vector<std::string> read_answers(Source source, const Problem& problem) {
    input::Lines lines(std::move(source));
    std::vector<std::string> answers;
    for (std::size_t length = 0; const input::Line* const line = lines.peek(); lines.skip()) {
        // The list is held whole, so it has the limit of one record.
        lines.check_length(length += sizeof(std::string) + line->text.size(), 1);
        if (auto answer = input::standard_answer(line->text, problem)) answers.push_back(std::move(*answer));
    }
    return answers;
}

InputError wrong_answer_error(const Problem& problem, std::string_view place, std::string_view answer_file,
                              std::string_view stated, std::string_view right) {
    return InputError("{}: {} says {}, but {} answer is {}", place, answer_file.empty() ? "the file" : answer_file,
                      excerpt(stated), problem.needs_checker() ? "that is wrong; a right" : "the", excerpt(right));
}

void check_stated_answer(const InputBoard& input, const Record& record) {
    const std::optional<std::string>& stated = input.stated_answer;
    if (stated && record.outcome.is_decided && !input.problem->accepts(record, record.outcome.answer, *stated))
        throw wrong_answer_error(*input.problem, input.place(), input.answer_file, *stated, record.outcome.answer);
}

std::vector<Record> solve_inputs(std::span<InputBoard> inputs) {
    std::vector<Record> records;
    for (auto next = inputs.begin(); next != inputs.end();) {
        const Problem* const problem = next->problem;
        std::vector<Instance> batch;
        batch.reserve(inputs.end() - next);
        for (; next != inputs.end() && next->problem == problem; ++next) batch.push_back(std::move<Instance&>(*next));
        std::vector<Record> solved = make_records(*problem, std::move(batch));
        if (records.empty())
            records = std::move(solved);
        else
            std::ranges::move(solved, std::back_inserter(records));
    }
    return records;
}

Record record_to_keep(InputBoard input) {
    Instance& instance = input;
    Record record = make_record(*input.problem, std::move(instance));
    return checked_to_keep(input, std::move(record));
}

std::vector<Record> read_records(Source source, const ReadOptions& options) {
    std::vector<InputBoard> inputs;
    read_boards(std::move(source), options, {.take = [&](InputBoard board) { inputs.push_back(std::move(board)); }});
    std::vector<Record> records = solve_inputs(inputs);
    for (std::size_t index = 0; index < records.size(); ++index)
        records[index] = checked_to_keep(inputs[index], std::move(records[index]));
    rate(records);
    return records;
}

}  // namespace tilesmith

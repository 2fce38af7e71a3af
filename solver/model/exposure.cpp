#include "solver/model/exposure.hpp"

#include <algorithm>
#include <numeric>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {

namespace {

std::vector<Printed> answers_with_short_side(std::span<const FileView> files, int Size::*side, SizeLimit limit) {
    const auto overruns = [&](const Record& record) {
        const Problem& problem = *record.problem;
        return record.board.size().*side >= limit.value_or(problem.largest_size(problem.standard_max_side)).*side;
    };
    std::vector<Printed> answers;
    for (const FileView file : files)
        answers.emplace_back(std::ranges::any_of(file, overruns) ? crashes : file.front().problem->answer_of(file));
    return answers;
}

std::vector<Printed> answers_within(const FaultModel& model, std::span<const FileView> files, SizeLimit limit) {
    return model.short_side ? answers_with_short_side(files, model.short_side, limit) : model.answers(files);
}

}  // namespace

std::vector<FaultModel> short_array_models() {
    const auto model = [](std::string name, std::string summary, int Size::*side) {
        const auto answers = [side](std::span<const FileView> files) {
            return answers_with_short_side(files, side, {});
        };
        return FaultModel{
            .name = std::move(name), .summary = std::move(summary), .answers = answers, .short_side = side};
    };
    return {model("rows-array-short", "an array is one row too short for the largest boards", &Size::rows),
            model("cols-array-short", "an array is one column too short for the largest boards", &Size::cols)};
}

bool is_failure(FileView file, std::string_view expected, const Printed& given) {
    return given.is_answer() ? !file.front().problem->accepts(file, expected, given.text) : given != not_tried;
}

FaultAnswers answers_of_faults(std::span<const FileView> files, std::span<const int> models, SizeLimit limit,
                               const StopToken& stop) {
    const Problem& problem = *files.front().front().problem;
    if (problem.solver.answer_faults) return problem.solver.answer_faults(files, models);
    FaultAnswers answers{std::vector<std::vector<Printed>>(files.size())};
    for (const int model : models) {
        stop.throw_if_requested();
        std::vector<Printed> given = answers_within(problem.fault_models()[model], files, limit);
        for (std::size_t index = 0; index < files.size(); ++index)
            answers.printed[index].push_back(std::move(given[index]));
    }
    return answers;
}

bool exposes(FileView file, const FaultModel& model, SizeLimit limit) {
    return is_failure(file, file.front().problem->answer_of(file), answers_within(model, {&file, 1}, limit).front());
}

FaultFindings findings_in(FileView file, std::string_view expected, std::span<const int> models,
                          std::span<const Printed> printed) {
    FaultFindings findings;
    for (std::size_t column = 0; column < models.size(); ++column) {
        if (printed[column] == not_tried) findings.not_tried.push_back(models[column]);
        if (printed[column] == times_out) findings.time_outs.push_back(models[column]);
        if (is_failure(file, expected, printed[column])) findings.catches.push_back(models[column]);
    }
    return findings;
}

void fill_in(FaultFindings& findings, const FaultFindings& other) {
    for (const int model : findings.not_tried)
        if (std::ranges::binary_search(other.catches, model)) findings.catches.push_back(model);
    std::ranges::sort(findings.catches);
    std::erase_if(findings.not_tried, [&](int model) { return !std::ranges::binary_search(other.not_tried, model); });
}

std::vector<FaultFindings> try_faults(std::span<const FileView> files, SizeLimit limit, const StopToken& stop) {
    std::vector<FaultFindings> findings(files.size());
    if (files.empty()) return findings;
    const Problem& problem = *files.front().front().problem;
    std::vector<int> models(problem.fault_models().size());
    std::iota(models.begin(), models.end(), 0);
    const FaultAnswers answers = answers_of_faults(files, models, limit, stop);
    for (std::size_t index = 0; index < files.size(); ++index)
        findings[index] = findings_in(files[index], problem.answer_of(files[index]), models, answers.printed[index]);
    return findings;
}

Catches catches_of(FileView file, SizeLimit limit, const StopToken& stop) {
    return std::move(try_faults(std::span(&file, 1), limit, stop).front().catches);
}

UsageError unknown_fault(const Problem& problem, std::string_view name) {
    std::vector<std::string> names;
    for (const FaultModel& model : problem.fault_models()) names.push_back(model.name);
    const std::string guess = did_you_mean(name, names);
    return UsageError("{} has no fault model '{}'{}", problem.label(), name,
                      guess.empty() ? fmt::format("; 'tilesmith faults {}' lists them", game_operand(problem)) : guess);
}

const FaultModel& fault_named(const Problem& problem, std::string_view name) {
    const auto found = std::ranges::find(problem.fault_models(), name, &FaultModel::name);
    if (found == problem.fault_models().end()) throw unknown_fault(problem, name);
    return *found;
}

}  // namespace tilesmith

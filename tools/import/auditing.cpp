#include "tools/import/auditing.hpp"

#include <algorithm>
#include <functional>

#include "generator/suite/rated_case.hpp"
#include "solver/base/files.hpp"
#include "solver/custom/failure.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/format/strict_reader.hpp"
#include "tools/import/set_reader.hpp"

namespace tilesmith {
namespace {

void report_if_wrong(Auditor& auditor, const std::string& name, const std::function<void()>& check_answer) {
    try {
        check_answer();
    } catch (const InputError& error) {
        auditor.report(Defect::wrong_answer, name, error.what());
    }
}

void review_board(Auditor& auditor, const InputBoard& input, Record record, const std::string& name,
                  const std::string& group) {
    report_if_wrong(auditor, name, [&] { check_stated_answer(input, record); });
    auditor.review(std::move(record), name, group);
}

void review_listed_files(Auditor& auditor, const SetListing& listing, const ListedCase& listed, bool answer_expected) {
    const std::string name = listing.files.full_name(listed.input);
    const auto limits_score = [](const Group& group) { return group.constraints.score() != Constraints{}.score(); };
    const bool needs_score = std::ranges::any_of(listing.head.groups, limits_score);
    for (const InputFile& file : listing.read_files(listed)) {
        if (answer_expected && !file.stated_answer)
            auditor.report(Defect::wrong_answer, name, name + " has no answer file");
        TestCase test = listing.solve_file(listed, file);
        report_if_wrong(auditor, name, [&] { file.check_answer(test); });
        auditor.review(needs_score ? rated(std::move(test)) : std::move(test), name, listed.group);
    }
}

void review_listed_boards(Auditor& auditor, const SetListing& listing, const ListedCase& listed, bool answer_expected) {
    const std::string name = listing.files.full_name(listed.input);
    std::vector<InputBoard> boards;
    listing.read_case({.input = listed.input}, {.take = [&](InputBoard board) { boards.push_back(std::move(board)); }});
    if (!listed.answer_file.empty())
        report_if_wrong(auditor, name, [&] { listing.add_answers(listed, boards); });
    else if (answer_expected)
        auditor.report(Defect::wrong_answer, name, name + " has no answer file");
    std::vector<Record> records = solve_inputs(boards);
    for (std::size_t index = 0; index < boards.size(); ++index)
        review_board(auditor, boards[index], std::move(records[index]),
                     boards.size() > 1 ? boards[index].place() : name, listed.group);
}

/// A file that is untidy but can be read still counts towards what the set covers.
void review_case(Auditor& auditor, const SetListing& listing, const ListedCase& listed, bool answer_expected) {
    const std::string name = listing.files.full_name(listed.input);
    std::optional<Violation> violation;
    try {
        if (listing.holds_judge_text)
            violation =
                find_violation(listing.files.open(listed.input), auditor.problem(), listing.head.limits.max_side);
        if (violation) auditor.report(Defect::invalid_input, name, violation->describe(name));
        const auto review = custom::has_problem_files(auditor.problem()) ? review_listed_files : review_listed_boards;
        review(auditor, listing, listed, answer_expected);
    } catch (const custom::ProgramFailure&) {
        throw;  // The case is not to blame.
    } catch (const InputError& error) {
        if (!violation) auditor.report(Defect::invalid_input, name, error.what());
    }
}

Auditor review_set(const SetListing& listing, const Task& task) {
    Auditor auditor(listing.head);
    const bool has_answers =
        std::ranges::any_of(listing.cases, [](const ListedCase& listed) { return !listed.answer_file.empty(); });
    Progress progress(task, "cases", std::ssize(listing.cases));
    for (const ListedCase& listed : listing.cases) {
        auditor.count_case();
        review_case(auditor, listing, listed, has_answers);
        progress.advance();
    }
    for (const std::string& file : listing.stray_answers)
        auditor.report(Defect::wrong_answer, listing.files.full_name(file), describe_stray_answer(listing.files, file));
    return auditor;
}

/// For boards that come with no limits of their own.
Auditor auditor_for(const Problem& problem, const ReadOptions& options) {
    TestSet head = TestSet::of(problem);
    head.limits.max_side = options.max_side.value_or(head.limits.max_side);
    return Auditor(std::move(head));
}

/// The first board decides the rules, since it may name its own.
Auditor review_file(const std::string& path, const ReadOptions& options, StopToken stop) {
    std::vector<std::variant<InputBoard, InputError>> read;
    const auto keep = [&](auto board_or_error) { read.emplace_back(std::move(board_or_error)); };
    read_boards(open_source(path, stop), options, {.take = keep, .skip = keep});
    const auto first =
        std::ranges::find_if(read, [](const auto& each) { return std::holds_alternative<InputBoard>(each); });
    Auditor auditor =
        auditor_for(first == read.end() ? *options.problem : *std::get<InputBoard>(*first).problem, options);
    for (auto& each : read) {
        auditor.count_case();
        InputBoard* const board = std::get_if<InputBoard>(&each);
        if (!board)
            auditor.report(Defect::invalid_input, path, std::get<InputError>(each).what());
        else if (*board->problem != auditor.problem())
            throw InputError("{}: a set has one choice of rules, but this board has another", board->place());
        else
            review_board(auditor, *board, make_record(*board->problem, std::move<Instance&>(*board)), board->place(),
                         {});
    }
    return auditor;
}

Auditor review_whole_files(const std::string& path, const ReadOptions& options, StopToken stop) {
    Auditor auditor = auditor_for(*options.problem, options);
    const auto take = [&](const InputFile& file) {
        auditor.count_case();
        const std::string name = place_in(file.name, file.line);
        Case solved = file.solve();
        report_if_wrong(auditor, name, [&] { file.check_answer(solved); });
        auditor.review(std::move(solved), name, {});
    };
    const auto skip = [&](const InputError& error) {
        auditor.count_case();
        auditor.report(Defect::invalid_input, path, error.what());
    };
    read_input_files(open_source(path, stop), options, take, skip);
    return auditor;
}

}  // namespace

Audit audit_path(const std::string& path, const ReadOptions& options, const Task& task) {
    if (FileTree::is_tree(path)) return review_set({FileTree(path, task), options}, task).finish(task);
    if (custom::has_problem_files(*options.problem)) return review_whole_files(path, options, task.stop).finish(task);
    return review_file(path, options, task.stop).finish(task);
}

}  // namespace tilesmith

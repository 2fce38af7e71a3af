#include "tools/import/judged_files.hpp"

#include <memory>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/input_text.hpp"
#include "tools/import/contest_package.hpp"

namespace tilesmith {
namespace {

std::vector<std::string> filled_lines(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split_lines(text))
        if (!trimmed(line).empty()) lines.push_back(single_spaced(line));
    return lines;
}

/// Whether the text is these boards as judges write them, with or without their number before them.
bool is_judge_text(std::string_view text, const std::vector<Record>& boards) {
    std::string written;
    for (const Record& board : boards) written += input_text(board);
    const std::vector<std::string> lines = filled_lines(text);
    return lines == filled_lines(written) || lines == filled_lines(fmt::format("{}\n{}", boards.size(), written));
}

void add_cases_of(const SetListing& listing, const ListedCase& listed, const std::string& name, run::JudgedSet& set) {
    std::vector<Record> boards;
    listing.read_case(listed,
                      {.take = [&](InputBoard board) { boards.push_back(listed.solve(std::move(board)).first()); }});
    std::string text = with_lf_line_ends(read_whole_text(listing.files.open(listed.input)));
    if (boards.empty() || !is_judge_text(text, boards)) {
        for (const Record& board : boards)
            set.cases.push_back({name, listed.sample, listed.group, {board}, board.outcome.answer});
        return;
    }
    run::JudgedCase& test = set.cases.emplace_back(
        run::JudgedCase{name, listed.sample, listed.group, boards, set.problem->answer_of(boards)});
    if (boards.size() > 1 || text != test.input())
        test.own_input = std::make_shared<const std::string>(std::move(text));
}

void add_files_of(const SetListing& listing, const ListedCase& listed, const std::string& name, run::JudgedSet& set) {
    for (const InputFile& file : listing.read_files(listed)) {
        const TestCase test = listing.solve_file(listed, file);
        file.check_answer(test);
        set.cases.push_back(run::JudgedCase::of(test, name));
    }
}

}  // namespace

run::JudgedSet read_set_to_judge(FileTree tree, ReadOptions options) {
    options.is_for_judging = true;
    const SetListing listing{std::move(tree), options};
    for (const std::string& file : listing.stray_answers) options.warn(describe_stray_answer(listing.files, file));
    const std::vector<std::string> names = distinct_names(listing.cases);
    run::JudgedSet set = run::JudgedSet::of(listing.head);
    set.aggregations = listing.package.aggregations;
    set.io = listing.package.io;
    if (!listing.package.missing_inputs.empty()) throw InputError("{}", listing.package.missing_inputs);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const ListedCase& listed = listing.cases[index];
        const std::size_t first = set.cases.size();
        if (custom::has_problem_files(*set.problem))
            add_files_of(listing, listed, names[index], set);
        else
            add_cases_of(listing, listed, names[index], set);
        for (run::JudgedCase& added : std::span(set.cases).subspan(first)) added.marking = listed.marking;
    }
    return set;
}

}  // namespace tilesmith

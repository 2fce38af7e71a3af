#include "tools/import/judged_files.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/input_text.hpp"
#include "tools/import/foreign_set.hpp"
#include "tools/import/manifest_reader.hpp"

namespace tilesmith {
namespace {

/// "1" for 1.in, but "sample/1" where another folder has a 1.in too, and "t.in.1" beside t.in.2.
std::vector<std::string> distinct_names(const ListedCases& cases) {
    const auto by_folder = [](const ListedCase& listed) {
        return (std::filesystem::path(listed.input).parent_path().filename() / listed.name()).string();
    };
    std::map<std::string, int> uses;
    for (const ListedCase& listed : cases) {
        ++uses[listed.name()];
        if (by_folder(listed) != listed.name()) ++uses[by_folder(listed)];
    }
    std::vector<std::string> names;
    names.reserve(cases.size());
    for (const ListedCase& listed : cases)
        names.push_back(uses[listed.name()] == 1       ? listed.name()
                        : uses[by_folder(listed)] == 1 ? by_folder(listed)
                                                       : listed.input);
    return names;
}

void warn_of_stray_answers(const FileTree& tree, const std::vector<std::string>& files, const ReadOptions& options) {
    for (const std::string& file : files) options.warn(describe_stray_answer(tree, file));
}

run::JudgedSet read_files_as_they_are(FileTree tree, const ReadOptions& options) {
    unfold_data_archives(tree);
    TestSet head;
    const ForeignSet found = read_foreign_set(tree, head, options);
    if (std::ranges::all_of(found.cases, &std::string::empty, &ListedCase::answer_file))
        throw UsageError("{} has no inputs with answers beside them, and no manifest that names its game; add --game",
                         tree.name());
    tell_of_files(tree, found, options);
    warn_of_stray_answers(tree, found.stray_answers, options);
    const std::vector<std::string> names = distinct_names(found.cases);
    run::JudgedSet set = run::JudgedSet::of(head);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const ListedCase& listed = found.cases[index];
        if (listed.answer_file.empty())
            throw InputError("{} has no answer file; add one, or name the set's --game", tree.full_name(listed.input));
        std::string input = read_whole_bytes(tree.open(listed.input));
        // An editor put the mark there, and no program expects it.
        if (const ByteOrderMark mark = find_byte_order_mark(input); mark.size > 0) {
            options.warn(fmt::format(
                "{} begins with a {} byte order mark; programs get it as plain UTF-8 here, but not on a judge",
                tree.full_name(listed.input), mark.encoding));
            input = read_whole_text(tree.open(listed.input));
        }
        if (ends_lines_with_cr_alone(input))
            options.warn(tree.full_name(listed.input) +
                         " ends its lines with CR alone, which most programs read as one line");
        std::string answer(trimmed(with_lf_line_ends(read_whole_text(tree.open(listed.answer_file)))));
        set.cases.push_back({names[index], listed.sample, listed.group, {}, std::move(answer), std::move(input)});
    }
    return set;
}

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
    if (boards.size() > 1 || text != test.input()) test.own_input = std::move(text);
}

}  // namespace

run::JudgedSet read_set_to_judge(const std::string& path, const ReadOptions& options) {
    FileTree tree(path);
    if (!options.problem && !read_manifest(tree, options)) return read_files_as_they_are(std::move(tree), options);
    const SetListing listing{std::move(tree), options};
    warn_of_stray_answers(listing.files, listing.stray_answers, options);
    const std::vector<std::string> names = distinct_names(listing.cases);
    run::JudgedSet set = run::JudgedSet::of(listing.head);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const ListedCase& listed = listing.cases[index];
        if (!custom::has_problem_files(*set.problem)) {
            add_cases_of(listing, listed, names[index], set);
            continue;
        }
        for (const InputFile& file : listing.read_files(listed)) {
            const TestCase test = listing.solve_file(listed, file);
            file.check_answer(test);
            set.cases.push_back(run::JudgedCase::of(test, names[index]));
        }
    }
    return set;
}

}  // namespace tilesmith

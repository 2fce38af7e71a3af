#pragma once

#include <fmt/format.h>

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/base/json.hpp"
#include "solver/base/task.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/test_set.hpp"
#include "solver/run/verdict.hpp"
#include "tools/import/file_content.hpp"
#include "tools/import/manifest.hpp"

namespace tilesmith {

/// Places in a set's cases.
using CaseList = std::vector<std::size_t>;

/// A group that has cases.
struct Subtask {
    Group group;
    /// The group's name if that is safe in a path and as an argument, else one like "group2".
    std::string label;
    CaseList cases;
    /// The earlier subtasks that a solution must pass too, directly or not, by their places in the package.
    std::vector<std::size_t> required;
    /// Whether it must pass the samples too, so that a solution that fails one cannot have all the points.
    bool requires_samples = false;
};

/// A program that reads judge text on standard input.
struct Submission {
    std::string file_name;  ///< May begin with a folder.
    std::string source;
    /// How it does on each case of the set; empty if it is known to be right.
    std::vector<run::Verdict> results;

    /// That of the first of these cases that it fails.
    run::Verdict verdict_on(const CaseList& cases) const;
    bool passes_all() const;
    /// Whether tilesmith wrote it.
    bool is_ours() const { return results.empty(); }
};

/// A set on its way to a judge: what a format reads, and then what it writes.
struct Package {
    /// The set's samples must come first. Throws an InputError if a case breaks the limits or its group's constraints.
    Package(TestSet cases, std::string package_name, std::string statement_language);

    TestSet set;
    std::string name;
    std::string language;
    CaseList samples;
    CaseList secret;
    /// None if the set has no groups; otherwise each secret case is in one.
    std::vector<Subtask> subtasks;
    std::vector<Submission> submissions;
    /// The set's, or its problem folder's.
    Materials materials;
    /// What a Markdown statement puts before the name of a picture.
    std::string picture_link;
    Task task;

    OutputFiles files;
    std::vector<CaseFiles> case_files;
    std::vector<std::string> warnings;
    /// The files of the setter's validators that it holds.
    std::set<std::string> held_validators;

    const Problem& problem() const { return *set.problem; }
    /// The setter's, in the package's language or else in another. Null if there is none.
    const WrittenStatement* written_statement() const;
    /// The case's place in the set: "07".
    std::string case_number(std::size_t index) const { return case_name(index, set.cases.size()); }
    std::string input_text(std::size_t index) const { return tilesmith::input_text(set.cases[index].records()); }
    std::string answer_text(std::size_t index) const { return set.cases[index].answer() + '\n'; }
    /// Every case, in the set's order.
    CaseList all_cases() const;
    /// The samples, then the secret cases, subtask by subtask.
    CaseList judging_order() const;
    /// The cases that a solution must pass to earn a subtask's points. Its own come last.
    CaseList cases_to_pass(const Subtask& subtask) const;
    bool samples_keep_to(const Subtask& subtask) const;
    /// [{"input": ..., "output": ...}, ...]
    Json samples_json() const;
    int total_points() const;
    /// Whether the answer to each board of each case is one line.
    bool has_one_line_answers() const;
    /// The time limit: "2" or "1.5".
    std::string seconds() const;

    /// A loop that shows its progress and can be stopped, for work on each of what may be very many cases.
    void for_each_case(const CaseList& cases, const std::function<void(std::size_t index)>& visit) const;

    void add_input(const std::string& path, std::size_t index);
    void add_case(std::size_t index, CaseFiles paths);
    /// Adds each case as `folder` + its number + ".in", with its answer under `answer_suffix`.
    void add_cases(const CaseList& cases, const std::string& folder, const std::string& answer_suffix);

    template <class... Args>
    void warn(fmt::format_string<Args...> text, Args&&... args) {
        warnings.push_back(fmt::format(text, std::forward<Args>(args)...));
    }
};

/// A user's text as every format can hold it: valid UTF-8, LF for a line break, and U+FFFD for a control code
/// and for what XML forbids.
std::string package_text(std::string_view text);

}  // namespace tilesmith

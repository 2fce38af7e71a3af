#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <set>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/import/boards/words.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {
namespace {

struct CmsSubtask {
    double points = 0;
    std::vector<int> tests;
};

/// In gen/GEN, "# ST: 30" opens a subtask. Each line that is not blank or another comment makes one test.
std::vector<CmsSubtask> subtasks_of_test_list(const std::string& list) {
    std::vector<CmsSubtask> subtasks;
    int test = 0;
    for (const std::string_view whole : split_lines(list)) {
        const std::string_view line = trimmed(whole);
        const std::string_view comment = line.starts_with('#') ? trimmed(line.substr(1)) : "";
        if (comment.starts_with("ST:")) {
            subtasks.push_back({number_of(YAML::Node(std::string(trimmed(comment.substr(3))))).value_or(0)});
        } else if (line.starts_with('#') ? comment.starts_with("COPY:") : !line.empty()) {
            if (subtasks.empty()) subtasks.emplace_back();
            subtasks.back().tests.push_back(test++);
        }
    }
    return subtasks.size() == 1 && subtasks.front().points == 0 ? std::vector<CmsSubtask>{} : subtasks;
}

/// A subtask takes the next so many tests, or those whose names match a pattern, or those of a list.
std::vector<CmsSubtask> subtasks_of_parameters(const YAML::Node& parameters, int test_count) {
    constexpr std::size_t longest_pattern = 5000;  // The library matches by recursion.
    std::vector<CmsSubtask> subtasks;
    int next = 0;
    for (const YAML::Node& each : parameters) {
        CmsSubtask& subtask = subtasks.emplace_back(CmsSubtask{number_of(each[0]).value_or(0)});
        const YAML::Node tests = each[1];
        if (tests.IsSequence()) {
            for (const YAML::Node& name : tests) subtask.tests.push_back(whole_amount(number_of(name)));
        } else if (tests.Tag() != "!" && input::is_all_digits(tests.Scalar())) {
            for (int left = tests.as<int>(); left > 0 && next < test_count; --left) subtask.tests.push_back(next++);
        } else {
            if (tests.Scalar().size() > longest_pattern) throw InputError("a subtask's pattern is too long");
            const std::regex pattern(tests.Scalar());
            for (int test = 0; test < test_count; ++test)
                if (std::regex_search(fmt::format("{:03}", test), pattern, std::regex_constants::match_continuous))
                    subtask.tests.push_back(test);
        }
    }
    return subtasks;
}

void read_cms_programs(const YAML::Node& task, const PackageFiles& files, JudgePackage& package) {
    const auto file_named = [&](const char* key, const char* standard) {
        return task.IsMap() && task[key] ? task[key].Scalar() : standard;
    };
    package.io = {file_named("infile", "input.txt"), file_named("outfile", "output.txt")};
    package.comparison.spacing = Comparison::Spacing::blank_lines;
    // The source is better than the program, which was built for another machine.
    for (const char* const file : {"cor/correttore", "check/checker", "cor/correttore.cpp", "check/checker.cpp"})
        if (files.contains(file)) package.checker = {files.path(file), custom::Checker::Style::cms};
    for (const std::string& file : files.under("")) {
        const auto is = [&](const char* start) { return file.starts_with(start); };
        package.refuse_if(is("check/manager") || is("cor/manager"), "is interactive");
        package.refuse_if(is("sol/grader."), "adds a grader to each solution");
        if (is("gen/valida")) package.unusable_validators.push_back(files.path(file));
        if (is("sol/solution.") || is("sol/soluzione.") || is("sol/sol."))
            package.submissions.push_back({files.path(file), "AC"});
    }
    package.refuse_if(
        member(task, "output_only").as<bool>(false) || !member(task, "output_only_testcases").Scalar().empty(),
        "asks for outputs, and not for programs");
}

}  // namespace

std::optional<JudgePackage> read_cms_package(const PackageFiles& files) {
    const auto input_of = [](int test) { return fmt::format("input/input{}.txt", test); };
    int test_count = 0;
    while (files.contains(input_of(test_count))) ++test_count;
    if (test_count == 0) return std::nullopt;
    const YAML::Node task = files.yaml("task.yaml");
    if (const int stated = whole_amount(number_of(member(task, "n_input"))); stated > 0 && !files.contains("gen/GEN"))
        test_count = stated;
    const auto either = [&](const char* key, const char* italian) {
        return member(task, member(task, key).IsNull() ? italian : key);
    };
    JudgePackage package{.title = either("title", "nome").Scalar(),
                         .time_ms = number_of(either("time_limit", "timeout"), 1000),
                         .memory_mib = number_of(either("memory_limit", "memlimit"))};
    for (const std::string& file : files.under("att/"))
        if (file.ends_with(".txt")) package.sample_texts.push_back(files.text(file));

    const YAML::Node parameters = member(task, "score_type_parameters");
    std::vector<CmsSubtask> subtasks = parameters.IsSequence() ? subtasks_of_parameters(parameters, test_count)
                                                               : subtasks_of_test_list(files.text("gen/GEN"));
    const std::string public_list = member(task, "public_testcases").Scalar();
    const std::vector<std::string_view> public_tests = input::words_of(public_list);
    const auto output_of = [](int test) { return fmt::format("output/output{}.txt", test); };
    const auto add = [&](int test, bool sample, const std::string& group, double points) {
        package.cases.push_back({files.path(input_of(test)), files.path(output_of(test)), sample, group, "", {points}});
    };
    if (subtasks.empty()) {
        package.aggregations[""] = run::Aggregation::sum;
        const double each =
            number_of(parameters).value_or(number_of(member(task, "total_value")).value_or(100) / test_count);
        for (int test = 0; test < test_count; ++test)
            add(test, std::ranges::count(public_tests, std::to_string(test)) > 0, "", each);
    }
    for (const CmsSubtask& subtask : subtasks) {
        // By custom, a first subtask that is worth nothing holds the samples.
        const bool holds_samples = &subtask == &subtasks.front() && subtask.points == 0;
        const std::string name = holds_samples ? "" : fmt::format("subtask{}", package.groups.size() + 1);
        if (!holds_samples) package.groups.push_back({name, whole_amount(subtask.points)});
        if (!holds_samples) package.aggregations[name] = run::Aggregation::least;
        for (const int test : subtask.tests) add(test, holds_samples, name, subtask.points);
    }
    const std::string scoring = member(task, "score_type").Scalar();
    package.refuse_if(!std::set<std::string>{"", "Sum", "GroupMin", "GroupMul"}.contains(scoring),
                      "has the score type " + scoring);
    read_cms_programs(task, files, package);
    package.place_new_case = [=](int number, const std::string& /*group*/) -> NewCasePlace {
        return {input_of(test_count + number - 1), output_of(test_count + number - 1)};
    };
    package.how_to_add_cases = "count them in task.yaml, and in the last subtask";
    return package;
}

}  // namespace tilesmith

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/import/boards/words.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {
namespace {

struct CmsSubtask {
    int points = 0;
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
            subtasks.push_back({whole_amount(number_of(YAML::Node(std::string(trimmed(comment.substr(3))))))});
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
        CmsSubtask& subtask = subtasks.emplace_back(CmsSubtask{whole_amount(number_of(each[0]))});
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

}  // namespace

std::optional<JudgePackage> read_cms_package(const PackageFiles& files) {
    const auto input_of = [](int test) { return fmt::format("input/input{}.txt", test); };
    int test_count = 0;
    while (files.contains(input_of(test_count))) ++test_count;
    if (test_count == 0) return std::nullopt;
    const YAML::Node task = files.yaml("task.yaml");
    JudgePackage package{.title = member(task, "title").Scalar(),
                         .time_ms = number_of(member(task, "time_limit"), 1000),
                         .memory_mib = number_of(member(task, "memory_limit"))};
    for (const std::string& file : files.under("att/"))
        if (file.ends_with(".txt")) package.sample_texts.push_back(files.text(file));

    const YAML::Node parameters = member(task, "score_type_parameters");
    std::vector<CmsSubtask> subtasks = parameters.IsSequence() ? subtasks_of_parameters(parameters, test_count)
                                                               : subtasks_of_test_list(files.text("gen/GEN"));
    const std::string public_list = member(task, "public_testcases").Scalar();
    const std::vector<std::string_view> public_tests = input::words_of(public_list);
    const auto add = [&](int test, bool sample, const std::string& group) {
        package.cases.push_back(
            {files.path(input_of(test)), files.path(fmt::format("output/output{}.txt", test)), sample, group});
    };
    if (subtasks.empty())
        for (int test = 0; test < test_count; ++test)
            add(test, std::ranges::count(public_tests, std::to_string(test)) > 0, "");
    for (const CmsSubtask& subtask : subtasks) {
        // By custom, a first subtask that is worth nothing holds the samples.
        const bool holds_samples = &subtask == &subtasks.front() && subtask.points == 0;
        if (!holds_samples)
            package.groups.push_back({fmt::format("subtask{}", package.groups.size() + 1), subtask.points});
        for (const int test : subtask.tests) add(test, holds_samples, holds_samples ? "" : package.groups.back().name);
    }
    return package;
}

}  // namespace tilesmith

#include "tools/export/formats/qduoj.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/error.hpp"
#include "solver/base/json.hpp"
#include "solver/base/text.hpp"
#include "tools/export/checker_source.hpp"
#include "tools/export/format.hpp"
#include "tools/export/statement.hpp"

namespace tilesmith {
namespace {

/// It imports more, but then refuses to save the problem or to make it visible.
constexpr int qduoj_most_mib = 1024;

Json qduoj_problem(const Package& package) {
    const Statement statement(package, Markup::html);
    const auto html = [](const std::string& text) { return Json{{"format", "html"}, {"value", text}}; };
    Json scores = Json::array();
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        scores.push_back({{"score", 1},
                          {"input_name", fmt::format("{}.in", index + 1)},
                          {"output_name", fmt::format("{}.out", index + 1)}});
    });
    Json checker;
    if (needs_checker_for_lines(package)) checker = {{"code", qduoj_special_judge(package)}, {"language", "C++"}};
    return {{"display_id", package.name},
            {"title", package.set.title},
            {"description", html(qduoj_description(statement))},
            {"input_description", html(statement.passage("input"))},
            {"output_description", html(statement.passage("output"))},
            {"hint", html(statement.notes())},
            {"time_limit", package.set.limits.time_ms},
            {"memory_limit", std::min(package.set.limits.memory_mib, qduoj_most_mib)},
            {"samples", package.samples_json()},
            {"test_case_score", std::move(scores)},
            {"rule_type", "ACM"},
            {"template", Json::object()},
            {"spj", checker},
            {"source", statement.hides_origin() ? "" : package.problem().title},
            {"answers", Json::array()},
            {"tags", Json::array({statement.hides_origin() ? "puzzle" : package.problem().name})}};
}

std::string write_qduoj(Package& package) {
    // First, so that the cases can have the memory that this frees.
    package.files["1/problem.json"] = dump_json(qduoj_problem(package), 2) + '\n';
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        package.add_case(index,
                         {fmt::format("1/testcase/{}.in", index + 1), fmt::format("1/testcase/{}.out", index + 1)});
    });
    warn_of_qduoj_caps(package);
    return fmt::format(
        "import it in QingdaoU OJ's admin pages, under Export Or Import Problem, and then {}make it visible",
        needs_checker_for_lines(package) ? "edit it, compile its special judge and " : "");
}

}  // namespace

void warn_of_qduoj_caps(Package& package) {
    const TestSet& set = package.set;
    constexpr std::size_t longest_title = 128;
    constexpr int most_seconds = 60;
    if (const std::size_t letters = count_characters(set.title); letters > longest_title)
        package.warn("QingdaoU OJ imports no title over {} characters, and this one has {}", longest_title, letters);
    if (set.limits.time_ms > most_seconds * 1000)
        package.warn("QingdaoU OJ imports no time limit over {} s", most_seconds);
    if (set.limits.memory_mib > qduoj_most_mib)
        package.warn("QingdaoU OJ allows a memory limit of {} MiB at most, not {}", qduoj_most_mib,
                     set.limits.memory_mib);
    if (package.samples.empty())
        package.warn(
            "QingdaoU OJ cannot show a problem with no sample; add one there, or mark one with 'tilesmith set edit'");
}

std::string qduoj_special_judge(const Package& package) {
    // The edit page sends the source with the rest of the problem, and Django takes a request of 2.5 MiB at most.
    constexpr std::size_t most_mib = 2;
    std::string source = checker_source(package, Protocol::hustoj);
    if (source.size() > most_mib << 20)
        throw InputError(
            "QingdaoU OJ gives its special judge no answer file, so that must hold the answers, and with those of this "
            "set it is over the {} MiB that the site can save; export fewer cases, or to another judge",
            most_mib);
    return source;
}

std::string qduoj_description(const Statement& statement) {
    const std::string story = statement.passage("story");
    return story.empty() ? fmt::format("<p>{}</p>\n", statement.title()) : story;
}

Format qduoj_format() {
    return {.name = "qduoj",
            .wants_zip = true,
            .holds_groups = false,
            .checker_languages = {},  // Its checkers are given no answer.
            .write = write_qduoj};
}

}  // namespace tilesmith

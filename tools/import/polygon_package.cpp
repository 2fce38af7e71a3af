#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {
namespace {

/// Polygon's patterns are printf's, with one number: "tests/%02d.a".
std::string polygon_test_path(const std::string& pattern, int number) {
    const std::size_t start = pattern.find('%');
    const std::size_t stop = pattern.find('d', start);
    if (stop == std::string::npos) throw InputError("the path pattern '{}' has no number in it", excerpt(pattern));
    const bool has_width = stop - start == std::string_view("%02").size();
    const int digits = has_width ? std::max(pattern[stop - 1] - '0', 1) : 1;
    return fmt::format("{}{:0{}}{}", pattern.substr(0, start), number, digits, pattern.substr(stop + 1));
}

/// A group need not be declared, and is then worth the sum of its tests.
void read_polygon_groups(pugi::xml_node testset, JudgePackage& package) {
    std::map<std::string, double> points;
    for (const pugi::xml_node test : testset.child("tests").children("test")) {
        const std::string name = test.attribute("group").value();
        if (!name.empty() && !points.contains(name)) package.groups.push_back({name});
        points[name] += test.attribute("points").as_double();
    }
    for (Group& group : package.groups) {
        const pugi::xml_node declared =
            testset.child("groups").find_child_by_attribute("group", "name", group.name.c_str());
        group.points = whole_amount(declared.attribute("points").as_double(points[group.name]));
        for (const pugi::xml_node dependency : declared.child("dependencies").children("dependency"))
            group.depends.emplace_back(dependency.attribute("group").value());
        const bool is_complete = std::string_view(declared.attribute("points-policy").value()) == "complete-group";
        package.aggregations[group.name] = is_complete ? run::Aggregation::least : run::Aggregation::sum;
        for (ListedCase& each : package.cases)
            if (is_complete && each.group == group.name)
                each.marking.points = declared.attribute("points").as_double(points[group.name]);
    }
    if (points[""] > 0) package.aggregations[""] = run::Aggregation::sum;
    if (std::ranges::any_of(package.cases, [](const ListedCase& each) { return each.marking.points > 0; })) return;
    package.aggregations.clear();
    package.require_samples();
}

void read_polygon_programs(pugi::xml_node problem, const PackageFiles& files, JudgePackage& package) {
    static const std::map<std::string, std::string> verdicts{{"main", "AC"},
                                                             {"accepted", "AC"},
                                                             {"wrong-answer", "WA"},
                                                             {"presentation-error", "WA"},
                                                             {"time-limit-exceeded", "TLE"},
                                                             {"memory-limit-exceeded", "MLE"},
                                                             {"time-limit-exceeded-or-memory-limit-exceeded", "FAIL"},
                                                             {"rejected", "FAIL"}};
    const auto source_of = [&](pugi::xml_node program) {
        return files.path(program.child("source").attribute("path").value());
    };
    const pugi::xml_node assets = problem.child("assets");
    if (const pugi::xml_node checker = assets.child("checker")) package.checker.file = source_of(checker);
    for (const pugi::xml_node validator : assets.child("validators").children("validator"))
        package.validators.push_back(source_of(validator));
    std::vector<ListedSolution>& all = package.submissions;
    for (const pugi::xml_node solution : assets.child("solutions").children("solution"))
        if (const std::string tag = solution.attribute("tag").value(); verdicts.contains(tag))
            all.insert(tag == "main" ? all.begin() : all.end(), {source_of(solution), verdicts.at(tag)});

    const pugi::xml_node judging = problem.child("judging");
    package.io = {judging.attribute("input-file").value(), judging.attribute("output-file").value()};
    package.refuse_if(!assets.child("interactor").empty(), "is interactive");
    package.refuse_if(judging.attribute("run-count").as_int() > 1, "runs each solution several times");
    package.refuse_if(!problem.select_nodes("files/resources/file/assets/asset[@name='solution']").empty(),
                      "adds a grader to each solution");
}

}  // namespace

std::optional<JudgePackage> read_polygon_package(const PackageFiles& files) {
    pugi::xml_document document;
    if (const auto parsed = document.load_string(files.text("problem.xml").c_str()); !parsed)
        throw InputError("not valid XML: {}", parsed.description());
    const pugi::xml_node problem = document.child("problem");
    const pugi::xml_node testset = problem.child("judging").find_child_by_attribute("testset", "name", "tests");
    if (!testset) return std::nullopt;

    JudgePackage package;
    const pugi::xml_node english = problem.child("names").find_child_by_attribute("name", "language", "english");
    package.title = (english ? english : problem.child("names").child("name")).attribute("value").value();
    if (const pugi::xml_node time = testset.child("time-limit")) package.time_ms = time.text().as_double();
    if (const pugi::xml_node memory = testset.child("memory-limit"))
        package.memory_mib = memory.text().as_double() / (1 << 20);
    read_polygon_programs(problem, files, package);
    package.has_plain_lines = true;

    int number = 0;
    for (const pugi::xml_node test : testset.child("tests").children("test")) {
        ++number;
        package.cases.push_back({files.path(polygon_test_path(testset.child_value("input-path-pattern"), number)),
                                 files.path(polygon_test_path(testset.child_value("answer-path-pattern"), number)),
                                 test.attribute("sample").as_bool(),
                                 test.attribute("group").value(),
                                 test.attribute("description").value(),
                                 {test.attribute("points").as_double()}});
        ListedCase& added = package.cases.back();
        if (!added.group.empty()) added.validator_arguments.assign(package.validators.size(), {"--group", added.group});
    }
    read_polygon_groups(testset, package);
    package.place_new_case = [number, inputs = std::string(testset.child_value("input-path-pattern")),
                              answers = std::string(testset.child_value("answer-path-pattern"))](
                                 int further, const std::string& /*group*/) -> NewCasePlace {
        return {polygon_test_path(inputs, number + further), polygon_test_path(answers, number + further)};
    };
    package.how_to_add_cases = "add the inputs to the problem's tests in Polygon";
    return package;
}

}  // namespace tilesmith

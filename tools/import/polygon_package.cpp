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
        if (std::string_view(declared.attribute("points-policy").value()) != "complete-group")
            package.groups_scored_by_case.push_back(group.name);
    }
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
    int number = 0;
    for (const pugi::xml_node test : testset.child("tests").children("test")) {
        ++number;
        package.cases.push_back({files.path(polygon_test_path(testset.child_value("input-path-pattern"), number)),
                                 files.path(polygon_test_path(testset.child_value("answer-path-pattern"), number)),
                                 test.attribute("sample").as_bool(), test.attribute("group").value(),
                                 test.attribute("description").value()});
    }
    read_polygon_groups(testset, package);
    return package;
}

}  // namespace tilesmith

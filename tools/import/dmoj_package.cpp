#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <regex>
#include <set>
#include <string>
#include <variant>

#include <fmt/format.h>

#include "solver/base/range.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {

namespace {

/// One of DMOJ's patterns for the names of files, whose groups `batch` and `case` place a file.
class DmojPattern {
public:
    /// Names sort before numbers.
    using Key = std::variant<std::string, std::uint64_t>;
    struct Position {
        std::optional<Key> batch;
        Key test;
    };

    /// Python names its groups, and the library only numbers them.
    explicit DmojPattern(const std::string& python) {
        if (python.size() > longest) throw InputError("a pattern of names is too long");
        std::string plain;
        bool is_in_class = false;
        for (std::size_t at = 0, groups = 0; at < python.size(); ++at) {
            const char each = python[at];
            plain += each;
            if (each == '\\') plain += python[++at];
            is_in_class = each == '[' || (is_in_class && each != ']');
            if (each != '(' || is_in_class) continue;
            const bool is_named = python.compare(at, 4, "(?P<") == 0;
            if (is_named || python[at + 1] != '?') ++groups;
            if (!is_named) continue;
            const std::size_t end = std::min(python.find('>', at), python.size());
            numbers_[python.substr(at + 4, end - at - 4)] = groups;
            at = end;
        }
        pattern_.assign(plain, std::regex::icase);
    }

    std::optional<Position> position_of(const std::string& name) const {
        std::smatch match;
        if (name.size() > longest || !std::regex_search(name, match, pattern_, std::regex_constants::match_continuous))
            return std::nullopt;
        const auto key = [&](const char* group) -> std::optional<Key> {
            if (!numbers_.contains(group) || !match[numbers_.at(group)].matched) return std::nullopt;
            const std::string text = match[numbers_.at(group)];
            return parse_unsigned(text) ? Key(*parse_unsigned(text)) : Key(text);
        };
        if (!key("case")) throw InputError("its pattern gives {} no case number", name);
        return Position{key("batch"), *key("case")};
    }

private:
    static constexpr std::size_t longest = 500;  // The library matches by recursion.

    std::regex pattern_;
    std::map<std::string, std::size_t> numbers_;
};

/// The list of cases that `test_cases` stands for, if it has patterns or is left out.
YAML::Node dmoj_cases_by_pattern(const YAML::Node& rules, const PackageFiles& files, const std::string& folder) {
    std::map<DmojPattern::Key, std::map<DmojPattern::Key, YAML::Node>> found;
    std::set<DmojPattern::Key> batches;
    for (const std::string role : {"in", "out"}) {
        const YAML::Node stated = member(rules, (role + "put_format").c_str());
        const DmojPattern pattern(
            stated.IsScalar()
                ? stated.Scalar()
                : fmt::format(R"(^(?=.*?\.{0}|{0}).*?(?:(?:^|\W)(?P<batch>\d+)[^\d\s]+)?(?P<case>\d+)[^\d\s]*$)",
                              role));
        for (const std::string& file : files.under(folder)) {
            const auto position = pattern.position_of(file.substr(folder.size()));
            if (!position) continue;
            if (position->batch) batches.insert(*position->batch);
            found[position->batch.value_or(position->test)][position->test][role] = file.substr(folder.size());
        }
    }
    const YAML::Node points = member(rules, "case_points");
    if (points.IsSequence() && points.size() < found.size()) throw InputError("case_points has too few numbers");
    YAML::Node list(YAML::NodeType::Sequence);
    for (const auto& [key, tests] : found) {
        YAML::Node item = batches.contains(key) ? YAML::Node() : tests.begin()->second;
        for (const auto& [number, test] : tests)
            if (batches.contains(key)) item["batched"].push_back(test);
        if (points.IsSequence()) item["points"] = points[list.size()].Scalar();
        list.push_back(item);
    }
    return list;
}

void read_dmoj_bridge(const YAML::Node& arguments, const PackageFiles& files, JudgePackage& package) {
    const std::string type = member(arguments, "type").Scalar();
    package.refuse_if(!type.empty() && type != "default" && type != "testlib", "has a checker of the type " + type);
    package.refuse_if(!member(arguments, "args_format_string").IsNull(), "gives its checker other arguments");
    for (const std::string& file : words_in(member(arguments, "files")))
        if (!file.ends_with(".h")) package.checker.file = files.path(file);
}

void read_dmoj_checker(const YAML::Node& checker, const PackageFiles& files, JudgePackage& package) {
    using enum Comparison::Spacing;
    const std::string name = (checker.IsMap() ? member(checker, "name") : checker).Scalar();
    const YAML::Node arguments = member(checker, "args");
    Comparison& comparison = package.comparison = {line_breaks};
    if (name == "floats" || name == "floatsabs" || name == "floatsrel") {
        const double tolerance = std::pow(10, -number_of(member(arguments, "precision")).value_or(6));
        const std::string mode = member(arguments, "error_mode").Scalar();
        if (name != "floatsrel" && mode != "relative") comparison.absolute_tolerance = tolerance;
        if (name != "floatsabs" && mode != "absolute") comparison.relative_tolerance = tolerance;
    } else if (name == "identical" || name == "rstripped") {
        package.refuse_if(member(arguments, "filter_new_line").as<bool>(false), "has the setting filter_new_line");
        comparison = {name == "identical" ? all : all_but_line_ends, Comparison::Ending::exact};
    } else if (name == "bridged") {
        read_dmoj_bridge(arguments, files, package);
    } else {
        package.refuse_if(!name.empty() && name != "standard", "has the checker " + name);
    }
}

}  // namespace

std::optional<JudgePackage> read_dmoj_package(const PackageFiles& files) {
    const YAML::Node settings = files.yaml("init.yml");
    const std::string archive = member(settings, "archive").Scalar();
    const std::string folder = archive.empty() ? "" : archive + '/';
    JudgePackage package{.has_plain_lines = true};
    package.refuse_if(member(settings, "binary_data").as<bool>(false), "has binary data");
    read_dmoj_checker(member(settings, "checker"), files, package);
    package.refuse_if(!member(settings, "interactive").IsNull(), "is interactive");
    for (const std::string key : {"custom_judge", "signature_grader", "communication", "generator", "file_io"})
        package.refuse_if(!member(settings, key.c_str()).IsNull(), "has the setting " + key);

    const auto add = [&](const YAML::Node& test, double points, const std::string& group) {
        const auto path_of = [&](const char* key) { return files.path(folder + member(test, key).Scalar()); };
        using enum run::Marking::Failure;
        package.cases.push_back(
            {path_of("in"),
             path_of("out"),
             points == 0 && group.empty(),
             group,
             "",
             {points, points == 0 || number_of(member(test, "points")) == 0 ? ends_judging : costs_nothing_else}});
        package.refuse_if(member(test, "in").IsNull(), "has a case with no input file");
        package.aggregations[group] = group.empty() ? run::Aggregation::sum : run::Aggregation::least;
        package.refuse_if(!member(test, "checker").IsNull(), "compares answers differently from case to case");
    };
    for (const YAML::Node& pretest : member(settings, "pretest_test_cases")) {
        if (member(pretest, "batched").IsNull()) add(pretest, 0, "");
        for (const YAML::Node& inner : member(pretest, "batched")) add(inner, 0, "");
    }
    const YAML::Node tests = member(settings, "test_cases");
    for (const YAML::Node& test : tests.IsSequence() ? tests : dmoj_cases_by_pattern(tests, files, folder)) {
        const auto own_points = number_of(member(test, "points"));
        const double points = own_points.value_or(number_of(member(settings, "points")).value_or(1));
        if (!member(test, "batched").IsSequence()) {
            add(test, points, "");
            continue;
        }
        package.refuse_if(!member(test, "checker").IsNull(), "compares answers differently from case to case");
        Group& group =
            package.groups.emplace_back(Group{fmt::format("batch{}", package.groups.size() + 1), whole_amount(points)});
        for (const YAML::Node& number : member(test, "dependencies"))
            group.depends.push_back("batch" + number.Scalar());
        for (const YAML::Node& inner : member(test, "batched")) add(inner, points, group.name);
    }
    package.how_to_add_cases = "list them in init.yml";
    return package;
}

}  // namespace tilesmith

#include <algorithm>
#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "tools/import/boards/words.hpp"
#include "tools/import/file_roles.hpp"
#include "tools/import/icpc_programs.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {

namespace {

/// Reads the layout of Kattis, in its legacy version and in that of 2025, and DOMjudge's additions to it.
class IcpcReader {
public:
    explicit IcpcReader(const PackageFiles& files) : files_(files) {}

    JudgePackage read() && {
        read_title_and_limits();
        for (const char* const kind : {"interactive", "multi-pass", "submit-answer"})
            package_.refuse_if(is_of_kind(kind), fmt::format("is {}", kind));
        package_.refuse_if(is_of_kind("score"), "lets its output validator give the score");
        read_icpc_programs(
            files_, is_legacy_ && files_.contains("problem.yaml") ? is_of_kind("custom") : has_output_validator(),
            package_);
        if (!files_.contains("problem.yaml") && package_.checker.file.empty())
            package_.warnings.emplace_back(
                "there is no problem.yaml, so words are compared with no tolerance, as Kattis does by default");
        read_domjudge_settings();
        // From 2025 on, any output validator may give a score, by writing a file of that name.
        package_.refuse_if(!is_legacy_ && is_of_kind("scoring") &&
                               files_.text_at(package_.checker.file).find("score") != std::string::npos,
                           "lets its output validator give the score");

        for (const char* const folder : {"data/sample/", "data/secret/"}) read_cases(folder);
        read_comparison();
        if (is_of_kind("scoring"))
            is_legacy_ ? mark_legacy_cases() : mark_cases_of_2025();
        else
            package_.require_samples();
        package_.place_new_case = [](int number, const std::string& group) -> NewCasePlace {
            const std::string stem =
                fmt::format("{}/tilesmith-{:02}", folder_of_group(group == group_of_samples ? "" : group), number);
            return {stem + ".in", stem + ".ans", stem + ".desc"};
        };
        return std::move(package_);
    }

private:
    static constexpr const char* group_of_samples = "sample";
    static constexpr const char* secret_group_of_that_name = "secret/sample";

    static bool has_word(const YAML::Node& node, const std::string& word) {
        return std::ranges::count(words_in(node), word) > 0;
    }
    static std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/')); }
    static std::string folder_of_group(const std::string& name) {
        if (name == group_of_samples || name == secret_group_of_that_name) return "data/" + name;
        return name.empty() ? "data/secret" : "data/secret/" + name;
    }
    /// From its path in data/.
    static std::string name_of_group(const std::string& path) {
        return path == secret_group_of_that_name ? path : path.substr(path.rfind('/') + 1);
    }

    bool is_of_kind(const std::string& kind) const {
        return has_word(member(problem_, "type"), kind) || has_word(member(problem_, "validation"), kind);
    }
    bool has_output_validator() const {
        return !files_.under("output_validator/").empty() || !files_.under("output_validators/").empty();
    }

    /// A null node if the folder has none.
    const YAML::Node& own_settings(const std::string& folder) {
        const auto [known, is_new] = settings_.try_emplace(folder);
        for (const char* const name : {"/testdata.yaml", "/test_group.yaml"})
            if (is_new && files_.contains(folder + name)) known->second = files_.yaml(folder + name);
        return known->second;
    }

    /// From the folder, or else from the nearest one above it.
    YAML::Node inherited(const std::string& folder, const char* key) {
        const YAML::Node own = member(own_settings(folder), key);
        return own.IsNull() && folder != "data" ? inherited(folder_of(folder), key) : own;
    }

    void read_title_and_limits() {
        const YAML::Node name = member(problem_, "name");
        package_.title =
            (name.IsMap() && name.size() > 0 ? name["en"] ? name["en"] : name.begin()->second : name).Scalar();
        const YAML::Node limits = member(problem_, "limits");
        constexpr double standard_mib = 2048;
        package_.memory_mib = number_of(member(limits, "memory")).value_or(standard_mib);
        package_.time_ms = number_of(member(limits, "time_limit"), 1000);
        if (!package_.time_ms && !member(limits, "time_limit").IsNull()) throw InputError("time_limit is no number");
        if (!package_.time_ms) package_.time_ms = number_of(files_.yaml(".timelimit"), 1000);
        package_.time_multiplier =
            is_legacy_ ? number_of(member(limits, "time_multiplier")).value_or(5)
                       : number_of(member(member(limits, "time_multipliers"), "ac_to_time_limit")).value_or(2);
    }

    void read_domjudge_settings() {
        const std::string ini = files_.text("domjudge-problem.ini");
        for (const std::string_view line : split_lines(ini)) {
            const std::size_t sign = line.find('=');
            if (sign == std::string_view::npos) continue;
            const std::string_view key = trimmed(line.substr(0, sign));
            const std::string value(input::stripped(line.substr(sign + 1), " \t\"'"));
            if (key == "name" && package_.title.empty()) package_.title = value;
            if (key == "timelimit" && !package_.time_ms) package_.time_ms = number_of(YAML::Node(value), 1000);
            const bool names_program =
                key == "special_run" || (key == "special_compare" && package_.checker.file.empty());
            package_.refuse_if(names_program && !value.empty(),
                               fmt::format("names a program of the judge's, in {}", key));
        }
    }

    /// A folder that has no settings of its own only sorts the cases, unless there are points to give.
    bool is_group(const std::string& folder) {
        return files_.contains(folder + "/testdata.yaml") || files_.contains(folder + "/test_group.yaml") ||
               (is_legacy_ && is_of_kind("scoring"));
    }

    void add_group(const std::string& name) {
        const YAML::Node& settings = own_settings(folder_of_group(name));
        const run::Words range = words_in(member(settings, "range"));
        auto points = range.empty() ? number_of(member(settings, "max_score")) : number_of(YAML::Node(range.back()));
        Group& group = package_.groups.emplace_back(
            Group{name, whole_amount(points ? points : number_of(member(settings, "accept_score")))});
        for (const std::string& path : words_in(member(settings, "require_pass")))
            group.depends.push_back(name_of_group(path));
    }

    /// The case's own settings come before its folder's.
    YAML::Node arguments_of(const std::string& stem, const YAML::Node& own, const std::string& program) {
        const std::string key = program + (is_legacy_ ? "_flags" : "_args");
        const YAML::Node node = member(own, key.c_str());
        return node.IsNull() ? inherited(folder_of(stem), key.c_str()) : node;
    }

    static run::Words arguments_for(const YAML::Node& all, const std::string& validator) {
        const std::string name = icpc_validator_name(validator);
        if (member(all, "name").Scalar() == name) return words_in(member(all, "flags"));
        return words_in(all.IsMap() ? member(all, name.c_str()) : all);
    }

    void read_cases(const std::string& folder) {
        const bool is_sample = folder == "data/sample/";
        std::vector<std::string> names = files_.under(folder);
        for (const std::string& link : files_.links_under(folder)) {
            package_.refuse_if(link.ends_with('/'), "has a link to a folder, " + link);
            names.insert(std::ranges::lower_bound(names, link), link);
        }
        // The judge's own order matters only where a failure ends the counting of points.
        if (!is_of_kind("scoring")) std::ranges::sort(names, naturally_before);
        for (const std::string& name : names) {
            if (!name.ends_with(".in")) continue;
            const std::string stem = name.substr(0, name.rfind('.'));
            const YAML::Node own = files_.yaml(stem + ".yaml");
            const std::string purpose =
                files_.contains(stem + ".desc") ? files_.text(stem + ".desc") : member(own, "description").Scalar();
            ListedCase& added = package_.cases.emplace_back(
                ListedCase{files_.path(name), files_.path(stem + (files_.contains(stem + ".ans") ? ".ans" : ".out")),
                           is_sample, "", std::string(trimmed(purpose))});
            for (const std::string& validator : package_.validators)
                added.validator_arguments.push_back(
                    arguments_for(arguments_of(stem, own, "input_validator"), validator));
            output_arguments_.insert(words_in(arguments_of(stem, own, "output_validator")));
            package_.refuse_if(!member(own, "args").IsNull() || !inherited(folder_of(stem), "args").IsNull() ||
                                   !files_.under(stem + ".files/").empty(),
                               "gives submissions arguments or further files");

            const std::size_t slash = name.find('/', folder.size());
            if (is_sample || slash == std::string::npos || !is_group(name.substr(0, slash))) continue;
            added.group = name_of_group("secret/" + name.substr(folder.size(), slash - folder.size()));
            if (std::ranges::count(package_.groups, added.group, &Group::name) == 0) add_group(added.group);
            package_.refuse_if(is_of_kind("scoring") && folder_of(name).size() > slash && is_group(folder_of(name)),
                               "scores groups within groups");
        }
    }

    void read_comparison() {
        package_.refuse_if(output_arguments_.size() > 1, "compares answers differently from case to case");
        run::Words flags = words_in(member(problem_, "validator_flags"));
        if (!output_arguments_.empty()) flags = run::joined(flags, *output_arguments_.begin());
        if (!package_.checker.file.empty()) {
            package_.checker.arguments = flags;
            return;
        }
        Comparison& comparison = package_.comparison = {.ignores_case = true};
        for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
            const auto next = flag + 1 == flags.end() ? std::nullopt : number_of(YAML::Node(flag[1]));
            const bool is_absolute = next && (*flag == "float_tolerance" || *flag == "float_absolute_tolerance");
            const bool is_relative = next && (*flag == "float_tolerance" || *flag == "float_relative_tolerance");
            if (is_absolute || is_relative) {
                // Even with a tolerance of 0, it compares numbers by their values.
                const double tolerance = std::max(*next, std::numeric_limits<double>::min());
                if (is_absolute) comparison.absolute_tolerance = tolerance;
                if (is_relative) comparison.relative_tolerance = tolerance;
                ++flag;
            } else if (*flag == "case_sensitive") {
                comparison.ignores_case = false;
            } else if (*flag == "space_change_sensitive") {
                comparison.spacing = Comparison::Spacing::all;
                comparison.ending = Comparison::Ending::exact;
            } else {
                package_.refuse_if(true, fmt::format("has the unknown validator flag '{}'", *flag));
            }
        }
    }

    /// Each case of the group gets the points, or an equal share of them.
    void mark_group(const std::string& name, run::Aggregation aggregation, double points, bool are_shared,
                    run::Marking::Failure failure) {
        const auto is_member = [&](const ListedCase& each) {
            return each.group == name && each.sample == (name == group_of_samples);
        };
        const auto count = std::ranges::count_if(package_.cases, is_member);
        if (count == 0) return;
        package_.aggregations[name] = aggregation;
        for (ListedCase& each : package_.cases)
            if (is_member(each)) each.marking = {are_shared ? points / static_cast<double>(count) : points, failure};
    }

    /// With "" for the cases that lie directly in data/secret.
    std::vector<std::string> scored_groups() const {
        std::vector<std::string> names{""};
        for (const Group& group : package_.groups) names.push_back(group.name);
        return names;
    }

    void add_group_of_samples() {
        package_.groups.insert(package_.groups.begin(), Group{group_of_samples});
        for (ListedCase& each : package_.cases)
            if (each.sample) each.group = group_of_samples;
    }

    void mark_legacy_cases() {
        using enum run::Marking::Failure;
        const std::size_t secret_groups = package_.groups.size();
        const YAML::Node top_flags = inherited("data", "grader_flags");
        if (!has_word(top_flags, "ignore_sample") && !files_.under("data/sample/").empty()) {
            package_.refuse_if(has_word(top_flags, "min") || has_word(top_flags, "max") || has_word(top_flags, "avg"),
                               "does not add up the scores of its groups");
            if (number_of(inherited("data/sample", "accept_score")) != 0) add_group_of_samples();
        }
        const auto stops = [&](const std::string& folder) {
            return inherited(folder, "on_reject").Scalar() != "continue";
        };
        for (const std::string& name : scored_groups()) {
            const std::string folder = folder_of_group(name);
            const auto has_flag = [&](const char* flag) { return has_word(inherited(folder, "grader_flags"), flag); };
            const run::Aggregation aggregation = has_flag("min")   ? run::Aggregation::least
                                                 : has_flag("max") ? run::Aggregation::greatest
                                                                   : run::Aggregation::sum;
            const bool adds_up = aggregation == run::Aggregation::sum && !has_flag("avg");
            package_.refuse_if(name.empty() && secret_groups > 1 && !adds_up,
                               "does not add up the scores of its groups");
            package_.refuse_if(inherited(folder, "grading").Scalar() == "custom", "has a grader of its own");
            package_.refuse_if(number_of(inherited(folder, "reject_score")).value_or(0) != 0,
                               "gives points for failed cases");
            mark_group(name, aggregation, number_of(inherited(folder, "accept_score")).value_or(1), has_flag("avg"),
                       name != group_of_samples && stops("data/secret") ? ends_judging
                       : stops(folder)                                  ? ends_group
                                                                        : costs_nothing_else);
        }
        if (stops("data")) package_.require_samples();
    }

    void mark_cases_of_2025() {
        for (const std::string& name : scored_groups()) {
            const YAML::Node& settings = own_settings(folder_of_group(name));
            const YAML::Node most = member(settings, "max_score");
            const std::string stated = member(settings, "score_aggregation").Scalar();
            const bool adds_up = stated == "sum" || (stated.empty() && name.empty());
            package_.refuse_if(!number_of(most) && !(most.IsNull() && name.empty()), "has a score with no upper bound");
            package_.refuse_if(name.empty() && package_.groups.size() > 1 && !adds_up,
                               "does not add up the scores of its groups");
            mark_group(name, adds_up ? run::Aggregation::sum : run::Aggregation::least, number_of(most).value_or(100),
                       adds_up, {});
        }
        if (has_word(member(own_settings("data/secret"), "require_pass"), "sample")) package_.require_samples();

        const auto needs_samples = [](const Group& group) { return std::ranges::count(group.depends, "sample") > 0; };
        if (std::ranges::any_of(package_.groups, needs_samples)) add_group_of_samples();
    }

    const PackageFiles& files_;
    YAML::Node problem_ = files_.yaml("problem.yaml");
    bool is_legacy_ = !member(problem_, "problem_format_version").Scalar().starts_with("20");
    JudgePackage package_;
    std::map<std::string, YAML::Node> settings_;
    std::set<run::Words> output_arguments_;
};

}  // namespace

std::optional<JudgePackage> read_icpc_package(const PackageFiles& files) {
    if (files.under("data/sample/").empty() && files.under("data/secret/").empty()) return std::nullopt;
    return IcpcReader(files).read();
}

}  // namespace tilesmith

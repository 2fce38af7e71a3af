#include "tools/import/foreign_set.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "solver/base/hash.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "tools/import/file_roles.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {
namespace {

using PackageReader = std::optional<JudgePackage> (*)(const PackageFiles&);

constexpr std::size_t most_files_named = 10;

/// The settings files that the tree may have, each with its reader. Kattis's layout and Hydro's work without one too.
std::map<std::string, PackageReader> find_settings_files(const FileTree& tree) {
    static const std::map<std::string, PackageReader> readers{
        {"config.yaml", read_hydro_package},   {"domjudge-problem.ini", read_icpc_package},
        {"init.yml", read_dmoj_package},       {"problem.json", read_qduoj_package},
        {"problem.xml", read_polygon_package}, {"problem.yaml", read_icpc_package},
        {"task.yaml", read_cms_package}};
    std::map<std::string, PackageReader> found;
    for (const auto& [file, place] : tree.files()) {
        const auto folder_before = [&name = file](const char* part) {
            return name.find(part) == std::string::npos ? std::nullopt : std::optional(name.substr(0, name.find(part)));
        };
        const auto has_yaml = [&](const std::string& folder) { return tree.contains(folder + "problem.yaml"); };
        const std::size_t start = file.rfind('/') + 1;
        if (const auto named = readers.find(file.substr(start));
            named != readers.end() && !(file.ends_with(".ini") && has_yaml(file.substr(0, start))))
            found.emplace(file, named->second);
        if (const auto top = folder_before("submissions/accepted/");
            top && !has_yaml(*top) && !tree.contains(*top + "domjudge-problem.ini"))
            found.emplace(*top + "submissions", read_icpc_package);
        if (const auto top = folder_before("testdata/"); top && has_yaml(*top) && (top->empty() || top->ends_with('/')))
            found.emplace(*top + "testdata/config.yaml", read_hydro_package);
    }
    return found;
}

/// By their settings files.
std::map<std::string, JudgePackage> find_packages(const FileTree& tree, const ReadOptions& options) {
    std::map<std::string, JudgePackage> packages;
    for (const auto& [file, reader] : find_settings_files(tree)) {
        const PackageFiles files(tree, file);
        try {
            if (auto package = reader(files)) packages.emplace(file, std::move(*package));
        } catch (const SystemError&) {
            throw;
        } catch (const Interrupted&) {
            throw;
        } catch (const std::exception& error) {  // Each parser has errors of its own.
            if (options.is_for_judging) throw InputError("cannot use {}: {}", tree.full_name(file), error.what());
            options.warn(fmt::format("cannot use {}, so the cases go by their file names: {}", tree.full_name(file),
                                     error.what()));
        }
    }
    return packages;
}

/// The folder beside the settings file that a file is in, or else the folder of both.
std::string top_folder(const std::string& file, const std::string& settings_file) {
    const std::size_t start = settings_file.rfind('/') + 1;
    const std::size_t slash = file.find('/', start);
    return file.substr(0, slash == std::string::npos ? start : slash);
}

/// Turns what a package says into what a set can hold.
class PackageFitter {
public:
    PackageFitter(const FileTree& tree, const std::string& settings_file, JudgePackage& package,
                  const ReadOptions& options)
        : tree_(tree), name_(tree.full_name(settings_file)), package_(package), options_(options) {}

    ListedCases fit(TestSet& head) {
        if (options_.is_for_judging) require_gradable();
        if (!trimmed(package_.title).empty()) head.title = valid_utf8(package_.title);
        take_limit(package_.time_ms, time_limits_ms, "ms", head.limits.time_ms);
        take_limit(package_.memory_mib, memory_limits_mib, "MiB", head.limits.memory_mib);
        drop_missing_files();
        mark_samples();
        if (!options_.is_for_judging) fold_repeated_cases();
        head.groups = options_.is_for_judging ? groups_with_points() : groups_with_cases();
        for (ListedCase& each : package_.cases) {
            each.purpose = valid_utf8(each.purpose);
            if (head.groups.empty() && !options_.is_for_judging) each.group.clear();
        }
        return std::exchange(package_.cases, {});
    }

    /// The files of the cases that `fit` found to repeat an earlier group's.
    const std::set<std::string>& repeats() const { return repeats_; }

private:
    void warn(const std::string& message) const { options_.warn(name_ + ": " + message); }

    void require_gradable() const {
        if (!package_.obstacles.empty())
            throw InputError("{}: the package {}, which tilesmith does not support", name_,
                             fmt::join(package_.obstacles, " and "));
        constexpr double most_points = 1e9;
        for (const ListedCase& each : package_.cases)
            if (!(each.marking.points >= 0 && each.marking.points <= most_points))
                throw InputError("{}: {} is worth {} points, but that must be from 0 to 10^9", name_, each.input,
                                 each.marking.points);
        if (package_.groups.size() > most_groups) throw InputError("{}: the limit is {} groups", name_, most_groups);
        for (const Group& group : package_.groups)
            if (const auto flaw = find_dependency_flaw(group, std::span(std::as_const(package_.groups).data(), &group));
                flaw && !package_.aggregations.empty())
                throw InputError("{}: {}", name_, *flaw);
        for (const std::string& warning : package_.warnings) warn(warning);
    }

    void take_limit(std::optional<double> stated, Range allowed, std::string_view unit, int& limit) const {
        if (stated >= allowed.lo && stated <= allowed.hi)
            limit = static_cast<int>(std::lround(*stated));
        else if (stated)
            warn(fmt::format("its limit of {0:g} {1} is outside {2} to {3}, so {4} {1} is used", *stated, unit,
                             allowed.lo, allowed.hi, limit));
    }

    void drop_missing_files() {
        std::vector<std::string> missing;
        for (ListedCase& each : package_.cases) {
            if (!tree_.contains(each.input)) missing.push_back(each.input);
            if (!tree_.contains(each.answer_file)) each.answer_file.clear();
        }
        std::erase_if(package_.cases, [&](const ListedCase& each) { return !tree_.contains(each.input); });
        if (missing.empty()) return;
        const std::string lack =
            fmt::format("it lists {} that the package lacks: {}", counted(std::ssize(missing), "input"),
                        first_few(missing, most_files_named));
        package_.missing_inputs = name_ + ": " + lack;
        if (!options_.is_for_judging) warn(lack);
    }

    static std::string fingerprint(std::string_view text) { return Hash().add(single_spaced(text)).text(); }

    const std::string& fingerprint_of(const ListedCase& test) {
        std::string& known = fingerprints_[test.input];
        if (known.empty()) known = fingerprint(read_whole_text(tree_.open(test.input)));
        return known;
    }

    /// A sample is in no group. So a case that only looks like one stays in a group that has points.
    void mark_samples() {
        std::set<std::string> shown;
        for (const std::string& text : package_.sample_texts) shown.insert(fingerprint(text));
        for (ListedCase& each : package_.cases) {
            const auto group = std::ranges::find(package_.groups, each.group, &Group::name);
            if (!each.sample && (group == package_.groups.end() || group->points == 0))
                each.sample = is_sample_path(each.input) || (!shown.empty() && shown.contains(fingerprint_of(each)));
            if (each.sample && !options_.is_for_judging) each.group.clear();
        }
    }

    /// A group that holds every case of an earlier one depends on it, and need not hold them again.
    void fold_repeated_cases() {
        std::map<std::string, std::set<std::string>> held;
        if (package_.groups.size() > 1)
            for (const ListedCase& each : package_.cases) held[each.group].insert(fingerprint_of(each));
        for (auto group = package_.groups.begin(); group != package_.groups.end(); ++group) {
            const std::set<std::string>& own = held[group->name];
            std::set<std::string> repeated;
            for (auto earlier = std::make_reverse_iterator(group); earlier != package_.groups.rend(); ++earlier) {
                const std::set<std::string>& theirs = held[earlier->name];
                if (theirs.empty() || !std::ranges::includes(own, theirs) || std::ranges::includes(repeated, theirs))
                    continue;
                std::set<std::string> together = repeated;
                together.insert(theirs.begin(), theirs.end());
                if (together.size() == own.size()) continue;  // A group needs a case of its own.
                repeated = std::move(together);
                if (std::ranges::count(group->depends, earlier->name) == 0) group->depends.push_back(earlier->name);
            }
            std::erase_if(package_.cases, [&](const ListedCase& each) {
                const bool is_repeat =
                    each.group == group->name && !repeated.empty() && repeated.contains(fingerprint_of(each));
                if (is_repeat) repeats_.insert({each.input, each.answer_file});
                return is_repeat;
            });
        }
    }

    /// Groups that only sort the cases would make every solution earn 0 of 0.
    std::vector<Group> groups_with_points() const {
        const bool has_points = !package_.aggregations.empty() ||
                                std::ranges::any_of(package_.groups, [](const Group& each) { return each.points > 0; });
        return has_points ? package_.groups : std::vector<Group>{};
    }

    std::vector<Group> groups_with_cases() const {
        const auto count_cases = [&](const std::string& name) {
            return std::ranges::count(package_.cases, name, &ListedCase::group);
        };
        std::vector<Group> kept;
        for (Group group : package_.groups) {
            if (count_cases(group.name) == 0) {
                if (group.points > 0)
                    warn(fmt::format("the group '{}' has no secret case, so it is left out", group.name));
                continue;
            }
            std::erase_if(group.depends, [&](const std::string& name) {
                const bool is_earlier = std::ranges::count(kept, name, &Group::name) > 0;
                if (!is_earlier && count_cases(name) > 0)
                    warn(fmt::format("the group '{}' cannot depend on '{}', which comes later", group.name, name));
                return !is_earlier;
            });
            kept.push_back(std::move(group));
        }
        const auto is_scored_by_case = [&](const Group& group) {
            const auto found = package_.aggregations.find(group.name);
            return found != package_.aggregations.end() && found->second != run::Aggregation::least;
        };
        // That is how these judges write a set with no groups.
        if (kept.size() == 1 && is_scored_by_case(kept.front())) return {};
        for (const Group& group : kept)
            if (group.points > 0 && is_scored_by_case(group) && count_cases(group.name) > 1)
                warn(fmt::format("each case of the group '{}' has its own points, but here a group is all or nothing",
                                 group.name));
        return kept;
    }

    const FileTree& tree_;
    std::string name_;
    JudgePackage& package_;
    const ReadOptions& options_;
    std::map<std::string, std::string> fingerprints_;
    std::set<std::string> repeats_;
};

}  // namespace

void unfold_data_archives(FileTree& files) {
    std::vector<std::string> archives;
    for (const auto& [file, place] : files.files()) {
        const std::filesystem::path path(file);
        if (path.extension() == ".zip" && files.contains((path.parent_path() / "init.yml").string()))
            archives.push_back(file);
    }
    for (const std::string& archive : archives) files.unfold(archive);
}

ForeignSet read_foreign_set(const FileTree& tree, TestSet& head, const ReadOptions& options) {
    std::map<std::string, JudgePackage> packages = find_packages(tree, options);
    if (packages.size() > 1 && options.is_for_judging)
        throw InputError("{} holds {} packages, each with its own rules; name one, such as {}", tree.name(),
                         packages.size(),
                         tree.full_name(std::filesystem::path(packages.begin()->first).parent_path().string()));
    if (packages.size() > 1)
        options.warn(fmt::format("{} holds {} packages, so their groups and limits are not read; name each on its own",
                                 tree.name(), packages.size()));
    if (packages.size() != 1) return {find_cases(tree, {}, head.problem)};

    auto& [settings_file, package] = *packages.begin();
    if (package.cases.empty()) {
        package.cases = find_cases(tree, {}, head.problem).cases;
        if (!package.cases.empty())
            options.warn(tree.full_name(settings_file) + " leads to no case, so the cases go by their file names");
        package.refuse_if(!package.groups.empty(), "has groups that lead to no case");
        package.groups.clear();
        package.aggregations.clear();
    }
    PackageFitter fitter(tree, settings_file, package, options);
    ForeignSet set{{fitter.fit(head)}, settings_file};
    set.package = std::move(package);

    std::vector<std::string_view> taken = files_of_cases(set.cases);
    taken.insert(taken.end(), fitter.repeats().begin(), fitter.repeats().end());
    taken.emplace_back(settings_file);
    FoundCases others = find_cases(tree, std::move(taken), head.problem);
    set.stray_answers = std::move(others.stray_answers);
    std::set<std::string> left_out(others.left_out.begin(), others.left_out.end());
    for (const std::string_view file : files_of_cases(others.cases)) left_out.emplace(file);
    // Examples in a statement, or a solution's own test files, are no cases that the judge has overlooked.
    std::set<std::string> folders;
    for (const ListedCase& each : set.cases) folders.insert(top_folder(each.input, settings_file));
    const auto is_elsewhere = [&](const std::string& file) {
        return !folders.contains(top_folder(file, set.settings_file));
    };
    std::erase_if(left_out, is_elsewhere);
    std::erase_if(set.stray_answers, is_elsewhere);
    set.left_out = {left_out.begin(), left_out.end()};
    return set;
}

void tell_of_files(const FileTree& tree, const ForeignSet& set, const ReadOptions& options) {
    const auto answers =
        std::ranges::count_if(set.cases, [](const ListedCase& each) { return !each.answer_file.empty(); });
    if (!set.cases.empty())
        options.note(fmt::format("Took {} and {} of the {} in {}{}", counted(std::ssize(set.cases), "input"),
                                 counted(answers, "answer"), counted(std::ssize(tree.files()), "file"), tree.name(),
                                 set.settings_file.empty() ? "" : ", as " + set.settings_file + " describes them"));
    if (!set.left_out.empty())
        options.warn(fmt::format("{}: left out {} that could be part of a case: {}", tree.name(),
                                 counted(std::ssize(set.left_out), "file"), first_few(set.left_out, most_files_named)));
}

}  // namespace tilesmith

#include "tools/packages/problem_folder.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "solver/base/commented_json.hpp"
#include "solver/base/evenly_spaced.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {

namespace {

/// The folder that holds everything, as in a zip of one folder.
std::string top_folder_of(const FileTree& tree) {
    const std::string& first = tree.files().begin()->first;
    const std::string shared(first.begin(), std::ranges::mismatch(first, tree.files().rbegin()->first).in1);
    return shared.substr(0, shared.rfind('/') + 1);
}

class FolderWriter {
public:
    /// `top` is cut from the package's paths.
    FolderWriter(const Study& study, std::string top)
        : study_(study), settings_(study.package.settings()), top_(std::move(top)) {}

    void add_reference(const std::string& file) {
        if (!study_.package.title().empty()) json_.add("title", study_.package.title());
        const std::string objection = study_.objection_to(file);
        json_.add("solution", add_program(file),
                  objection.empty() ? "" : "the best of the accepted ones, but " + objection);
        const Limits& limits = study_.judged.limits;
        json_.add("limits", {{"time_ms", limits.time_ms}, {"memory_mib", limits.memory_mib}},
                  settings_.time_ms ? "" : "the package states no time limit");
        if (study_.draft) json_.add_text("input", study_.draft->text());
        add_validators();
        add_comparison();
    }

    void add_samples() {
        constexpr std::size_t most_bytes = 1 << 20;
        std::vector<std::string> samples;
        for (const run::JudgedCase& test : study_.package.cases().cases) {
            if (!test.sample || test.own_input->size() > most_bytes || !admit(test)) continue;
            const std::string stem = fmt::format("samples/{}", samples.size() + 1);
            files_[samples.emplace_back(stem + ".in")] = *test.own_input;
            if (!test.answer.empty())
                files_[stem + ".ans"] = test.answer.ends_with('\n') ? test.answer : test.answer + '\n';
        }
        if (!samples.empty()) json_.add("samples", samples);
    }

    void add_tests() {
        constexpr std::size_t most = 28;
        std::vector<const run::JudgedCase*> tests = study_.tests;
        std::erase_if(tests,
                      [&](const run::JudgedCase* test) { return (test->sample && study_.draft) || !admit(*test); });
        if (study_.draft) tests = evenly_spaced(tests, most);
        for (std::size_t index = 0; index < tests.size(); ++index)
            files_[fmt::format("tests/{}.in", case_name(index, tests.size()))] = *tests[index]->own_input;
        if (!tests.empty())
            json_.add(
                "boards", Json::array({"tests/*.in"}),
                study_.draft
                    ? R"(the validator refuses most drawn inputs; state its rules in "where", and then drop these)"
                    : R"(no description fits them, so nothing else is tried; add "generators" for more)");
    }

    void add_solutions(const std::string& reference) {
        CommentedJson list(CommentedJson::list, 1);
        for (const ListedSolution& each : study_.submissions) {
            if (each.file == reference) continue;
            const std::string file = add_program(each.file);
            // One that is slow or crashes may well fail first in another way on other cases.
            if (const std::string objection = study_.objection_to(each.file); objection.empty())
                list.add("",
                         {{"file", file}, {"expect", each.is_right() || each.expect == "WA" ? each.expect : "FAIL"}});
            else
                list.add_comment(fmt::format("{} is left out, since {}", file, objection));
        }
        if (!list.empty()) json_.add_text("solutions", list.text());
    }

    void add_reminders() {
        std::vector<std::string> groups;
        for (const Group& group : study_.judged.groups)
            groups.push_back(fmt::format("{} ({})", group.name, counted(group.points, "point")));
        if (!groups.empty())
            json_.add_comment(
                fmt::format(R"(The package has the groups {}. To keep them, give their constraints under "groups".)",
                            fmt::join(groups, ", ")));
        json_.add_comment(R"(The statement is not copied. Name a Markdown file under "statement".)");
    }

    Files finish() && {
        files_[std::string(custom::description_file)] = json_.text() + '\n';
        return std::move(files_);
    }

private:
    /// A plan refuses an input that is invalid, or that reads as one which it has already. Packages often repeat a
    /// sample among their tests, and not always with the same line ends.
    bool admit(const run::JudgedCase& test) {
        if (study_.package.is_trusted() && !study_.validators.accepts(*test.own_input)) return false;
        const StrictReading reading = read_by_format(*test.own_input, format_);
        const auto* const boards = std::get_if<std::vector<Instance>>(&reading);
        return boards && input_hashes_.insert(Hash().add(input_text(format_, *boards)).value()).second;
    }

    std::string add_program(const std::string& file) {
        const auto own_path = [&](const std::string& path) {
            return path.substr(path.starts_with(top_) ? top_.size() : 0);
        };
        const custom::ProblemFiles program = study_.package.files_of({file});
        for (const auto& [path, text] : program.files) files_[own_path(path)] = text;
        return own_path(file);
    }

    void add_validators() {
        CommentedJson list(CommentedJson::list, 1);
        const std::string& group = study_.validators.widest_group();
        for (const auto& [file, arguments] : study_.validators.commands())
            list.add("",
                     arguments.empty() ? Json(add_program(file))
                                       : Json{{"file", add_program(file)}, {"arguments", arguments}},
                     arguments.empty() || group.empty() ? "" : "as in the group " + group);
        if (!list.empty()) json_.add_text("validator", list.text());
    }

    void add_comparison() {
        if (const custom::Checker& checker = settings_.checker; !checker.file.empty()) {
            Json entry{{"file", add_program(checker.file)}, {"style", checker.style_name()}};
            if (!checker.arguments.empty()) entry["arguments"] = checker.arguments;
            return json_.add("checker", entry);
        }
        const Comparison& comparison = settings_.comparison;
        const auto some_answer_has = [&](int (*is_such)(int)) {
            return std::ranges::any_of(study_.judged.cases, [&](const run::JudgedCase& test) {
                return std::ranges::any_of(test.answer, [&](unsigned char each) { return is_such(each) != 0; });
            });
        };
        if (comparison.has_tolerance() || some_answer_has([](int each) { return each == '.' ? 1 : 0; }))
            json_.add("tolerance", comparison.absolute_tolerance == comparison.relative_tolerance
                                       ? Json(comparison.absolute_tolerance)
                                       : Json{{"absolute", comparison.absolute_tolerance},
                                              {"relative", comparison.relative_tolerance}});
        if (comparison.ignores_case && some_answer_has([](int each) { return std::isalpha(each); }))
            json_.add("ignore_case", true);
    }

    const Study& study_;
    const JudgePackage& settings_;
    std::string top_;
    CommentedJson json_{CommentedJson::object, 0};
    Files files_;
    InputFormat format_ = study_.draft ? study_.draft->format() : InputFormat();
    std::set<std::uint64_t> input_hashes_;
};

}  // namespace

Files problem_folder_of(const Study& study) {
    FolderWriter writer(study, top_folder_of(study.package.tree()));
    writer.add_reference(study.references.front());
    writer.add_samples();
    if (study.needs_tests) writer.add_tests();
    writer.add_solutions(study.references.front());
    writer.add_reminders();
    return std::move(writer).finish();
}

const Problem& problem_of(const Study& study, const std::string& reference, StopToken stop) {
    FolderWriter writer(study, "");
    writer.add_reference(reference);
    return custom::runnable_problem(
        {"package", std::move(writer).finish(), study.package.tree().full_name(""), study.package.is_trusted()}, stop);
}

}  // namespace tilesmith

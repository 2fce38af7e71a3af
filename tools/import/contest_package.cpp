#include "tools/import/contest_package.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "solver/base/files.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/setter_checker.hpp"
#include "solver/run/languages.hpp"
#include "tools/import/boards/input_files.hpp"
#include "tools/import/file_roles.hpp"

namespace tilesmith {

ContestPackage::ContestPackage(FileTree tree, ReadOptions options)
    : tree_(std::move(tree)), is_trusted_(options.trusts_packages) {
    options.is_for_judging = true;
    unfold_data_archives(tree_);
    found_ = read_foreign_set(tree_, head_, options);
    tell_of_files(tree_, found_, options);
    for (const std::string& file : found_.stray_answers) options.warn(describe_stray_answer(tree_, file));

    cases_ = run::JudgedSet::of(head_);
    cases_.aggregations = settings().aggregations;
    cases_.io = settings().io;
    const std::vector<std::string> names = distinct_names(found_.cases);
    for (std::size_t index = 0; index < names.size(); ++index) read_case(found_.cases[index], names[index], options);
}

void ContestPackage::read_case(const ListedCase& listed, std::string name, const ReadOptions& options) {
    std::string input = read_whole_bytes(tree_.open(listed.input));
    // An editor put the mark there, and no program expects it.
    if (const ByteOrderMark mark = find_byte_order_mark(input); mark.size > 0) {
        options.warn(
            fmt::format("{} begins with a {} byte order mark; programs get it as plain UTF-8 here, but not on a judge",
                        tree_.full_name(listed.input), mark.encoding));
        input = read_whole_text(tree_.open(listed.input));
    }
    if (ends_lines_with_cr_alone(input) && !settings().has_plain_lines)
        options.warn(tree_.full_name(listed.input) +
                     " ends its lines with CR alone, which most programs read as one line");

    std::string answer =
        listed.answer_file.empty() ? "" : with_lf_line_ends(read_whole_text(tree_.open(listed.answer_file)));
    for (std::string* const text : {&input, &answer})
        if (settings().has_plain_lines && !text->empty() &&
            !(*text = with_lf_line_ends(std::move(*text))).ends_with('\n'))
            *text += '\n';
    if (settings().comparison.spacing <= Comparison::Spacing::line_breaks && settings().checker.file.empty())
        answer = std::string(trimmed(answer));
    std::shared_ptr<const std::string>& shared = inputs_[Hash().add(input).add(answer).value()];
    if (!shared) shared = std::make_shared<const std::string>(std::move(input));
    cases_.cases.push_back(
        {std::move(name), listed.sample, listed.group, {}, std::move(answer), shared, listed.marking});
}

void ContestPackage::take_loose_programs() {
    JudgePackage& package = found_.package;
    for (const auto& [file, place] : tree_.files()) {
        if (has_settings() || run::language_of(file) == nullptr) continue;
        const std::vector<std::string> words = FileWords(file).unknown_words();
        const auto says = [&](std::initializer_list<std::string_view> any) {
            return std::ranges::find_first_of(words, any, {}, lower_case) != words.end();
        };
        if (says({"validator", "validate", "val"}))
            package.validators.push_back(file);
        else if (says({"checker", "check", "chk"}))
            package.checker.file = file;
        else if (says({"wrong", "wa", "slow", "tle", "bad"}))
            package.submissions.push_back({file, "FAIL"});
        else if (!says({"gen", "generator", "generate", "brute", "naive", "make"}))
            package.submissions.push_back({file, "AC"});
    }
}

void ContestPackage::add_solution(const std::string& path) {
    run::ProgramSource source = run::read_program(path);
    if (source.runs_in_place) throw InputError("{} is no source file in a language that tilesmith runs", path);
    source.file = "given/" + std::filesystem::path(path).filename().string();
    found_.package.submissions.insert(found_.package.submissions.begin(), {source.file, "AC"});
    added_solutions_[source.file] = source;
}

run::JudgedSet ContestPackage::set_to_judge(StopToken stop) const {
    if (!settings().missing_inputs.empty())
        throw InputError("{}; judge a package that has all its tests", settings().missing_inputs);
    if (std::ranges::all_of(listed(), &std::string::empty, &ListedCase::answer_file))
        throw UsageError("{} has no inputs with answers beside them, and no manifest that names its game; add --game",
                         tree_.name());
    for (const ListedCase& each : listed())
        if (each.answer_file.empty())
            throw InputError("{} has no answer file; add one, or name the set's --game", tree_.full_name(each.input));
    if (const std::string& checker = settings().checker.file; !checker.empty() && !is_trusted_)
        throw InputError("only the package's checker, {}, can give verdicts; add --trust to let it run",
                         tree_.full_name(checker));
    run::JudgedSet set = cases_;
    set.rule = rule(stop);
    return set;
}

run::Rule ContestPackage::rule(StopToken stop) const {
    if (settings().checker.file.empty())
        return [comparison = settings().comparison](const std::string& /*input*/, std::string_view expected,
                                                    std::string_view given) {
            const bool is_right = comparison.accepts(expected, given);
            return Ruling(is_right, !is_right && have_same_tokens(expected, given) ? "the white space differs" : "");
        };
    const auto programs = std::make_shared<const custom::Programs>(
        files_of({settings().checker.file}),
        custom::Description{.checker = settings().checker, .limits = cases_.limits}, stop);
    return [programs, checker = std::make_shared<const custom::SetterChecker>(*programs)](
               const std::string& input, std::string_view expected, std::string_view given) {
        return checker->rule_on(input, expected, given);
    };
}

run::ProgramSource ContestPackage::program(const std::string& file) const {
    if (const auto added = added_solutions_.find(file); added != added_solutions_.end()) return added->second;
    constexpr std::size_t most_mib = 16;
    run::ProgramSource source{.file = file, .is_trusted = is_trusted_};
    if (run::language_of(file) == nullptr) {
        if (tree_.contains(file)) source.text = read_whole_bytes(tree_.open(file), most_mib);
        if (source.text.starts_with("\177ELF") || source.text.starts_with("#!")) return source;
        throw InputError("{} is no program in a language that tilesmith runs", tree_.full_name(file));
    }
    const auto read = [&](const std::string& path) {
        return run::read_source([&] { return tree_.open(path); }, file, most_mib);
    };
    source.text = read(file);
    run::add_siblings(source, [&](const std::string& sibling) {
        const std::string path = path_beside(file, sibling);
        return tree_.contains(path) ? std::optional(read(path)) : std::nullopt;
    });
    return source;
}

custom::ProblemFiles ContestPackage::files_of(const std::vector<std::string>& programs) const {
    custom::ProblemFiles files{.place = tree_.full_name(""), .is_trusted = is_trusted_};
    for (const std::string& file : programs) {
        run::ProgramSource source = program(file);
        files.files[file] = std::move(source.text);
        for (auto& [sibling, text] : source.siblings) files.files[path_beside(file, sibling)] = std::move(text);
    }
    return files;
}

std::vector<std::string> distinct_names(const ListedCases& cases) {
    const auto by_folder = [](const ListedCase& listed) {
        return (std::filesystem::path(listed.input).parent_path().filename() / listed.name()).string();
    };
    std::map<std::string, int> uses;
    for (const ListedCase& listed : cases) {
        ++uses[listed.name()];
        if (by_folder(listed) != listed.name()) ++uses[by_folder(listed)];
    }
    std::vector<std::string> names;
    names.reserve(cases.size());
    for (const ListedCase& listed : cases)
        names.push_back(uses[listed.name()] == 1       ? listed.name()
                        : uses[by_folder(listed)] == 1 ? by_folder(listed)
                                                       : listed.input);
    return names;
}

}  // namespace tilesmith

#include "tools/export/submissions.hpp"

#include <algorithm>
#include <cctype>

#include "solver/base/error.hpp"
#include "solver/run/glue.hpp"
#include "solver/run/languages.hpp"
#include "tools/import/boards/input_files.hpp"

namespace tilesmith {
namespace {

namespace fs = std::filesystem;

/// In the default package and with no public class, so that it compiles in a file of any name.
std::string java_for_any_file(const run::SourceCode& source) {
    std::string text = run::standalone_java(source);
    constexpr std::string_view keyword = "package ";
    const std::size_t start = source.code().find_first_not_of(" \t\r\n");
    if (source.code().compare(start, keyword.size(), keyword) == 0)
        text.erase(start, source.code().find(';') + 1 - start);
    return text;
}

std::string function_as_program(const std::string& file, const run::SourceCode& source, const Problem& problem) {
    const bool is_java = run::language_of(file)->name == "Java";
    return run::as_one_program(
        {.file = file, .text = is_java ? java_for_any_file(source) : source.text(), .call = problem.call});
}

/// The name of the outermost class whose declaration begins at or after `from`.
std::string java_class_from(const run::SourceCode& source, std::size_t from) {
    for (const std::size_t at : source.find_outermost("class"))
        if (at >= from) return source.name_after(at);
    return "";
}

std::string java_main_class(const run::SourceCode& source) {
    const std::string& code = source.code();
    const std::vector<std::size_t> starts = source.find_outermost("class");
    std::string name;
    for (std::size_t index = 0; index < starts.size() && name != "Main"; ++index) {
        std::string body =
            code.substr(starts[index], (index + 1 < starts.size() ? starts[index + 1] : code.size()) - starts[index]);
        std::erase_if(body, [](unsigned char each) { return std::isspace(each) != 0; });
        if (body.find("voidmain(") != std::string::npos) name = java_class_from(source, starts[index]);
    }
    return name.empty() ? "Main" : name;
}

/// As it was written, if that compiles and runs in a file with the name of its main class.
std::string java_program(const run::SourceCode& source, const std::string& main_class) {
    const auto is_main = [&](std::size_t at) { return java_class_from(source, at) == main_class; };
    const bool needs_more =
        !source.find_outermost("package").empty() || source.code().find("org.junit") != std::string::npos;
    return !needs_more && std::ranges::all_of(source.find_outermost("public"), is_main) ? source.text()
                                                                                        : java_for_any_file(source);
}

/// Judges run the Java class that is named as its file is, so a file of another name becomes a folder around it.
std::string submission_name(const Package& package, const fs::path& file, const std::string& extension,
                            const std::string& main_class) {
    constexpr std::size_t longest_stem = 60;  // Leaves ample room for a suffix in any judge's limit on names.
    std::string stem = file.stem().string().substr(0, longest_stem);
    std::replace_if(
        stem.begin(), stem.end(), [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
    if (stem.empty() || std::isalnum(static_cast<unsigned char>(stem.front())) == 0) stem.insert(0, "own");
    const std::string ending = main_class.empty() ? extension : '/' + main_class + extension;
    std::string name = stem + (stem == main_class && stem != "Main" ? extension : ending);
    for (int copy = 2; std::ranges::count(package.submissions, name, &Submission::file_name) > 0; ++copy)
        name = fmt::format("{}_{}{}", stem, copy, ending);
    return name;
}

std::string with_plain_line_ends(std::string text) {
    text = with_lf_line_ends(std::move(text));
    return text.ends_with('\n') ? text : text + '\n';
}

void check_as_packaged(const Submission& submission, const run::Judgement& judgement, const std::string& judged_source,
                       const Package& package) {
    // The very text that was judged need not be run again.
    if (submission.source == with_plain_line_ends(judged_source)) return;
    // Up to the first failure, which decides the verdict; later ones may be slow.
    run::JudgedSet set = run::JudgedSet::of(package.set);
    if (const auto failure = judgement.first_failure()) set.cases.resize(*failure + 1);
    const run::Judgement packaged = run::assess_source({submission.file_name, submission.source}, set,
                                                       {.style = run::Style::program}, package.task);
    // A run that is near the time limit may fall on either side of it.
    if (packaged.verdict() == judgement.verdict() ||
        (judgement.verdict() == run::Verdict::time_limit && packaged.verdict() == run::Verdict::accepted))
        return;
    if (judgement.style == run::Style::function)
        throw InputError(
            "{} gets {} as a function, but the package needs a program, and as one it gets {}; a name in it may clash "
            "with the code that calls it, so rename that, or give it a main that reads standard input",
            judgement.solution, to_string(judgement.verdict()), describe_judgement(packaged, set));
    throw InputError("{} gets {}, but as the single file that the package holds it gets {}", judgement.solution,
                     to_string(judgement.verdict()), describe_judgement(packaged, set));
}

}  // namespace

Submission as_submission(const std::string& file, const std::string& source, run::Style style, const Package& package) {
    const run::Language& language = *run::language_of(file);
    const std::string extension(language.extensions.front());
    const run::SourceCode code(source, language.syntax);
    const bool is_function = style == run::Style::function;
    const std::string main_class = extension != ".java" ? "" : is_function ? "Main" : java_main_class(code);
    return {submission_name(package, file, extension, main_class),
            with_plain_line_ends(is_function          ? function_as_program(file, code, package.problem())
                                 : main_class.empty() ? code.text()
                                                      : java_program(code, main_class))};
}

void require_compiled(const run::Judgement& judgement) {
    if (judgement.verdict() == run::Verdict::compile_error)
        throw InputError("{} does not compile: {}", judgement.solution, judgement.first_compiler_error());
}

void add_judged_submission(Package& package, const run::Judgement& judgement, const std::string& source,
                           const std::string& judged_source) {
    Submission submission = as_submission(judgement.solution, source, judgement.style, package);
    check_as_packaged(submission, judgement, judged_source, package);
    submission.results = judgement.verdicts();
    package.submissions.push_back(std::move(submission));
}

std::string with_main_class(const Submission& submission) {
    // A Java submission is named after its main class.
    const fs::path file = submission.file_name;
    if (file.extension() != ".java" || file.stem() == "Main") return submission.source;
    return fmt::format(
        "{}\nclass Main {{\n    public static void main(String[] arguments) throws Throwable {{\n"
        "        {}.main(arguments);\n    }}\n}}\n",
        run::standalone_java(run::SourceCode(submission.source, run::CommentStyle::c)), file.stem().string());
}

}  // namespace tilesmith

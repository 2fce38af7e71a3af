#include "solver/custom/problem_files.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/base/markdown.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/names.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

namespace fs = std::filesystem;

/// Catalogs and packages carry a copy of every file.
constexpr std::size_t largest_problem_file_mib = 16;

std::vector<std::string> answer_files_beside(const std::string& sample) {
    std::vector<std::string> files;
    for (const char* const extension : {".out", ".ans"}) files.push_back(fs::path(sample).replace_extension(extension));
    files.push_back(sample + ".a");
    std::erase(files, sample);
    return files;
}

std::string read_within_limit(const Source& source) {
    std::string bytes = source.read_up_to((largest_problem_file_mib << 20) + 1);
    if (bytes.size() > largest_problem_file_mib << 20)
        throw InputError("{}: a file of a problem may have {} MiB at most", source.name, largest_problem_file_mib);
    return bytes;
}

/// This is no part of reading a description, because a catalog must still open with one that fails it.
void check_can_be_used(const Description& description, const std::string& source) {
    if (!description.input.is_described() && description.build.empty() && description.generators.empty() &&
        !description.lists_boards)
        throw InputError(R"({}: the key 'input' is missing; without it, give "generators" or "boards")", source);
    // The search fills a file with boards only as far as is cheap, unless it has to go further.
    constexpr int most_boards = 1'000'000;
    if (const std::int64_t boards = description.input.tree->boards.count.lo; boards > most_boards)
        throw InputError("{}: input.boards.count: this starts at {}, but the limit is {}", source, boards, most_boards);
    if (const auto& cause = description.input.space().contradiction)
        throw InputError("{}: input: no file can keep to all of this, because {}", source, *cause);
    if (description.drawn_input && description.drawn_input->space().contradiction)
        throw InputError("{}: build.from: no file can keep to all of this, because {}", source,
                         *description.drawn_input->space().contradiction);
    for (const std::string& metric : description.metrics)
        if (!is_free_for_option(metric))
            throw InputError(
                "{0}: metrics: '{1}' would become the flag --{1}, which tilesmith has already; choose another name",
                source, metric);
}

class FolderReader {
public:
    FolderReader(ProblemFiles& problem, std::string named_by) : problem_(problem), named_by_(std::move(named_by)) {}

    bool has(const std::string& file) const { return fs::is_regular_file(fs::path(problem_.place) / file); }

    void add(const std::string& file, bool is_text = true) {
        if (!has(file)) throw InputError("{} names {}, but there is no such file", named_by_, file);
        const Source source = open_source(fs::path(problem_.place) / file);
        problem_.files[file] = read_within_limit(is_text ? as_utf8(source, Unmarked::utf8_or_cp949) : source);
    }

    void add_program(const std::string& file) {
        if (!has(file) || !run::language_of(file)) {
            add(file, /*is_text=*/false);
            if ((fs::status(problem_.place + file).permissions() & fs::perms::owner_exec) != fs::perms::none) return;
            throw InputError("{}{} is not executable, and is no source file of a language that 'judge' runs",
                             problem_.place, file);
        }
        const auto read = [&](const std::string& path) {
            return problem_.files[path] = run::read_source(problem_.place + path, file, largest_problem_file_mib);
        };
        run::ProgramSource source{file, read(file)};
        run::add_siblings(source, [&](const std::string& sibling) {
            const std::string path = path_beside(file, sibling);
            return has(path) ? std::optional(read(path)) : std::nullopt;
        });
    }

    void add_statement(const std::string& file) {
        add(file);
        const std::string& text = problem_.at(file);
        if (trimmed(text).empty() || text.find('\0') != std::string::npos || text.starts_with("%PDF"))
            throw InputError("{}{} is {}; a statement is a Markdown file", problem_.place, file,
                             trimmed(text).empty() ? "empty" : "not text");
        FolderReader pictures(problem_, problem_.place + file);
        with_pictures_relinked(text, [&](const std::string& path) {
            if (picture_type(path).empty())
                throw InputError("{}{} shows {}, but a picture is a PNG, JPEG, GIF, SVG or WebP file", problem_.place,
                                 file, path);
            pictures.add(path_beside(file, path), /*is_text=*/false);
            return path;
        });
    }

private:
    ProblemFiles& problem_;
    std::string named_by_;
};

}  // namespace

Description ProblemFiles::description() const {
    return read_description(at(std::string(description_file)), fmt::format("{}{}", place, description_file));
}

const std::string& ProblemFiles::at(const std::string& file) const {
    const auto found = files.find(file);
    if (found == files.end()) throw InputError("{}{} is missing", place, file);
    return found->second;
}

run::ProgramSource ProblemFiles::program(const std::string& file) const {
    run::ProgramSource source{.file = file, .text = at(file), .is_trusted = is_trusted};
    if (run::language_of(file)) source.text = run::code_of(source).text();
    run::add_siblings(source, [&](const std::string& sibling) {
        const auto found = files.find(path_beside(file, sibling));
        return found == files.end() ? std::nullopt : std::optional(found->second);
    });
    return source;
}

std::string ProblemFiles::standalone(const std::string& file) const {
    std::string text = run::as_one_file(program(file));
    if (run::language_of(file) == nullptr) return text;
    boost::algorithm::replace_all(text, "\r\n", "\n");
    return text.ends_with('\n') ? text : text + '\n';
}

WrittenStatement ProblemFiles::statement(const std::string& file) const {
    WrittenStatement written{valid_utf8(at(file))};
    // Lines end in CRLF, or else perhaps in CR alone.
    if (written.text.find('\n') != std::string::npos) std::erase(written.text, '\r');
    std::ranges::replace(written.text, '\r', '\n');
    with_pictures_relinked(written.text, [&](const std::string& path) {
        written.pictures[path] = at(path_beside(file, path));
        return path;
    });
    return written;
}

std::optional<std::string> ProblemFiles::answer_file_of(const std::string& sample) const {
    for (const std::string& file : answer_files_beside(sample))
        if (files.contains(file)) return file;
    return std::nullopt;
}

ProblemFiles read_problem_folder(const fs::path& path) {
    const fs::path file = fs::is_directory(path) ? path / description_file : path;
    const fs::path folder = file.parent_path().lexically_normal();
    ProblemFiles problem{.place = ((folder.empty() ? "." : folder) / "").string()};
    const std::string shown_as = problem.place + file.filename().string();
    problem.files[std::string(description_file)] =
        read_within_limit(as_utf8(open_source(file), Unmarked::utf8_or_cp949));
    const Description description = read_description(problem.files.begin()->second, shown_as);
    check_can_be_used(description, shown_as);
    problem.name = description.name;
    if (problem.name.empty()) {
        problem.name = fs::absolute(file).lexically_normal().parent_path().filename();
        check_problem_name(problem.name, shown_as);
    }
    FolderReader reader(problem, shown_as);
    for (const std::string& program : description.programs()) reader.add_program(program);
    for (const std::string& program : description.generator_files) reader.add_program(program);
    for (const auto& [language, statement] : description.statements) reader.add_statement(statement);
    for (const std::string& sample : description.samples) {
        reader.add(sample);
        for (const std::string& answer : answer_files_beside(sample))
            if (reader.has(answer)) reader.add(answer);
    }
    return problem;
}

WrittenStatement read_statement(const fs::path& folder, const std::string& file, const std::string& named_by) {
    ProblemFiles files{.place = folder / ""};
    FolderReader(files, named_by).add_statement(file);
    return files.statement(file);
}

std::string read_standalone(const fs::path& folder, const std::string& file, const std::string& named_by) {
    ProblemFiles files{.place = folder / ""};
    FolderReader(files, named_by).add_program(file);
    return files.standalone(file);
}

}  // namespace tilesmith::custom

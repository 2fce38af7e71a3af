#include "tools/import/case_names.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <set>

#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/format/strict_reader.hpp"
#include "tools/import/boards/words.hpp"
#include "tools/import/file_roles.hpp"
#include "tools/import/manifest.hpp"

namespace tilesmith {
namespace {

/// Programs, documents, pictures and settings. Kattis also keeps inputs that are meant to be refused.
bool is_never_a_case(const FileWords& file) {
    static const std::set<std::string> extensions{
        "bat", "c",    "cc",  "class", "cpp",  "cs",  "css", "desc", "docx", "exe", "ftl",  "gif", "go",
        "h",   "hint", "hpp", "htm",   "html", "ini", "jar", "java", "jpeg", "jpg", "js",   "kt",  "log",
        "md",  "pas",  "pdf", "png",   "py",   "rs",  "sh",  "svg",  "tex",  "xml", "yaml", "yml", "zip"};
    const std::string name = lower_case(file.path().substr(file.path().rfind('/') + 1));
    return extensions.contains(file.extension()) || name.starts_with("readme") || name == manifest_name ||
           file.path().find("data/invalid_") != std::string::npos;
}

bool has_extension_of_boards(const FileWords& file) {
    static const std::set<std::string> extensions{"txt", "csv", "tsv", "json", "jsonl"};
    return extensions.contains(file.extension());
}

/// "01.in", "input01.txt" or "task.in.1a", but not "input.odt".
bool has_extension_of_case(const FileWords& file) {
    const std::string extension = file.extension();
    return extension.empty() || extension == "txt" || extension == "a" || input::is_digit(extension.front()) ||
           FileWords(extension).role_alone() != FileRole::other;
}

class CaseFinder {
public:
    /// `taken` is in order.
    CaseFinder(const FileTree& tree, const std::vector<std::string_view>& taken, const Problem* problem)
        : tree_(tree), problem_(problem) {
        for (const auto& [path, place] : tree.files()) {
            count_step();
            if (std::binary_search(taken.begin(), taken.end(), path)) continue;
            if (FileWords file(path); !is_never_a_case(file)) files_.push_back({std::move(file)});
        }
    }

    FoundCases find(bool may_take_unnamed) {
        pair_by(&CaseFinder::pair_by_known_words,
                [](const FileWords& file) { return std::vector{file.with_roles_blanked()}; });
        pair_by(&CaseFinder::pair_by_known_words,
                [](const FileWords& file) { return std::vector{file.without_roles()}; });
        pair_by(&CaseFinder::pair_by_content, keys_with_unknown_word);
        for (File& file : files_)
            if (!file.is_used && is_named(file, FileRole::input)) take(file);
        if (may_take_unnamed && !has_named_input_) take_files_of_boards();
        for (File& file : files_) {
            if (file.is_used) continue;
            count_step();
            if (is_named(file, FileRole::answer) && !answered_keys_.contains(file.name.without_roles()))
                found_.stray_answers.push_back(file.name.path());
            else if (is_named(file, FileRole::answer) || reads_as_board(file) || reads_as_answer(file))
                found_.left_out.push_back(file.name.path());
        }
        std::ranges::sort(found_.cases, naturally_before, &ListedCase::input);
        return std::move(found_);
    }

private:
    struct File {
        FileWords name;
        bool is_used = false;
        std::optional<bool> reads_as_board;
    };
    using Namesakes = std::vector<File*>;

    void count_step() {
        tree_.task().stop.throw_if_requested();
        progress_.advance();
    }

    static std::vector<std::string> keys_with_unknown_word(const FileWords& file) {
        std::vector<std::string> keys{file.without_roles()};
        for (const std::string& word : file.unknown_words()) keys.push_back(file.without_roles(word));
        return keys;
    }

    /// Offers `pair` each group of unused files that share a key, the longest keys first.
    template <class KeysOf>
    void pair_by(void (CaseFinder::*pair)(const Namesakes&), KeysOf keys_of) {
        std::map<std::pair<std::ptrdiff_t, std::string>, Namesakes> groups;
        for (File& file : files_) {
            if (file.is_used) continue;
            count_step();
            for (const std::string& key : keys_of(file.name)) groups[{-std::ssize(key), key}].push_back(&file);
        }
        for (auto& [key, files] : groups) {
            count_step();
            std::erase_if(files, [](const File* file) { return file->is_used; });
            if (files.size() > 1) (this->*pair)(files);
        }
    }

    /// Both of "out/01.in" and "out/01.out" have a word for an answer, so it is the one with more of them.
    void pair_by_known_words(const Namesakes& files) {
        const auto answer_words = [](const File* file) { return file->name.count_of(FileRole::answer); };
        File* const given = *std::ranges::min_element(files, {}, answer_words);
        // Beside an .ans, which sorts first, an .out is what some solution printed.
        File* const answer = *std::ranges::max_element(files, {}, answer_words);
        const bool is_input = given->name.count_of(FileRole::input) > 0 || given->name.role_alone() == FileRole::input;
        if (is_input && answer_words(answer) > answer_words(given)) take(*given, answer);
    }

    void pair_by_content(const Namesakes& files) {
        Namesakes inputs;
        Namesakes answers;
        for (File* const file : files) {
            if (is_named(*file, FileRole::answer))
                answers.push_back(file);
            else if (is_named(*file, FileRole::input) || reads_as_board(*file))
                inputs.push_back(file);
        }
        // A bad input must be refused, not left out.
        if (inputs.empty() && answers.size() == 1 && files.size() == 2)
            inputs = {files[files[0] == answers[0] ? 1 : 0]};
        if (inputs.size() != 1 || is_named(*inputs[0], FileRole::answer)) return;
        // Files that share only an extension, as a.txt and notes.txt do, are no pair.
        const bool is_numbered = input::has_any(inputs[0]->name.path(), "0123456789");
        for (File* const file : files) {
            const bool shares_stem = stem_of(*file) == stem_of(*inputs[0]);
            if (answers.empty() && file != inputs[0] &&
                (reads_as_answer(*file) || (!knows_answers() && (is_numbered || shares_stem))))
                answers.push_back(file);
        }
        if (answers.empty()) return;
        // In a.in and b.out, the words that differ name two cases.
        const bool are_both_named = is_named(*inputs[0], FileRole::input) && is_named(*answers[0], FileRole::answer);
        if (!are_both_named || inputs[0]->name.unknown_words().size() != answers[0]->name.unknown_words().size())
            take(*inputs[0], answers[0]);
    }

    static std::string stem_of(const File& file) { return std::filesystem::path(file.name.path()).stem(); }

    /// Beside pairs such as 001.dat and 001.ans, a text file that holds no board is a note. Otherwise it is a bad case.
    void take_files_of_boards() {
        const bool takes_any_text = std::ranges::all_of(
            found_.cases, [](const ListedCase& listed) { return has_extension_of_boards(FileWords(listed.input)); });
        for (File& file : files_) {
            if (file.is_used || is_named(file, FileRole::answer)) continue;
            count_step();
            const bool is_text = problem_ != nullptr && takes_any_text && has_extension_of_boards(file.name);
            if (reads_as_board(file) || (is_text && !reads_as_answer(file))) take(file);
        }
    }

    void take(File& given, File* answer = nullptr) {
        given.is_used = true;
        has_named_input_ = has_named_input_ || is_named(given, FileRole::input);
        found_.cases.push_back({.input = given.name.path(), .sample = is_sample_path(given.name.path())});
        if (answer == nullptr) return;
        answer->is_used = true;
        answered_keys_.insert(answer->name.without_roles());
        found_.cases.back().answer_file = answer->name.path();
    }

    static bool is_named(const File& file, FileRole role) {
        return file.name.role_alone() == role && has_extension_of_case(file.name);
    }

    /// A problem folder's answers may be any text.
    bool knows_answers() const { return problem_ != nullptr && !custom::has_problem_files(*problem_); }

    bool reads_as_board(File& file) const {
        if (!file.reads_as_board)
            file.reads_as_board = problem_ != nullptr && holds_a_board(tree_.open(file.name.path()));
        return *file.reads_as_board;
    }

    bool holds_a_board(Source source) const {
        struct Found : std::exception {};
        const int max_side = problem_->side_ceiling();
        try {
            if (!knows_answers())
                return !std::holds_alternative<Violation>(
                    read_leniently(read_whole_text(std::move(source)), *problem_, max_side));
            read_boards(std::move(source), ReadOptions::only(*problem_, max_side),
                        {.take = [](const InputBoard&) { throw Found(); }});
        } catch (const Found&) {
            return true;
        } catch (const InputError&) {
            return false;
        }
        return false;
    }

    bool reads_as_answer(const File& file) const {
        if (!knows_answers()) return false;
        try {
            const auto resembles = [&](const std::string& text) { return input::resembles_answer(text, *problem_); };
            const std::string start = as_utf8(tree_.open(file.name.path())).read_up_to(max_line_bytes);
            return resembles(std::string(trimmed(split_lines(trimmed(start)).front())));
        } catch (const InputError&) {
            return false;
        }
    }

    const FileTree& tree_;
    const Problem* problem_;
    Progress progress_{tree_.task(), "names compared"};
    std::deque<File> files_;
    std::set<std::string> answered_keys_;
    FoundCases found_;
    bool has_named_input_ = false;
};

}  // namespace

std::vector<std::string_view> files_of_cases(const ListedCases& cases) {
    std::vector<std::string_view> files;
    for (const ListedCase& listed : cases) {
        files.emplace_back(listed.input);
        if (!listed.answer_file.empty()) files.emplace_back(listed.answer_file);
    }
    return files;
}

FoundCases find_cases(const FileTree& tree, std::vector<std::string_view> taken, const Problem* problem) {
    std::ranges::sort(taken);
    return CaseFinder(tree, taken, problem).find(/*may_take_unnamed=*/taken.empty());
}

}  // namespace tilesmith

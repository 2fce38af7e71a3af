#include "tools/import/file_roles.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <tuple>

#include "solver/base/text.hpp"
#include "tools/import/boards/words.hpp"

namespace tilesmith {
namespace {

bool is_letter_of_name(char character) {
    return input::is_letter(character) || !input::is_ascii(character);
}

/// A capital after a small letter begins a word, as in "testInput".
std::size_t first_word_length(std::string_view text) {
    const auto goes_on = [](char before, char next) {
        if (input::is_digit(before)) return input::is_digit(next);
        return is_letter_of_name(before) && is_letter_of_name(next) &&
               !(input::is_lower(before) && input::is_upper(next));
    };
    std::size_t length = 1;
    while (length < text.size() && goes_on(text[length - 1], text[length])) ++length;
    return length;
}

FileRole role_of_word(const std::string& word) {
    static const std::set<std::string> inputs{"in", "inp", "input", "inputs", "입력", "输入", "入力"};
    static const std::set<std::string> answers{"out",      "output", "outputs", "ans",  "answer", "answers",
                                               "expected", "출력",   "정답",    "输出", "出力"};
    return inputs.contains(word) ? FileRole::input : answers.contains(word) ? FileRole::answer : FileRole::other;
}

/// Takes a number or one character off the front of a name, and returns what it sorts by.
std::tuple<int, std::size_t, std::string_view> take_sort_key(std::string_view& name) {
    const std::size_t digits = std::ranges::find_if_not(name, input::is_digit) - name.begin();
    std::string_view taken = name.substr(0, std::max<std::size_t>(digits, 1));
    name.remove_prefix(taken.size());
    if (digits == 0) return {std::tolower(static_cast<unsigned char>(taken.front())), 0, {}};
    taken.remove_prefix(std::min(taken.find_first_not_of('0'), digits));
    return {'0', taken.size(), taken};
}

}  // namespace

FileWords::FileWords(std::string path) : path_(std::move(path)) {
    for (std::string_view rest = path_; !rest.empty();) {
        const std::string_view word = rest.substr(0, first_word_length(rest));
        words_.push_back({static_cast<std::uint32_t>(path_.size() - rest.size()),
                          static_cast<std::uint16_t>(word.size()), role_of_word(lower_case(word))});
        rest.remove_prefix(word.size());
    }
    // Polygon's mark for an answer is a word only as the extension.
    if (extension() == "a") words_.back().role = FileRole::answer;
}

std::string FileWords::extension() const {
    const std::size_t dot = path_.find_last_of("./");
    return dot == std::string::npos || path_[dot] == '/' ? "" : lower_case(path_.substr(dot + 1));
}

int FileWords::count_of(FileRole role) const {
    return static_cast<int>(std::ranges::count(words_, role, &Word::role));
}

FileRole FileWords::role_alone() const {
    bool is_in_folder = false;
    for (auto word = words_.rbegin(); word != words_.rend(); ++word) {
        // "input_validators/notes.txt" is no case.
        const bool names_a_folder_in_part = is_in_folder && text_of(*std::prev(word)) != "/";
        if (word->role != FileRole::other && !names_a_folder_in_part) return word->role;
        is_in_folder = is_in_folder || text_of(*word) == "/";
    }
    return input::is_all_digits(path_.substr(path_.rfind('/') + 1)) ? FileRole::input : FileRole::other;
}

std::vector<std::string> FileWords::unknown_words() const {
    std::set<std::string> found;
    for (const Word& word : words_)
        if (word.role == FileRole::other && is_letter_of_name(text_of(word).front())) found.emplace(text_of(word));
    return {found.begin(), found.end()};
}

std::string FileWords::with_roles_blanked() const {
    std::string key;
    for (const Word& word : words_) key += word.role == FileRole::other ? text_of(word) : "*";
    return key;
}

std::string FileWords::without_roles(const std::string& extra_word) const {
    // A word goes with the mark that joins it to the rest, so that "01.in", "in/01" and "in_01" all leave "01".
    std::string key;
    bool drops_next_mark = false;
    for (const Word& word : words_) {
        const bool is_mark = input::has_any(text_of(word), "._- /");
        if (word.role == FileRole::other && text_of(word) != extra_word) {
            if (!drops_next_mark || !is_mark) key += text_of(word);
            drops_next_mark = false;
        } else if (key.empty() || key.back() == '/') {
            drops_next_mark = true;
        } else if (input::is_one_of(key.back(), "._- ")) {
            key.pop_back();
        }
    }
    return key;
}

bool is_sample_path(const std::string& path) {
    const std::string whole = '/' + lower_case(path);
    const std::size_t name = whole.rfind('/');
    const auto is_sample_word = [&](const std::string& word) {
        // The folder that holds the whole set may be called anything, so a folder must have just this name.
        if (word != "example" &&
            (whole.find('/' + word + '/') != std::string::npos || whole.find('/' + word + "s/") != std::string::npos))
            return true;
        const std::size_t at = whole.find(word, name);
        return at != std::string::npos && !input::is_lower(whole[at - 1]) &&
               whole.find("counter", name) == std::string::npos;
    };
    return std::ranges::any_of(std::vector<std::string>{"sample", "example", "dummy", "예제"}, is_sample_word);
}

bool naturally_before(std::string_view a, std::string_view b) {
    std::string_view rest_of_a = a;
    std::string_view rest_of_b = b;
    while (!rest_of_a.empty() && !rest_of_b.empty()) {
        const auto key_of_a = take_sort_key(rest_of_a);
        const auto key_of_b = take_sort_key(rest_of_b);
        if (key_of_a != key_of_b) return key_of_a < key_of_b;
    }
    return std::pair(rest_of_a.size(), a) < std::pair(rest_of_b.size(), b);
}

}  // namespace tilesmith

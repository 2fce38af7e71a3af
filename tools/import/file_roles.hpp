#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What the words in a file's path say of it.

namespace tilesmith {

enum class FileRole : char { input, answer, other };

/// A path, cut into runs of letters, runs of digits and single marks.
class FileWords {
public:
    explicit FileWords(std::string path);

    const std::string& path() const { return path_; }
    /// In lower case, without its dot.
    std::string extension() const;

    /// How many of the words mean this role, as "in" and "출력" do.
    int count_of(FileRole role) const;
    /// The role of a file that has no partner. The last such word decides.
    FileRole role_alone() const;
    /// The other runs of letters, each once.
    std::vector<std::string> unknown_words() const;

    /// The same for two paths that differ only in which role their words mean.
    std::string with_roles_blanked() const;
    /// The same for two paths that differ only by words that mean a role and by `extra_word`, whether these stand in
    /// one path or in both.
    std::string without_roles(const std::string& extra_word = {}) const;

private:
    /// A part of the path. It is kept small, because a set may have very many files.
    struct Word {
        std::uint32_t start = 0;
        std::uint16_t length = 0;
        FileRole role = FileRole::other;
    };

    std::string_view text_of(const Word& word) const { return std::string_view(path_).substr(word.start, word.length); }

    std::string path_;
    std::vector<Word> words_;
};

/// Whether a folder or the file's own name says that it is a sample.
bool is_sample_path(const std::string& path);

/// As people sort names: "2.in" before "10.in".
bool naturally_before(std::string_view a, std::string_view b);

}  // namespace tilesmith

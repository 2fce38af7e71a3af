#include "solver/run/program_source.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::run {
namespace {

namespace fs = std::filesystem;

void check_is_runnable(const std::string& file) {
    std::error_code failure;
    const auto status = fs::status(file, failure);
    if (failure) throw InputError("cannot read {}: {}", file, failure.message());
    if (!is_regular_file(status))
        throw InputError("{} is not a file; a solution is one source file or executable", file);
    if (language_of(file) != nullptr || access(file.c_str(), X_OK) == 0) return;
    std::vector<std::string_view> extensions;
    for (const Language& language : all_languages()) extensions.push_back(language.extensions.front());
    throw InputError("{} is not executable (chmod +x), and its name ends in none of {}", file,
                     fmt::join(extensions, ", "));
}

}  // namespace

void add_siblings(ProgramSource& source, const std::function<std::optional<std::string>(const std::string&)>& read) {
    const Language* const language = language_of(source.file);
    if (language == nullptr || language->siblings.named_in == nullptr) return;
    const std::string own_name = fs::path(source.file).filename();
    const std::function<void(const std::string&, const std::string&)> add_those_of = [&](const auto& file,
                                                                                         const auto& text) {
        for (const std::string& path : language->siblings.named_in(file, text)) {
            if (path == own_name || fs::path(path).is_absolute() || source.siblings.contains(path)) continue;
            if (auto found = read(path)) add_those_of(path, source.siblings[path] = std::move(*found));
        }
    };
    add_those_of(own_name, source.text);
}

std::string read_source(const fs::path& file, const fs::path& program, std::size_t most_mib) {
    return read_source([&] { return open_source(file); }, program, most_mib);
}

std::string read_source(const std::function<Source()>& open, const fs::path& program, std::size_t most_mib) {
    const auto read_as = [&](Unmarked unmarked) {
        return as_utf8(open(), unmarked).read_up_to(most_mib * mebibyte + 1);
    };
    const std::string bytes = read_as(Unmarked::utf8);
    if (bytes.size() > most_mib * mebibyte)
        throw InputError("{} has more than {} MiB, too much for source code", open().name, most_mib);
    return language_of(program)->takes_bytes(bytes) ? bytes : read_as(Unmarked::utf8_or_cp949);
}

ProgramSource read_program(const std::string& file) {
    constexpr std::size_t most_mib = 4;
    check_is_runnable(file);
    if (language_of(file) == nullptr) return {.file = file, .runs_in_place = true};
    ProgramSource source{file, read_source(file, file, most_mib)};
    add_siblings(source, [&](const std::string& sibling) -> std::optional<std::string> {
        const fs::path path = fs::path(file).parent_path() / sibling;
        std::error_code unreadable;
        return is_regular_file(path, unreadable) ? std::optional(read_source(path, file, most_mib)) : std::nullopt;
    });
    return source;
}

std::string as_one_file(const ProgramSource& source) {
    return source.siblings.empty() ? source.text : language_of(source.file)->siblings.joined(source);
}

}  // namespace tilesmith::run

#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "solver/base/assets.hpp"
#include "solver/base/source.hpp"

namespace tilesmith::schema {
struct Call;
}

namespace tilesmith::run {

/// A program as its author wrote it.
struct ProgramSource {
    std::string file;  ///< Its ending gives the language. With any other ending, `text` is an executable.
    std::string text;
    /// The files that it includes or imports, by their paths from its folder.
    Files siblings;
    /// False for code that came in a catalog or a package, unless the user has said that it may run.
    bool is_trusted = true;
    /// Whether an executable runs from `file` itself and in the current folder, as a wrapper script may have to.
    bool runs_in_place = false;
    /// Set if it is a function, which its glue makes a program of.
    std::shared_ptr<const schema::Call> call;
};

/// Gives a program the siblings that it needs, and those that they need. `read` takes a path from the program's folder,
/// and gives nothing if there is no such file.
void add_siblings(ProgramSource& source, const std::function<std::optional<std::string>(const std::string&)>& read);

/// A file's text as its compiler is to get it. Throws an InputError if it has more than `most_mib`.
std::string read_source(const std::filesystem::path& file, const std::filesystem::path& program, std::size_t most_mib);
/// The same for bytes that `open` gives each time that it is called.
std::string read_source(const std::function<Source()>& open, const std::filesystem::path& program,
                        std::size_t most_mib);

/// A source file with its siblings, or an executable. Throws an InputError that says why a file is neither.
ProgramSource read_program(const std::string& file);

/// The same program with its siblings inside it, since a judge takes one file.
std::string as_one_file(const ProgramSource& source);

}  // namespace tilesmith::run

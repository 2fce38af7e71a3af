#pragma once

#include <memory>
#include <string>
#include <vector>

#include "solver/base/hash.hpp"
#include "solver/run/builder.hpp"

namespace tilesmith::run {

/// The folder in which a language builds one program. Every step goes through the cache, under a key that covers the
/// tool, its command and all that has been put into the folder.
class Workshop {
public:
    /// Where a step must write its products.
    static constexpr std::string_view out = "out";
    /// Where a compiler may list the files that it has read, as a rule for make.
    static constexpr std::string_view dependencies = "dependencies";

    Workshop(const ProgramSource& of, const BuildOptions& with) : source(of), options(with) {}

    const ProgramSource& source;
    const BuildOptions& options;

    const std::shared_ptr<const Scratch>& files() const { return files_; }
    /// Of all that was put here or made here, and of the tools that made it.
    std::string digest() const { return contents_.text(); }
    /// The absolute path of a file here.
    std::string path(std::string_view name) const { return files_->path() / name; }
    /// What to execute for a tool.
    std::string locate(const Tool& tool) const;

    void add(const std::string& name, std::string_view content);
    /// A file or a folder of solver/run/assets/.
    void add_assets(std::string_view name);
    /// Writes the program and its siblings, and returns the program's path from here. Its name is ours, so that no
    /// compiler minds it; messages get the real name back.
    std::string add_source(std::string_view extension, std::string_view text);

    struct Step {
        const Tool& tool;
        /// Lists of arguments, which are tried in turn until one works.
        std::vector<Words> attempts;
        /// Whether the cache also keeps the compiler's objections.
        bool remembers_failure = false;
    };
    /// Returns the index of the attempt that worked. Throws a CompileError with the messages of the first if none did.
    std::size_t make(const Step& step);

private:
    Files attempt(const std::string& tool, const Step& step) const;

    std::shared_ptr<const Scratch> files_ = std::make_shared<const Scratch>();
    Hash contents_;
};

/// A tool's or a runtime's messages, with the author's name for the program in place of a path in the workshop.
std::string with_own_names(std::string messages, const Scratch& workshop, const std::string& name);

}  // namespace tilesmith::run

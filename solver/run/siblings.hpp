#pragma once

#include <string>
#include <vector>

#include "solver/run/program_source.hpp"

namespace tilesmith::run {

/// How the programs of a language name further files. All paths are from the program's folder.
struct SiblingRules {
    /// The files that one file's text may need. They need not exist.
    std::vector<std::string> (*named_in)(const std::string& file, const std::string& text) = nullptr;
    /// A program and its siblings as one file.
    std::string (*joined)(const ProgramSource& source) = nullptr;
};

extern const SiblingRules included_headers;
extern const SiblingRules python_modules;
extern const SiblingRules java_classes;
extern const SiblingRules required_scripts;
extern const SiblingRules rust_modules;

}  // namespace tilesmith::run

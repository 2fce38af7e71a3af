#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/comparison.hpp"
#include "solver/model/input_format.hpp"
#include "solver/model/test_set.hpp"
#include "solver/model/twins.hpp"
#include "solver/schema/call.hpp"

namespace tilesmith {
class JsonNode;
}

namespace tilesmith::custom {

inline constexpr std::string_view description_file = "problem.json";

/// A program of the folder, and what it is called with.
struct CommandLine {
    std::string file;
    std::vector<std::string> arguments;
};

struct Checker {
    enum class Style {
        testlib,  ///< Takes the input, the output and the answer, and accepts with 0.
        kattis,   ///< Takes the input, the answer and a folder for feedback, reads the output, and accepts with 42.
        cms       ///< Takes the input, the answer and the output, and prints a score from 0 to 1.
    };
    std::string file;
    Style style = Style::testlib;
    /// They follow the files.
    std::vector<std::string> arguments;

    static constexpr std::array<std::string_view, 3> style_names{"testlib", "kattis", "cms"};
    std::string_view style_name() const { return style_names.at(static_cast<std::size_t>(style)); }
};

/// What a problem.json says about its problem. The keys that make it a plan too are read by read_plan.
/// Paths are relative to the file, and an empty one is not given.
struct Description {
    std::string name;  ///< Empty if the folder's is to be taken.
    std::string title;
    std::string solution;
    std::map<std::string, std::string> statements;  ///< By language.
    std::vector<std::string> samples;
    std::vector<std::string> metrics;
    std::string like;
    Symmetries symmetries;
    std::vector<CommandLine> validators;
    Checker checker;
    Comparison comparison;
    /// Even with a tolerance of 0, the setter has said how fractions are to be compared.
    bool states_tolerance = false;
    std::vector<ListedSolution> solutions;
    InputFormat input;
    std::string input_json;  ///< As it was written, on one line.
    /// Set if the reference and the solutions may be functions.
    std::shared_ptr<const schema::Call> call;
    std::string call_text;
    std::string build;
    /// What `build` reads, if that is not an input.
    std::optional<InputFormat> drawn_input;
    std::string drawn_input_json;
    std::vector<std::string> generators;
    /// The programs of those, and of the cases that are given by a command. No answer depends on them.
    std::vector<std::string> generator_files;
    bool lists_boards = false;
    Limits limits;

    /// The reference, the validators, the checker, the further solutions and `build`.
    std::vector<std::string> programs() const;
};

/// Throws an InputError that begins with `place`.
CommandLine parse_command_line(const std::string& line, const std::string& place);

// Keys that the plan of a built-in game has too.

/// The files that "statement" names, by language.
std::map<std::string, std::string> read_statement_files(const JsonNode& node);
/// The list under "solutions", without their sources.
std::vector<ListedSolution> read_listed_solutions(const JsonNode& node);
/// The value of "time_ms"; nothing for "auto".
std::optional<int> read_time_limit(const JsonNode& node);

/// Throws an InputError that begins with `source`.
Description read_description(std::string_view text, const std::string& source);

/// Throws an InputError that begins with `place` unless a catalog can know a problem by this name.
void check_problem_name(const std::string& name, const std::string& place);

}  // namespace tilesmith::custom

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith {

class Arguments;
class Console;

enum class ExitCode { ok = 0, failed = 1, usage = 2, system = 3, interrupted = 130 };

/// One flag. Parsing, --help, the man page and the shell completions are all made from these.
struct Option {
    std::string name;
    /// What the help calls its value, or empty for a switch. One that ends in "..." takes several.
    std::string value;
    std::string help;
    /// If not empty, the only values allowed.
    std::vector<std::string> choices;
    /// Whether it may be given again, with one value each time.
    bool repeats = false;
    /// Whether a value may be made of several of the choices, which its reader then checks.
    bool combines_choices = false;

    bool is_switch() const { return value.empty(); }
    bool takes_several() const { return value.ends_with("..."); }
};

/// The problems that a command line may be about.
using Games = std::vector<const Problem*>;

struct OptionGroup {
    using OfGame = std::function<OptionGroup(const Problem&)>;

    std::string title;
    std::vector<Option> options;
    /// Set if the options are one game's own. Games may share a name.
    const Problem* game = nullptr;
    /// If set, this group stands for one group per game. Which games there are is known only once the command line
    /// has been looked at; see options_for().
    OfGame of_game;
    /// Whether a problem folder refuses these options.
    bool is_for_built_in_games = false;

    static OptionGroup for_each_game(OfGame make) { return {.of_game = std::move(make)}; }
};

/// The groups, with each that stands for one per game replaced by those of these games that have any options.
std::vector<OptionGroup> options_for(const Games& games, const std::vector<OptionGroup>& groups);
std::vector<std::string> option_names(const Games& games, const std::vector<OptionGroup>& groups);

/// Whether a command's first operand is a game.
enum class GameOperand { none, optional, required };

/// The heading under which the overview lists a command.
enum class Section { make, check, catalog, share };

struct Command {
    std::string name;  ///< With its parent's, for a subcommand: "set add".
    Section section = Section::make;
    std::string summary;
    GameOperand game = GameOperand::none;
    /// False if it neither stores nor reads anything of a problem folder.
    bool uses_catalog = true;
    /// A flag that stands in for a game that is required.
    std::string game_flag;
    /// The usage line after the game: "[FILE...] --out PATH".
    std::string usage;
    /// How many operands may follow the game.
    Range operands = Range::exactly(0);
    /// Whether they are test sets to read. A package in the game's place is then the first of them too.
    bool operands_are_sets = false;
    /// Whether a folder or a zip that names no game will do alone, in place of a game that is required.
    bool takes_foreign_package = false;
    std::string description;
    std::vector<OptionGroup> options;
    /// What to tell a user who gives --out to a command that has none.
    std::string instead_of_out;
    /// Each without the program's name.
    std::vector<std::string> examples;
    ExitCode (*run)(const Arguments&, Console&) = nullptr;
    std::vector<Command> subcommands;
};

/// The options that every command takes.
const OptionGroup& common_options();

/// Lets a command write its options as a sum of groups.
std::vector<OptionGroup> operator+(std::vector<OptionGroup> groups, const std::vector<OptionGroup>& more);

}  // namespace tilesmith

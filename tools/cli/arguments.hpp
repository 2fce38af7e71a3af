#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/command.hpp"

namespace tilesmith {

/// What the user gave a command. Everything here throws a UsageError for what is missing or malformed.
class Arguments {
public:
    /// The problem that a GAME operand stands for, or null if there is none.
    using FindGame = std::function<const Problem*(std::string_view operand)>;

    /// The catalog's problems, as Catalog::problems() gives them. Called only if the command has a use for them.
    using ListStored = std::function<Games()>;

    /// Parses the words after the command's name. The game is found first, since its rules and metrics are flags.
    /// With --help among the words, nothing else is looked at.
    /// A GAME is looked for with `find`, then among the stored problems, and then with `find_packaged`.
    Arguments(const Command& command, std::vector<std::string> words, FindGame find, ListStored list_stored = {},
              FindGame find_packaged = {});

    /// Null if no game was named.
    const Problem* game() const { return game_; }
    /// That game as it was written.
    const std::string& game_word() const { return game_word_; }
    /// The path of the exported folder or zip that stands for the game, if one does. game() then has its rules.
    const std::optional<std::string>& package() const { return package_; }
    /// The game that was named, the built-in ones, and for a command that selects boards, the catalog's problems.
    const Games& games() const { return games_; }
    /// For a game that is named in another way, such as by a flag.
    const Problem* find_game(std::string_view operand) const;
    /// The words that are neither options nor the game.
    const std::vector<std::string>& operands() const { return operands_; }

    bool has(std::string_view name) const { return values_.contains(name); }
    std::optional<std::string> text(std::string_view name) const;
    std::string required(std::string_view name) const;
    std::vector<std::string> list(std::string_view name) const;
    std::optional<int> number(std::string_view name, Range allowed) const;

    /// Refuses each of these options. `cause` follows its name in the message, as "needs --out" does.
    void forbid(const std::vector<std::string>& names, std::string_view cause) const;
    /// Refuses `name` together with any of `others`.
    void forbid_together(std::string_view name, const std::vector<std::string>& others) const;

private:
    const Problem* find_unpackaged_game(std::string_view operand) const;
    void look_up_game(const Command& command, const std::string& operand);
    void take_game(const Command& command);
    bool reads_package_as_operand(const Command& command) const;
    void check_options_fit_game(const std::vector<OptionGroup>& groups) const;
    void check_operand_count(const Command& command) const;

    const Problem* game_ = nullptr;
    std::string game_word_;
    std::optional<std::string> package_;
    FindGame find_;
    ListStored list_stored_;
    FindGame find_packaged_;
    bool uses_catalog_ = false;
    Games games_;
    std::vector<std::string> operands_;
    std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace tilesmith

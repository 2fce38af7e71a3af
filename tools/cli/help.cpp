#include "tools/cli/help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <utility>

#include "solver/base/tokens.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"

namespace tilesmith {
namespace {

constexpr std::size_t help_width = 100;
// The first column of each kind of list.
constexpr std::size_t name_width = 10;
constexpr std::size_t subcommand_width = 12;
constexpr std::size_t option_width = 22;

/// Continues `line` with the words of `text`, going on at `indent` on further lines.
std::string wrap_words(std::string line, std::string_view text, std::size_t indent) {
    std::string done;
    line += take_token(text);
    for (std::string_view word; !(word = take_token(text)).empty(); line += word) {
        if (line.size() + 1 + word.size() > help_width)
            done += std::exchange(line, std::string(indent, ' ')) + '\n';
        else
            line += ' ';
    }
    return done + line + '\n';
}

std::string help_entry(std::string_view term, std::string_view text, std::size_t width) {
    constexpr std::string_view gap = "  ";
    return wrap_words(fmt::format("{0}{1:<{2}}{0}", gap, term, width), text, width + 2 * gap.size());
}

std::string group_help(const OptionGroup& group) {
    std::string text = fmt::format("\n{}:\n", group.title);
    for (const Option& option : group.options)
        text += help_entry(fmt::format("--{} {}", option.name, option.value), describe_option(option), option_width);
    return text;
}

}  // namespace

std::string usage_line(const Command& command) {
    const char* const game = command.game == GameOperand::required   ? " GAME"
                             : command.game == GameOperand::optional ? " [GAME]"
                                                                     : "";
    return fmt::format("tilesmith {}{}{}{} [options]", command.name, game, command.usage.empty() ? "" : " ",
                       command.usage);
}

std::string describe_option(const Option& option) {
    return option.choices.empty() ? option.help : fmt::format("{}: {}", option.help, fmt::join(option.choices, ", "));
}

std::string overview_help(const std::vector<Command>& commands) {
    constexpr std::array<std::pair<Section, std::string_view>, 4> sections{
        {{Section::make, "Make test data"},
         {Section::check, "Check boards and solutions"},
         {Section::catalog, "Keep a catalog"},
         {Section::share, "Hand it on"}}};
    std::string text =
        "tilesmith makes test data for programming problems about grids.\n\n"
        "Usage: tilesmith COMMAND [GAME] [options]\n";
    for (const auto& [section, heading] : sections) {
        text += fmt::format("\n{}:\n", heading);
        for (const Command& command : commands)
            if (command.section == section) text += help_entry(command.name, command.summary, name_width);
    }
    text += "\nGames:\n";
    for (const Problem* game : all_games()) text += help_entry(game->name, game->title, name_width);
    return text + fmt::format(
                      "\nStart with: tilesmith suite {0} --out out/{0}\n"
                      "'tilesmith COMMAND --help' has options and examples; 'tilesmith --version' the version.\n",
                      all_games().front()->name);
}

std::string command_help(const Command& command, const Games& games) {
    std::string text = fmt::format("Usage: {}\n\n", usage_line(command));
    text += wrap_words("", command.description.empty() ? command.summary : command.description, 0);
    if (command.game != GameOperand::none) text += fmt::format("\nGames: {}\n", fmt::join(game_names(), ", "));
    if (!command.subcommands.empty()) text += "\nCommands:\n";
    for (const Command& subcommand : command.subcommands)
        text += help_entry(subcommand.name, subcommand.summary, subcommand_width);
    const bool is_folder = games.size() == 1 && custom::has_problem_files(*games.front());
    for (const OptionGroup& group : options_for(games, command.options))
        if (!is_folder || !group.is_for_built_in_games) text += group_help(group);
    text += group_help(common_options());
    text += "\nExamples:\n";
    for (const std::string& example : command.examples) text += fmt::format("  tilesmith {}\n", example);
    return text;
}

}  // namespace tilesmith

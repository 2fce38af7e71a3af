#include "tools/cli/manuals/completion.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "solver/base/assets.hpp"
#include "solver/base/template.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/builtin_games.hpp"

// Every shell gets the same table, and a few lines of its own that look words up in it. A row is
//
//     CONTEXT|WORD|VALUE|DESCRIPTION
//
// WORD may follow the words in CONTEXT, such as "tilesmith set add" or "tilesmith query block4"; an option may also
// follow any longer context. VALUE is what the option takes: nothing, its choices, <file> or <text>.
// A WORD of <file> stands for any file, and one of <text> for nothing that can be completed.

namespace tilesmith {
namespace {

constexpr std::string_view script_prefix = "tools/cli/manuals/assets/completion.";

bool names_a_file(std::string_view placeholder) {
    constexpr std::array<std::string_view, 5> words{"FILE", "PATH", "DIR", "SOLUTION", "FROM"};
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return placeholder.find(word) != std::string::npos; });
}

class CompletionTable {
public:
    explicit CompletionTable(const std::vector<Command>& commands) {
        add("tilesmith", "help", "", "list the commands");
        add("tilesmith", "--version", "", "print the version");
        add("tilesmith", "--help", "", "list the commands");
        for (const Command& command : commands) {
            add("tilesmith help", command.name, "", command.summary);
            add_command("tilesmith", command);
            add_options("tilesmith " + command.name, common_options());
        }
    }

    const std::vector<std::string>& rows() const { return rows_; }

private:
    void add(std::string_view context, std::string_view word, std::string_view value, std::string_view description) {
        rows_.push_back(shell_word(fmt::format("{}|{}|{}|{}", context, word, value, description)));
    }

    void add_options(const std::string& context, const OptionGroup& group) {
        for (const Option& option : group.options) {
            const std::string value = option.is_switch()           ? ""
                                      : !option.choices.empty()    ? fmt::to_string(fmt::join(option.choices, " "))
                                      : names_a_file(option.value) ? "<file>"
                                                                   : "<text>";
            add(context, "--" + option.name, value, option.help);
        }
    }

    /// From the usage line up to its first option: either a choice, "bash|zsh", or placeholders.
    void add_operands(const std::string& context, const Command& command) {
        const std::string operands = command.operands.hi > 0 ? command.usage.substr(0, command.usage.find("--")) : "";
        if (operands.empty() || operands != lower_case(operands)) {
            add(context, names_a_file(operands) ? "<file>" : "<text>", "", "");
            return;
        }
        for (std::string_view choices = operands; !choices.empty();) add(context, take_until(choices, '|'), "", "");
    }

    void add_command(const std::string& parent, const Command& command) {
        const std::string context = "tilesmith " + command.name;
        add(parent, context.substr(parent.size() + 1), "", command.summary);
        for (const Command& subcommand : command.subcommands) add_command(context, subcommand);
        if (command.game != GameOperand::required) add_operands(context, command);
        const bool takes_game = command.game != GameOperand::none;
        for (const Problem* game : takes_game ? all_games() : std::vector<const Problem*>{}) {
            add(context, game->name, "", game->title);
            add_operands(fmt::format("{} {}", context, game->name), command);
        }
        for (const OptionGroup& group : options_for(all_games(), command.options))
            add_options(takes_game && group.game ? fmt::format("{} {}", context, group.game->name) : context, group);
    }

    std::vector<std::string> rows_;
};

}  // namespace

std::vector<std::string> completion_shells() {
    std::vector<std::string> shells;
    for (const auto& [path, content] : embedded_files())
        if (path.starts_with(script_prefix)) shells.emplace_back(path.substr(script_prefix.size()));
    return shells;
}

std::string completion_script(std::string_view shell, const std::vector<Command>& commands) {
    const std::string table = fmt::to_string(fmt::join(CompletionTable(commands).rows(), " \\\n    "));
    return render_template(embedded_file(fmt::format("{}{}", script_prefix, shell)), {{"table", table}}, string_tags);
}

}  // namespace tilesmith

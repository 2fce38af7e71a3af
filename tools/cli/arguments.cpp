#include "tools/cli/arguments.hpp"

#include <fmt/ranges.h>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>
#include <filesystem>

#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/description.hpp"
#include "tools/cli/game_operands.hpp"
#include "tools/import/file_tree.hpp"

namespace tilesmith {
namespace {

namespace po = boost::program_options;

using OptionsByName = std::map<std::string, const Option*>;

/// Where games share a name, it stands for the option of `game`.
OptionsByName options_by_name(const std::vector<OptionGroup>& groups, const Problem* game = nullptr) {
    OptionsByName options;
    for (const OptionGroup& group : groups)
        for (const Option& option : group.options)
            if (!options.contains(option.name) || (game && group.game == game)) options[option.name] = &option;
    for (const Option& option : common_options().options) options.emplace(option.name, &option);
    return options;
}

bool has_short_form(std::string_view name) {
    return name == "help" || name == "quiet" || name == "out";
}

[[noreturn]] void refuse_option(const Command& command, const OptionsByName& options, std::string_view word) {
    const std::string_view flag = word.substr(0, word.find('='));
    if ((flag == "--out" || flag == "-o") && !command.instead_of_out.empty())
        throw UsageError("{} has no option '{}'; {}", command.name, flag, command.instead_of_out);
    std::vector<std::string> flags;
    for (const auto& [name, option] : options) flags.push_back(name);
    std::string guess = did_you_mean(flag.substr(std::min(flag.find_first_not_of('-'), flag.size())), flags);
    if (guess.empty())
        guess = fmt::format("; 'tilesmith {} --help' lists them", command.name);
    else
        guess.insert(guess.find('\'') + 1, "--");
    throw UsageError("{} has no option '{}'{}", command.name, flag, guess);
}

std::vector<po::option> split_words(const Command& command, const OptionsByName& options,
                                    const std::vector<std::string>& words) {
    po::options_description description;
    for (const auto& [name, option] : options) {
        const std::string names = has_short_form(name) ? name + ',' + name.front() : name;
        if (option->is_switch())
            description.add_options()(names.c_str(), "");
        else if (option->takes_several())
            description.add_options()(names.c_str(), po::value<std::vector<std::string>>()->multitoken());
        else
            description.add_options()(names.c_str(), po::value<std::string>());
    }
    // With guessing on, a new option could change what an old script means.
    constexpr int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(words).options(description).style(style).run().options;
    } catch (const po::unknown_option& error) {
        refuse_option(command, options, error.get_option_name());
    } catch (const po::error& error) {
        throw UsageError("{}", error.what());
    }
}

/// The first word that is neither a flag nor a flag's value. A flag that is not known yet may be one of the game's own
/// metrics, and those take a value.
std::optional<std::string> first_operand(const OptionsByName& options, const std::vector<std::string>& words) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") return word + 1 == words.end() ? std::nullopt : std::optional(word[1]);
        if (!word->starts_with('-') || *word == "-") return *word;
        if ((!word->starts_with("--") && *word != "-o") || word->find('=') != std::string::npos) continue;
        const auto known = options.find(*word == "-o" ? "out" : word->substr(2));
        const Option* const option = known == options.end() ? nullptr : known->second;
        if (option && option->is_switch()) continue;
        const auto value_follows = [&] { return word + 1 != words.end() && !word[1].starts_with("--"); };
        if (value_follows()) ++word;
        while (option && option->takes_several() && value_follows()) ++word;
    }
    return std::nullopt;
}

/// An option that takes several values would take a game that is written after them too. This moves it to the front.
void free_swallowed_game(const OptionsByName& options, std::vector<std::string>& words,
                         const std::function<bool(std::string_view)>& is_game) {
    for (auto flag = words.begin(); flag != words.end() && *flag != "--"; ++flag) {
        const auto known = flag->starts_with("--") ? options.find(flag->substr(2)) : options.end();
        if (known == options.end() || !known->second->takes_several()) continue;
        const auto last =
            std::find_if(flag + 1, words.end(), [](const std::string& word) { return word.starts_with('-'); }) - 1;
        if (last - flag < 2 || !is_game(*last)) continue;
        std::rotate(words.begin(), last, last + 1);
        return;
    }
}

/// Whether a command may be about stored boards of any game, so that their problems' metrics are its flags too.
bool selects_stored_boards(const OptionsByName& options) {
    return options.contains("sort") || options.contains("drop-group");
}

bool may_begin_with_other_operand(const Command& command) {
    return command.game == GameOperand::optional && command.operands.hi > 0;
}

bool is_foreign_package(const std::string& operand) {
    std::error_code unreadable;
    return FileTree::is_tree(operand) &&
           !std::filesystem::exists(std::filesystem::path(operand) / custom::description_file, unreadable);
}

/// For an operand that has to be a game. A refusal says what a folder or a file of that name lacks.
const Problem& game_named_or_refused(const std::string& operand) {
    std::error_code unreadable;
    if (is_written_as_path(operand))
        throw InputError(
            "{} holds no problem.json, and no manifest that names a game; put the game before it, or make a "
            "problem folder with 'tilesmith new'",
            operand);
    if (std::filesystem::exists(std::filesystem::path(operand) / custom::description_file, unreadable))
        throw UsageError("there is no game '{0}'; for the problem in that folder, write ./{0}", operand);
    if (!find_game(operand) && std::filesystem::exists(operand, unreadable))
        throw UsageError("there is no game '{0}', and {0} has no manifest that names one; put the game before it: {1}",
                         operand, fmt::join(game_names(), ", "));
    return game_named(operand);
}

void check_values(const Option& option, const po::option& given) {
    const bool written_with_equals = given.original_tokens.size() == 1;
    for (const std::string& value : given.value) {
        if (value.starts_with("--") && !written_with_equals)
            throw UsageError("--{0} needs a value, but '{1}' follows it; write --{0}={1} if that is the value",
                             option.name, value);
        if (!option.choices.empty() && !option.combines_choices &&
            std::ranges::find(option.choices, value) == option.choices.end())
            throw UsageError("--{} cannot be '{}'{}", option.name, value, suggest_one_of(value, option.choices));
    }
}

}  // namespace

Arguments::Arguments(const Command& command, std::vector<std::string> words, FindGame find, ListStored list_stored,
                     FindGame find_packaged)
    : find_(std::move(find)),
      list_stored_(std::move(list_stored)),
      find_packaged_(std::move(find_packaged)),
      games_(all_games()) {
    std::vector<OptionGroup> groups = options_for(games_, command.options);
    const auto asks_for_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
    const bool wants_help = std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help);
    uses_catalog_ = !wants_help && list_stored_ && command.uses_catalog;
    if (!wants_help && list_stored_ && selects_stored_boards(options_by_name(groups))) {
        for (const Problem* problem : list_stored_()) games_.push_back(problem);
        groups = options_for(games_, command.options);
    }
    // Any command's help can be narrowed to one game.
    const bool may_name_game = wants_help || command.game != GameOperand::none;
    if (may_name_game && !first_operand(options_by_name(groups), words))
        free_swallowed_game(options_by_name(groups), words,
                            [&](std::string_view word) { return find_game(word) != nullptr; });
    const auto operand = may_name_game ? first_operand(options_by_name(groups), words) : std::nullopt;
    if (operand) look_up_game(command, *operand);
    if (game_ && std::ranges::count(games_, game_) == 0) {
        games_.insert(games_.begin(), game_);  // First, so that its meaning of a flag is the one that counts.
        groups = options_for(games_, command.options);
    }
    if (wants_help) {
        values_["help"];
        return;
    }
    const OptionsByName options = options_by_name(groups, game_);
    for (const po::option& given : split_words(command, options, words)) {
        if (given.string_key.empty()) {
            operands_.push_back(given.value.front());
            continue;
        }
        const Option& option = *options.at(given.string_key);
        if (has(option.name) && !option.takes_several() && !option.repeats)
            throw UsageError("--{} is given twice", option.name);
        check_values(option, given);
        std::vector<std::string>& values = values_[option.name];
        values.insert(values.end(), given.value.begin(), given.value.end());
    }
    take_game(command);
    check_options_fit_game(groups);
    check_operand_count(command);
}

const Problem* Arguments::find_unpackaged_game(std::string_view operand) const {
    const Problem* const game = find_(operand);
    if (game && uses_catalog_ && is_written_as_path(operand)) return &in_stored_version(*game, list_stored_());
    if (game || !list_stored_ || is_written_as_path(operand)) return game;
    return db::find_version(list_stored_(), operand);
}

const Problem* Arguments::find_game(std::string_view operand) const {
    const Problem* const game = find_unpackaged_game(operand);
    return game || !find_packaged_ ? game : find_packaged_(operand);
}

void Arguments::look_up_game(const Command& command, const std::string& operand) {
    game_ = find_unpackaged_game(operand);
    // A tag or an id keeps its meaning, whatever folders there are.
    if (game_ || !find_packaged_ || (may_begin_with_other_operand(command) && !is_written_as_path(operand))) return;
    game_ = find_packaged_(operand);
    if (game_) package_ = operand;
}

void Arguments::take_game(const Command& command) {
    if (command.game == GameOperand::none) return;
    if (has(command.game_flag)) {
        if (game_) throw UsageError("--{} cannot be used with a game, as it brings its own", command.game_flag);
        return;
    }
    if (operands_.empty()) {
        if (command.game == GameOperand::optional) return;
        throw UsageError("{} needs a game: {}", command.name, fmt::join(game_names(), ", "));
    }
    if (!game_ && may_begin_with_other_operand(command)) return;
    if (!game_ && command.takes_foreign_package && operands_.size() == 1 && is_foreign_package(operands_.front()))
        return;
    if (!game_) game_ = &game_named_or_refused(operands_.front());
    game_word_ = operands_.front();
    if (!reads_package_as_operand(command)) operands_.erase(operands_.begin());
}

/// Not if it is named again, or if there is no room for it.
bool Arguments::reads_package_as_operand(const Command& command) const {
    const auto is_package = [&](const std::string& path) {
        std::error_code not_there;
        return std::filesystem::equivalent(path, *package_, not_there);
    };
    return package_ && command.operands_are_sets && std::ssize(operands_) <= command.operands.hi &&
           std::ranges::count_if(operands_, is_package) == 1;
}

void Arguments::check_options_fit_game(const std::vector<OptionGroup>& groups) const {
    if (!game_) return;
    for (const auto& [name, values] : values_) {
        std::vector<std::string_view> owners;
        for (const OptionGroup& group : groups)
            for (const Option& option : group.options)
                if (option.name == name) owners.push_back((group.game ? group.game : game_)->name);
        if (!owners.empty() && std::ranges::find(owners, game_->name) == owners.end())
            throw UsageError("--{} is an option of {}, not of {}", name, fmt::join(owners, " and "), game_->name);
    }
}

void Arguments::check_operand_count(const Command& command) const {
    if (std::ssize(operands_) > command.operands.hi)
        throw UsageError("{} did not expect '{}'", command.name, operands_[command.operands.hi]);
    if (std::ssize(operands_) < command.operands.lo) throw UsageError("{} needs {}", command.name, command.usage);
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end() || found->second.empty()) return std::nullopt;
    return found->second.front();
}

std::string Arguments::required(std::string_view name) const {
    if (auto value = text(name); value && !value->empty()) return *value;
    throw UsageError("--{} is required", name);
}

std::vector<std::string> Arguments::list(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::optional<int> Arguments::number(std::string_view name, Range allowed) const {
    const auto value = text(name);
    if (!value) return std::nullopt;
    return parse_number(*value, allowed, fmt::format("--{}", name));
}

void Arguments::forbid(const std::vector<std::string>& names, std::string_view cause) const {
    for (const std::string& name : names)
        if (has(name)) throw UsageError("--{} {}", name, cause);
}

void Arguments::forbid_together(std::string_view name, const std::vector<std::string>& others) const {
    if (has(name)) forbid(others, fmt::format("cannot be used with --{}", name));
}

}  // namespace tilesmith

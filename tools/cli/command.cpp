#include "tools/cli/command.hpp"

namespace tilesmith {

std::vector<OptionGroup> options_for(const Games& games, const std::vector<OptionGroup>& groups) {
    std::vector<OptionGroup> spelled_out;
    for (const OptionGroup& group : groups) {
        if (!group.of_game) spelled_out.push_back(group);
        for (const Problem* game : group.of_game ? games : Games{}) {
            OptionGroup own = group.of_game(*game);
            own.game = game;
            if (!own.options.empty()) spelled_out.push_back(std::move(own));
        }
    }
    return spelled_out;
}

std::vector<std::string> option_names(const Games& games, const std::vector<OptionGroup>& groups) {
    std::vector<std::string> names;
    for (const OptionGroup& group : options_for(games, groups))
        for (const Option& option : group.options) names.push_back(option.name);
    return names;
}

const OptionGroup& common_options() {
    static const OptionGroup group{"Every command",
                                   {{"db", "FILE", "the catalog (default: $TILESMITH_DB, else tilesmith.db)"},
                                    {"quiet", "", "print only results, warnings, errors and a fresh seed"},
                                    {"help", "", "show the command's help"}}};
    return group;
}

std::vector<OptionGroup> operator+(std::vector<OptionGroup> groups, const std::vector<OptionGroup>& more) {
    groups.insert(groups.end(), more.begin(), more.end());
    return groups;
}

}  // namespace tilesmith

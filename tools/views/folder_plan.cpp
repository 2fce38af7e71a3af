#include "tools/views/folder_plan.hpp"

#include <nlohmann/json.hpp>

#include "solver/base/commented_json.hpp"
#include "solver/base/json.hpp"
#include "solver/custom/description.hpp"

namespace tilesmith {

std::string folder_plan_text(const Plan& plan) {
    const Problem& problem = *plan.head.problem;
    const std::string file(custom::description_file);
    Json keys = parse_json(problem.assets.at(file), problem.assets_place + file);
    Json planned = parse_json(plan_text(plan), file);
    planned["limits"].erase("max_side");
    for (const char* key : {"title", "limits", "seed"}) keys[key] = planned[key];
    if (!keys.contains("groups")) keys["groups"] = planned["groups"];

    CommentedJson lines(CommentedJson::object, 0);
    for (const auto& [key, value] : keys.items()) {
        const bool lists_objects = value.is_array() && !value.empty() && value.front().is_object();
        CommentedJson objects(CommentedJson::list, 1);
        for (const Json& object : lists_objects ? value : Json::array()) objects.add_text("", dump_json(object));
        lines.add_text(key, lists_objects ? objects.text() : dump_json(value));
    }
    return lines.text() + '\n';
}

}  // namespace tilesmith

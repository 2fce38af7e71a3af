#include "tools/views/folder_plan.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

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

    std::vector<std::string> lines;
    for (const auto& item : keys.items()) {
        const Json& value = item.value();
        std::string text = dump_json(value);
        if (value.is_array() && !value.empty() && value.front().is_object()) {
            std::vector<std::string> objects;
            for (const Json& object : value) objects.push_back(dump_json(object));
            text = fmt::format("[\n    {}\n  ]", fmt::join(objects, ",\n    "));
        }
        lines.push_back(fmt::format("  {}: {}", dump_json(item.key()), text));
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n"));
}

}  // namespace tilesmith

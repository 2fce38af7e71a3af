#include "tools/import/judge_package.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "solver/base/error.hpp"
#include "solver/base/source.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "tools/import/boards/input_files.hpp"

namespace tilesmith {

void JudgePackage::refuse_if(bool is_so, const std::string& obstacle) {
    if (is_so && std::ranges::count(obstacles, obstacle) == 0) obstacles.push_back(obstacle);
}

void JudgePackage::require_samples() {
    for (ListedCase& each : cases)
        if (each.sample) each.marking.failure = run::Marking::Failure::ends_judging;
}

PackageFiles::PackageFiles(const FileTree& tree, const std::string& settings_file)
    : tree_(tree), folder_(settings_file.substr(0, settings_file.rfind('/') + 1)) {}

std::string PackageFiles::path(const std::string& file) const {
    return std::filesystem::path(folder_ + file).lexically_normal();
}

std::vector<std::string> PackageFiles::under(const std::string& folder) const {
    const std::string start = folder.empty() ? folder_ : path(folder);
    std::vector<std::string> files;
    for (auto each = tree_.files().lower_bound(start); each != tree_.files().end() && each->first.starts_with(start);
         ++each)
        files.push_back(folder + each->first.substr(start.size()));
    return files;
}

std::vector<std::string> PackageFiles::links_under(const std::string& folder) const {
    std::vector<std::string> links;
    for (const std::string& link : tree_.unfollowed_links())
        if (link.starts_with(folder_ + folder)) links.push_back(link.substr(folder_.size()));
    return links;
}

std::string PackageFiles::text_at(const std::string& path) const {
    constexpr std::size_t most_mib = 16;
    return tree_.contains(path) || tree_.has_hidden(path)
               ? with_lf_line_ends(read_whole_text(tree_.open(path), most_mib))
               : "";
}

YAML::Node PackageFiles::yaml(const std::string& file) const {
    return YAML::Load(text(file));
}

YAML::Node member(const YAML::Node& map, const char* key) {
    // The library leaves the merge key to its caller. Anchors may form a cycle.
    constexpr std::size_t most_merged = 100;
    std::vector<YAML::Node> maps{map};
    for (std::size_t index = 0; index < std::min(maps.size(), most_merged); ++index) {
        const YAML::Node each = maps[index];
        if (!each.IsMap()) continue;
        if (each[key]) return each[key];
        if (!each["<<"]) continue;
        maps.push_back(each["<<"]);
        for (std::size_t item = 0; each["<<"].IsSequence() && item < each["<<"].size(); ++item)
            maps.push_back(each["<<"][item]);
    }
    return {};
}

run::Words words_in(const YAML::Node& node) {
    if (node.IsSequence()) return node.as<run::Words>();
    run::Words words;
    for (std::string_view rest = node.Scalar(); !trimmed(rest).empty();) words.emplace_back(take_token(rest));
    return words;
}

std::optional<double> number_of(const YAML::Node& node, double unit) {
    double number = 0;
    if (!YAML::convert<double>::decode(node, number) || !std::isfinite(number)) return std::nullopt;
    return number * unit;
}

int whole_amount(std::optional<double> amount) {
    constexpr double most = 1'000'000;
    return amount > 0 ? static_cast<int>(std::lround(std::min(*amount, most))) : 0;
}

}  // namespace tilesmith

#include "solver/custom/mutation.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "solver/base/random.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith::custom {

int Mutation::line_in(std::string_view source) const {
    return 1 + static_cast<int>(std::ranges::count(source.substr(0, start), '\n'));
}

LineEdit Mutation::edit_in(std::string_view source, std::string file) const {
    const std::size_t first = start == 0 ? 0 : source.rfind('\n', start - 1) + 1;
    const std::size_t last = std::min(source.find('\n', end), source.size());
    const std::string before = single_spaced(source.substr(first, last - first));
    const std::string after =
        fmt::format("{}{}{}", source.substr(first, start - first), text, source.substr(end, last - end));
    return {std::move(file), line_in(source), before, note.empty() ? single_spaced(after) : before, note};
}

std::string Mutation::describe(std::string_view source) const {
    const LineEdit edit = edit_in(source);
    return note.empty() ? fmt::format("`{}` becomes `{}`", edit.before, edit.after)
                        : fmt::format("`{}` {}", edit.before, note);
}

std::vector<Mutation> sample_mutations(std::vector<Mutation> all, std::size_t most) {
    const auto key = [](const Mutation& each) { return std::tie(each.start, each.end, each.text); };
    const auto put_in_order = [&](std::vector<Mutation>& some) { std::ranges::stable_sort(some, {}, key); };
    put_in_order(all);
    const auto is_same = [&](const Mutation& a, const Mutation& b) { return key(a) == key(b); };
    all.erase(std::unique(all.begin(), all.end(), is_same), all.end());
    Random(0).shuffle(all);
    std::map<std::string, std::vector<Mutation>> by_kind;
    for (Mutation& each : all) by_kind[each.kind].push_back(std::move(each));
    std::vector<Mutation> sample;
    for (std::size_t round = 0; sample.size() < std::min(most, all.size()); ++round)
        for (auto& [kind, some] : by_kind)
            if (round < some.size() && sample.size() < most) sample.push_back(std::move(some[round]));
    put_in_order(sample);
    return sample;
}

}  // namespace tilesmith::custom

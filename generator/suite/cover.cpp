#include "generator/suite/cover.hpp"

#include <algorithm>
#include <queue>

#include "generator/suite/holes.hpp"

namespace tilesmith {
namespace {

/// A case, and the numbers of the duties that it can do.
struct Offer {
    std::int64_t place = 0;
    int area = 0;
    std::vector<int> duties;
};

/// Again and again, the offer whose open duties are worth the most. A duty that few can do is worth more, because
/// those few are needed anyway, and may do the rest along with it.
std::vector<const Offer*> choose_greedily(const std::vector<Offer>& offers, std::size_t duty_count) {
    constexpr std::int64_t whole = std::int64_t{1} << 40;
    std::vector<std::int64_t> worth(duty_count);
    for (const Offer& offer : offers)
        for (const int duty : offer.duties) ++worth[duty];
    for (std::int64_t& each : worth) each = whole / std::max<std::int64_t>(each, 1);

    const auto rank_of = [&](const Offer& offer) {
        std::int64_t sum = 0;
        for (const int duty : offer.duties) sum += worth[duty];
        return std::tuple(sum, -offer.area, -offer.place, &offer);
    };
    // An offer's worth only falls, so one that is still on top when it is worked out again is the best.
    std::priority_queue<decltype(rank_of(offers.front()))> queue;
    for (const Offer& offer : offers) queue.push(rank_of(offer));
    std::vector<const Offer*> chosen;
    while (!queue.empty() && std::get<0>(queue.top()) > 0) {
        const auto known = queue.top();
        queue.pop();
        const Offer& offer = *std::get<const Offer*>(known);
        if (rank_of(offer) != known) {
            queue.push(rank_of(offer));
            continue;
        }
        chosen.push_back(&offer);
        for (const int duty : offer.duties) worth[duty] = 0;
    }
    return chosen;
}

void drop_redundant(std::vector<const Offer*>& chosen) {
    std::map<int, int> doers;
    for (const Offer* offer : chosen)
        for (const int duty : offer->duties) ++doers[duty];
    std::erase_if(chosen, [&](const Offer* offer) {
        if (std::ranges::any_of(offer->duties, [&](int duty) { return doers[duty] == 1; })) return false;
        for (const int duty : offer->duties) --doers[duty];
        return true;
    });
}

bool is_reached(const SizeGoal& goal, const std::set<std::pair<int, int>>& sizes) {
    return std::ranges::any_of(sizes, [&](auto size) { return goal.is_reached_by({size.first, size.second}); });
}

}  // namespace

void CoverFinder::add(std::int64_t place, const TestCase& test, const FaultFindings& findings) {
    Profile profile{test.group, {}, findings.catches};
    for (const Record& record : test.records()) {
        profile.sizes.emplace(record.board.rows(), record.board.cols());
        head_.limits.make_room_for(record.board);
    }
    ++cases_seen_;
    first_places_.try_emplace(std::move(profile), place);
    not_tried_.insert(findings.not_tried.begin(), findings.not_tried.end());
}

std::vector<SizeGoal> CoverFinder::size_goals(const std::string& group) const {
    if (group.empty()) return tilesmith::size_goals(head_);
    Range rows{largest_side, 1};
    Range cols = rows;
    for (const auto& [profile, place] : first_places_) {
        for (const auto& [height, width] : profile.sizes) {
            if (profile.group != group) continue;
            rows = {std::min(rows.lo, height), std::max(rows.hi, height)};
            cols = {std::min(cols.lo, width), std::max(cols.hi, width)};
        }
    }
    return tilesmith::size_goals(rows, cols);
}

Cover CoverFinder::find() const {
    // The duties of each group are numbered from its base: first the faults, and then the sizes.
    struct GroupDuties {
        int base;
        std::vector<SizeGoal> sizes;
    };
    const auto models = static_cast<int>(head_.problem->fault_models().size());
    std::map<std::string, GroupDuties> groups;
    int duty_count = 0;

    std::vector<Offer> offers;
    offers.reserve(first_places_.size());
    for (const auto& [profile, place] : first_places_) {
        if (!groups.contains(profile.group)) {
            groups[profile.group] = {duty_count, size_goals(profile.group)};
            duty_count += models + static_cast<int>(groups[profile.group].sizes.size());
        }
        const GroupDuties& group = groups[profile.group];
        Offer& offer = offers.emplace_back(Offer{place});
        for (const auto& [rows, cols] : profile.sizes) offer.area += rows * cols;
        for (const int model : profile.catches) offer.duties.push_back(group.base + model);
        for (int index = 0; index < std::ssize(group.sizes); ++index)
            if (is_reached(group.sizes[index], profile.sizes)) offer.duties.push_back(group.base + models + index);
    }
    std::vector<const Offer*> chosen = choose_greedily(offers, duty_count);
    drop_redundant(chosen);

    Cover cover{head_.problem, cases_seen_};
    for (const Offer* offer : chosen) cover.places.push_back(offer->place);
    name_misses(cover);
    return cover;
}

void CoverFinder::name_misses(Cover& cover) const {
    std::set<int> caught;
    std::set<std::pair<int, int>> sizes;
    for (const auto& [profile, place] : first_places_) {
        caught.insert(profile.catches.begin(), profile.catches.end());
        sizes.insert(profile.sizes.begin(), profile.sizes.end());
    }
    cover.faults_caught = static_cast<int>(caught.size());
    const std::vector<FaultModel>& models = head_.problem->fault_models();
    for (int model = 0; model < std::ssize(models); ++model)
        if (!caught.contains(model) && !is_beyond_limits(models[model], head_))
            (not_tried_.contains(model) ? cover.faults_not_tried : cover.faults_missed).push_back(models[model].name);
    for (const SizeGoal& goal : size_goals(""))
        if (!is_reached(goal, sizes)) cover.limits_missed.push_back(goal.name);
}

}  // namespace tilesmith

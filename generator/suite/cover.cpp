#include "generator/suite/cover.hpp"

#include <algorithm>

#include "generator/search/weighted_cover.hpp"
#include "generator/suite/holes.hpp"

namespace tilesmith {

namespace {

/// A duty that few can do is worth more, because those few are needed anyway, and may do the rest along with it.
std::vector<std::size_t> smallest_cover(std::vector<WeightedCover::Offer> offers, int duty_count) {
    constexpr std::int64_t whole = std::int64_t{1} << 40;
    std::vector<std::int64_t> doers(duty_count);
    for (const WeightedCover::Offer& offer : offers)
        for (const int duty : offer.features) ++doers[duty];
    std::vector<WeightedCover::Demand> demands;
    demands.reserve(doers.size());
    for (const std::int64_t count : doers) demands.push_back({{whole / std::max<std::int64_t>(count, 1)}});
    WeightedCover cover(std::move(demands), std::move(offers));
    std::vector<std::size_t> taken;
    while (const auto place = cover.take_best()) taken.push_back(*place);
    cover.drop_redundant(taken);
    return taken;
}

}  // namespace

bool CoverFinder::Profile::reaches(const LimitGoal& goal) const {
    if (!goal.ends.empty()) return ends.contains(goal.name);
    return std::ranges::any_of(sizes, [&](auto size) { return goal.is_reached_by(Size{size.first, size.second}); });
}

void CoverFinder::add(std::int64_t place, const TestCase& test, const FaultFindings& findings) {
    Profile profile{test.group, {}, findings.catches};
    for (const Record& record : test.records()) {
        profile.sizes.emplace(record.board.rows(), record.board.cols());
        head_.limits.make_room_for(record.board);
    }
    const InputFormat& format = head_.problem->input;
    for (const LimitGoal& goal : format.is_plain() ? std::vector<LimitGoal>{} : end_goals(format, format.ends()))
        if (goal.is_reached_by(test)) profile.ends.insert(goal.name);
    ++cases_seen_;
    first_places_.try_emplace(std::move(profile), place);
    not_tried_.insert(findings.not_tried.begin(), findings.not_tried.end());
}

std::vector<LimitGoal> CoverFinder::size_goals(const std::string& group) const {
    if (group.empty()) return limit_goals(head_);
    Range rows{Range::unbounded, 0};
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
        std::vector<LimitGoal> sizes;
    };
    const auto models = static_cast<int>(head_.problem->fault_models().size());
    std::map<std::string, GroupDuties> groups;
    int duty_count = 0;

    std::map<std::int64_t, WeightedCover::Offer> by_place;
    for (const auto& [profile, place] : first_places_) {
        if (!groups.contains(profile.group)) {
            groups[profile.group] = {duty_count, size_goals(profile.group)};
            duty_count += models + static_cast<int>(groups[profile.group].sizes.size());
        }
        const GroupDuties& group = groups[profile.group];
        WeightedCover::Offer& offer = by_place[place];
        for (const auto& [rows, cols] : profile.sizes) offer.bulk += std::int64_t{rows} * cols;
        for (const int model : profile.catches) offer.features.push_back(group.base + model);
        for (int index = 0; index < std::ssize(group.sizes); ++index)
            if (profile.reaches(group.sizes[index])) offer.features.push_back(group.base + models + index);
    }
    std::vector<std::int64_t> places;
    std::vector<WeightedCover::Offer> offers;
    for (auto& [place, offer] : by_place) {
        places.push_back(place);
        offers.push_back(std::move(offer));
    }
    Cover cover{head_.problem, cases_seen_};
    for (const std::size_t index : smallest_cover(std::move(offers), duty_count)) cover.places.push_back(places[index]);
    name_misses(cover);
    return cover;
}

void CoverFinder::name_misses(Cover& cover) const {
    std::set<int> caught;
    for (const auto& [profile, place] : first_places_) caught.insert(profile.catches.begin(), profile.catches.end());
    cover.faults_caught = static_cast<int>(caught.size());
    const std::vector<FaultModel>& models = head_.problem->fault_models();
    for (int model = 0; model < std::ssize(models); ++model)
        if (!caught.contains(model) && !is_beyond_limits(models[model], head_))
            (not_tried_.contains(model) ? cover.faults_not_tried : cover.faults_missed).push_back(models[model].name);
    for (const LimitGoal& goal : size_goals(""))
        if (std::ranges::none_of(first_places_, [&](const auto& known) { return known.first.reaches(goal); }))
            cover.limits_missed.push_back(goal.name);
}

}  // namespace tilesmith

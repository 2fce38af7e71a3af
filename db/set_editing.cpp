#include "db/set_editing.hpp"

#include <algorithm>
#include <iterator>
#include <list>
#include <map>
#include <set>

#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"

namespace tilesmith::db {
namespace {

std::vector<TestCase>::iterator case_at(TestSet& set, int position, int spare = 0) {
    if (position < 1 || position > std::ssize(set.cases) + spare)
        throw InputError("the set '{}' has {}, so there is no position {}", set.name,
                         counted(std::ssize(set.cases), "case"), position);
    return set.cases.begin() + (position - 1);
}

/// A sample is in no group, and in a set with groups every other case is in one.
void settle_group(const TestSet& set, TestCase& test_case) {
    if (test_case.sample) test_case.group.clear();
    if (test_case.sample || !test_case.group.empty() || set.groups.empty()) return;
    const auto suited = std::ranges::find_if(
        set.groups, [&](const Group& group) { return group.constraints.hold_for(test_case.records()); });
    if (suited == set.groups.end())
        throw InputError(
            "board {} suits none of the groups of the set '{}'; 'tilesmith set show' lists their constraints",
            id_text(test_case.first().id()), set.name);
    test_case.group = suited->name;
}

void apply_edit(TestSet& set, TestCase& test_case, const CaseEdit& edit) {
    test_case.sample = edit.sample.value_or(test_case.sample && !edit.group);
    if (edit.purpose) test_case.purpose = *edit.purpose;
    if (edit.group) test_case.group = set.groups[place_of_group(set, *edit.group)].name;
    test_case.by_hand = true;
    settle_group(set, test_case);
}

/// Makes a case fit to join the set.
void prepare_case(TestSet& set, TestCase& added, const CaseEdit& edit) {
    if (are_other_versions(added.problem(), *set.problem))
        throw InputError("the set '{}' is of {}, but board {} has its answer from another version, {}", set.name,
                         version_name(*set.problem), id_text(added.first().id()), version_name(added.problem()));
    if (added.problem() != *set.problem)
        throw InputError("the set '{}' is of {}, but board {} is of {}", set.name, set.problem->label(),
                         id_text(added.first().id()), added.problem().label());
    if (std::ranges::find(set.groups, added.group, &Group::name) == set.groups.end()) added.group.clear();
    added.measured = {};  // That was for the solutions of another set.
    apply_edit(set, added, edit);
}

/// Puts each new case after the last that is alike: a sample, or a case of the same group. Returns the position of the
/// last new one.
int insert_naturally(TestSet& set, std::vector<TestCase> added) {
    using Kind = std::pair<bool, std::string>;
    // Cases are placed by their indices, because inserting into the vector for each would take quadratic time.
    std::list<std::size_t> order;
    std::map<Kind, std::list<std::size_t>::iterator> last_of_kind;
    const std::size_t old_count = set.cases.size();
    const auto case_of = [&](std::size_t index) -> TestCase& {
        return index < old_count ? set.cases[index] : added[index - old_count];
    };
    const std::size_t count = old_count + added.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Kind kind{case_of(index).sample, case_of(index).group};
        auto place = order.end();
        if (index >= old_count && last_of_kind.contains(kind))
            place = std::next(last_of_kind.at(kind));
        else if (index >= old_count && case_of(index).sample)
            place = order.begin();
        last_of_kind[kind] = order.insert(place, index);
    }
    std::vector<TestCase> cases;
    cases.reserve(count);
    for (const std::size_t index : order) cases.push_back(std::move(case_of(index)));
    set.cases = std::move(cases);
    return static_cast<int>(std::distance(order.begin(), std::ranges::find(order, count - 1))) + 1;
}

}  // namespace

std::size_t place_of_group(const TestSet& set, std::string_view name) {
    std::vector<std::string> names;
    for (const Group& group : set.groups) {
        if (group.name == name) return names.size();
        names.push_back(group.name);
    }
    throw InputError("the set '{}' has no group '{}'{}", set.name, name,
                     names.empty() ? fmt::format("; make it with: tilesmith set edit {} --group {} --points N",
                                                 shell_word(set.name), shell_word(name))
                                   : suggest_one_of(name, names));
}

Additions add_cases(TestSet& set, std::vector<TestCase> cases, const CaseEdit& edit, std::optional<int> at) {
    std::set<std::vector<BoardId>> held;
    for (const TestCase& each : set.cases)
        if (!edit.group || each.group == edit.group) held.insert(each.ids());
    Additions done;
    std::erase_if(cases, [&](const TestCase& each) {
        const bool is_held = !held.insert(each.ids()).second;
        if (is_held) done.skipped.push_back(each.first().id());
        return is_held;
    });
    held.clear();
    if (cases.empty()) return done;
    for (TestCase& each : cases) prepare_case(set, each, edit);
    done.added = static_cast<int>(cases.size());
    if (at)
        set.cases.insert(case_at(set, *at, /*spare=*/1), std::move_iterator(cases.begin()),
                         std::move_iterator(cases.end()));
    done.last_position = at ? *at + done.added - 1 : insert_naturally(set, std::move(cases));
    return done;
}

void edit_case(TestSet& set, int position, const CaseEdit& edit) {
    apply_edit(set, *case_at(set, position), edit);
}

void drop_cases(TestSet& set, const std::vector<int>& positions) {
    std::vector<bool> is_dropped(set.cases.size());
    for (const int position : positions) is_dropped[case_at(set, position) - set.cases.begin()] = true;
    std::erase_if(set.cases, [&](const TestCase& each) -> bool { return is_dropped[&each - set.cases.data()]; });
}

void move_case(TestSet& set, int from, int to) {
    const auto source = case_at(set, from);
    const auto target = case_at(set, to);
    if (from < to)
        std::rotate(source, source + 1, target + 1);
    else
        std::rotate(target, source, source + 1);
}

void edit_group(TestSet& set, const std::string& name, std::optional<int> points, const Constraints& constraints) {
    if (trimmed(name).empty()) throw UsageError("--group needs a name");
    if (const auto reason = constraints.why_unfit_for_group()) throw UsageError("{}", *reason);
    if (std::ranges::find(set.groups, name, &Group::name) == set.groups.end()) set.groups.push_back({name});
    Group& group = set.groups[place_of_group(set, name)];
    group.points = points.value_or(group.points);
    if (!constraints.conditions.empty()) group.constraints = constraints;
    // Groups are made one at a time, so a case that suits none yet may wait for the next.
    for (TestCase& each : set.cases)
        if (!each.sample && each.group.empty() && group.constraints.hold_for(each.records())) each.group = name;
}

void drop_group(TestSet& set, std::string_view name) {
    const Group dropped = set.groups[place_of_group(set, name)];
    std::erase(set.groups, dropped);
    for (Group& group : set.groups) {
        if (std::erase(group.depends, name) == 0) continue;
        for (const std::string& inherited : dropped.depends)
            if (std::ranges::count(group.depends, inherited) == 0) group.depends.push_back(inherited);
    }
    for (TestCase& each : set.cases) {
        if (each.group != name) continue;
        each.group.clear();
        settle_group(set, each);
    }
}

}  // namespace tilesmith::db

#include "tools/cli/options/storing.hpp"

#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {

std::vector<Option> set_options(const std::string& set_help) {
    return {{"set", "SET", set_help},
            {"replace", "", "replace a set of that name that has other contents; your own cases are kept"}};
}

db::SetRequest read_set_request(const Arguments& arguments) {
    db::SetRequest request{arguments.text("set"),
                           arguments.has("replace") ? db::IfTaken::replace : db::IfTaken::refuse};
    if (arguments.has("set") && trimmed(request.name.value_or("")).empty()) throw UsageError("--set needs a name");
    return request;
}

void refuse_taken_name_early(const db::Catalog& catalog, const TestSet& head, db::IfTaken if_taken) {
    if (if_taken != db::IfTaken::refuse || !catalog.has_set(head.name)) return;
    const TestSet stored = catalog.set_head(head.name);
    if (db::are_other_versions(*stored.problem, *head.problem)) return;
    if (*stored.problem != *head.problem || stored.seed != head.seed) throw db::name_taken(catalog.path(), head.name);
}

void note_stored_set(Console& console, const std::string& catalog, const db::StoredSet& stored) {
    if (!stored.moved_to.empty())
        console.warn("{} had another set '{}', which is now '{}'", catalog, stored.name, stored.moved_to);
    const std::string set = fmt::format("the set '{}' ({})", stored.name, counted(stored.cases, "case"));
    if (stored.change == db::StoredSet::unchanged)
        console.note("{} already has {}", catalog, set);
    else
        console.note("{} {} in {}", stored.change == db::StoredSet::created ? "Stored" : "Replaced", set, catalog);
}

Option tag_option() {
    return {
        .name = "tag", .value = "TAG", .help = "tag the boards in the catalog; may be given again", .repeats = true};
}

std::vector<std::string> read_tags(const Arguments& arguments) {
    std::vector<std::string> tags = arguments.list("tag");
    for (const std::string& tag : tags)
        if (trimmed(tag).empty()) throw UsageError("--tag needs a name");
    return tags;
}

}  // namespace tilesmith

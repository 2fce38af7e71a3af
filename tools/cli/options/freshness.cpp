#include "tools/cli/options/freshness.hpp"

#include "db/folder_edits.hpp"
#include "db/versions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"

namespace tilesmith {
namespace {

void refuse_edited_folder(const Problem& stored, const db::Catalog& catalog) {
    const auto folder = db::find_edited_folder(catalog.connection(), stored);
    if (!folder) return;
    throw InputError(
        "{0} has changed since these cases were stored. Write 'export {0}' to take its statement and limits as they "
        "are now, or 'export {1}' for the stored ones; if answers may have changed, run 'suite' again",
        shell_word((std::filesystem::path(".") / *folder).string()), db::version_name(stored));
}

void warn_of_own_limits(const TestSet& set, const Arguments& arguments, Console& console) {
    const Problem& problem = *set.problem;
    if (!arguments.has("time-limit") && !db::measures_time_limit(problem) &&
        set.limits.time_ms != problem.standard_time_ms)
        console.warn(
            "the set keeps its own time limit of {} ms, where the folder has {} ms; 'tilesmith set edit' changes it",
            set.limits.time_ms, problem.standard_time_ms);
    if (!arguments.has("memory-limit") && set.limits.memory_mib != problem.standard_memory_mib)
        console.warn(
            "the set keeps its own memory limit of {} MiB, where the folder has {} MiB; 'tilesmith set edit' changes "
            "it",
            set.limits.memory_mib, problem.standard_memory_mib);
}

}  // namespace

void refuse_set_of_other_version(const db::Catalog& catalog, const Arguments& arguments) {
    const Problem* const folder = arguments.game();
    if (!folder || folder->is_copy || !arguments.has("set")) return;
    const TestSet head = catalog.set_head(arguments.required("set"));
    if (db::are_other_versions(*head.problem, *folder))
        throw InputError(
            "the programs or the input of {} have changed since the set '{}' was made; 'tilesmith suite' makes it "
            "again, and 'export {}' writes it as it was",
            arguments.game_word(), head.name, db::version_name(*head.problem));
}

void keep_up_with_folder(TestSet& set, const db::Catalog& catalog, const Arguments& arguments, Console& console) {
    const Problem& problem = *set.problem;
    if (!custom::has_problem_files(problem)) return;
    if (problem.is_copy) {
        if (arguments.game_word().find('@') == std::string::npos) refuse_edited_folder(problem, catalog);
        return;
    }
    if (set.name.empty()) return;
    const Problem& stored = *catalog.set_head(set.name).problem;
    if (set.seed && db::has_other_plan(stored, problem))
        throw InputError(
            "the samples or the groups of {} have changed since the set '{}' was made; 'tilesmith suite' with "
            "--replace makes it again",
            game_operand(problem), set.name);
    db::follow_edits(set, stored, problem);
    warn_of_own_limits(set, arguments, console);
}

}  // namespace tilesmith

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "db/set_editing.hpp"
#include "db/writer.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/set_additions.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/views/listing.hpp"

namespace tilesmith {
namespace {

/// Loads, changes and stores the set that the first operand names, under one lock. `if_new` stands in for a set that
/// is not there. `change` returns what to tell the user.
ExitCode change_set(const Arguments& arguments, Console& console, const std::function<std::string(TestSet&)>& change,
                    const TestSet* if_new = nullptr) {
    const std::string& name = arguments.operands().front();
    db::Catalog catalog = open_catalog(arguments, if_new ? db::Access::create : db::Access::write, console);
    db::Writer writer(catalog);
    writer.begin();
    // A folder's edits reach the stored set before it is loaded.
    if (if_new) writer.add_problem(*if_new->problem);
    const bool is_new = if_new && !catalog.has_set(name);
    TestSet set = is_new ? *if_new : catalog.load(db::Selection::of_set(name));
    const std::string done = change(set);
    writer.store_set(set, db::IfTaken::update);
    writer.commit();
    console.note("{}; the {}set '{}' has {}", done, is_new ? "new " : "", name, counted(std::ssize(set.cases), "case"));
    const auto strays =
        std::ranges::count_if(set.cases, [](const TestCase& each) { return !each.sample && each.group.empty(); });
    if (!set.groups.empty() && strays > 0) console.note("In no group yet: {}", counted(strays, "case"));
    return ExitCode::ok;
}

/// The operands after the set's name.
std::vector<int> read_positions(const Arguments& arguments) {
    std::vector<int> positions;
    for (std::size_t index = 1; index < arguments.operands().size(); ++index)
        positions.push_back(parse_number(arguments.operands()[index], Range::at_least(1), "a case's position"));
    return positions;
}

db::CaseEdit read_case_edit(const Arguments& arguments) {
    arguments.forbid_together("sample", {"secret", "group"});
    db::CaseEdit edit{.purpose = arguments.text("note"), .group = arguments.text("group")};
    if (arguments.has("sample") || arguments.has("secret")) edit.sample = arguments.has("sample");
    return edit;
}

ExitCode run_set_list(const Arguments& arguments, Console& console) {
    const db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    const std::vector<db::SetSummary> sets = catalog.sets();
    list_sets(catalog, sets, read_print_format(arguments, PrintFormat::table), console.results());
    if (sets.empty()) console.note("{} has no sets; 'suite' and 'set add' make one", catalog.path());
    return ExitCode::ok;
}

ExitCode run_set_show(const Arguments& arguments, Console& console) {
    const std::string& name = arguments.operands().front();
    const PrintFormat format = read_print_format(arguments, PrintFormat::table);
    const db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    if (format == PrintFormat::table)
        console.write(describe_set_head(catalog, catalog.set_head(name), console.has_colour(Stream::out)));
    print_selection(catalog, db::Selection::of_set(name), format, RecordDetail::in_set, console);
    return ExitCode::ok;
}

void warn_of_skipped(const std::vector<BoardId>& boards, Console& console) {
    constexpr std::size_t most_named = 100;
    for (const BoardId id : std::span(boards).first(std::min(boards.size(), most_named)))
        console.warn("the set already has board {}; 'tilesmith set edit' changes a case", id_text(id));
    if (boards.size() > most_named) console.warn("the set already has {} more of them", boards.size() - most_named);
}

ExitCode run_set_add(const Arguments& arguments, Console& console) {
    const db::CaseEdit edit = read_case_edit(arguments);
    const std::optional<int> at = arguments.number("at", Range::at_least(1));
    TestSet head = gather_additions(arguments, open_catalog(arguments, db::Access::read, console),
                                    arguments.operands().front(), console);
    std::vector<TestCase> additions = std::exchange(head.cases, {});
    const auto add_all = [&](TestSet& set) {
        set.limits = read_limits(arguments, *set.problem, set.limits);
        const db::Additions done = db::add_cases(set, std::move(additions), edit, at);
        warn_of_skipped(done.skipped, console);
        return done.added == 1 ? fmt::format("Added case {}", done.last_position)
                               : "Added " + counted(done.added, "case");
    };
    return change_set(arguments, console, add_all, &head);
}

ExitCode run_set_drop(const Arguments& arguments, Console& console) {
    const std::vector<int> positions = read_positions(arguments);
    return change_set(arguments, console, [&](TestSet& set) {
        const auto before = std::ssize(set.cases);
        db::drop_cases(set, positions);
        return "Dropped " + counted(before - std::ssize(set.cases), "case");
    });
}

ExitCode run_set_move(const Arguments& arguments, Console& console) {
    const std::vector<int> positions = read_positions(arguments);
    return change_set(arguments, console, [&](TestSet& set) {
        db::move_case(set, positions[0], positions[1]);
        return fmt::format("Moved case {} to position {}", positions[0], positions[1]);
    });
}

std::vector<OptionGroup> set_edit_options() {
    return std::vector<OptionGroup>{
               {"The set",
                {{"title", "TITLE", "the problem's title"},
                 max_side_option(),
                 time_limit_option(),
                 memory_limit_option()}},
               {"Each CASE",
                {{"note", "TEXT", "what the case is for"},
                 {"sample", "", "make it a sample"},
                 {"secret", "", "make it a secret case"},
                 {"group", "GROUP", "put it in this group; with no CASE, make or change the group"}}},
               {"Groups",
                {{"points", "N", "what the GROUP is worth"},
                 {"drop-group", "GROUP", "delete a group; its cases go to the first other group that they suit"}}}} +
           vocabulary_options("The GROUP's constraints, which replace its old ones");
}

void check_set_edit_usage(const Arguments& arguments) {
    const auto given = [&](const std::string& name) { return arguments.has(name); };
    const bool has_cases = arguments.operands().size() > 1;
    if (std::ranges::none_of(option_names(arguments.games(), set_edit_options()), given))
        throw UsageError("set edit needs something to change; see its --help");
    if (!has_cases) arguments.forbid({"note", "sample", "secret"}, "needs a CASE after the set's name");
    if (has_cases && !given("note") && !given("sample") && !given("secret") && !given("group"))
        throw UsageError("a CASE needs --note, --sample, --secret or --group");
    std::vector<std::string> about_group = option_names(arguments.games(), vocabulary_options(""));
    about_group.emplace_back("points");
    if (!given("group")) arguments.forbid(about_group, "needs --group");
}

ExitCode run_set_edit(const Arguments& arguments, Console& console) {
    check_set_edit_usage(arguments);
    const std::vector<int> positions = read_positions(arguments);
    const db::CaseEdit edit = read_case_edit(arguments);
    const std::optional<int> points = arguments.number("points", {0, 1'000'000});
    return change_set(arguments, console, [&](TestSet& set) {
        const Problem& problem = *set.problem;
        require_options_of_game(arguments, problem);
        const auto before = std::tuple(set.title, set.limits, set.groups);
        set.title = arguments.text("title").value_or(set.title);
        set.limits = read_limits(arguments, problem, set.limits);
        const Constraints constraints = read_constraints(arguments, problem);
        if (edit.group && (positions.empty() || points || !constraints.conditions.empty()))
            db::edit_group(set, *edit.group, points, constraints);
        for (const int position : positions) db::edit_case(set, position, edit);
        if (const auto group = arguments.text("drop-group")) db::drop_group(set, *group);
        set.is_edited = set.is_edited || before != std::tie(set.title, set.limits, set.groups);
        return "Edited";
    });
}

ExitCode run_set_rename(const Arguments& arguments, Console& console) {
    const std::string& name = arguments.operands()[0];
    const std::string& new_name = arguments.operands()[1];
    db::Catalog catalog = open_catalog(arguments, db::Access::write, console);
    db::Writer writer(catalog);
    writer.begin();
    if (arguments.has("replace") && name != new_name && catalog.has_set(new_name)) writer.delete_set(new_name);
    writer.rename_set(name, new_name);
    writer.commit();
    console.note("Renamed the set '{}' to '{}'", name, new_name);
    return ExitCode::ok;
}

ExitCode run_set_delete(const Arguments& arguments, Console& console) {
    db::Catalog catalog = open_catalog(arguments, db::Access::write, console);
    db::Writer writer(catalog);
    for (const std::string& name : arguments.operands()) writer.delete_set(name);
    writer.commit();
    for (const std::string& name : arguments.operands())
        console.note("Deleted the set '{}'; its boards stay in {}", name, catalog.path());
    return ExitCode::ok;
}

std::vector<Command> set_viewing_commands() {
    return {{.name = "set list",
             .summary = "list the catalog's sets",
             .description = "Prints a line for each set, by name: its game, size and title.",
             .options = {{"Output", {print_format_option({PrintFormat::table, PrintFormat::jsonl, PrintFormat::csv})}}},
             .examples = {"set list"},
             .run = run_set_list},
            {.name = "set show",
             .summary = "print a set's title, limits, groups and cases",
             .usage = "SET",
             .operands = Range::exactly(1),
             .description = "Prints a set's title, limits and groups, then each case with its position and purpose. "
                            "Formats other than the table have the cases only.",
             .options = {{"Output", {record_format_option(PrintFormat::table)}}},
             .examples = {"set show finals", "set show finals --format csv"},
             .run = run_set_show}};
}

std::vector<Command> set_case_commands() {
    const std::vector<OptionGroup> adding{
        {"The new cases",
         {{"at", "POSITION", "where the first goes (default: after the other samples, or at the end of its group)"},
          {"sample", "", "make them samples"},
          {"note", "TEXT", "what they are for"},
          {"group", "GROUP", "their group (default: the first that they suit, if the set has groups)"},
          {"game", "GAME", "the game or problem of a new set, where files or filters leave it open"},
          trust_option(),
          jobs_option(),
          {"max-side", "N", "change the set's limit on rows and columns"}}}};
    return {{.name = "set add",
             .summary = "add boards to a set, or start a new one",
             .usage = "SET [ID|FILE...]",
             .operands = Range::at_least(1),
             .description = "Adds boards from the catalog by id, boards from files ('-' is standard input), or, with "
                            "neither, the boards of a selection. A SET that does not exist is made. A board that the "
                            "set already has is skipped. A later 'suite' keeps the cases that were added.",
             .options = adding + selection_options(),
             .examples = {"set add finals 3f9a --at 7 --note 'longest cascade'", "set add finals mine.txt --sample",
                          "set add draft --game block4 --sort score --desc --limit 20"},
             .run = run_set_add},
            {.name = "set drop",
             .summary = "take cases out of a set",
             .usage = "SET CASE...",
             .operands = Range::at_least(2),
             .description = "Takes out the cases at these positions, counted from 1 as 'set show' lists them. Their "
                            "boards stay in the catalog.",
             .examples = {"set drop finals 7 12"},
             .run = run_set_drop},
            {.name = "set move",
             .summary = "move a case to another position",
             .usage = "SET CASE POSITION",
             .operands = Range::exactly(3),
             .description = "Moves the case at position CASE to POSITION; the cases between them shift by one.",
             .examples = {"set move finals 30 3"},
             .run = run_set_move}};
}

std::vector<Command> whole_set_commands() {
    return {{.name = "set edit",
             .summary = "change a set's title, limits, groups or cases",
             .usage = "SET [CASE...]",
             .operands = Range::at_least(1),
             .description = "Changes what the options name and leaves the rest. A new group takes the cases that suit "
                            "it and are in no group yet. A change that would leave a case outside the set's limits, or "
                            "its group's constraints, is refused.",
             .options = set_edit_options(),
             .examples = {"set edit finals --title 'Falling Blocks' --time-limit 1",
                          "set edit finals 3 --sample --note 'two rounds'",
                          "set edit finals --group small --points 30 --rows ..10 --cols ..10"},
             .run = run_set_edit},
            {.name = "set rename",
             .summary = "give a set another name",
             .usage = "SET NEW-NAME",
             .operands = Range::exactly(2),
             .description = "Gives a set another name. A name that is taken needs --replace.",
             .options = {{"Renaming", {{"replace", "", "delete the set that has the new name"}}}},
             .examples = {"set rename block4-7 finals"},
             .run = run_set_rename},
            {.name = "set delete",
             .summary = "delete sets, but not their boards",
             .usage = "SET...",
             .operands = Range::at_least(1),
             .description = "Deletes each SET. Its boards stay in the catalog until 'remove' deletes them.",
             .examples = {"set delete draft"},
             .run = run_set_delete}};
}

}  // namespace

Command set_command() {
    Command command{.name = "set",
                    .section = Section::catalog,
                    .summary = "curate named, ordered test sets",
                    .usage = "COMMAND",
                    .description =
                        "A set keeps all that an export needs: its cases in order, samples, purposes, groups, "
                        "title and limits. 'suite', 'generate --set', 'import --set' and 'set add' make one.",
                    .examples = {"set show finals", "set drop finals 7", "set add finals 3f9a --at 7"}};
    for (const auto& family : {set_viewing_commands(), set_case_commands(), whole_set_commands()})
        command.subcommands.insert(command.subcommands.end(), family.begin(), family.end());
    return command;
}

}  // namespace tilesmith

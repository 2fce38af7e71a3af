#include "db/writer.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "db/findings.hpp"
#include "db/problem_rows.hpp"
#include "db/selection_sql.hpp"
#include "db/set_rows.hpp"
#include "db/versions.hpp"
#include "solver/base/text.hpp"
#include "solver/base/version.hpp"
#include "solver/custom/setter_problem.hpp"

namespace tilesmith::db {
namespace {

using CommitClock = std::chrono::steady_clock;
constexpr CommitClock::duration shortest_batch = std::chrono::milliseconds(500);
constexpr CommitClock::duration longest_batch = std::chrono::seconds(5);
constexpr int batch_per_commit_time = 10;

void require_name(std::string_view name, std::string_view kind) {
    if (trimmed(name).empty()) throw UsageError("the name of a {} cannot be empty", kind);
}

/// Whether a stored set has this head and the cases that are lined up.
/// Origins do not count: the same boards from another file are the same set.
bool equals_lined_up(Connection& connection, SetSerial stored, const TestSet& head, std::int64_t cases) {
    const TestSet old = read_set_head(connection, stored);
    if (*old.problem != *head.problem || old.title != head.title || old.limits != head.limits ||
        old.seed != head.seed || old.groups != head.groups || old.materials != head.materials ||
        old.is_draft != head.is_draft)
        return false;
    Statement same(connection,
                   "SELECT count(*) = ?2 AND count(l.position) = ?2 FROM stored_cases LEFT JOIN lined_up l "
                   "USING (position, board, sample, purpose, group_name) WHERE test_set = ?1");
    Statement same_further(connection,
                           "SELECT count(*) = (SELECT count(*) FROM lined_up_further) AND count(l.position) = count(*) "
                           "FROM stored_further_boards LEFT JOIN lined_up_further l USING (position, place, board) "
                           "WHERE test_set = ?");
    return same.with(stored, cases).next() && same.integer(0) != 0 && same_further.with(stored).next() &&
           same_further.integer(0) != 0;
}

std::string first_free_name(Connection& connection, const std::string& wanted) {
    std::string name = wanted;
    for (int copy = 2; find_set(connection, name); ++copy) name = fmt::format("{}-{}", wanted, copy);
    return name;
}

/// "finals" for "finals-2-3".
std::string_view without_copy_numbers(std::string_view name) {
    for (std::size_t dash = 0;
         (dash = name.rfind('-')) != std::string_view::npos && parse_unsigned(name.substr(dash + 1));)
        name = name.substr(0, dash);
    return name;
}

/// A set with the contents that are lined up, which an earlier clash of names may have renamed.
std::optional<std::string> find_renamed_copy(Connection& connection, const TestSet& head, std::int64_t cases) {
    for (const std::string& name : connection.texts("SELECT name FROM stored_sets ORDER BY name"))
        if (without_copy_numbers(name) == without_copy_numbers(head.name) &&
            equals_lined_up(connection, set_named(connection, name), head, cases))
            return name;
    return std::nullopt;
}

/// Whether a stored set has no origin that the cases which are lined up lack.
bool has_lined_up_origins(Connection& connection, SetSerial stored) {
    const auto origins_in = [](std::string_view cases) {
        return fmt::format("SELECT coalesce(c.origin, b.origin) FROM {} c JOIN stored_boards b ON b.serial = c.board",
                           cases);
    };
    return !Statement(connection, fmt::format("{} WHERE test_set = ? EXCEPT {}", origins_in("stored_cases"),
                                              origins_in("lined_up")))
                .with(stored)
                .next();
}

/// Whether the same command stored `old` in another version of tilesmith. A seed gives other boards there, and a script
/// that ran then must still run. A set with no seed may be imported from a file that the script generated.
bool is_from_other_release(Connection& connection, const TestSet& old, const TestSet& head) {
    Statement stored_by_us(connection, "SELECT 1 FROM stored_sets WHERE name = ? AND stored_by = ?");
    return *old.problem == *head.problem && old.seed == head.seed && !stored_by_us.with(old.name, version()).next() &&
           (old.seed || has_lined_up_origins(connection, set_named(connection, old.name)));
}

/// Whether the setter did something to `old` by hand that the new head and the cases which are lined up lack.
bool would_lose_hand_work(Connection& connection, const TestSet& old, const TestSet& head) {
    if (old.is_edited && (old.title != head.title || old.limits != head.limits || old.groups != head.groups))
        return true;
    const auto notes_in = [](std::string_view cases) {
        return fmt::format("SELECT substr(id, 1, 16), purpose FROM {} JOIN stored_boards ON serial = board", cases);
    };
    return Statement(connection, fmt::format("{} WHERE test_set = ? AND by_hand EXCEPT {}", notes_in("stored_cases"),
                                             notes_in("lined_up")))
        .with(set_named(connection, old.name))
        .next();
}

/// For a stored set that equals the one which is lined up, and so stays.
void renew_measurements(Connection& connection, SetSerial stored) {
    Statement(connection,
              "UPDATE stored_cases SET measured = (SELECT measured FROM lined_up l "
              "WHERE l.position = stored_cases.position) WHERE test_set = ?")
        .with(stored)
        .run();
}

/// Stores a suite's cases with what only its problem's code can tell of them.
void add_with_findings(Writer& writer, Connection& connection, const TestSet& set,
                       std::span<const FaultFindings> findings) {
    // Before the lock is taken, since it runs the reference.
    std::vector<std::optional<std::vector<Board>>> frames;
    frames.reserve(set.cases.size());
    for (const TestCase& each : set.cases) frames.push_back(frames_to_keep(each.first()));
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
        const TestCase& each = set.cases[index];
        writer.add_case(each);
        write_fault_findings(connection, each.records(), findings[index]);
        if (const auto& kept = frames[index]) write_frames(connection, each.first(), *kept);
    }
    write_faults(connection, *set.problem);
}

/// Fixes a selection in the table `chosen`, so that changing its boards cannot change it.
void choose(Connection& connection, const Selection& selection) {
    const SelectionSql sql(connection, selection);
    connection.execute(
        fmt::format("DELETE FROM chosen; INSERT OR IGNORE INTO chosen SELECT serial FROM ({})", sql.ordered()));
    if (sql.set_serial() == 0) return;
    connection.execute(
        fmt::format("INSERT OR IGNORE INTO chosen SELECT board FROM stored_further_boards WHERE test_set = {} AND "
                    "position IN (SELECT place FROM ({}))",
                    sql.set_serial(), sql.ordered()));
}

std::vector<std::int64_t> run_for_each_tag(Statement statement, std::span<const std::string> tags) {
    std::vector<std::int64_t> changes;
    for (const std::string& tag : tags) {
        require_name(tag, "tag");
        changes.push_back(statement.with(tag).run());
    }
    return changes;
}

/// Sets up the connection's own tables, which spill to a temporary file and take no lock on the catalog.
Connection& with_scratch_tables(Connection& connection) {
    connection.execute(
        "CREATE TEMP TABLE IF NOT EXISTS chosen (board INTEGER PRIMARY KEY);"
        "CREATE TEMP TABLE IF NOT EXISTS lined_up (position INTEGER PRIMARY KEY, board INTEGER, sample INTEGER, "
        "purpose TEXT, group_name TEXT, origin TEXT, by_hand INTEGER, measured TEXT);"
        "CREATE TEMP TABLE IF NOT EXISTS lined_up_further (position INTEGER, place INTEGER, board INTEGER, "
        "PRIMARY KEY (position, place));"
        "DELETE FROM lined_up; DELETE FROM lined_up_further");
    return connection;
}

}  // namespace

InputError name_taken(std::string_view catalog, std::string_view set) {
    return InputError("{} already has a set '{}', with other contents; choose another name, or add --replace", catalog,
                      set);
}

Writer::Writer(Catalog& catalog, std::vector<std::string> tags)
    : catalog_(catalog),
      connection_(with_scratch_tables(catalog.connection())),
      tags_(std::move(tags)),
      line_up_(connection_, "INSERT INTO lined_up VALUES (?, ?, ?, ?, ?, nullif(?, ''), ?, nullif(?, ''))"),
      line_up_further_(connection_, "INSERT INTO lined_up_further VALUES (?, ?, ?)"),
      commit_due_(CommitClock::now() + shortest_batch) {
    for (const std::string& tag : tags_) require_name(tag, "tag");
}

void Writer::lock() {
    if (!transaction_) transaction_.emplace(connection_, Transaction::writing);
}

void Writer::begin() {
    lock();
    inserter_.flush();
}

void Writer::commit() {
    const auto start = CommitClock::now();
    inserter_.flush();
    if (transaction_) transaction_->commit();
    transaction_.reset();
    const auto end = CommitClock::now();
    commit_due_ = end + std::clamp(batch_per_commit_time * (end - start), shortest_batch, longest_batch);
    for (const std::string& notice : std::exchange(notices_, {})) catalog_.give_notice(notice);
}

bool Writer::commit_is_due() const {
    return CommitClock::now() >= commit_due_;
}

void Writer::add_problem(const Problem& problem) {
    lock();
    if (!known_problems_.insert(&problem).second || !custom::has_problem_files(problem)) return;
    if (std::string notice = store_problem(connection_, problem); !notice.empty())
        notices_.push_back(std::move(notice));
}

BoardInserter::Inserted Writer::add(const Record& record) {
    add_problem(*record.problem);
    const BoardInserter::Inserted inserted = inserter_.insert(record);
    for (const std::string& tag : tags_) inserter_.add_tag(inserted.serial, tag);
    if (inserted.is_new) ++new_boards_;
    return inserted;
}

void Writer::add_case(const TestCase& test_case) {
    const BoardInserter::Inserted inserted = add(test_case.first());
    line_up_
        .with(++lined_up_, inserted.serial, test_case.sample, test_case.purpose, test_case.group,
              inserted.has_other_origin ? std::string_view(test_case.first().origin) : "", test_case.by_hand,
              encode_measurement(test_case.measured))
        .run();
    const FileView file = test_case.records();
    for (int index = 1; index < std::ssize(file); ++index)
        line_up_further_.with(lined_up_, index + 1, add(file[index]).serial).run();
    if (file.size() > 1) write_file_answer(connection_, file, test_case.answer());
}

StoredSet Writer::store_set(const TestSet& set, IfTaken if_taken, std::span<const FaultFindings> findings) {
    require_name(set.name, "set");
    if (!findings.empty() && custom::has_problem_files(*set.problem))
        add_with_findings(*this, connection_, set, findings);
    else
        for (const TestCase& each : set.cases) add_case(each);
    add_problem(*set.problem);
    begin();
    StoredSet stored{set.name, std::exchange(lined_up_, 0)};
    if (find_set(connection_, set.name)) settle_name(set, if_taken, stored);
    if (stored.change != StoredSet::unchanged) {
        const SetSerial serial = insert_set_head(connection_, set, stored.name);
        Statement(connection_, "INSERT INTO stored_cases SELECT ?, * FROM lined_up").with(serial).run();
        Statement(connection_, "INSERT INTO stored_further_boards SELECT ?, * FROM lined_up_further")
            .with(serial)
            .run();
        if (const auto flaw = find_set_flaw(connection_, serial)) throw InputError("set '{}': {}", set.name, *flaw);
    } else if (!findings.empty()) {
        renew_measurements(connection_, set_named(connection_, stored.name));
    }
    connection_.execute("DELETE FROM lined_up; DELETE FROM lined_up_further");
    return stored;
}

void Writer::settle_name(const TestSet& set, IfTaken if_taken, StoredSet& stored) {
    const SetSerial taken = set_named(connection_, set.name);
    const TestSet old = read_set_head(connection_, taken);
    if (equals_lined_up(connection_, taken, set, stored.cases)) {
        stored.change = StoredSet::unchanged;
    } else if (if_taken == IfTaken::update ||
               (if_taken == IfTaken::replace && !would_lose_hand_work(connection_, old, set))) {
        delete_set(set.name);
        stored.change = StoredSet::replaced;
    } else if (if_taken == IfTaken::rename) {
        const std::optional<std::string> copy = find_renamed_copy(connection_, set, stored.cases);
        stored.name = copy.value_or(first_free_name(connection_, set.name));
        if (copy) stored.change = StoredSet::unchanged;
    } else {
        const bool is_of_other_problem_version = are_other_versions(*old.problem, *set.problem);
        const bool is_superseded = is_of_other_problem_version && !set.problem->is_copy;
        if (if_taken == IfTaken::refuse && !is_superseded && !is_from_other_release(connection_, old, set))
            throw name_taken(connection_.name(), set.name);
        stored.moved_to =
            first_free_name(connection_, old.name + (is_of_other_problem_version ? version_suffix(*old.problem) : ""));
        rename_set(old.name, stored.moved_to);
    }
}

void Writer::rename_set(std::string_view name, std::string_view new_name) {
    require_name(new_name, "set");
    begin();
    const SetSerial set = set_named(connection_, name);
    if (find_set(connection_, new_name).value_or(set) != set) throw name_taken(connection_.name(), new_name);
    Statement(connection_, "UPDATE stored_sets SET name = ? WHERE serial = ?").with(new_name, set).run();
}

void Writer::delete_set(std::string_view name) {
    begin();
    Statement(connection_, "DELETE FROM stored_sets WHERE serial = ?").with(set_named(connection_, name)).run();
}

std::vector<std::int64_t> Writer::tag(const Selection& selection, std::span<const std::string> tags) {
    begin();
    choose(connection_, selection);
    return run_for_each_tag({connection_, "INSERT OR IGNORE INTO stored_tags SELECT board, ? FROM chosen"}, tags);
}

std::vector<std::int64_t> Writer::untag(const Selection& selection, std::span<const std::string> tags) {
    begin();
    choose(connection_, selection);
    return run_for_each_tag({connection_, "DELETE FROM stored_tags WHERE tag = ? AND board IN chosen"}, tags);
}

Removal Writer::remove(const Selection& selection, bool skip_held) {
    begin();
    choose(connection_, selection);
    Statement holder(connection_,
                     "SELECT substr(b.id, 1, 16), c.position, s.name FROM ("
                     "SELECT board, test_set, position FROM chosen CROSS JOIN stored_cases USING (board) UNION ALL "
                     "SELECT board, test_set, position FROM chosen CROSS JOIN stored_further_boards USING (board)) c "
                     "JOIN stored_sets s ON s.serial = c.test_set JOIN stored_boards b ON b.serial = c.board");
    if (!skip_held && holder.next())
        throw InputError(
            "board {} is case {} of the set '{}', so nothing was removed; drop it from the set first, or "
            "add --skip-held to remove only the boards that no set holds",
            holder.view(0), holder.integer(1), holder.view(2));
    Removal removal;
    removal.held = Statement(connection_,
                             "DELETE FROM chosen WHERE EXISTS (SELECT 1 FROM stored_cases WHERE board = chosen.board) "
                             "OR EXISTS (SELECT 1 FROM stored_further_boards WHERE board = chosen.board)")
                       .run();
    removal.removed = Statement(connection_, "DELETE FROM stored_boards WHERE serial IN chosen").run();
    return removal;
}

}  // namespace tilesmith::db

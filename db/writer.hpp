#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "db/board_rows.hpp"
#include "db/catalog.hpp"
#include "solver/base/error.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith::db {

/// What to do when a set's name is taken by other contents.
enum class IfTaken {
    refuse,
    update,     ///< The new set is the old one, edited.
    replace,    ///< The old set is deleted, unless that would lose what the setter did by hand: then it is moved away.
    rename,     ///< The new set becomes NAME-2.
    move_away,  ///< The old set becomes NAME-2.
};

/// What IfTaken::refuse throws.
InputError name_taken(std::string_view catalog, std::string_view set);

/// The set in which a run's boards are to be kept too, if any.
struct SetRequest {
    std::optional<std::string> name;
    IfTaken if_taken = IfTaken::refuse;
};

struct StoredSet {
    enum Change { created, unchanged, replaced };

    std::string name;  ///< Not the one asked for after IfTaken::rename.
    std::int64_t cases = 0;
    Change change = created;
    std::string moved_to;  ///< The new name of the set that had this one, if that was moved away.
};

struct Removal {
    std::int64_t removed = 0;
    std::int64_t held = 0;  ///< Kept because a set holds them.
};

/// Changes a catalog in transactions, holding no boards in memory. The first change takes the write lock and commit()
/// gives it back; what is not committed is undone. Other programs wait meanwhile, so work that is slow belongs between
/// transactions.
/// A catalog has one Writer at a time, and after an exception that Writer is of no more use.
class Writer {
public:
    /// Every board that is added, new or not, gets the `tags`.
    explicit Writer(Catalog& catalog, std::vector<std::string> tags = {});

    /// Takes the lock now. What is then read from the catalog has every change so far, and stays true until commit().
    void begin();
    void commit();
    /// For long work that commits as it goes. A commit rewrites much of the id index, so it takes longer as the
    /// catalog grows: this is true twice a second at first, and later often enough to give commits a tenth of the time.
    bool commit_is_due() const;

    /// Keeps a setter's problem, which adding one of its boards does too. One that was read from a folder becomes the
    /// current version of its name; the boards and sets of other versions stay, apart from its own.
    void add_problem(const Problem& problem);
    /// A board that is not new only gains the record's origin, and must have the same answer.
    BoardInserter::Inserted add(const Record& record);
    /// Adds the case's boards, and lines it up for the next store_set(), which may be many commits later.
    void add_case(const TestCase& test_case);

    /// Stores a set whose cases are those lined up, followed by its own. The same contents under the same name change
    /// nothing. Throws an InputError if the name is taken, or a case breaks the set's rules, limits or groups.
    /// IfTaken::refuse does not refuse for a set that the same command made of another version of the problem, or in
    /// another version of tilesmith: that one is moved away.
    /// `findings` are given for a suite. A setter's problem then keeps them, and each case's frames.
    StoredSet store_set(const TestSet& set, IfTaken if_taken, std::span<const FaultFindings> findings = {});
    void rename_set(std::string_view name, std::string_view new_name);
    /// Its boards stay.
    void delete_set(std::string_view name);

    /// Both return, for each tag, the number of boards that changed.
    std::vector<std::int64_t> tag(const Selection& selection, std::span<const std::string> tags);
    std::vector<std::int64_t> untag(const Selection& selection, std::span<const std::string> tags);

    /// Throws an InputError if a set holds one of the boards, unless such boards are to be skipped.
    Removal remove(const Selection& selection, bool skip_held);

    /// The number of new boards so far, committed or not.
    std::int64_t new_boards() const { return new_boards_; }

private:
    void lock();
    /// For a set whose name is taken.
    void settle_name(const TestSet& set, IfTaken if_taken, StoredSet& stored);

    Catalog& catalog_;
    Connection& connection_;
    std::vector<std::string> tags_;
    std::optional<Transaction> transaction_;
    BoardInserter inserter_{connection_};
    Statement line_up_;
    Statement line_up_further_;
    std::set<const Problem*> known_problems_;
    std::vector<std::string> notices_;  ///< To be given at the commit.
    std::int64_t lined_up_ = 0;
    std::int64_t new_boards_ = 0;
    std::chrono::steady_clock::time_point commit_due_;
};

}  // namespace tilesmith::db

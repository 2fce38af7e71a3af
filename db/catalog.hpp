#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "db/consent.hpp"
#include "db/selection.hpp"
#include "db/wait.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith::db {

class Connection;

enum class Access {
    read,    ///< Changes no board. A missing file reads as an empty catalog, and an old one as a current copy.
    write,   ///< Migrates an old catalog; one that is not there is an InputError.
    create,  ///< The same, but makes one that is not there.
};

/// A board's place in a set.
struct Membership {
    std::string set;
    std::int64_t position = 0;  ///< From 1.
    std::string purpose;
};

/// A command that makes a board again, or a file that it came from.
struct Origin {
    std::string text;
    std::string version;  ///< As Record::origin_version().

    bool operator==(const Origin&) const = default;
};

/// All that a catalog knows of one board.
struct BoardDetails {
    Record record;
    std::vector<std::string> tags;
    std::vector<Membership> sets;
    std::vector<Origin> origins;  ///< The record's own comes first.
};

struct GameCount {
    const Problem* problem = nullptr;
    std::int64_t boards = 0;
};

struct TagCount {
    std::string tag;
    std::int64_t boards = 0;
};

struct SetSummary {
    TestSet head;  ///< Without its cases.
    std::int64_t cases = 0;
    std::int64_t samples = 0;
};

/// Told, after the commit, of a change that the user did not ask for, such as a problem's new version.
using NoticeHandler = std::function<void(const std::string&)>;

/// An SQLite file of boards, tags and sets. This class reads it; a Writer (writer.hpp) changes it.
/// Many programs may use one file at once, and each object serves one thread at a time.
/// A set or an id that is not there is an InputError; trouble with the file is a SystemError.
class Catalog {
public:
    /// Refuses, and leaves untouched, a file that is no catalog or is one of a newer version.
    Catalog(const std::string& path, Access access, const WaitHandler& on_wait = {}, Consent consent = {},
            NoticeHandler on_notice = {});
    Catalog(Catalog&&) noexcept = default;

    /// An empty one that has no file, and vanishes when it is closed. `name` is what messages call it.
    static Catalog temporary(const std::string& name, Consent consent);
    /// Another object on the same connection, for the same thread.
    Catalog share() const { return {connection_, access_}; }

    const std::string& path() const;

    /// Every version of every setter's problem, by name, and the current one of a name first. They outlive the catalog.
    /// Without consent they cannot run; see can_run().
    std::vector<const Problem*> problems() const;
    /// A problem's label; but "chains@3fa9c2d1" for a version that is not the current one.
    std::string label_of(const Problem& problem) const;

    /// Streams the selected boards. A case has only its record unless the selection names a set.
    /// Filters look at the first board of a case that has several.
    /// No lock is held while `visit` runs, so it may be slow; a board that is removed meanwhile is left out,
    /// unless it is a set's, which is an InputError.
    /// If given, `on_damage` is told of a board that cannot be read, which otherwise is an error.
    void for_each(const Selection& selection, const std::function<void(TestCase)>& visit,
                  const std::function<void(std::string)>& on_damage = {}) const;

    /// The selected boards in memory, with the head of the set that the selection names, if it does. Otherwise the
    /// limits are the game's, raised to fit. Throws an InputError for a mix of games or rules.
    /// If nothing is selected, the result has no cases and may have no game.
    TestSet load(const Selection& selection) const;

    /// What the selected boards of one problem are cases of: the set that the selection names, or else a new one.
    TestSet head_for(const Selection& selection, const Problem& problem) const;

    BoardDetails find(std::string_view id_prefix) const;

    std::int64_t count(const Selection& selection = {}) const;
    /// For each game, under each choice of rules, that has a selected board.
    std::vector<GameCount> count_by_game(const Selection& selection = {}) const;

    /// Both by name.
    std::vector<TagCount> tags() const;
    std::vector<SetSummary> sets() const;

    bool has_set(std::string_view name) const;
    /// A set without its cases.
    TestSet set_head(std::string_view name) const;

    /// For the rest of db/, and for what findings.hpp and folder_edits.hpp offer.
    Connection& connection() const { return *connection_; }
    /// For keeping what was worked out from the boards, even with Access::read. A file that may not be changed gives
    /// way to a private copy, so no Statement may be open.
    Connection& connection_for_results();
    void give_notice(const std::string& notice) const;

private:
    Catalog(std::shared_ptr<Connection> connection, Access access)
        : connection_(std::move(connection)), access_(access) {}

    std::shared_ptr<Connection> connection_;
    Access access_;
    NoticeHandler on_notice_;
};

/// Catalog::problems() at little cost, since nothing is migrated. None if the file is missing or is no catalog that has
/// any, which is for opening it to explain.
std::vector<const Problem*> problems_in(const std::string& path, const WaitHandler& on_wait, Consent consent);

}  // namespace tilesmith::db

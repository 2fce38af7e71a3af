#pragma once

#include <string>
#include <vector>

#include "db/board_rows.hpp"
#include "db/selection.hpp"

namespace tilesmith::db {

/// The board whose id begins so. Throws an InputError if there is none, or more than one. Where several versions of a
/// problem have it, it is that of the first among `games`.
Serial find_serial(Connection& connection, std::string_view id_prefix, const std::vector<const Problem*>& games);

/// A selection as SQL. It picks the indexes itself: without statistics SQLite cannot tell a filter that few boards
/// pass from one that most do, and the wrong guess reads the whole catalog for twenty rows.
class SelectionSql {
public:
    /// Throws an InputError if the set or an id is not in the catalog.
    SelectionSql(Connection& connection, Selection selection);

    /// The selection's filters, but for those of problems that the catalog does not have.
    const std::vector<GameFilter>& games() const { return selection_.games; }
    /// 0 if no set is selected.
    std::int64_t set_serial() const { return set_serial_; }

    /// The selected boards in order: `serial`, `game` (an index into games()), `place` (in a set, the position) and
    /// `further` (as in stored_trials).
    std::string ordered() const;
    /// "FROM ... WHERE ..." for the selected rows of one game's table, known as `g`, in no order.
    std::string rows_of(const GameFilter& filter) const;

private:
    /// The tables in which a search starts, and the column that orders the boards as it meets them.
    struct Source {
        std::string tables;
        std::string place = "g.serial";
        std::string condition;  ///< Empty if the tables need none.
    };

    Source choose_source(const GameFilter& filter) const;
    /// Whether the search can end once it has met enough boards.
    bool can_stop_early() const;
    std::string further_boards(const Problem& problem) const;
    std::string kills_condition(const Problem& problem, const std::string& fault) const;
    std::string from_where(const GameFilter& filter, const Source& source) const;
    /// What a board of this game is ordered by, before its place.
    std::vector<std::string> ranks(const Problem& problem) const;
    std::string order_by() const;

    Connection& connection_;
    Selection selection_;
    std::int64_t set_serial_ = 0;
    std::vector<Serial> serials_;
    std::int64_t fault_ = 0;  ///< The serial of the name in `kills`; 0 if no trial has met it.
};

}  // namespace tilesmith::db

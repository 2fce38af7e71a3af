#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "db/board_rows.hpp"
#include "db/selection.hpp"
#include "db/set_rows.hpp"

namespace tilesmith::db {

/// A selected case, and where the catalog has it.
struct StoredCase {
    TestCase test;
    Serial board = 0;        ///< Its first.
    std::string further;     ///< As in stored_trials.
    std::int64_t place = 0;  ///< Its position in the set, or else its serial.
};

/// Finds all of a selection's boards at once, at 16 bytes each, and then reads them a page at a time. It holds no lock
/// between pages.
class Pager {
public:
    using DamageHandler = std::function<void(std::string)>;

    /// `among` is a further condition on the columns of SelectionSql::ordered(), known as `s`. It undoes the order.
    Pager(Connection& connection, const Selection& selection, const std::string& among = {});

    std::int64_t boards_left() const { return std::ssize(hits_); }

    /// Without `on_damage`, a board that cannot be read is an error.
    void for_each(const std::function<void(StoredCase)>& visit, const DamageHandler& on_damage = {});

private:
    struct Hit {
        Serial serial;
        int game;      ///< An index into games_.
        int position;  ///< In the set, if one is selected.
    };

    std::vector<StoredCase> next_page(const DamageHandler& on_damage);
    StoredCase read_case(Record first, Hit hit);
    void describe_case(TestCase& test_case, int position);

    Connection& connection_;
    BoardReader reader_;
    Statement case_;
    Statement further_boards_;
    SetSerial set_ = 0;  ///< 0 if no set is selected.
    std::vector<const Problem*> games_;
    std::deque<Hit> hits_;
};

}  // namespace tilesmith::db

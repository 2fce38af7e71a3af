#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "db/origin_rows.hpp"
#include "db/sqlite.hpp"
#include "solver/base/error.hpp"
#include "solver/model/problem.hpp"

// From records to rows and back.

namespace tilesmith::db {

/// A board's rows make no record: somebody has edited them.
struct DamagedBoard : SystemError {
    DamagedBoard(const Connection& connection, std::string_view id, std::string_view cause)
        : SystemError("the catalog {} is damaged: board {}: {}; 'tilesmith check' lists all such boards",
                      connection.name(), id, cause),
          description(fmt::format("board {}: {}", id, cause)) {}

    std::string description;  ///< The board and the cause, without the advice.
};

/// The key of `stored_boards`: the board's id, and for a setter's problem '@' and its fingerprint.
std::string stored_id(const Record& record);
/// The board's id in such a key.
std::string_view without_fingerprint(std::string_view key);

std::int64_t stored_twin_key(const Record& record);

/// The reverse of to_sketch(). Nothing if the text is no board of this size.
std::optional<Board> decode_grid(std::string_view sketch, int rows, int cols, bool has_numbers);

class BoardReader {
public:
    explicit BoardReader(Connection& connection) : connection_(connection) {}

    /// Nothing if the game has no such board. Throws a DamagedBoard unless the grid is the one that its id stands for.
    std::optional<Record> read(const Problem& problem, Serial serial);

private:
    Record decode(const Problem& problem, const Statement& row) const;

    Connection& connection_;
    std::map<const Problem*, Statement> queries_;
};

/// A row of a game's table.
struct BoardValues {
    Serial serial;
    const Problem* problem;
    int rows;
    int cols;
    int score;
    Outcome outcome;
};

class BoardInserter {
public:
    struct Inserted {
        Serial serial = 0;
        bool is_new = false;
        bool has_other_origin = false;  ///< It was first stored with another origin.
    };

    explicit BoardInserter(Connection& connection);

    /// A board that is already there only gains the origin. Throws an InputError if it has another answer there.
    Inserted insert(const Record& record);
    /// Completes the boards inserted so far. It must come before they are read or committed.
    void flush();
    void add_tag(Serial board, std::string_view tag) { add_tag_.with(board, tag).run(); }

private:
    void add_input(Serial serial, const Record& record);
    void check_answer(Serial serial, const Record& record);

    Connection& connection_;
    Statement add_board_;
    Statement find_board_;
    OriginWriter origins_;
    Statement add_tag_;
    Statement add_input_;
    std::map<std::pair<std::string, std::size_t>, Statement> add_values_;
    std::map<const Problem*, Statement> find_answers_;
    std::vector<BoardValues> waiting_;  ///< All of one game.
};

/// Gives each of a game's boards the answer, metrics and score that this program computes.
/// It heeds the connection's stop token.
void solve_rows_again(Connection& connection, const Problem& problem);

}  // namespace tilesmith::db

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "tools/import/boards/reader.hpp"
#include "tools/import/boards/rows.hpp"
#include "tools/import/boards/words.hpp"

namespace tilesmith::input {

/// How a board's rows are given. More lines may follow lines, and `m` and `n` may follow `board = ...`.
enum class Given { as_lines, at_once, as_variable };

/// What a file has said so far about one board.
struct Draft {
    std::int64_t line = 0;  ///< Where it begins; 0 until anything is said.
    std::optional<int> rows;
    std::optional<int> cols;
    std::optional<Rows> grid;
    std::optional<std::string> answer;
    const Problem* problem = nullptr;  ///< Set if it names its own rules.
    std::optional<InputError> error;
    Given given = Given::as_lines;
    bool handed_over = false;

    bool has_size_but_no_rows() const { return cols && !grid; }
    bool is_complete() const { return grid && (given != Given::as_lines || rows == std::ssize(*grid)); }
};

/// Puts together what the forms find, checks each board and hands it over. A board is held until the next one
/// begins, since its answer may follow it; stating anything a second time begins the next.
class Collector {
public:
    Collector(std::string file, const ReadOptions& options, const BoardSink& sink);

    const ReadOptions& options() const { return options_; }
    const Problem& problem() const { return *options_.problem; }
    const CellReader& cell_reader() const { return cell_reader_; }
    const Draft& draft() const { return draft_; }
    bool has_seen_board() const { return boards_begun() > 0; }
    /// Bad ones too.
    std::int64_t boards_begun() const { return boards_ended_ + (draft_.grid ? 1 : 0); }
    /// "boards.txt:12"
    std::string place(std::int64_t line) const;

    /// Hands over the board that is held, if it has its rows.
    void begin_board();
    /// Hands over whatever is held; without rows, that is an error.
    void end_board();

    /// A size or an answer.
    void state(Field field, std::string_view value, std::int64_t line);
    void state_size(std::string_view rows, std::string_view cols, std::int64_t line);
    void state_rows(Rows rows, std::int64_t line, Given given = Given::at_once);
    void state_game(const Problem& problem, std::int64_t line);
    /// Adds to the rows that were stated last. Throws past the size of any board.
    void add_row(Row row);
    /// Says that no more rows will be added.
    void close_rows() { draft_.given = Given::at_once; }
    /// Makes the board that is held a bad one. Its first error is the one reported.
    void fail(std::int64_t line, std::string_view cause);

    /// Every form calls this with the text that it does not use. If that could be data, the user is warned.
    void pass_over(std::string_view text, std::int64_t line);
    /// The same for a column or a key that is not used. Each name is warned of once.
    void pass_over_field(const std::string& name, std::string_view value, std::int64_t line);

    /// Hands over the one board that `state_all` states. An InputError from it spoils that board only.
    void read_record(const std::function<void()>& state_all);

    /// Hands over a board about which nothing more can be said, unless it has a flaw; returns whether it did.
    bool take_whole(Instance instance, std::int64_t line);

    void pause();
    /// For when reading fails: the board before the trouble is still good, if it is complete.
    void break_off();
    /// Throws if there was no board at all.
    void finish();

private:
    /// Notes where the draft begins, if nothing was said of it before.
    void note_start(std::int64_t line);
    void warn(std::int64_t line, std::string_view message);
    /// The draft as a board, or nothing after its error has been reported.
    std::optional<InputBoard> checked(const Draft& draft) const;
    Board assemble(const Draft& draft) const;
    void check_shape(const Draft& draft) const;

    std::shared_ptr<const std::string> file_;
    const ReadOptions& options_;
    const BoardSink& sink_;
    CellReader cell_reader_;
    int max_side_;
    Draft draft_;
    std::int64_t boards_ended_ = 0;
    std::int64_t warnings_ = 0;
    std::set<std::string> unused_fields_;
};

}  // namespace tilesmith::input

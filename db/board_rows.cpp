#include "db/board_rows.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "db/game_tables.hpp"
#include "db/stored_answers.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/record_json.hpp"
#include "solver/schema/assets/cursor.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith::db {
namespace {

/// The columns of a game's table but for the serial, in the order in which they are written and read.
std::string value_columns(const Problem& problem, std::string_view table = "") {
    std::string columns = "answer, rows, cols, score";
    for (const std::string_view column : own_columns(problem)) columns += fmt::format(R"(, {}"{}")", table, column);
    return custom::has_problem_files(problem) ? columns + ", _tokens" : columns;
}

/// The first columns of BoardReader's query. The rest of value_columns() follows, in its order.
enum BoardColumn { id_column, input_column, origin_column, origin_version_column, answer_column };

/// Opening a table and its indexes costs half as much as adding a row to them, so rows share a statement.
constexpr std::size_t rows_per_statement = 64;

Statement prepare_values(Connection& connection, const Problem& problem, std::string_view verb, std::size_t rows) {
    const std::vector<char> more_parameters(own_columns(problem).size() + (custom::has_problem_files(problem) ? 1 : 0),
                                            '?');
    const std::vector<std::string> values(rows, fmt::format("(?, ?, ?, ?, ?, {})", fmt::join(more_parameters, ", ")));
    return {connection, fmt::format("{} INTO {} (serial, {}) VALUES {}", verb, table_of(problem),
                                    value_columns(problem), fmt::join(values, ", "))};
}

void write_values(Statement& statement, std::span<const BoardValues> rows) {
    statement.reset();
    for (const BoardValues& row : rows) {
        statement.bind(row.serial);
        const auto whole = row.problem->has_mixed_answers ? answer_as_number(row.outcome.answer) : std::nullopt;
        whole ? statement.bind(*whole) : statement.bind(row.outcome.answer);
        for (const int number : {row.rows, row.cols, row.score}) statement.bind(number);
        for (const RuleOption& option : row.problem->rule_options) statement.bind(row.problem->rule(option.name));
        for (const std::int64_t metric : row.outcome.metrics) statement.bind(metric);
        if (custom::has_problem_files(*row.problem)) statement.bind(tokens_hash(row.outcome.answer));
    }
    statement.run();
}

BoardValues values_of(Serial serial, const Record& record) {
    return {serial, record.problem, record.board.rows(), record.board.cols(), record.score, record.outcome};
}

std::optional<Board> decode_numbers(std::string_view sketch, int rows, int cols) {
    std::vector<Symbol> numbers;
    for (std::size_t start = 0; start < sketch.size();) {
        const char* const end =
            std::from_chars(sketch.data() + start, sketch.data() + sketch.size(), numbers.emplace_back()).ptr;
        start = end - sketch.data() + 1;
    }
    if (std::ssize(numbers) != std::ptrdiff_t{rows} * cols) return std::nullopt;
    Board board = Board::of_numbers(rows, cols, std::move(numbers));
    if (to_sketch(board) != sketch) return std::nullopt;
    return board;
}

/// Without its last line end.
std::int64_t length_of(InputText::Part part) {
    return static_cast<std::int64_t>(std::max<std::size_t>(part.size, 1)) - 1;
}

}  // namespace

std::string stored_id(const Record& record) {
    std::string id = id_text(record.id());
    if (custom::has_problem_files(*record.problem)) id.append("@").append(record.problem->fingerprint);
    return id;
}

std::string_view without_fingerprint(std::string_view key) {
    return key.substr(0, key.find('@'));
}

std::int64_t stored_twin_key(const Record& record) {
    return static_cast<std::int64_t>(twin_key(*record.problem, record));
}

std::optional<Board> decode_grid(std::string_view sketch, int rows, int cols, bool has_numbers) {
    if (has_numbers) return decode_numbers(sketch, rows, cols);
    if (std::ssize(sketch) != rows * (cols + 1) - 1) return std::nullopt;
    // By position, since a slash may be a tile too.
    std::string cells;
    cells.reserve(sketch.size());
    for (std::size_t start = 0; start < sketch.size(); start += cols + 1) {
        if (start > 0 && sketch[start - 1] != '/') return std::nullopt;
        cells += sketch.substr(start, cols);
    }
    return Board(rows, cols, std::move(cells));
}

std::optional<Record> BoardReader::read(const Problem& problem, Serial serial) {
    if (!queries_.contains(&problem)) {
        const bool is_setters = custom::has_problem_files(problem);
        queries_.try_emplace(
            &problem, connection_,
            fmt::format("SELECT id, {}, origin, b.origin_version, {} FROM {} g "
                        "JOIN stored_boards b USING (serial){} WHERE serial = ?",
                        is_setters ? "i.text" : "b.grid", value_columns(problem, "g."), table_of(problem),
                        is_setters ? " LEFT JOIN stored_inputs i USING (serial)" : ""));
    }
    Statement& row = queries_.at(&problem).with(serial);
    if (!row.next()) return std::nullopt;
    // A statement that stands on a row holds a lock, even if decoding throws.
    const std::unique_ptr<Statement, void (*)(Statement*)> unlock(&row, [](Statement* done) { done->reset(); });
    return decode(problem, row);
}

Record BoardReader::decode(const Problem& problem, const Statement& row) const {
    const std::string_view id = without_fingerprint(row.view(id_column));
    Record record;
    record.outcome.answer = row.text(answer_column);
    record.origin = row.text(origin_column);
    record.recorded_by = row.text(origin_version_column);
    int column = answer_column + 1;
    const auto next_number = [&](std::string_view name, Interval allowed) {
        if (!row.is_integer(column) || !allowed.contains(row.integer(column)))
            throw DamagedBoard(connection_, id, fmt::format("{} cannot be '{}'", name, row.view(column)));
        return row.integer(column++);
    };
    const bool is_plain = problem.input.is_plain();
    const Interval sides = is_plain ? Interval{1, largest_side} : Interval{0, schema::most_bytes};
    const auto rows = static_cast<int>(next_number("rows", sides));
    const auto cols = static_cast<int>(next_number("cols", sides));
    record.score = static_cast<int>(next_number("score", {0, bands.back().scores.hi}));
    Rules rules;
    for (const RuleOption& option : problem.rule_options)
        rules[option.name] = static_cast<int>(next_number(option.name, {option.allowed.lo, option.allowed.hi}));
    record.problem = &with_rules(problem, rules);
    record.outcome.metrics.reserve(problem.metrics.size());
    // Only the metrics of a setter's problem may be negative.
    const Interval metrics = is_plain ? Interval{0, Range::unbounded} : schema::any_number;
    for (const Metric& metric : problem.metrics) record.outcome.metrics.push_back(next_number(metric.name, metrics));

    try {
        static_cast<Instance&>(record) = is_plain
                                             ? decode_grid(row.view(input_column), rows, cols, false).value_or(Board())
                                             : instance_of_text(problem.input, row.view(input_column));
    } catch (const schema::Violation& violation) {
        throw DamagedBoard(connection_, id, "its text does not fit its problem's input: " + violation.cause);
    }
    if (record.board.size() != Size{rows, cols})
        throw DamagedBoard(connection_, id, fmt::format("the grid is not {} rows of {}", rows, cols));
    if (stored_id(record) != row.view(id_column))
        throw DamagedBoard(connection_, id, "the grid and rules are not those of its id");
    return record;
}

BoardInserter::BoardInserter(Connection& connection)
    : connection_(connection),
      add_board_(connection,
                 "INSERT INTO stored_boards (id, grid, origin, origin_version, twin_key) "
                 "VALUES (?, ?, ?, nullif(?, ''), ?)"),
      find_board_(connection, "SELECT serial, origin, origin_version FROM stored_boards WHERE id = ?"),
      origins_(connection),
      add_tag_(connection, "INSERT OR IGNORE INTO stored_tags VALUES (?, ?)"),
      add_input_(connection, "INSERT INTO stored_inputs VALUES (?, ?, ?, ?, ?, ?, ?, ?)") {}

BoardInserter::Inserted BoardInserter::insert(const Record& record) {
    if (!record.outcome.is_decided) throw InputError("a board whose answer is {} cannot be stored", unknown);
    const std::string id = stored_id(record);
    if (find_board_.with(id).next()) {
        const Inserted known{find_board_.integer(0), false,
                             !record.origin.empty() && find_board_.view(1) != record.origin};
        const bool gains_version = find_board_.is_null(2) && !record.origin_version().empty();
        find_board_.reset();
        check_answer(known.serial, record);
        if (known.has_other_origin || gains_version) origins_.add(id, record.origin, record.origin_version());
        return known;
    }
    const bool is_setters = custom::has_problem_files(*record.problem);
    add_board_
        .with(id, is_setters ? "" : to_sketch(record.board), record.origin, record.origin_version(),
              stored_twin_key(record))
        .run();
    const Serial serial = connection_.last_serial();
    if (is_setters) add_input(serial, record);
    if (!waiting_.empty() && waiting_.front().problem->name != record.problem->name) flush();
    waiting_.push_back(values_of(serial, record));
    // A setter's problem may have too many metrics for a statement of many rows.
    if (is_setters || waiting_.size() == rows_per_statement) flush();
    return {serial, true};
}

void BoardInserter::add_input(Serial serial, const Record& record) {
    const InputFormat& format = record.problem->input;
    const InputText& text = *record.text;
    const auto place_of = [&](InputText::Part part) {
        return static_cast<std::int64_t>(schema::opening(format.tree->boards, 1).size() + part.start + 1);
    };
    add_input_
        .with(serial, dump_json(values_json(record)), place_of(text.grid), length_of(text.grid),
              has_spaced_cells(format) ? "," : " ", place_of(text.queries), length_of(text.queries), input_text(record))
        .run();
}

void BoardInserter::check_answer(Serial serial, const Record& record) {
    if (!find_answers_.contains(record.problem))
        find_answers_.try_emplace(record.problem, connection_,
                                  fmt::format("SELECT answer FROM {} WHERE serial = ?", table_of(*record.problem)));
    // A built-in game's board that this very run has solved may not have its row yet.
    Statement& row = find_answers_.at(record.problem).with(serial);
    if (!row.next()) return;
    const std::string stored = row.text(0);
    row.reset();
    require_same_answer(connection_, record, stored, record.outcome.answer);
}

void BoardInserter::flush() {
    const std::size_t rows = waiting_.size() == rows_per_statement ? rows_per_statement : 1;
    for (std::size_t first = 0; first < waiting_.size(); first += rows) {
        const std::pair shape(table_of(*waiting_[first].problem), rows);
        // OR FAIL, with the deferred foreign key, spares SQLite a journal for undoing this one statement.
        if (!add_values_.contains(shape))
            add_values_.emplace(shape, prepare_values(connection_, *waiting_[first].problem, "INSERT OR FAIL", rows));
        write_values(add_values_.at(shape), std::span(waiting_).subspan(first, rows));
    }
    waiting_.clear();
}

void solve_rows_again(Connection& connection, const Problem& problem) {
    BoardReader reader(connection);
    Statement values = prepare_values(connection, problem, "REPLACE", 1);
    Statement following(connection,
                        fmt::format("SELECT serial FROM {} WHERE serial > ? ORDER BY 1", table_of(problem)));
    for (Serial serial = 0; following.with(serial).next();) {
        serial = following.integer(0);
        following.reset();
        connection.consent().stop.throw_if_requested();
        try {
            const std::optional<Record> old = reader.read(problem, serial);
            if (!old || old->problem->find_flaw(*old, problem.side_ceiling())) continue;
            const Record solved = make_record(*old->problem, *old);
            if (solved.outcome.is_decided) write_values(values, std::array{values_of(serial, solved)});
        } catch (const DamagedBoard&) {
            continue;  // One such board must not lock its owner out; `check` reports it.
        }
    }
}

}  // namespace tilesmith::db

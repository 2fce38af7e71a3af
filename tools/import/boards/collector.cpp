#include "tools/import/boards/collector.hpp"

#include <algorithm>
#include <utility>

#include "solver/base/text.hpp"
#include "tools/import/boards/unused_text.hpp"

namespace tilesmith::input {
namespace {

constexpr std::int64_t most_warnings = 20;

/// The first character of `cells` that is not ASCII, if any. It would spoil every count of cells.
std::string_view first_wide_character(std::string_view cells) {
    cells.remove_prefix(std::ranges::find_if_not(cells, is_ascii) - cells.begin());
    return first_character(cells).bytes;
}

/// The width that most rows have; the first row's on a tie.
std::size_t usual_width(const Rows& rows) {
    const auto count = [&](const Row& row) {
        return std::ranges::count(rows, row.cells.size(), [](const Row& other) { return other.cells.size(); });
    };
    return std::ranges::max_element(rows, {}, count)->cells.size();
}

}  // namespace

Collector::Collector(std::string file, const ReadOptions& options, const BoardSink& sink)
    : file_(std::make_shared<const std::string>(std::move(file))),
      options_(options),
      sink_(sink),
      cell_reader_(problem()),
      max_side_(options.max_side.value_or(problem().sides().hi)) {}

std::string Collector::place(std::int64_t line) const {
    return place_in(*file_, line);
}

void Collector::begin_board() {
    if (draft_.grid) end_board();
}

void Collector::end_board() {
    if (draft_.line == 0) return;
    const Draft draft = std::exchange(draft_, {});
    ++boards_ended_;
    std::optional<InputBoard> board = checked(draft);
    if (!board) return;
    if (!draft.handed_over)
        sink_.take(std::move(*board));
    else if (board->stated_answer)
        check_stated_answer(*board, make_record(*board->problem, *board));
}

void Collector::state(Field field, std::string_view value, std::int64_t line) {
    if (field == Field::answer) {
        auto answer = standard_answer(value, problem());
        if (!answer) return;
        if (draft_.answer) end_board();
        note_start(line);
        draft_.answer = std::move(answer);
        return;
    }
    std::optional<int>& side = field == Field::rows ? draft_.rows : draft_.cols;
    const std::int64_t number = whole_number(stripped(value, separators)).value_or(0);
    // After the rows, only the `m` and `n` that follow `board = ...` belong to them. Before, a size may be repeated.
    const bool is_of_next_board = draft_.grid ? side || draft_.given != Given::as_variable : side && *side != number;
    if (is_of_next_board) end_board();
    note_start(line);
    const bool possible = Range{1, largest_side}.contains(number);
    side = possible ? static_cast<int>(number) : 0;
    if (!possible)
        fail(line,
             fmt::format("a board cannot have {} {}; {} takes {} to {}", excerpt(value),
                         field == Field::rows ? "rows" : "columns", problem().name, problem().sides().lo, max_side_));
}

void Collector::state_size(std::string_view rows, std::string_view cols, std::int64_t line) {
    state(Field::rows, rows, line);
    state(Field::cols, cols, line);
}

void Collector::state_rows(Rows rows, std::int64_t line, Given given) {
    begin_board();
    note_start(line);
    draft_.grid.emplace().reserve(rows.size());
    draft_.given = given;
    for (Row& row : rows) add_row(std::move(row));
}

void Collector::state_game(const Problem& problem, std::int64_t line) {
    note_start(line);
    options_.check_agrees_with(problem, place(line));
    draft_.problem = &problem;
}

void Collector::add_row(Row row) {
    const bool too_wide = row.cells.size() > largest_side && count_characters(row.cells) > largest_side;
    if (too_wide || draft_.grid->size() == largest_side) {
        draft_ = {};
        throw InputError("{}: no board can have more than {} {}", place(row.line), largest_side,
                         too_wide ? "columns" : "rows");
    }
    draft_.grid->push_back(std::move(row));
}

void Collector::fail(std::int64_t line, std::string_view cause) {
    note_start(line);
    if (!draft_.error) draft_.error = InputError("{}: {}", place(line), cause);
}

void Collector::pass_over(std::string_view text, std::int64_t line) {
    if (const std::string data = possible_data_in(text, cell_reader_); !data.empty())
        warn(line, fmt::format("passed over '{}', which could be a board, a count or an answer", excerpt(data)));
}

void Collector::pass_over_field(const std::string& name, std::string_view value, std::int64_t line) {
    if (unused_fields_.contains(name) || !could_be_field(name, value, !draft_.answer, problem())) return;
    unused_fields_.insert(name);
    warn(line, fmt::format("passed over every '{}', though '{}' could be a board or an answer", excerpt(name),
                           excerpt(value)));
}

void Collector::warn(std::int64_t line, std::string_view message) {
    if (++warnings_ <= most_warnings) options_.warn(fmt::format("{}: {}", place(line), message));
}

void Collector::read_record(const std::function<void()>& state_all) {
    end_board();
    try {
        state_all();
    } catch (const InputError& error) {
        draft_ = {};
        ++boards_ended_;
        if (!sink_.skip) throw;
        sink_.skip(error);
    }
    end_board();
}

bool Collector::take_whole(Instance instance, std::int64_t line) {
    if (options_.problem->find_flaw(instance, max_side_)) return false;
    ++boards_ended_;
    sink_.take({{std::move(instance)}, options_.problem, std::nullopt, file_, line});
    return true;
}

void Collector::pause() {
    if (draft_.error || (draft_.is_complete() && !draft_.handed_over)) {
        Draft draft = std::exchange(draft_, {});  // So that an error leaves nothing held.
        if (auto board = checked(draft)) sink_.take(std::move(*board));
        draft_ = std::move(draft);
        draft_.handed_over = true;
    }
    sink_.pause();
}

void Collector::break_off() {
    if (draft_.is_complete()) end_board();
}

void Collector::finish() {
    end_board();
    if (warnings_ > most_warnings)
        options_.warn(fmt::format("{}: passed over such text in {} more places", *file_, warnings_ - most_warnings));
    if (boards_ended_ == 0)
        throw InputError(
            "{}: found no {} board; expected a line 'm n' and then m rows, a list of rows, a table or JSON", *file_,
            problem().name);
}

void Collector::note_start(std::int64_t line) {
    if (draft_.line == 0) draft_.line = line;
}

std::optional<InputBoard> Collector::checked(const Draft& draft) const {
    try {
        return InputBoard{
            {assemble(draft)}, draft.problem ? draft.problem : options_.problem, draft.answer, file_, draft.line};
    } catch (const InputError& error) {
        if (!sink_.skip) throw;
        sink_.skip(error);
        return std::nullopt;
    }
}

Board Collector::assemble(const Draft& draft) const {
    if (draft.error) throw InputError(*draft.error);
    if (!draft.grid || draft.grid->empty())
        throw InputError("{}: {}", place(draft.line),
                         draft.rows || draft.cols ? "a size is given, but no rows follow"
                         : draft.grid             ? "the board has no rows"
                                                  : "an answer is given, but no board");
    check_shape(draft);
    const Rows& rows = *draft.grid;
    std::string cells;
    for (const Row& row : rows) cells += row.cells;
    Board board(static_cast<int>(rows.size()), static_cast<int>(rows.front().cells.size()), std::move(cells));

    const auto flaw = (draft.problem ? draft.problem : options_.problem)->find_flaw(board, max_side_);
    if (!flaw) return board;
    if (!flaw->place) throw InputError("{}: {}", place(draft.line), flaw->cause);
    throw InputError("{}: row {}, column {}: {}", place(rows[flaw->place->row].line), flaw->place->row + 1,
                     flaw->place->col + 1, flaw->cause);
}

void Collector::check_shape(const Draft& draft) const {
    const Rows& rows = *draft.grid;
    for (const Row& row : rows)
        if (const auto wide = first_wide_character(row.cells); !wide.empty())
            throw InputError("{}: '{}' is not a {} cell, nor ASCII", place(row.line), wide, problem().name);

    const auto differs_from = [](std::size_t width) {
        return [=](const Row& row) { return row.cells.size() != width; };
    };
    if (std::ranges::any_of(rows, differs_from(rows.front().cells.size()))) {
        const std::size_t width = draft.cols ? *draft.cols : usual_width(rows);
        const auto odd = std::ranges::find_if(rows, differs_from(width));
        const bool has_line_per_row = rows[0].line != rows[1].line;
        throw InputError("{}: {} {} has {}, not {}", place(odd->line), has_line_per_row ? "line" : "row",
                         has_line_per_row ? odd->line : odd - rows.begin() + 1, counted(std::ssize(odd->cells), "cell"),
                         width);
    }
    const auto height = static_cast<int>(rows.size());
    const auto width = static_cast<int>(rows.front().cells.size());
    const int said_rows = draft.rows.value_or(height);
    const int said_cols = draft.cols.value_or(width);
    if (said_rows != height || said_cols != width)
        throw InputError("{}: the size line says {} of {}, but {} of {} follow{}{}", place(draft.line),
                         counted(said_rows, "row"), said_cols, counted(height, "row"), width, height == 1 ? "s" : "",
                         said_rows == width && said_cols == height ? "; m and n look swapped" : "");
}

}  // namespace tilesmith::input

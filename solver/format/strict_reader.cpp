#include "solver/format/strict_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "solver/format/cursor.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

std::string describe_value(std::string_view name) {
    return name == "rows" ? "the number of rows" : name == "cols" ? "the number of columns" : std::string(name);
}

class StrictParser {
public:
    StrictParser(std::string_view text, const Problem& problem, int max_side, Cursor::Leeway leeway)
        : cursor_(text, leeway), problem_(problem), format_(problem.input), max_side_(max_side) {}

    std::vector<Instance> parse() {
        const std::string_view text = cursor_.rest();
        if (text.empty()) cursor_.refuse("the file is empty");
        const ByteOrderMark mark = find_byte_order_mark(text);
        if (mark.encoding == "UTF-8") cursor_.refuse("a byte order mark; save as plain ASCII");
        if (mark.size > 0) cursor_.refuse("the file is UTF-16; save as plain ASCII");
        try {
            if (format_.several)
                parse_several(*format_.several);
            else
                parse_instance();
            if (!cursor_.at_end()) refuse_surplus();
        } catch (Violation& violation) {
            if (sides_look_swapped()) violation.cause += "; m and n look swapped";
            throw;
        }
        for (std::size_t index = 0; index < instances_.size(); ++index) check(instances_[index], starts_[index]);
        if (const auto cause =
                problem_.solver.validate ? problem_.find_refusal(input_text(format_, instances_)) : std::nullopt)
            throw Violation{1, 1, *cause};
        return std::move(instances_);
    }

private:
    /// The lines on which the parts of an instance begin.
    struct Start {
        int grid = 0;
        int queries = 0;
    };

    int value(std::string_view name) const { return values_[format_.index_of(name)]; }

    /// "the size line says 5 rows"
    std::string stated_rows() const {
        const bool is_stated = std::ranges::count(format_.header, "rows") > 0;
        return fmt::format("{} {}", is_stated ? "the size line says" : "a board has", counted(value("rows"), "row"));
    }

    template <class ParseOne>
    void parse_repeated(const Repetition& repetition, std::string_view things, Range allowed, ParseOne parse_one) {
        using enum Repetition::Ending;
        if (repetition.ending == count_first) {
            const int count = cursor_.take_number(fmt::format("the number of {}", things), allowed);
            cursor_.take_line_end();
            for (int done = 0; done < count; ++done) {
                if (cursor_.at_end())
                    cursor_.refuse(
                        fmt::format("the number of {} is {}, but the file ends after {}", things, count, done));
                parse_one();
            }
            return;
        }
        int count = 0;
        for (; repetition.ending == end_of_file ? !cursor_.at_end() : !cursor_.take_line(repetition.closing_line);
             ++count) {
            if (cursor_.at_end()) cursor_.refuse_as_not(fmt::format("the closing line '{}'", repetition.closing_line));
            if (count == allowed.hi) cursor_.refuse(fmt::format("the number of {} may be {} at most", things, count));
            parse_one();
        }
        if (count < allowed.lo)
            cursor_.refuse(fmt::format("the number of {} is {}, but must be {} at least", things, count, allowed.lo));
    }

    void parse_several(const SeveralBoards& several) {
        std::int64_t cells = 0;
        parse_repeated(several.boards, "boards", format_.widest(several.boards.count), [&] {
            const int line = cursor_.line();
            parse_instance();
            cells += instances_.back().board.area();
            if (several.total_cells && cells > *several.total_cells)
                throw Violation{line, 1,
                                fmt::format("with this board the file has {} cells, but may have {} at most", cells,
                                            *several.total_cells)};
        });
    }

    void parse_instance() {
        values_.assign(format_.values.size(), 0);
        parse_values(format_.header);
        derive_fixed_values();
        for (const char* const side : {"rows", "cols"})
            if (!Range{1, largest_side}.contains(value(side)))
                cursor_.refuse(fmt::format("{} comes to {}", describe_value(side), value(side)));
        Start start{cursor_.line()};
        grid_text_ = cursor_.rest();
        Instance instance{format_.alphabet.filled(value("rows"), value("cols"), 0)};
        for (int row = 0; row < instance.board.rows(); ++row) parse_row(instance.board, row);
        parse_values(format_.footer);
        derive_fixed_values();
        instance.values = format_.own_values(values_);
        if (format_.queries)
            parse_repeated(format_.queries->lines, "queries", format_.queries->lines.count(values_), [&] {
                if (instance.queries.empty()) start.queries = cursor_.line();
                instance.queries.push_back(parse_query(instance.board));
            });
        instances_.push_back(std::move(instance));
        starts_.push_back(start);
    }

    /// A bound may rest on a value that comes later in the file, so those are checked with the whole instance.
    void parse_values(const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (&name != &names.front()) cursor_.take_space(describe_value(name));
            const int index = format_.index_of(name);
            const Range widest = format_.values[index].widest;
            values_[index] = cursor_.take_number(describe_value(name),
                                                 is_side(name) ? widest & Range::at_most(max_side_) : widest, widest);
        }
        if (!names.empty()) cursor_.take_line_end();
    }

    void derive_fixed_values() {
        for (std::size_t index = 0; index < values_.size(); ++index) {
            const Value& each = format_.values[index];
            if (std::ranges::count(format_.header, each.name) + std::ranges::count(format_.footer, each.name) == 0)
                values_[index] = each.bounds.lo(values_);
        }
    }

    void parse_row(Board& board, int row) {
        if (cursor_.at_end()) cursor_.refuse(fmt::format("{}, but the file ends after {}", stated_rows(), row));
        const std::string_view line = cursor_.rest_of_line();
        // find_violation() stops reading somewhere in a row that is far too long.
        const bool is_cut = line.size() == cursor_.rest().size() && line.size() > largest_side;
        const bool is_spaced = !format_.separator.empty();
        const auto refuse_length = [&] {
            const auto cells = is_spaced ? std::ranges::count(line, ' ') + 1 : std::ssize(line);
            cursor_.refuse(fmt::format("row {} has {}{}, not {}", row + 1, is_cut ? "at least " : "",
                                       counted(cells, "cell"), board.cols()));
        };
        for (int col = 0; col < board.cols(); ++col) {
            if (!is_spaced || cursor_.at_trailing_blanks()) cursor_.skip_blanks();
            const bool has_ended = cursor_.at_end() || cursor_.at('\n') || (cursor_.is_lenient() && cursor_.at('\r'));
            // Editors drop the spaces at the end of a line, even where those are empty cells.
            if (has_ended && cursor_.is_lenient() && format_.alphabet.empty == ' ' && !format_.alphabet.has_numbers) {
                board.set(Cell{row, col}, ' ');
                continue;
            }
            if (has_ended && (col > 0 || cursor_.at_end())) refuse_length();
            if (is_spaced && col > 0) cursor_.take_space("a cell");
            board.set(Cell{row, col}, parse_cell());
        }
        const std::string_view after = cursor_.rest_of_line();
        if (is_spaced ? after.starts_with(' ') && !trimmed(after).empty() : is_at_cell()) refuse_length();
        cursor_.take_line_end();
    }

    bool is_at_cell() const {
        if (cursor_.at_end()) return false;
        const char next = cursor_.rest().front();
        return format_.alphabet.has_numbers ? next == '-' || (next >= '0' && next <= '9')
                                            : format_.alphabet.allows(next);
    }

    Symbol parse_cell() {
        const Alphabet& alphabet = format_.alphabet;
        const Cursor before = cursor_;
        Symbol symbol = 0;
        if (alphabet.has_numbers) {
            symbol = cursor_.take_number("a cell", {-Range::unbounded, Range::unbounded});
        } else {
            if (!is_at_cell() && (cursor_.at_blank() || cursor_.at('\n') || cursor_.at_end()))
                cursor_.refuse_as_not("a cell");
            symbol = static_cast<unsigned char>(cursor_.rest().front());
            cursor_.skip(1);
        }
        if (!alphabet.allows(symbol)) before.refuse(problem_.describe_foreign(symbol));
        return symbol;
    }

    Query parse_query(const Board& board) {
        Query query;
        for (const QueryField& field : format_.queries->fields) {
            using enum QueryField::Kind;
            const char* const what = field.kind == row   ? "a query's row"
                                     : field.kind == col ? "a query's column"
                                                         : "a query's number";
            if (!query.empty()) cursor_.take_space(what);
            query.push_back(cursor_.take_number(what, field.range(board, values_)));
        }
        cursor_.take_line_end();
        return query;
    }

    [[noreturn]] void refuse_surplus() const {
        const bool ends_with_grid = !format_.several && !format_.queries && format_.footer.empty();
        if (cursor_.at('\n'))
            cursor_.refuse(fmt::format("an extra blank line after the last {}", ends_with_grid ? "row" : "line"));
        if (ends_with_grid && is_at_cell()) cursor_.refuse(fmt::format("{}, but an extra line follows", stated_rows()));
        cursor_.refuse_as_not(format_.several ? "the end of the file" : "the end of the file, which holds one board");
    }

    bool sides_look_swapped() const {
        if (!format_.is_plain() || grid_text_.empty()) return false;
        const int rows = value("rows");
        const int cols = value("cols");
        return rows != cols && std::ssize(grid_text_) == cols * (rows + 1) &&
               std::ranges::count(grid_text_, '\n') == cols &&
               std::ssize(grid_text_.substr(0, grid_text_.find('\n'))) == rows;
    }

    /// The line of the first value that is out of its bounds, if the file states it.
    std::optional<int> line_of_wrong_value(const Instance& instance, Start start) const {
        const std::vector<int> values = format_.all_values(instance);
        for (std::size_t index = 0; index < values.size(); ++index) {
            const Value& each = format_.values[index];
            if (each.bounds(values).contains(values[index])) continue;
            if (std::ranges::count(format_.header, each.name) > 0) return start.grid - 1;
            if (std::ranges::count(format_.footer, each.name) > 0) return start.grid + instance.board.rows();
        }
        return std::nullopt;
    }

    /// What cannot be told while reading.
    void check(const Instance& instance, Start start) const {
        const auto flaw = problem_.find_flaw(instance, max_side_);
        if (!flaw) return;
        if (flaw->query) throw Violation{start.queries + *flaw->query, 1, flaw->cause};
        if (const auto line = line_of_wrong_value(instance, start)) throw Violation{*line, 1, flaw->cause};
        const Cell place = flaw->place.value_or(Cell{});
        std::size_t offset = 0;
        for (int col = 0; col < place.col; ++col)
            offset +=
                format_.alphabet.spell(instance.board.symbol(Cell{place.row, col})).size() + format_.separator.size();
        throw Violation{start.grid + place.row, static_cast<int>(offset) + 1, flaw->cause};
    }

    Cursor cursor_;
    const Problem& problem_;
    const InputFormat& format_;
    int max_side_;
    std::vector<Instance> instances_;
    std::vector<Start> starts_;
    std::vector<int> values_;     ///< Of the instance that is being read.
    std::string_view grid_text_;  ///< The text from its first row on.
};

StrictReading read_with(Cursor::Leeway leeway, std::string_view text, const Problem& problem, int max_side) {
    try {
        return StrictParser(text, problem, max_side, leeway).parse();
    } catch (const Violation& violation) {
        return violation;
    }
}

/// Enough for the largest file, and for enough beyond it to show a row that is too long.
std::size_t bytes_worth_reading(const InputFormat& format, int max_side) {
    constexpr std::size_t more_than_any_judge_takes = std::size_t{256} << 20;
    return format.is_plain() ? (max_side + 1) * max_side + 2 * largest_side : more_than_any_judge_takes;
}

}  // namespace

std::string Violation::describe(std::string_view file) const {
    return fmt::format("{}:{}:{}: {}", file, line, column, cause);
}

StrictReading read_strictly(std::string_view text, const Problem& problem, int max_side) {
    return read_with(Cursor::Leeway::none, text, problem, max_side);
}

StrictReading read_leniently(std::string_view text, const Problem& problem, int max_side) {
    const Alphabet& alphabet = problem.input.alphabet;
    const bool spaces_are_cells = !alphabet.has_numbers && alphabet.allows(' ');
    return read_with(spaces_are_cells ? Cursor::Leeway::line_ends : Cursor::Leeway::white_space, text, problem,
                     max_side);
}

std::optional<Violation> find_violation(const Source& source, const Problem& problem, int max_side) {
    const StrictReading reading =
        read_strictly(source.read_up_to(bytes_worth_reading(problem.input, max_side)), problem, max_side);
    const auto* const violation = std::get_if<Violation>(&reading);
    return violation ? std::optional(*violation) : std::nullopt;
}

}  // namespace tilesmith

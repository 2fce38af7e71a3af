#include "solver/custom/input_description.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "solver/model/outcome.hpp"

namespace tilesmith::custom {
namespace {

/// "10", "1..100" or "1..10*rows".
Bounds read_bounds(const JsonNode& node, const InputFormat& format, const std::vector<std::string>& names) {
    const std::string text = node.word();
    const std::size_t dots = text.find("..");
    Bounds bounds;
    try {
        bounds.lo = Formula::parse(text.substr(0, dots), names);
        bounds.hi = dots == std::string::npos ? bounds.lo : Formula::parse(text.substr(dots + 2), names);
    } catch (const InputError& error) {
        node.refuse(
            fmt::format("{}; write a number or LO..HI, with arithmetic over earlier values if you like", error.what()));
    }
    if (format.widest(bounds).empty())
        node.refuse(fmt::format("the range {} is empty: its start is above its end", text));
    return bounds;
}

void read_values(const JsonNode& values, InputFormat& format) {
    if (!values.json().is_object()) values.refuse(R"(expected an object, such as {"rows": "1..100", "cols": 10})");
    for (const auto& item : values.json().items()) {
        const JsonNode value = values.at(item.key());
        if (!is_side(item.key())) check_quantity_name(value, item.key(), value_names(format));
        format.add_value(item.key(), read_bounds(value, format, value_names(format)));
    }
    for (const std::string side : {"rows", "cols"}) {
        const JsonNode node = values.at(side);
        const Range range = side == "rows" ? format.rows : format.cols;
        if (range.lo < 1 || range.hi > largest_side)
            node.refuse(fmt::format("this goes from {} to {}, but a side must be from 1 to {}", range.lo, range.hi,
                                    largest_side));
    }
}

std::vector<std::string> read_line_of_values(const JsonNode& line, const InputFormat& format) {
    std::vector<std::string> names;
    for (const JsonNode& item : line.items()) {
        const std::string name = item.text();
        if (format.index_of(name) == std::ssize(format.values))
            item.refuse(fmt::format("there is no value '{}'{}", name, suggest_one_of(name, value_names(format))));
        names.push_back(name);
    }
    return names;
}

/// Whoever reads a file must be able to tell every value, and the size before the grid.
void check_values_can_be_read(const JsonNode& input, const InputFormat& format) {
    std::vector<bool> known_late;
    for (const Value& value : format.values) {
        const auto in_header = std::ranges::count(format.header, value.name);
        const auto in_footer = std::ranges::count(format.footer, value.name);
        if (in_header + in_footer > 1)
            input.refuse(fmt::format("'{}' is twice in the header and the footer", value.name));
        if (in_header + in_footer == 0 && !value.bounds.is_fixed())
            input.refuse(fmt::format("'{}' can vary, so it must be in the header or the footer", value.name));
        bool is_late = in_footer > 0;
        for (int earlier = 0; earlier < std::ssize(known_late) && in_header == 0; ++earlier)
            is_late |= known_late[earlier] && value.bounds.lo.uses(earlier);
        if (is_late && is_side(value.name))
            input.refuse(fmt::format("'{}' must be known before the grid, not from the footer", value.name));
        known_late.push_back(is_late);
    }
}

Symbol read_number_symbol(const JsonNode& node, std::string_view text) {
    const auto number = answer_as_number(trimmed(text));
    if (!number || std::abs(*number) > Range::unbounded)
        node.refuse(fmt::format("where tiles are numbers, every cell is a whole number up to {}, and '{}' is not",
                                Range::unbounded, text));
    return static_cast<Symbol>(*number);
}

void add_tiles(const JsonNode& node, Range run, Alphabet& alphabet) {
    if (run.empty())
        node.refuse(
            fmt::format("the range from {} to {} is backwards", alphabet.spell(run.lo), alphabet.spell(run.hi)));
    for (const Range other : alphabet.tiles.runs())
        if (const Range both = other & run; !both.empty())
            node.refuse(fmt::format("{} is there twice", alphabet.spell(both.lo)));
    alphabet.tiles.add(run);
}

bool is_visible_ascii(char character) {
    return character > ' ' && character <= '~';
}

/// "A-Z", "RGBPY", "1..2000" or [2, 4, 8].
Alphabet read_tiles(const JsonNode& node) {
    Alphabet alphabet;
    const std::string text = node.json().is_array() ? "" : node.word();
    const std::size_t dots = text.find("..");
    alphabet.has_numbers = node.json().is_array() || dots != std::string::npos;
    if (node.json().is_array()) {
        for (const JsonNode& item : node.items())
            add_tiles(item, Range::exactly(read_number_symbol(item, item.word())), alphabet);
    } else if (alphabet.has_numbers) {
        const Symbol first = read_number_symbol(node, text.substr(0, dots));
        add_tiles(node, {first, read_number_symbol(node, text.substr(dots + 2))}, alphabet);
    } else {
        if (!std::ranges::all_of(text, is_visible_ascii))
            node.refuse("a tile is one visible ASCII character, with nothing between the tiles");
        for (std::size_t index = 0; index < text.size(); ++index) {
            const bool is_span = index + 2 < text.size() && text[index + 1] == '-';
            add_tiles(node, {text[index], text[is_span ? index + 2 : index]}, alphabet);
            index += is_span ? 2 : 0;
        }
    }
    if (alphabet.tiles.size() == 0) node.refuse("there must be one kind of tile at least");
    return alphabet;
}

/// Numbers that are written with nothing between them are digits.
Alphabet as_digits(const JsonNode& node, const Alphabet& numbers) {
    Alphabet digits;
    for (const Range run : numbers.tiles.runs()) {
        if (run.lo < 0 || run.hi > 9) node.refuse(R"(numbers of several digits need "separator": " ")");
        digits.tiles.add({'0' + run.lo, '0' + run.hi});
    }
    return digits;
}

void read_cells(const JsonNode& input, InputFormat& format) {
    if (const auto separator = input.find("separator")) {
        format.separator = separator->text();
        if (!format.separator.empty() && format.separator != " ") separator->refuse(R"(this is "" or " ")");
    }
    Alphabet& alphabet = format.alphabet = read_tiles(input.at("tiles"));
    if (alphabet.has_numbers && format.separator.empty()) alphabet = as_digits(input.at("tiles"), alphabet);
    for (const auto& [key, blank] : {std::pair("empty", &alphabet.empty), std::pair("obstacle", &alphabet.obstacle)}) {
        const auto node = input.find(key);
        if (!node) continue;
        const std::string text = node->word();
        const bool may_be_space = blank == &alphabet.empty && format.separator.empty();
        if (!alphabet.has_numbers &&
            (text.size() != 1 || !(is_visible_ascii(text[0]) || (may_be_space && text == " "))))
            node->refuse(fmt::format("this is one visible ASCII character, not '{}'", text));
        const Symbol symbol = alphabet.has_numbers ? read_number_symbol(*node, text) : text[0];
        if (alphabet.allows(symbol)) node->refuse(fmt::format("'{}' stands for another kind of cell already", text));
        *blank = symbol;
    }
}

Copies read_copies(const JsonNode& node) {
    if (node.word() == "even") return {Copies::Rule::even};
    if (!parse_unsigned(node.word())) node.refuse(R"(this is a number or "even")");
    return {Copies::Rule::exact, node.number({1, largest_side * largest_side})};
}

Repetition read_repetition(const JsonNode& node, const InputFormat& format, const std::vector<std::string>& names,
                           int fewest) {
    Repetition repetition{read_bounds(node.at("count"), format, names)};
    if (format.widest(repetition.count).lo < fewest)
        node.at("count").refuse(fmt::format("this must be {} at least", fewest));
    if (const auto until = node.find("until")) {
        const std::string line = until->word();
        if (trimmed(line).empty() || printable(line) != line)
            until->refuse(R"(this is "eof", or a line such as "0 0")");
        repetition.ending = line == "eof" ? Repetition::Ending::end_of_file : Repetition::Ending::closing_line;
        if (line != "eof") repetition.closing_line = line;
    }
    return repetition;
}

Queries read_queries(const JsonNode& node, const InputFormat& format) {
    node.with_keys({"count", "fields", "distinct", "on", "until"});
    Queries queries{read_repetition(node, format, value_names(format), 0)};
    for (const JsonNode& field : node.at("fields").items()) {
        using enum QueryField::Kind;
        const QueryField::Kind kind = field.word() == "row" ? row : field.word() == "col" ? col : number;
        queries.fields.push_back({kind, kind == number ? read_bounds(field, format, value_names(format)) : Bounds{}});
    }
    if (queries.fields.empty()) node.at("fields").refuse("a query needs one field at least");
    if (const auto distinct = node.find("distinct")) queries.distinct = distinct->flag();
    if (const auto on = node.find("on")) {
        if (on->text() != "tiles") on->refuse(R"(this can only be "tiles")");
        queries.on_tiles = true;
    }
    if ((queries.distinct || queries.on_tiles) && queries.cells_of(Query(queries.fields.size())).empty())
        node.refuse("'distinct' and 'on' are about cells, so the fields need a row and a col");
    return queries;
}

SeveralBoards read_boards(const JsonNode& node, const InputFormat& format) {
    node.with_keys({"count", "until", "total_cells"});
    SeveralBoards several{read_repetition(node, format, {}, 1)};
    if (const auto total = node.find("total_cells")) {
        several.total_cells = total->number(Range::at_least(1));
        const std::int64_t fewest =
            std::int64_t{format.widest(several.boards.count).lo} * format.rows.lo * format.cols.lo;
        if (*several.total_cells < fewest) total->refuse(fmt::format("the smallest file has {} cells already", fewest));
    }
    if (format.queries && format.queries->lines.ending == Repetition::Ending::end_of_file)
        node.refuse("the queries go on to the end of the file, so no other board can follow");
    return several;
}

}  // namespace

std::vector<std::string> value_names(const InputFormat& format) {
    std::vector<std::string> names;
    for (const Value& value : format.values) names.push_back(value.name);
    return names;
}

void check_quantity_name(const JsonNode& place, const std::string& name, const std::vector<std::string>& taken) {
    static const std::set<std::string> columns{
        "id",         "ids",     "game",   "rules",   "rows",  "cols", "board",  "answer",  "score",
        "difficulty", "metrics", "origin", "serial",  "kinds", "work", "values", "queries", "text",
        "case",       "sample",  "group",  "purpose", "frame", "min",  "max",    "twin_key"};
    const auto is_in_name = [](unsigned char each) { return std::isalnum(each) != 0 || each == '_'; };
    if (name.empty() || std::isalpha(static_cast<unsigned char>(name[0])) == 0 ||
        !std::ranges::all_of(name, is_in_name))
        place.refuse(fmt::format(
            "'{}' becomes a flag and a column, so it must be a letter and then letters, digits and _", name));
    if (columns.contains(lower_case(name)))
        place.refuse(fmt::format("tilesmith uses the name '{}' itself; choose another", name));
    // SQL does not tell upper from lower case.
    if (const auto other = std::ranges::find(taken, lower_case(name), lower_case); other != taken.end())
        place.refuse(fmt::format("a value or metric is called '{}' already", *other));
}

InputFormat read_input_description(const JsonNode& input) {
    input.with_keys({"values", "header", "footer", "tiles", "empty", "obstacle", "separator", "copies", "settled",
                     "queries", "boards"});
    InputFormat format;
    read_values(input.at("values"), format);
    if (const auto header = input.find("header")) format.header = read_line_of_values(*header, format);
    if (const auto footer = input.find("footer")) format.footer = read_line_of_values(*footer, format);
    check_values_can_be_read(input, format);
    read_cells(input, format);
    if (const auto copies = input.find("copies")) format.copies = read_copies(*copies);
    if (const auto settled = input.find("settled")) {
        format.settled = settled->flag();
        if (format.settled && !format.alphabet.empty)
            settled->refuse("this is about empty cells, so give their symbol as 'empty'");
    }
    if (const auto queries = input.find("queries")) format.queries = read_queries(*queries, format);
    if (const auto boards = input.find("boards")) format.several = read_boards(*boards, format);
    return format;
}

}  // namespace tilesmith::custom

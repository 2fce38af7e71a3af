#include "solver/custom/short_form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/base/text.hpp"
#include "solver/custom/input_description.hpp"
#include "solver/custom/names.hpp"
#include "solver/model/outcome.hpp"
#include "solver/schema/expression_parser.hpp"
#include "solver/schema/promises.hpp"

namespace tilesmith::custom {
namespace {

Symbol read_number_symbol(const JsonNode& node, std::string_view text) {
    const auto number = answer_as_number(trimmed(text));
    if (!number || std::abs(*number) > Range::unbounded)
        node.refuse(fmt::format("where tiles are numbers, every cell is a whole number up to {}, and '{}' is not",
                                Range::unbounded, text));
    return *number;
}

/// "A-Z", "RGBPY", "1..2000" or [2, 4, 8].
Alphabet read_tiles(const JsonNode& node) {
    const std::string text = node.json().is_array() ? "" : node.word();
    Alphabet alphabet{.has_numbers = node.json().is_array() || text.find("..") != std::string::npos};
    schema::Symbols tiles;
    const auto add_numbers = [&](const JsonNode& place, std::string_view first, std::string_view last) {
        const Interval run{read_number_symbol(place, first), read_number_symbol(place, last)};
        schema::at_place(place.place(), [&] { schema::add_run(tiles, run, schema::Type::number); });
    };
    if (node.json().is_array()) {
        for (const JsonNode& item : node.items()) add_numbers(item, item.word(), item.word());
    } else if (alphabet.has_numbers) {
        const auto [first, last] = split_range(text);
        add_numbers(node, first, last);
    } else {
        if (!std::ranges::all_of(text, is_visible_ascii))
            node.refuse("a tile is one visible ASCII character, with nothing between the tiles");
        tiles = schema::at_place(node.place(), [&] { return schema::parse_characters(text); });
    }
    for (const Interval run : tiles) alphabet.tiles.add(run);
    if (tiles.empty()) node.refuse("there must be one kind of tile at least");
    return alphabet;
}

/// Numbers that are written with nothing between them are digits.
Alphabet as_digits(const JsonNode& node, const Alphabet& numbers) {
    Alphabet digits;
    for (const Interval run : numbers.tiles.runs()) {
        if (run.lo < 0 || run.hi > 9) node.refuse(R"(numbers of several digits need "separator": " ")");
        digits.tiles.add({'0' + run.lo, '0' + run.hi});
    }
    return digits;
}

Alphabet read_cells(const JsonNode& input, bool is_spaced) {
    Alphabet alphabet = read_tiles(input.at("tiles"));
    if (alphabet.has_numbers && !is_spaced) alphabet = as_digits(input.at("tiles"), alphabet);
    for (const auto& [key, blank] : {std::pair("empty", &alphabet.empty), std::pair("obstacle", &alphabet.obstacle)}) {
        const auto node = input.find(key);
        if (!node) continue;
        const std::string text = node->word();
        const bool may_be_space = blank == &alphabet.empty && !is_spaced;
        if (!alphabet.has_numbers &&
            (text.size() != 1 || !(is_visible_ascii(text[0]) || (may_be_space && text == " "))))
            node->refuse(fmt::format("this is one visible ASCII character, not '{}'", text));
        const Symbol symbol = alphabet.has_numbers ? read_number_symbol(*node, text) : text[0];
        if (alphabet.allows(symbol)) node->refuse(fmt::format("'{}' stands for another kind of cell already", text));
        *blank = symbol;
    }
    return alphabet;
}

Copies read_copies(const std::optional<JsonNode>& node) {
    if (!node) return std::nullopt;
    if (node->word() == "even") return even_copies;
    if (!parse_unsigned(node->word())) node->refuse(R"(this is a number or "even")");
    return node->number(Range::at_least(1));
}

class ShortFormReader {
public:
    explicit ShortFormReader(const JsonNode& input) : input_(input), builder_(read_first_index(input)) {}

    InputFormat read() && {
        const bool is_spaced = read_is_spaced(input_);
        Alphabet alphabet = read_cells(input_, is_spaced);
        const auto settled = input_.find("settled");
        if (settled && settled->flag() && !alphabet.empty)
            settled->refuse("this is about empty cells, so give their symbol as 'empty'");

        declare_values();
        const std::size_t values = names_.size();
        const std::string header = line_of_values("header", {"rows", "cols"});
        const std::string footer = line_of_values("footer", {});
        const std::string grid = declare_unused(cells_declaration("grid", alphabet, is_spaced));
        if (!header.empty()) builder_.add_line(header, input_.place());
        builder_.add_line(grid + "[rows][cols]", input_.place());
        if (!footer.empty()) builder_.add_line(footer, input_.place());
        const auto queries = input_.find("queries");
        if (queries) add_queries(*queries);

        schema::Tree tree = std::move(builder_).finish(input_.place());
        for (const char* const side : {"rows", "cols"})
            if (const Interval range = tree.traits[*tree.find(side)].widest; range.lo < 1)
                input_.at("values").at(side).refuse(
                    fmt::format("this starts at {}, but a side is 1 at least", range.lo));
        for (int variable = 0; variable < std::ssize(tree.traits); ++variable)
            tree.traits[variable].axis = axes_.contains(variable) ? axes_.at(variable) : Axis::none;
        add_tile_promises(tree, alphabet, read_copies(input_.find("copies")), settled && settled->flag());
        if (queries) add_query_promises(*queries, alphabet, tree);
        read_promises_and_boards(input_, tree);

        InputFormat format(std::move(tree), InputFormat::Form::short_form);
        format.alphabet = std::move(alphabet);
        format.values.resize(values);
        return format;
    }

private:
    using Axis = schema::Traits::Axis;

    void declare_values() {
        const JsonNode values = input_.at("values");
        if (!values.json().is_object()) values.refuse(R"(expected an object, such as {"rows": "1..100", "cols": 10})");
        for (const char* const side : {"rows", "cols"}) values.at(side);
        for (const auto& item : values.json().items()) {
            const JsonNode node = values.at(item.key());
            if (!is_side(item.key())) check_column_name(node, item.key(), names_);
            schema::Declaration declaration = is_side(item.key())
                                                  ? side_declaration(item.key(), node.word())
                                                  : schema::Declaration{.name = item.key(), .range = node.word()};
            declaration.place = node.place();
            declaration.may_look_ahead = true;
            builder_.declare(std::move(declaration));
            names_.push_back(item.key());
        }
    }

    std::string line_of_values(const std::string& key, std::vector<std::string> names) {
        if (const auto line = input_.find(key)) {
            names.clear();
            for (const JsonNode& item : line->items())
                if (std::ranges::count(names_, names.emplace_back(item.text())) == 0)
                    item.refuse(
                        fmt::format("there is no value '{}'{}", item.text(), suggest_one_of(item.text(), names_)));
        }
        for (const std::string& name : names)
            if (!builder_.written.insert(name).second)
                input_.refuse(fmt::format("'{}' is twice in the header and the footer", name));
        return fmt::to_string(fmt::join(names, " "));
    }

    /// For what the short form gives no name. Returns the one that it gets.
    std::string declare_unused(schema::Declaration declaration) {
        const std::string wanted = declaration.name;
        if (std::ranges::count(names_, wanted) > 0) declaration.name = upper_case(wanted);
        for (int number = 0; std::ranges::count(names_, declaration.name) > 0; ++number)
            declaration.name = wanted + std::to_string(number);
        builder_.written.insert(names_.emplace_back(declaration.name));
        last_declared_ = builder_.declare(std::move(declaration));
        return names_.back();
    }

    void add_queries(const JsonNode& node) {
        const JsonNode count = node.with_keys({"count", "fields", "distinct", "on", "until"}).at("count");
        auto [ending, closing_line] = read_ending(node.find("until"));
        std::string turns = count.word();
        if (ending == schema::Ending::counted) {
            turns =
                declare_unused({.name = "q", .place = count.place(), .range = turns, .noun = "the number of queries"});
            builder_.add_line(turns, count.place());
        }
        builder_.begin_repeat(turns, ending, std::move(closing_line), "queries", count.place());
        const std::vector<JsonNode> fields = node.at("fields").items();
        if (fields.empty()) node.at("fields").refuse("a query needs one field at least");
        const auto axis_of = [](const JsonNode& field) {
            return field.word() == "row" ? Axis::row : field.word() == "col" ? Axis::col : Axis::none;
        };
        std::map<Axis, int> seen;
        std::string line;
        for (const JsonNode& field : fields) {
            const Axis axis = axis_of(field);
            std::string name = axis == Axis::row ? "r" : axis == Axis::col ? "c" : "x";
            if (std::ranges::count(fields, axis, axis_of) > 1) name += std::to_string(++seen[axis]);
            const std::string range = axis == Axis::none              ? field.word()
                                      : read_first_index(input_) == 1 ? fmt::format("1..{}s", field.word())
                                                                      : fmt::format("0..{}s - 1", field.word());
            line += declare_unused({.name = name, .place = field.place(), .range = range}) + ' ';
            axes_[last_declared_] = axis;
        }
        builder_.add_line(line, node.place());
        builder_.end_repeat(node.place());
    }

    static void add_query_promises(const JsonNode& node, const Alphabet& alphabet, schema::Tree& tree) {
        using schema::Op;
        const auto distinct = node.find("distinct");
        const auto on = node.find("on");
        if (on && on->text() != "tiles") on->refuse(R"(this can only be "tiles")");
        const bool are_distinct = distinct && distinct->flag();
        const auto cells = cells_on(
            tree, std::ranges::find(tree.lines, schema::Node::Kind::repeat, &schema::Node::kind)->children.front());
        if ((are_distinct || on) && cells.empty())
            node.refuse("'distinct' and 'on' are about cells, so the fields need a row and a col");
        const int grid = *tree.first_grid();
        const auto differ = [&](int a, int b) { return schema::operation(Op::unequal, {tree.name(a), tree.name(b)}); };
        for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
            const schema::Expression item{
                Op::item, tree.variables[grid].type, grid, {tree.name(cell->first), tree.name(cell->second)}};
            if (on && (alphabet.empty || alphabet.obstacle))
                add_promises(tree, {Op::among, schema::Type::truth, 0, {item}, alphabet.tiles.runs()});
            for (auto other = cells.begin(); are_distinct && other != cell; ++other)
                add_promises(tree, schema::operation(Op::either, {differ(other->first, cell->first),
                                                                  differ(other->second, cell->second)}));
        }
    }

    const JsonNode& input_;
    schema::TreeBuilder builder_;
    std::vector<std::string> names_;
    int last_declared_ = 0;
    std::map<int, Axis> axes_;
};

}  // namespace

InputFormat read_short_form(const JsonNode& input) {
    input.with_keys({"values", "header", "footer", "tiles", "empty", "obstacle", "separator", "copies", "settled",
                     "queries", "boards", "where", "base"});
    return ShortFormReader(input).read();
}

}  // namespace tilesmith::custom

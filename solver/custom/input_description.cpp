#include "solver/custom/input_description.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/short_form.hpp"
#include "solver/schema/expression_parser.hpp"
#include "solver/schema/expression_text.hpp"
#include "solver/schema/line_parser.hpp"
#include "solver/schema/outlook.hpp"
#include "solver/schema/promises.hpp"

namespace tilesmith::custom {
namespace {

using schema::at_place;
using schema::Declaration;
using schema::Number;
using schema::TreeBuilder;
using schema::Type;

Number read_constant(const JsonNode& node, std::string_view text) {
    return at_place(node.place(), [&] { return schema::parse_formula(text, {}).number; });
}

void read_characters(const JsonNode& node, Declaration& declaration) {
    const JsonNode characters = node.with_keys({"chars", "separator"}).at("chars");
    declaration.choices = at_place(characters.place(), [&] { return schema::parse_characters(characters.word()); });
    if (declaration.choices.empty()) characters.refuse("there must be one character at least");
    declaration.is_packed = !read_is_spaced(node);
    if (!declaration.is_packed && is_among(' ', declaration.choices))
        characters.refuse("a space cannot be an item if spaces part the items");
    // Digits are amounts as often as not, and conditions may add them up.
    const bool are_digits =
        std::ranges::all_of(declaration.choices, [](Interval run) { return run.lo >= '0' && run.hi <= '9'; });
    declaration.type = are_digits ? Type::number : Type::character;
    for (Interval& run : declaration.choices)
        if (are_digits) run = {run.lo - '0', run.hi - '0'};
}

void read_choices(const JsonNode& node, TreeBuilder& builder, Declaration& declaration) {
    const std::vector<JsonNode> items = node.items();
    constexpr std::size_t most_choices = 1000;
    if (items.empty() || items.size() > most_choices)
        node.refuse(fmt::format("a list has 1 to {} numbers or words", most_choices));
    const bool are_numbers = std::ranges::all_of(items, [](const JsonNode& item) { return item.json().is_number(); });
    declaration.type = are_numbers ? Type::number : Type::word;
    for (const JsonNode& item : items) {
        const std::string word = item.word();
        if (word.empty() || !std::ranges::all_of(word, is_visible_ascii))
            item.refuse("a word is visible ASCII, with no space");
        const Number symbol = are_numbers ? read_constant(item, word) : builder.add_word(word);
        at_place(item.place(), [&] { schema::add_run(declaration.choices, {symbol, symbol}, declaration.type); });
    }
}

void declare_values(const JsonNode& values, TreeBuilder& builder) {
    if (!values.json().is_object()) values.refuse(R"(expected an object, such as {"n m": "1..100"})");
    for (const auto& item : values.json().items()) {
        const JsonNode node = values.at(item.key());
        Declaration declaration{.place = node.place()};
        if (node.json().is_object())
            read_characters(node, declaration);
        else if (node.json().is_array())
            read_choices(node, builder, declaration);
        else
            declaration.range = with_plain_spaces(node.word());
        std::string names = with_plain_spaces(item.key());
        std::ranges::replace(names, ',', ' ');
        if (trimmed(names).empty()) node.refuse("a key is one name or several, with spaces between them");
        for (std::string_view rest = names; !(declaration.name = take_token(rest)).empty();)
            builder.declare(declaration);
    }
}

void note_written_names(const JsonNode& lines, TreeBuilder& builder) {
    for (const JsonNode& line : lines.items()) {
        if (line.json().is_object()) {
            note_written_names(line.with_keys({"repeat", "lines", "until"}).at("lines"), builder);
            continue;
        }
        for (const auto& fields :
             at_place(line.place(), [&] { return schema::parse_line(with_plain_spaces(line.text())); }).kinds)
            for (const schema::WrittenLine::Field& field : fields)
                if (!field.is_constant) builder.written.insert(field.word);
    }
}

void add_lines(const JsonNode& lines, TreeBuilder& builder) {
    for (const JsonNode& line : lines.items()) {
        if (!line.json().is_object()) {
            builder.add_line(with_plain_spaces(line.text()), line.place());
            continue;
        }
        auto [ending, closing_line] = read_ending(line.find("until"));
        const bool is_one_line = line.at("lines").json().size() == 1;
        builder.begin_repeat(line.at("repeat").word(), ending, std::move(closing_line),
                             is_one_line ? "lines" : "blocks", line.at("repeat").place());
        add_lines(line.at("lines"), builder);
        builder.end_repeat(line.place());
    }
}

void add_total(const JsonNode& node, schema::Expression term, std::string text, schema::Tree& tree) {
    schema::for_each_part(term, [&](const schema::Expression& part) {
        if (part.op == schema::Op::name && !tree.is_single(part.variable()))
            node.refuse(fmt::format("a board has many values of {0}; to add them all up, write sum({0})",
                                    tree.variables[part.variable()].name));
    });
    const Number most = read_constant(node, node.word());
    const Number each = schema::Outlook(tree, widest_ranges(tree)).of(term).lo;
    const Number fewest = schema::Calculator().apply(schema::Op::multiply, each, tree.boards.count.lo);
    if (most < fewest) node.refuse(fmt::format("even the smallest file has a sum of {}", fewest));
    tree.boards.totals.push_back({std::move(text), std::move(term), most});
}

void read_boards(const JsonNode& node, schema::Tree& tree) {
    const JsonNode count = node.with_keys({"count", "until", "total_cells", "total"}).at("count");
    const std::string range = count.word();
    const auto [fewest, most] = split_range(range);
    tree.boards.count = {read_constant(count, fewest), read_constant(count, most)};
    if (tree.boards.count.empty())
        count.refuse(fmt::format("the range {} is empty: its start is above its end", range));
    if (tree.boards.count.lo < 1) count.refuse("this must be 1 at least");
    std::tie(tree.boards.ending, tree.boards.closing_line) = read_ending(node.find("until"));
    schema::for_each_node(tree.lines, [&](const schema::Node& each) {
        if (each.ending == schema::Ending::end_of_file)
            node.refuse("a list goes on to the end of the file, so no other board can follow");
    });
    if (const auto cells = node.find("total_cells")) {
        const std::optional<int> grid = tree.first_grid();
        if (!grid) cells->refuse(R"(there is no grid; write "total", as in {"n*m": 400})");
        const std::vector<schema::Expression>& sizes = tree.variables[*grid].sizes;
        schema::Expression area = sizes.front();
        for (const schema::Expression& size : std::span(sizes).subspan(1))
            area = schema::operation(schema::Op::multiply, {std::move(area), size});
        add_total(*cells, area, text_of(area, tree), tree);
    }
    const auto totals = node.find("total");
    if (!totals) return;
    if (!totals->json().is_object()) totals->refuse(R"(expected an object, such as {"n": 400})");
    for (const auto& item : totals->json().items()) {
        const JsonNode total = totals->at(item.key());
        add_total(total, at_place(total.place(), [&] { return parse_formula(item.key(), tree); }), item.key(), tree);
    }
}

}  // namespace

std::pair<schema::Ending, std::string> read_ending(const std::optional<JsonNode>& until) {
    if (!until) return {schema::Ending::counted, ""};
    const std::string line = until->word();
    if (trimmed(line).empty() || printable(line) != line) until->refuse(R"(this is "eof", or a line such as "0 0")");
    return line == "eof" ? std::pair(schema::Ending::end_of_file, std::string())
                         : std::pair(schema::Ending::closing_line, line);
}

bool read_is_spaced(const JsonNode& owner) {
    const auto separator = owner.find("separator");
    if (separator && !separator->text().empty() && separator->text() != " ") separator->refuse(R"(this is "" or " ")");
    return separator && !separator->text().empty();
}

int read_first_index(const JsonNode& input) {
    const auto base = input.find("base");
    return base ? base->number({0, 1}) : 1;
}

void read_promises_and_boards(const JsonNode& input, schema::Tree& tree) {
    if (const auto where = input.find("where")) {
        constexpr std::size_t most_conditions = 200;
        if (where->json().size() > most_conditions)
            where->refuse(fmt::format("the limit is {} conditions", most_conditions));
        for (const JsonNode& each : where->json().is_array() ? where->items() : std::vector{*where})
            at_place(each.place(), [&] { add_promises(tree, with_plain_spaces(each.text())); });
    }
    if (const auto boards = input.find("boards")) read_boards(*boards, tree);
}

InputFormat read_input_description(const JsonNode& input) {
    if (!input.json().is_object() || (input.find("tiles") && !input.find("lines"))) return read_short_form(input);
    if (!input.find("lines"))
        input.refuse(R"(describe the file with "lines", as in ["n m", "g[n][m]"], or its one grid with "tiles")");
    input.with_keys({"lines", "values", "where", "base", "boards"});
    TreeBuilder builder(read_first_index(input));
    note_written_names(input.at("lines"), builder);
    if (const auto values = input.find("values")) declare_values(*values, builder);
    add_lines(input.at("lines"), builder);
    schema::Tree tree = std::move(builder).finish(input.at("lines").place());
    read_promises_and_boards(input, tree);
    return InputFormat(std::move(tree));
}

}  // namespace tilesmith::custom

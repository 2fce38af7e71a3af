#include "solver/infer/draft.hpp"

#include <fmt/format.h>

#include "solver/base/commented_json.hpp"
#include "solver/base/json_node.hpp"
#include "solver/custom/input_description.hpp"
#include "solver/schema/expression_text.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith::infer {

namespace {

std::string boards_text(const Draft::Boards& boards) {
    CommentedJson members(CommentedJson::object, 2);
    members.add("count", "1.." + number_text(boards.most), boards.remark);
    if (!boards.until.empty()) members.add("until", boards.until);
    CommentedJson totals(CommentedJson::object, 3);
    for (const Draft::Limit& total : boards.totals) totals.add(total.formula, number_text(total.most), total.remark);
    if (!totals.empty()) members.add_text("total", totals.text());
    return members.text();
}

}  // namespace

std::string Draft::Value::range_text() const {
    if (equals_bound) return bound;
    const std::string most = number_text(range.hi);
    if (bound.empty()) return range.is_point() ? most : fmt::format("{}..{}", number_text(range.lo), most);
    return fmt::format("{}..{}", number_text(range.lo), is_capped ? fmt::format("min({}, {})", bound, most) : bound);
}

std::string Draft::text() const {
    CommentedJson input(CommentedJson::object, 1);
    input.add("lines", lines);
    CommentedJson ranges(CommentedJson::object, 2);
    for (const Value& value : values)
        ranges.add(value.name, value.is_range() ? Json(value.range_text()) : value.choices, value.remark);
    input.add_text("values", ranges.text());
    if (base == 0) input.add("base", base, "rows and columns are counted from 0");
    CommentedJson where(CommentedJson::list, 2);
    for (const Limit& limit : limits)
        where.add("", fmt::format("{} <= {}", limit.formula, number_text(limit.most)), limit.remark);
    for (const Promise& promise : promises) where.add("", promise.condition, promise.remark);
    if (!where.empty()) input.add_text("where", where.text());
    if (boards) input.add_text("boards", boards_text(*boards));
    return input.text();
}

InputFormat Draft::format() const {
    const std::string source = "the inferred description";
    const Json json = parse_json(text(), source);
    return custom::read_input_description(JsonNode(json, source));
}

std::string number_text(Number number) {
    return schema::text_of(schema::constant(number), {});
}

bool is_read_by(const schema::Tree& tree, std::string_view text) {
    try {
        read_file(tree, text, schema::Leeway::as_typed, [](const schema::Input& /*board*/) {});
        return true;
    } catch (const schema::Violation&) {
        return false;
    }
}

}  // namespace tilesmith::infer

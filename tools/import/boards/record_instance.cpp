#include "tools/import/boards/record_instance.hpp"

#include <fmt/format.h>

#include <string_view>
#include <utility>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/format/board_parts.hpp"

namespace tilesmith {
namespace {

std::string word_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : dump_json(value);
}

const Json& as_list(const Json& value, std::string_view what, const std::string& place) {
    if (!value.is_array()) throw InputError("{}: {} must be a list, not {}", place, what, excerpt(dump_json(value)));
    return value;
}

std::vector<std::string> spelt_items(const Json& list) {
    std::vector<std::string> words;
    for (const Json& each : list) words.push_back(word_of(each));
    return words;
}

}  // namespace

Instance instance_of_record(const Json& record, const InputFormat& format, const std::string& place) {
    BoardParts parts;
    for (const Json& row : as_list(record.at("board"), "the board", place))
        parts.rows.push_back(row.is_array() ? spelt_items(row) : split_cells(word_of(row), format));
    const Json values = record.value("values", Json::object());
    for (const auto& [name, value] : values.items()) parts.values[name] = word_of(value);
    const Json queries = record.value("queries", Json::array());
    for (const Json& query : as_list(queries, "the queries", place))
        parts.queries.push_back(fmt::to_string(fmt::join(spelt_items(as_list(query, "a query", place)), " ")));
    return instance_of_parts(std::move(parts), format, place);
}

}  // namespace tilesmith

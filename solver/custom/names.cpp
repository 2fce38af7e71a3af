#include "solver/custom/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "solver/base/text.hpp"
#include "solver/schema/expression_parser.hpp"

namespace tilesmith::custom {

bool is_free_for_column(const std::string& name, const std::vector<std::string>& other_columns) {
    static const std::set<std::string> taken{"id",      "ids",    "game",       "rules",   "rows",    "cols",   "board",
                                             "answer",  "score",  "difficulty", "metrics", "origin",  "serial", "kinds",
                                             "work",    "values", "queries",    "text",    "case",    "sample", "group",
                                             "purpose", "frame",  "min",        "max",     "twin_key"};
    return !name.starts_with('_') && !taken.contains(lower_case(name)) &&
           std::ranges::find(other_columns, lower_case(name), lower_case) == other_columns.end();
}

bool is_free_for_option(const std::string& name) {
    static const std::set<std::string> taken{
        "against", "all",     "alphabet", "answers",  "at",     "boards",    "budget",  "cases",  "catches", "count",
        "cover",   "db",      "desc",     "distinct", "effort", "feedback",  "force",   "format", "from",    "help",
        "index",   "io",      "jobs",     "keep",     "kills",  "language",  "limit",   "method", "note",    "out",
        "plan",    "players", "points",   "quiet",    "remove", "replace",   "seconds", "secret", "seed",    "set",
        "shard",   "shuffle", "solution", "sort",     "sql",    "statement", "stdout",  "steps",  "style",   "tag",
        "title",   "to",      "trust",    "version",  "where",  "worksheet"};
    return !taken.contains(name);
}

void check_column_name(const JsonNode& place, const std::string& name, const std::vector<std::string>& other_columns) {
    if (!schema::is_name(name) || name.starts_with('_'))
        place.refuse(fmt::format(
            "'{}' becomes a flag and a column, so it must be a letter and then letters, digits and _", name));
    if (!is_free_for_column(name, {}))
        place.refuse(fmt::format("tilesmith uses the name '{}' itself; choose another", name));
    if (const auto other = std::ranges::find(other_columns, lower_case(name), lower_case); other != other_columns.end())
        place.refuse(fmt::format("a value or metric is called '{}' already", *other));
}

}  // namespace tilesmith::custom

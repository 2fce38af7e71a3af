#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/base/json.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith {

/// The value of every rule option: {"turns":1,"outside":false}.
Json rules_json(const Problem& problem);
/// The reverse, for the options that are there. Throws an InputError that begins with `source`.
Rules rules_from_json(const Problem& problem, const Json& rules, std::string_view source);

Json limits_json(const Limits& limits);
/// {"rows":"..10"}
Json constraints_json(const Constraints& constraints);

Json metrics_json(const Record& record);
/// A number or a string, as the problem declares.
Json answer_json(const Record& record);
/// The rows as strings.
Json board_json(const Board& board);
/// The same, but with commas between cells that the problem's input parts by spaces.
std::vector<std::string> record_rows(const Record& record);
bool has_spaced_cells(const InputFormat& format);
/// All of the input's values, `rows` and `cols` too: {"rows":3,"cols":4,"k":2}.
Json values_json(const Record& record);
/// [[1,2],[3,4]]
Json queries_json(const Record& record);
/// Null if the input has no grid.
Json side_json(const Record& record, int Size::*side);
/// Whether a problem's records have `values`, `queries` and `text`. A built-in game's board is its whole input.
bool has_input_keys(const Problem& problem);
/// The `jsonl` record. One that has an origin also gets `id` and `origin`.
Json record_json(const Record& record);
/// The ids of a file's boards, in order.
Json ids_json(FileView file);

}  // namespace tilesmith

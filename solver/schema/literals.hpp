#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/json.hpp"
#include "solver/schema/call.hpp"

// Values as the sites for functions write them: 4, "AB" and [[1, 2], [3, 4]].
namespace tilesmith::schema {

/// It passes over what stands around them where people copy them from, such as `grid =`, and takes any kind of quotes
/// and of brackets. If they are named as the call's arguments are, they come in its order. Throws a Mistake.
std::vector<Json> parse_literals(std::string_view text, const Call& call = {});

std::string literal_text(const Json& value);

/// A function's result as glue prints it. The type is the one that the call declares.
std::string answer_of_result(const Json& result, std::optional<ValueType> type = {});

/// The reverse of that. Throws a Mistake.
Json result_of_answer(std::string_view answer, ValueType type, bool is_declared);

/// The simplest type that all of these answers may have.
ValueType type_of_answers(std::span<const std::string_view> answers);

}  // namespace tilesmith::schema

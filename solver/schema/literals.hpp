#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/json.hpp"
#include "solver/schema/call.hpp"

// Values as the sites for functions write them: 4, "AB" and [[1, 2], [3, 4]].
namespace tilesmith::schema {

/// It passes over what stands around them where people copy them from, such as `grid =`, and takes either kind of
/// quotes and of brackets. Throws a Mistake.
std::vector<Json> parse_literals(std::string_view text);

std::string literal_text(const Json& value);

/// A function's result as its answer file has it.
std::string answer_of_result(const Json& result);

/// The reverse of that.
Json result_of_answer(std::string_view answer, ValueType type);

/// The simplest type that all of these answers may have.
ValueType type_of_answers(std::span<const std::string_view> answers);

}  // namespace tilesmith::schema

#pragma once

#include <string>
#include <string_view>

#include "solver/schema/call.hpp"

namespace tilesmith::run {

/// How a language writes the few kinds of statement that reading an input takes.
struct Dialect {
    int indent = 4;                 ///< Of the place where the statements go.
    std::string_view counted_loop;  ///< A format, with the loop's depth as {0} and its count as {1}.
    std::string_view while_loop = "while ({}) {{";
    std::string_view loop_end = "}";
    std::string_view statement_end = ";";
    std::string_view long_suffix;  ///< What a number needs that does not fit into 32 bits.
};

/// Statements that read an input, and call the function for each of its boards. The first is not indented. Each
/// variable has the slot of its number, and one more slot is spare. Every language's glue defines what they use:
///
///   advance()                    goes on to the next line
///   continues(CLOSING)           whether a list goes on; it ends at "eof", before "" or after any other such line
///   take(SLOT, COUNT, BETWEEN)   moves the line's next items to a slot; with REST, it copies all that are left
///   number(SLOT), length(SLOT)   the slot's one item, and how many items it has
///   store(SLOT, NUMBER)
///   calculate(SIGN, A, B)        one of / % ^, or the lesser (<) or the greater (>)
///   put(ARGUMENT, SLOT, PASSING) adds the slot's items to the argument's open list
///   begin(ARGUMENT), end(ARGUMENT)  open and close a list
///   call()
std::string reading_code(const schema::Call& call, const Dialect& dialect);

}  // namespace tilesmith::run

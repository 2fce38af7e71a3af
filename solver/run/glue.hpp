#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "solver/run/program_source.hpp"
#include "solver/schema/call.hpp"

// Glue makes a program of a function: it reads the input, calls the function, and prints what that returns. Each
// language has a template for it in assets/.
namespace tilesmith::run {

/// Whether a file is in a language that has glue, and seems to define the function.
bool has_function(const ProgramSource& source, const schema::Call& call);

/// The call, with the types that this file declares for its arguments.
schema::Call as_declared_in(const ProgramSource& source, schema::Call call);

/// What glue prints after a result that is not of the call's type, so that the answer is wrong on any judge. It is
/// empty if the call declares no type.
std::string wrong_type_remark(const schema::Call& call);

/// The places of a function's file that are never run, each from its start to its end: its own main, and its test
/// calls.
std::vector<std::pair<std::size_t, std::size_t>> skipped_parts(const ProgramSource& source);

// In these, the source must have a call.

/// For C and C++: the unit that reads and prints, with its `main`.
std::string native_glue(const ProgramSource& source);
/// The unit that calls the function. `function` is its text, or a line that includes it. Throws a CompileError if C
/// cannot take the arguments.
std::string native_caller(const ProgramSource& source, const std::string& function);

/// The function's file, with the imports that its site would add.
std::string java_function(const ProgramSource& source);
/// The class TilesmithGlue.
std::string java_glue(const ProgramSource& source);

// These are modules for the drivers.
std::string python_glue(const ProgramSource& source);
std::string javascript_glue(const ProgramSource& source);

/// The function and its glue as one program, whose class is Main in Java. The source must need no other file. Throws an
/// InputError for C.
std::string as_one_program(const ProgramSource& source);

}  // namespace tilesmith::run

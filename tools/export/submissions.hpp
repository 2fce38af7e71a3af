#pragma once

#include <string>

#include "solver/run/judge.hpp"
#include "tools/export/package.hpp"

namespace tilesmith {

/// A solution as a judge takes it: one file, under a name that every judge allows and no other submission has, and with
/// a function inside a program that calls it. `source` must need no other file, and `file` must be in a known language.
/// It has no results yet.
Submission as_submission(const std::string& file, const std::string& source, run::Style style, const Package& package);

/// Throws an InputError with the compiler's first message if the solution did not compile.
void require_compiled(const run::Judgement& judgement);

/// Adds a solution that was judged to the submissions, with its results. `judged_source` is the text that was judged,
/// and `source` is the same as one file. Throws an InputError unless the submission, alone in a folder, compiles and
/// gets the same verdict.
void add_judged_submission(Package& package, const run::Judgement& judgement, const std::string& source,
                           const std::string& judged_source);

/// A submission's source for a judge that compiles Java as Main.java and runs the class Main. Other languages are
/// left as they are.
std::string with_main_class(const Submission& submission);

}  // namespace tilesmith

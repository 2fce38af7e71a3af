#pragma once

#include <string>

#include "tools/export/input_wording.hpp"

namespace tilesmith {

/// The lines of an input file as blocks of Markdown, in which each name stands where its value would.
std::string describe_layout(const InputWording& wording);

}  // namespace tilesmith

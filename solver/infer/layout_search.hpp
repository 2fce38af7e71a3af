#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "solver/base/task.hpp"
#include "solver/infer/layout.hpp"

namespace tilesmith::infer {

/// The simplest layout found that reads all the inputs. They are in order of size.
std::optional<Layout> find_layout(std::span<const std::string_view> inputs, const StopToken& stop);

}  // namespace tilesmith::infer

#include "tools/views/terminal/overview_table.hpp"

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "tools/views/table.hpp"

namespace tilesmith {

std::string overview_table(const Overview& overview, const std::string& faults, bool colour) {
    Table table({"value", "allowed", "reached"});
    for (const Overview::Extent& extent : overview.extents)
        table.add({extent.name, extent.allowed_text(), extent.reached_text()});
    return fmt::format("{}largest case: {}\nanswers: {}\n{}", table.size() > 0 ? table.render(colour) : "",
                       overview.largest_case, printable(overview.answers),
                       faults.empty() ? "" : "catches: " + faults + '\n');
}

}  // namespace tilesmith

#include "tools/views/terminal/overview_table.hpp"

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "tools/views/table.hpp"

namespace tilesmith {

std::string overview_table(const Overview& overview, const std::string& faults, bool colour) {
    const auto range = [](Interval each) {
        return each.empty()      ? "none"
               : each.is_point() ? std::to_string(each.lo)
                                 : fmt::format("{}..{}", each.lo, each.hi);
    };
    Table table({"value", "allowed", "reached"});
    for (const auto& [name, allowed, reached] : overview.extents)
        table.add({name, range(allowed), reached == allowed ? "both ends" : range(reached)});
    return fmt::format("{}largest case: {}\nanswers: {}\n{}", table.size() > 0 ? table.render(colour) : "",
                       overview.largest_case, printable(overview.answers),
                       faults.empty() ? "" : "catches: " + faults + '\n');
}

}  // namespace tilesmith

#pragma once

#include "solver/base/json.hpp"
#include "tools/views/report/report.hpp"

namespace tilesmith {

/// What tells whether a section's cases have a gap, as the `Findings` of page.d.ts.
Json findings_data(const ReportSection& section);

}  // namespace tilesmith

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "db/catalog.hpp"
#include "solver/base/task.hpp"
#include "solver/model/exposure.hpp"

// Trying every fault model on a board takes a thousand times as long as making it. So it is done when first asked for,
// and the catalog keeps the result, which is called a trial. A set's case of several boards has a trial of its own.

namespace tilesmith::db {

/// Those of the selection's games that have a fault model of this name, under the rules of some board if not under
/// their own. Throws a UsageError if none has.
std::vector<GameFilter> games_with_fault(const Catalog& catalog, const Selection& selection, const std::string& name,
                                         const Task& task);

/// Makes the trials that the selected boards lack. It commits as it goes, so an interruption loses little.
/// For a problem that cannot run, it takes what `suite` stored, and throws NeedsTrust where that is nothing.
void make_trials(Catalog& catalog, const Selection& selection, const Task& task);

/// How many of the selected boards were too large to run this model on, or with none, to run some model on.
std::int64_t count_too_large(const Catalog& catalog, const Selection& selection,
                             const std::optional<std::string>& fault);

/// Streams the selected cases with their trials, under the limits of the selection's set if it has one.
/// `place` is for Selection::places.
void for_each_trial(const Catalog& catalog, const Selection& selection, const Task& task,
                    const std::function<void(std::int64_t place, const TestCase&, const FaultFindings&)>& visit);

}  // namespace tilesmith::db

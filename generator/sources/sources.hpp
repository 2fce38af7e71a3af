#pragma once

#include <span>

#include "generator/corpus/source.hpp"

namespace tilesmith {

// The work of each source of inputs.

/// The patterns that setters draw by hand, with sides of up to `side`.
void draw_families(Turn& turn, int side);
/// The same with one or two rows, or columns.
void draw_strips(Turn& turn);
/// An input for each goal that the corpus has not reached.
void aim_at_limits(Turn& turn, std::span<const LimitGoal> goals);
void edit_entries(Turn& turn);
/// Tries the rare faults on new and on edited inputs. They hide behind rare events, as those of real solutions do.
void hunt_rare_faults(Turn& turn);
/// Puts a value, such as a budget, right beside a point at which the answer changes. One that is drawn at random is
/// mostly too small or too large to matter.
void aim_at_thresholds(Turn& turn);
/// Builds long cascades; see deepen().
void build_cascades(Turn& turn);
/// The same for a metric that the reference reports, with ever more time for as long as that pays.
void build_longest_cascade(Turn& turn);
/// Each of the setter's generators once, and then those that take a seed again and again.
void run_generators(Turn& turn);

}  // namespace tilesmith

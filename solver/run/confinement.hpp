#pragma once

namespace tilesmith::run {

/// From now on, this process and its descendants can change no file outside the current folder; where the kernel lacks
/// Landlock, they can change no file at all. It guards against accidents, and not against attacks.
/// Returns false, with errno set, if it cannot. It does not allocate, so a forked process may call it.
bool confine_writes();

}  // namespace tilesmith::run

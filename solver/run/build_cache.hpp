#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/base/assets.hpp"
#include "solver/base/hash.hpp"

namespace tilesmith::run {

struct Compiled {
    Files products;
    /// The files that the compiler read or looked for, and that the key does not cover, such as the system's headers.
    std::vector<std::string> files_read;
};

/// What `make` gives, or gave for the same key in an earlier run, provided that the entry is whole and that none of the
/// files which it read has changed. The cache is $XDG_CACHE_HOME/tilesmith, else ~/.cache/tilesmith; where that cannot
/// be written, nothing is kept.
Files cached(const Hash& key, const std::function<Compiled()>& make);

}  // namespace tilesmith::run

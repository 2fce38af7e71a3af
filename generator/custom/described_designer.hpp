#pragma once

#include "generator/search/designer.hpp"

namespace tilesmith {

/// For a problem that has no constructions of its own: it draws and edits inputs by their description alone.
Designer make_described_designer();

}  // namespace tilesmith

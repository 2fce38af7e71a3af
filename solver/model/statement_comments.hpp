#pragma once

#include <string>
#include <string_view>

namespace tilesmith {

/// A generated section that is written out for people to read, between comments that make it stand for its tag.
std::string written_out(std::string_view tag, std::string_view section);

/// What contestants may see of a statement: its tags in place of the written-out sections, and no comments.
std::string as_published(std::string statement);

}  // namespace tilesmith

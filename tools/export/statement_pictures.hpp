#pragma once

#include <string>
#include <string_view>

#include "tools/export/markup.hpp"
#include "tools/export/package.hpp"

namespace tilesmith {

/// The statement's text for one markup. HTML holds its pictures within it. The other markups name files that every
/// judge allows, such as picture1.png, after the package's `picture_link`.
std::string with_packaged_pictures(const WrittenStatement& statement, const Package& package, Markup markup);

/// Adds those files to the package: in `folder`, or else beside each statement that names them. Warns of the pictures
/// and formulas that its statement cannot show.
void add_pictures(Package& package, std::string_view folder);

/// A "data:" address that holds the bytes of a file of this media type.
std::string data_address(std::string_view type, std::string_view bytes);

}  // namespace tilesmith

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/export/package.hpp"

namespace tilesmith {

/// The characters that a judge allows in a problem's name, which it takes from the folder or the zip.
struct NameRule {
    std::string_view characters;  ///< Empty if any name will do.
    std::string_view description;
    /// Whether the judge leaves other characters out, so that one of these is enough.
    bool drops_others = false;
};

inline constexpr NameRule identifier_names{"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-",
                                           "A-Z, a-z, 0-9, _ and -"};

/// One judge's layout. Each is a file in formats/, and is listed in formats/all_formats.cpp.
struct Format {
    std::string_view name;
    NameRule names;
    /// Whether the judge takes nothing but a zip.
    bool wants_zip = false;
    /// Whether a zip holds the files inside a folder with the package's name.
    bool zip_has_folder = false;
    bool holds_statement = true;
    bool holds_groups = true;
    bool holds_solutions = false;
    /// Whether the judge calls a function and has no standard input.
    bool calls_a_function = false;
    /// Why the format cannot carry a checker; empty if it can.
    std::string_view no_checker;
    /// The languages in which it can carry the checker of a problem folder, by their extensions.
    std::vector<std::string_view> checker_languages{".cpp"};
    /// Whether it can carry one that prints a score, in CMS's style.
    bool takes_cms_checker = false;
    /// Where the statement's pictures go, if not beside it, and what a link to one begins with.
    std::string_view picture_folder;
    std::string_view picture_link;
    /// Adds the files and any warnings. Returns where the package goes, with any step that remains.
    std::string (*write)(Package&) = nullptr;
};

}  // namespace tilesmith

#include "tools/cli/options/catalog.hpp"

#include <filesystem>

#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/cli/waiting.hpp"
#include "tools/import/importing.hpp"

namespace tilesmith {
namespace {

db::Catalog catalog_of_package(const std::string& path, const Arguments& arguments, Console& console) {
    const bool trusted = arguments.has("trust");
    db::Catalog catalog = db::Catalog::temporary(path, {trusted, interruption()});
    const ImportOptions options{.input = told_to(console, {.problem = arguments.game(), .trusts_packages = trusted}),
                                .open_catalog = [&] { return catalog.share(); },
                                .set = {path},
                                .on_bad_board = [](const InputError& error) { throw InputError("{}", error.what()); }};
    import_paths({path}, options, read_task(arguments, console));
    return catalog;
}

db::Catalog open_catalog_at(const std::string& path, db::Access access, Console& console, bool trusted) {
    const auto note = [&console](const std::string& notice) { console.note("{}", notice); };
    return {path, access, wait_aloud(path, console), {trusted, interruption()}, note};
}

}  // namespace

Option trust_option() {
    return {"trust", "", "run the code of a problem that came in a catalog or a package"};
}

db::Catalog open_catalog(const Arguments& arguments, db::Access access, Console& console) {
    if (access == db::Access::read && arguments.package() && !arguments.has("set"))
        return catalog_of_package(*arguments.package(), arguments, console);
    return open_catalog_at(catalog_path(arguments), access, console, arguments.has("trust"));
}

std::optional<std::string> read_set_name(const Arguments& arguments) {
    return arguments.has("set") ? arguments.text("set") : arguments.package();
}

db::Catalog open_existing_catalog(const std::string& path, Console& console, bool trusted) {
    db::Catalog catalog = open_catalog_at(path, db::Access::read, console, trusted);
    if (!std::filesystem::exists(path)) throw InputError("there is no catalog {}", path);
    return catalog;
}

}  // namespace tilesmith

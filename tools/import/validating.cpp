#include "tools/import/validating.hpp"

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/format/strict_reader.hpp"

namespace tilesmith {

std::optional<std::string> why_file_is_invalid(const std::string& path, const Problem& problem, int max_side) {
    try {
        const Source source = open_source(path);
        const std::optional<Violation> violation = find_violation(source, problem, max_side);
        return violation ? std::optional(violation->describe(source.name)) : std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace tilesmith

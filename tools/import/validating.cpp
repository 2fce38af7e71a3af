#include "tools/import/validating.hpp"

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/format/strict_reader.hpp"

namespace tilesmith {

std::optional<std::string> why_file_is_invalid(const std::string& path, const Problem& problem, int max_side) {
    const auto breaks_format = [&](const Source& source) {
        const std::optional<Violation> violation = find_violation(source, problem, max_side);
        return violation ? std::optional(violation->describe(source.name)) : std::nullopt;
    };
    try {
        const Source source = open_source(path);
        if (!problem.solver.validate) return breaks_format(source);
        // A setter's validator is given the whole text.
        constexpr std::size_t most_bytes = std::size_t{256} << 20;
        const std::string text = source.read_up_to(most_bytes);
        if (auto cause = breaks_format(Source::of_text(source.name, text))) return cause;
        const auto refusal = problem.find_refusal(text);
        return refusal ? std::optional(source.name + ": " + *refusal) : std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace tilesmith

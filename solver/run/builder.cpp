#include "solver/run/builder.hpp"

#include <algorithm>

#include "solver/model/trust.hpp"
#include "solver/run/languages.hpp"
#include "solver/run/workshop.hpp"

namespace tilesmith::run {
namespace {

/// Judges let the stack take all the memory. Counting and checking make frames larger.
int stack_mib_for(const BuildOptions& options) {
    constexpr int growth_of_frames = 4;
    constexpr int most_growth_mib = 1024;
    const int plain = std::max(options.memory_mib, 8);
    return options.flavour < Flavour::traced ? plain
                                             : std::max(plain, std::min(growth_of_frames * plain, most_growth_mib));
}

Invocation invocation_for(const BuildOptions& options) {
    const bool reports = options.flavour == Flavour::reporting || options.flavour == Flavour::traced;
    Invocation invocation{.settings = {text_is_utf8, "ONLINE_JUDGE=true", reports ? "TILESMITH=1" : "TILESMITH="},
                          .stack_mib = stack_mib_for(options),
                          .has_fixed_addresses = options.flavour >= Flavour::traced,
                          .is_confined = options.flavour == Flavour::mutants,
                          .stop = options.stop};
    // Contest programs free nothing. An abort is handled so that a failed assertion gets its stack trace. By default,
    // 256 MB of freed memory would be held back.
    if (options.flavour == Flavour::sanitized)
        invocation.settings.emplace_back(
            "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=32");
    return invocation;
}

}  // namespace

std::shared_ptr<const Program> build(const ProgramSource& source, const BuildOptions& options) {
    if (!source.is_trusted) throw NeedsTrust(source.file);
    Workshop shop(source, options);
    Program::Parts parts{.name = std::filesystem::path(source.file).filename(),
                         .language = language_of(source.file),
                         .files = shop.files(),
                         .invocation = invocation_for(options)};
    if (parts.language) {
        parts.launch = parts.language->build(shop);
    } else if (source.runs_in_place) {
        parts.launch.starts[Sharing::nothing] = {{std::filesystem::absolute(source.file)}};
        parts.invocation.folder = std::filesystem::current_path();
    } else {
        parts.launch.starts[Sharing::nothing] = {{shop.path(shop.add_source("", source.text))}};
    }
    parts.digest = shop.digest();
    return std::make_shared<const Program>(std::move(parts));
}

}  // namespace tilesmith::run

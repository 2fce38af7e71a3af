#include "tools/export/checksums.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <memory>

#include "solver/base/files.hpp"

namespace tilesmith {

std::string checksum_of(const Source& source, std::uint64_t size) {
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    if (!state) throw std::bad_alloc();
    XXH3_64bits_reset_withSeed(state.get(), /*seed=*/size);
    std::array<char, 1 << 12> piece{};
    while (const std::size_t count =
               size > 0 ? source.read(piece.data(), std::min<std::uint64_t>(size, piece.size())) : 0) {
        XXH3_64bits_update(state.get(), piece.data(), count);
        size -= count;
    }
    return fmt::format("{:016x}", XXH3_64bits_digest(state.get())).substr(0, checksum_digits);
}

std::string checksums_of_package(const std::filesystem::path& manifest, const OutputFiles& files) {
    std::string checksums = checksum_of(open_source(manifest), std::filesystem::file_size(manifest));
    for (const auto& [name, content] : files) checksums += checksum_of(content.open(), content.size());
    return checksums;
}

std::string manifest_ending(std::string_view checksums) {
    return fmt::format(",\n  \"checksums\": \"{}\"\n}}\n", checksums);
}

}  // namespace tilesmith

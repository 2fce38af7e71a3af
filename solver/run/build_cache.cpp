#include "solver/run/build_cache.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <nlohmann/json.hpp>

#include "solver/base/environment.hpp"
#include "solver/base/files.hpp"

namespace tilesmith::run {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_cache_bytes = std::uintmax_t{512} << 20;
/// What a smaller entry is counted as, which also limits their number.
constexpr std::uintmax_t least_entry_bytes = 128 << 10;

std::optional<fs::path> cache_folder() {
    if (const auto cache = environment("XDG_CACHE_HOME")) return fs::path(*cache) / "tilesmith";
    if (const auto home = environment("HOME")) return fs::path(*home) / ".cache/tilesmith";
    return std::nullopt;
}

std::string hash_of_files(const std::vector<std::string>& paths) {
    Hash hash;
    for (const std::string& path : paths) hash.add(fs::is_regular_file(path) ? read_whole_file(path) + "there" : "");
    return hash.text();
}

/// An entry is a checksum, and then the rest in CBOR.
std::optional<Files> load_entry(const fs::path& path) {
    try {
        const std::string bytes = read_whole_file(path);
        const std::string_view body = std::string_view(bytes).substr(std::min(bytes.size(), Hash().text().size()));
        if (!bytes.starts_with(Hash().add(path.filename().string()).add(body).text())) return std::nullopt;
        const auto entry = nlohmann::json::from_cbor(body);
        if (hash_of_files(entry.at("files_read")) != entry.at("their_hash")) return std::nullopt;
        Files products;
        for (const auto& [name, product] : entry.at("products").items())
            products[name].assign(product.get_binary().begin(), product.get_binary().end());
        std::error_code ignored;
        fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
        return products;
    } catch (const std::runtime_error&) {
        return std::nullopt;  // There is no such entry.
    }
}

void drop_oldest_entries(const fs::path& folder) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::directory_entry>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        entries.emplace_back(entry.last_write_time(ignored), entry);
    std::ranges::sort(entries, std::greater{});
    std::uintmax_t total = 0;
    for (const auto& [time, entry] : entries) {
        const std::uintmax_t size = entry.file_size(ignored);
        total += ignored ? least_entry_bytes : std::max(size, least_entry_bytes);
        if (total > most_cache_bytes) fs::remove_all(entry, ignored);
    }
}

void store_entry(const Compiled& compiled, const fs::path& path) {
    nlohmann::json entry{{"files_read", compiled.files_read},
                         {"their_hash", hash_of_files(compiled.files_read)},
                         {"products", nlohmann::json::object()}};
    for (const auto& [name, bytes] : compiled.products)
        entry["products"][name] = nlohmann::json::binary({bytes.begin(), bytes.end()});
    std::string body;
    nlohmann::json::to_cbor(entry, body);

    // It appears whole or not at all, since other runs may be reading.
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    const fs::path draft = fmt::format("{}.{}", path.string(), getpid());
    if (std::ofstream(draft, std::ios::binary)
        << Hash().add(path.filename().string()).add(body).text() << body << std::flush)
        fs::rename(draft, path, ignored);
    fs::remove(draft, ignored);
    drop_oldest_entries(path.parent_path());
}

/// So that two threads do not compile the same thing.
std::mutex& mutex_for(const Hash& key) {
    static std::mutex mutex;
    static std::map<std::uint64_t, std::mutex> mutexes;
    const std::scoped_lock lock(mutex);
    return mutexes[key.value()];
}

}  // namespace

Files cached(const Hash& key, const std::function<Compiled()>& make) {
    const std::optional<fs::path> folder = cache_folder();
    if (!folder) return make().products;
    const std::scoped_lock lock(mutex_for(key));
    if (auto products = load_entry(*folder / key.text())) return std::move(*products);
    Compiled compiled = make();
    store_entry(compiled, *folder / key.text());
    return std::move(compiled.products);
}

}  // namespace tilesmith::run

#include "tools/export/zip_writer.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <deque>
#include <memory>
#include <utility>

#include "solver/base/error.hpp"

namespace tilesmith {
namespace {

struct ZipEntry {
    const FileContent& content;
    decltype(Source::read) read;  ///< Set only while libzip has the entry open.
};

/// Feeds libzip from a ZipEntry. libzip's own source for a buffer needs several times the memory, and an archive holds
/// all its sources at once.
zip_int64_t serve_entry(void* state, void* data, zip_uint64_t room, zip_source_cmd_t command) {
    ZipEntry& entry = *static_cast<ZipEntry*>(state);
    switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT: {
            zip_stat_t& status = *static_cast<zip_stat_t*>(data);
            status.size = entry.content.size();
            status.valid |= ZIP_STAT_SIZE;
            return sizeof status;
        }
        case ZIP_SOURCE_OPEN: entry.read = entry.content.open().read; return 0;
        case ZIP_SOURCE_READ: return static_cast<zip_int64_t>(entry.read(static_cast<char*>(data), room));
        case ZIP_SOURCE_CLOSE: entry.read = nullptr; return 0;
        default: return 0;
    }
}

class ZipWriter {
public:
    /// Takes over one reference to the `target`.
    ZipWriter(zip_source_t* target, const Task& task)
        : archive_(zip_open_from_source(target, ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard), task_(task) {
        if (archive_) return;
        zip_source_free(target);
        throw SystemError("cannot begin the zip");
    }

    /// The `content` must last until finish().
    void add_bytes(const std::string& name, const FileContent& content) {
        add(name, zip_source_function(archive_.get(), serve_entry, &entries_.emplace_back(ZipEntry{content})));
    }

    void add_file(const std::string& name, const std::filesystem::path& file) {
        add(name, zip_source_file(archive_.get(), file.c_str(), 0, -1));
    }

    /// libzip does all its work here.
    void finish() {
        struct Watch {
            StopToken stop;
            Progress progress;
            std::int64_t total = 0;
            std::int64_t done = 0;
        };
        const zip_int64_t total = zip_get_num_entries(archive_.get(), 0);
        Watch watch{task_.stop, {task_, "files zipped", total}, total};
        const auto tell = [](zip_t* /*archive*/, double share, void* state) {
            Watch& watched = *static_cast<Watch*>(state);
            const auto done = static_cast<std::int64_t>(share * static_cast<double>(watched.total));
            watched.progress.advance(done - std::exchange(watched.done, done));
        };
        const auto should_stop = [](zip_t* /*archive*/, void* state) {
            return static_cast<Watch*>(state)->stop.requested() ? 1 : 0;
        };
        zip_register_progress_callback_with_state(archive_.get(), /*precision=*/0, tell, nullptr, &watch);
        zip_register_cancel_callback_with_state(archive_.get(), should_stop, nullptr, &watch);
        if (zip_close(archive_.get()) != 0) fail();
        [[maybe_unused]] const zip_t* const freed_by_close = archive_.release();
    }

private:
    void add(const std::string& name, zip_source_t* source) {
        constexpr zip_uint16_t first_of_1980 = 1 << 5 | 1;  // The earliest date that a zip can hold.
        constexpr zip_uint32_t permissions = (S_IFREG | 0644U) << 16;
        constexpr zip_uint32_t effort = 3;  // The highest is dozens of times slower on boards of few letters.
        zip_t* const archive = archive_.get();
        const zip_int64_t index = source ? zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_GUESS) : -1;
        if (index < 0) zip_source_free(source);
        if (index < 0 || zip_file_set_dostime(archive, index, 0, first_of_1980, 0) != 0 ||
            zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, permissions) != 0 ||
            zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, effort) != 0)
            fail();
        task_.stop.throw_if_requested();
    }

    [[noreturn]] void fail() const {
        task_.stop.throw_if_requested();
        throw SystemError("cannot make the zip: {}", zip_strerror(archive_.get()));
    }

    std::deque<ZipEntry> entries_;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_;
    const Task& task_;
};

}  // namespace

std::string zip_bytes(Files files, const Task& task) {
    const OutputFiles contents = as_output(std::move(files));
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    if (!memory) throw std::bad_alloc();
    zip_source_keep(memory.get());
    ZipWriter writer(memory.get(), task);
    for (const auto& [name, content] : contents) writer.add_bytes(name, content);
    writer.finish();

    zip_stat_t status{};
    if (zip_source_stat(memory.get(), &status) != 0 || zip_source_open(memory.get()) != 0) throw std::bad_alloc();
    std::string bytes(status.size, '\0');
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

void write_zip(const std::filesystem::path& zip, const OutputFiles& files, const std::filesystem::path& on_disk,
               const std::string& prefix, const Task& task) {
    ZipWriter writer(zip_source_file_create(zip.c_str(), 0, -1, nullptr), task);
    const auto add = [&](const auto& file) { writer.add_bytes(prefix + file.first, file.second); };
    const std::string name = on_disk.filename();
    const auto later = files.lower_bound(name);
    std::for_each(files.begin(), later, add);
    writer.add_file(prefix + name, on_disk);
    std::for_each(later, files.end(), add);
    writer.finish();
}

}  // namespace tilesmith

#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace tilesmith::run {

/// A temporary folder that goes away with this object, or with tilesmith if that is killed.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& path() const { return path_; }
    /// Writes a file that may be executed, and the folders that lead to it.
    void write(const std::filesystem::path& name, std::string_view content) const;
    /// Removes all that is in it.
    void clear() const;

private:
    class Root;

    std::shared_ptr<const Root> root_;
    std::filesystem::path path_;
};

}  // namespace tilesmith::run

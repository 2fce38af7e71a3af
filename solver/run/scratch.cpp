#include "solver/run/scratch.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <fstream>
#include <mutex>

#include "solver/base/environment.hpp"
#include "solver/run/descriptor.hpp"

namespace tilesmith::run {
namespace {

std::filesystem::path make_folder(const std::filesystem::path& parent, std::string_view pattern) {
    std::string name = parent / pattern;
    if (mkdtemp(name.data()) == nullptr)
        throw SystemError("cannot make a temporary folder in {}: {}", parent.string(), std::strerror(errno));
    return name;
}

void remove_folder(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

/// Starts a process that removes `folder` when `input` closes. Returns 0 if it cannot.
pid_t start_remover(const std::string& folder, const Descriptor& input) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input.number(), STDIN_FILENO);
    // If it kept a program that another thread is writing, that program could never be executed.
    posix_spawn_file_actions_addclosefrom_np(&actions, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    const std::array<const char*, 5> words{"sh", "-c", R"(exec >/dev/null 2>&1; read -r _; command -p rm -rf "$0")",
                                           folder.c_str(), nullptr};
    pid_t pid = 0;
    const int failure = posix_spawn(&pid, "/bin/sh", &actions, &attributes, const_cast<char**>(words.data()), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? pid : 0;
}

}  // namespace

/// The folder that holds all scratch folders, so that one remover serves them all.
class Scratch::Root {
public:
    static std::shared_ptr<const Root> shared() {
        static std::mutex mutex;
        static std::weak_ptr<const Root> current;
        const std::scoped_lock lock(mutex);
        std::shared_ptr<const Root> root = current.lock();
        if (!root) current = root = std::make_shared<const Root>();
        return root;
    }

    ~Root() {
        remove_folder(path);
        line_ = {};
        if (remover_ != 0) TEMP_FAILURE_RETRY(waitpid(remover_, nullptr, 0));
    }

    const std::filesystem::path path =
        make_folder(std::filesystem::absolute(environment("TMPDIR").value_or("/tmp")), "tilesmith-XXXXXX");

private:
    Pipe line_ = Pipe::open();
    pid_t remover_ = start_remover(path, line_.reader);
};

Scratch::Scratch() : root_(Root::shared()), path_(make_folder(root_->path, "XXXXXX")) {}

Scratch::~Scratch() {
    remove_folder(path_);
}

void Scratch::clear() const {
    for (const std::filesystem::path& entry : std::filesystem::directory_iterator(path_)) remove_folder(entry);
}

void Scratch::write(const std::filesystem::path& name, std::string_view content) const {
    const std::filesystem::path path = path_ / name;
    if (name.has_parent_path()) std::filesystem::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary);
    if (!(file << content << std::flush)) throw SystemError("cannot write {}: {}", path.string(), std::strerror(errno));
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
}

}  // namespace tilesmith::run

#include "tests/support/sandbox.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "solver/base/text.hpp"

namespace tilesmith::test {

namespace fs = std::filesystem;

Process::Process(const std::string& command, const fs::path& folder, fs::path streams) : streams_(std::move(streams)) {
    const std::string script = fmt::format(
        "cd {0} && exec <{1}.in >{1}.out 2>{1}.err || exit 125\n"
        "unset TILESMITH_DB NO_COLOR; PATH={2}:$PATH; set -o pipefail\n{3}",
        shell_word(folder.string()), shell_word(streams_.string()),
        shell_word(fs::path(TILESMITH_PROGRAM).parent_path().string()), command);
    pid_ = fork();
    if (pid_ < 0) throw std::runtime_error("cannot fork");
    if (pid_ > 0) return;
    setpgid(0, 0);
    std::signal(SIGINT, SIG_DFL);  // A test run in the background inherits it ignored.
    execlp("bash", "bash", "-c", script.c_str(), nullptr);
    _exit(127);
}

Process::~Process() {
    if (pid_ <= 0) return;
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
}

void Process::signal(int number) const {
    if (pid_ > 0) kill(pid_, number);
}

std::string Process::errors() const {
    const fs::path file = streams_.string() + ".err";
    return fs::exists(file) ? read_file(file) : "";
}

Result Process::wait(std::chrono::minutes patience) {
    const auto watchdog = std::chrono::steady_clock::now() + patience;
    int status = 0;
    rusage usage{};
    while (wait4(pid_, &status, WNOHANG, &usage) != pid_) {
        if (std::chrono::steady_clock::now() > watchdog) throw std::runtime_error("the command hangs: " + errors());
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    pid_ = 0;
    const fs::path out = streams_.string() + ".out";
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), fs::exists(out) ? read_file(out) : "",
            errors(), usage.ru_maxrss};
}

Sandbox::Sandbox() {
    std::string name = fs::temp_directory_path() / "tilesmith-test-XXXXXX";
    if (!mkdtemp(name.data())) throw std::runtime_error("cannot make a folder like " + name);
    root_ = name;
    fs::create_directory(path());
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

void Sandbox::write(const std::string& name, const std::string& content) const {
    fs::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << content;
}

std::string Sandbox::read(const std::string& name) const {
    return read_file(path(name));
}

Process Sandbox::start(const std::string& command, const std::string& input) {
    const fs::path streams = root_ / std::to_string(++started_);
    std::ofstream(streams.string() + ".in", std::ios::binary) << input;
    return {command, path(), streams};
}

std::string Sandbox::output(const std::string& command, const std::string& input) {
    const Result result = run(command, input);
    if (result.status != 0)
        throw std::runtime_error(fmt::format("'{}' ended with {}:\n{}", command, result.status, result.err));
    return result.out;
}

fs::path source_file(const std::string& name) {
    return fs::path(TILESMITH_SOURCE_DIR) / name;
}

std::string read_file(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

}  // namespace tilesmith::test

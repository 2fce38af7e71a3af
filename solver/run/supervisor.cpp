#include "solver/run/supervisor.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "solver/run/confinement.hpp"

namespace tilesmith::run {
namespace {

constexpr int supervisor_line = std::tuple_size_v<Supervisor::Streams>;
constexpr rlim_t largest_file = rlim_t{256} << 20;

/// The supervisor is forked from a process with threads, so it may not allocate: all it needs is made beforehand.
struct SpawnArguments {
    std::vector<char*> arguments;
    std::vector<char*> environment;
    std::array<int, supervisor_line + 1> descriptors;
};

SpawnArguments make_spawn_arguments(const Invocation& invocation, const Supervisor::Streams& streams, int line) {
    SpawnArguments spawn{};
    for (const std::string& word : invocation.command) spawn.arguments.push_back(const_cast<char*>(word.c_str()));
    for (const std::string& word : invocation.settings)
        if (!word.ends_with('=')) spawn.environment.push_back(const_cast<char*>(word.c_str()));
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view name(*entry, std::string_view(*entry).find('=') + 1);
        const auto sets_it = [&](const std::string& setting) { return setting.starts_with(name); };
        if (std::ranges::none_of(invocation.settings, sets_it)) spawn.environment.push_back(*entry);
    }
    spawn.arguments.push_back(nullptr);
    spawn.environment.push_back(nullptr);
    std::ranges::copy(streams, spawn.descriptors.begin());
    spawn.descriptors[supervisor_line] = line;
    return spawn;
}

/// Renumbers `wanted` from 0 and closes the rest, among them our ends of the other supervisors' lines.
void keep_only(std::array<int, supervisor_line + 1> wanted) {
    for (int& descriptor : wanted) descriptor = fcntl(descriptor, F_DUPFD, supervisor_line + 1);
    for (int number = 0; number <= supervisor_line; ++number)
        if (dup2(wanted[number], number) < 0) close(number);
    closefrom(supervisor_line + 1);
    fcntl(supervisor_line, F_SETFD, FD_CLOEXEC);
}

void set_soft_limit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// The command's process id, or an errno negated.
pid_t spawn_command(const Invocation& invocation, const SpawnArguments& spawn) {
    if (chdir(invocation.folder.c_str()) != 0 || (invocation.is_confined && !confine_writes())) return -errno;
    if (invocation.has_fixed_addresses) personality(ADDR_NO_RANDOMIZE);
    // Each thread asks for a stack of this size, and is refused one that the machine's memory could not hold.
    const auto half_of_memory = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE));
    set_soft_limit(RLIMIT_STACK, std::min(static_cast<rlim_t>(invocation.stack_mib) << 20, half_of_memory));
    set_soft_limit(RLIMIT_FSIZE, largest_file);
    set_soft_limit(RLIMIT_CORE, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    pid_t pid = 0;
    const auto start = [&] {
        return posix_spawn(&pid, spawn.arguments[0], nullptr, &attributes, spawn.arguments.data(),
                           spawn.environment.data());
    };
    // A supervisor that was forked while we wrote the program holds it open for a moment.
    constexpr int most_waits_ms = 60'000;
    int failure = start();
    for (int waits = 0; failure == ETXTBSY && waits < most_waits_ms; ++waits) {
        poll(nullptr, 0, 1);
        failure = start();
    }
    return failure == 0 ? pid : -failure;
}

/// Returns when the command has ended, still unreaped so that its id stays ours, or when the line closes.
void await_command(pid_t command) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    std::array<pollfd, 2> events{{{supervisor_line, POLLIN, 0}, {signalfd(-1, &child_signal, 0), POLLIN, 0}}};
    signalfd_siginfo delivered{};
    while (poll(events.data(), events.size(), -1) > 0 && events[0].revents == 0 &&
           read(events[1].fd, &delivered, sizeof delivered) > 0) {
        for (siginfo_t ended{}; waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0;) {
            if (ended.si_pid == command) return;
            waitpid(std::exchange(ended.si_pid, 0), nullptr, 0);
        }
    }
}

/// False if the kernel does not list a process's children.
bool kill_children() {
    const int list = open("/proc/thread-self/children", O_RDONLY);
    if (list < 0) return false;
    pid_t child = 0;
    for (char digit = 0; read(list, &digit, 1) == 1;) {
        if (digit != ' ')
            child = 10 * child + (digit - '0');
        else if (child > 0)
            kill(std::exchange(child, 0), SIGKILL);
    }
    close(list);
    return true;
}

Ending end_everything(pid_t command) {
    Ending ending;
    kill(-command, SIGKILL);
    kill(command, SIGKILL);
    waitpid(command, &ending.status, 0);
    // A process's orphans become our children before it can be reaped, so this misses none.
    while (kill_children() && wait(nullptr) > 0) continue;

    rusage theirs{};
    rusage ours{};
    getrusage(RUSAGE_CHILDREN, &theirs);
    getrusage(RUSAGE_SELF, &ours);
    for (const timeval time : {theirs.ru_utime, theirs.ru_stime})
        ending.cpu += std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
    // A peak is inherited across exec, so one near our own says nothing about the command.
    constexpr long margin_kib = 1024;
    if (theirs.ru_maxrss > ours.ru_maxrss + margin_kib) ending.peak_kib = theirs.ru_maxrss;
    return ending;
}

[[noreturn]] void supervise(const Invocation& invocation, const SpawnArguments& spawn) {
    // Signals meant for tilesmith, by group or by name, must leave the supervisor to do its job.
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_NAME, "supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    keep_only(spawn.descriptors);

    const pid_t command = spawn_command(invocation, spawn);
    send(supervisor_line, &command, sizeof command, 0);
    if (command > 0) {
        await_command(command);
        const Ending ending = end_everything(command);
        send(supervisor_line, &ending, sizeof ending, 0);
    }
    _exit(0);
}

template <class Message>
bool receive(const Descriptor& line, Message& message) {
    return TEMP_FAILURE_RETRY(recv(line.number(), &message, sizeof message, 0)) == sizeof message;
}

}  // namespace

Supervisor::Supervisor(const Invocation& invocation, const Streams& streams) {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()));
    line_ = Descriptor(ends[0]);
    {
        const Descriptor far_end(ends[1]);
        const SpawnArguments spawn = make_spawn_arguments(invocation, streams, far_end.number());
        pid_ = checked(fork());
        if (pid_ == 0) supervise(invocation, spawn);
    }
    if (receive(line_, command_pid_) && command_pid_ > 0) return;
    stop();
    const int cause = command_pid_ < 0 ? -command_pid_ : ECHILD;
    const bool is_script = cause == ENOEXEC || cause == ENOENT;
    throw CannotStart("cannot run {}: {}{}", invocation.command.front(), std::strerror(cause),
                      is_script ? "; a script needs a #! line that names its interpreter and ends in LF" : "");
}

Ending Supervisor::ending() const {
    if (Ending ending; receive(line_, ending)) return ending;
    kill(-command_pid_, SIGKILL);  // The supervisor itself was killed.
    return {.status = SIGKILL};
}

void Supervisor::stop() {
    line_ = {};
    TEMP_FAILURE_RETRY(waitpid(pid_, nullptr, 0));
}

}  // namespace tilesmith::run

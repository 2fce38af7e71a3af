// Linked into a C or C++ program, this runs it on thousands of inputs per second. solver/run/batch_protocol.hpp
// describes what it reads and writes. Without the argument --serve, the program runs as it always does.
//
// The server stops the program at the door of main, and forks a worker for each request. If the program is linked
// statically, all of its state is in its own data and heap, so the worker puts those back after each run instead of
// forking again.
//
// The headers beside this file are parts of it. Their names are in an unnamed namespace, so that none can clash with
// one of the program's.

#include <malloc.h>
#include <sys/personality.h>
#include <sys/wait.h>

#include "worker.hpp"

namespace {

/// Clearing or copying this many bytes takes about as long as a branch.
constexpr std::size_t bytes_per_step = 32;

void limit(int resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);
}

char* first_heap_byte = nullptr;

[[noreturn]] void serve(char** argv, int memory_mib) {
    // A program that has used its streams before main cannot be started from here.
    std::cout.flush();
    if (lseek(STDIN_FILENO, 0, SEEK_CUR) != 0) __real__exit(1);
    for (int& stream : state().streams) stream = memfd_create("stream", 0);
    limit(RLIMIT_FSIZE, most_output);
    limit(RLIMIT_DATA, (_end - __data_start) + (static_cast<char*>(sbrk(0)) - first_heap_byte) +
                           (static_cast<rlim_t>(memory_mib) << 20));
    save_program(first_heap_byte);
    send("ready\n");
    while (read_request()) {
        state().reply_size = state().size_of_whole_results = 0;
        while (has_work()) {
            const pid_t worker = fork();
            if (worker == 0) work(argv);
            int status = 0;
            if (worker < 0 || waitpid(worker, &status, 0) < 0) __real__exit(1);
            if (state().owes_result)
                WIFEXITED(status) ? record('e', WEXITSTATUS(status)) : record('s', WTERMSIG(status));
        }
        put('\n');
        send({state().reply.data(), state().reply_size});
    }
    __real__exit(0);
}

bool is_to_serve(int argc, char** argv) {
    return argc == 3 && std::string_view(argv[1]) == "--serve";
}

/// Runs before the program's own initialisers, which count their steps too.
__attribute__((constructor(101))) void start_up(int argc, char** argv) {
    if (is_to_serve(argc, argv)) {
        // With fixed addresses, even a program that reads stray memory does the same every time.
        const int persona = personality(0xffffffff);  // This value only asks.
        if ((persona & ADDR_NO_RANDOMIZE) == 0 && personality(persona | ADDR_NO_RANDOMIZE) >= 0) execv(argv[0], argv);
        // All that is allocated must lie in the heap, and the heap must be small, since it is put back after each run.
        mallopt(M_MMAP_MAX, 0);
        mallopt(M_TOP_PAD, 4 * page);
        first_heap_byte = find_heap_start();
    }
    const int flags = MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
    if (mmap(&state(), sizeof(State), PROT_READ | PROT_WRITE, flags, -1, 0) != &state()) __real__exit(1);
}

}  // namespace

extern "C" {

/// The compiler calls this at the start of every branch of the program.
void __sanitizer_cov_trace_pc() {
    State& now = state();
    const auto place = static_cast<char*>(__builtin_return_address(0)) - __executable_start;
    const auto slot = static_cast<std::uint16_t>(place / 4);  // A call takes four bytes at least.
    if (now.counts[slot]++ == 0) now.taken[now.branches_taken++ % branch_slots] = slot;
    take_steps(1);
}

// The program calls these in place of the library's, so that clearing a large array counts as work too.

void* tilesmith_memset(void* to, int byte, std::size_t size) {
    take_steps(size / bytes_per_step);
    return std::memset(to, byte, size);
}

void* tilesmith_memmove(void* to, const void* from, std::size_t size) {
    take_steps(size / bytes_per_step);
    return std::memmove(to, from, size);
}

int __wrap_main(int argc, char** argv, char** environment) {
    if (!is_to_serve(argc, argv)) return __real_main(argc, argv, environment);
    argv[1] = nullptr;
    serve(argv, std::atoi(argv[2]));
}

/// In a static program, this is where exit() ends, with every stream flushed.
void __wrap__exit(int status) {
    if (state().is_running) end_run('e', status & 0xFF);
    __real__exit(status);
}
}

// Linked into a C or C++ program, this runs it on thousands of inputs per second. solver/run/protocol.hpp describes
// what it reads and writes.
//
// The server stops the program before the first of its constructors, and forks a worker. Either the worker goes on as
// the program would have, or it does many runs in place: all the state of a static program is in its own data and heap,
// which the worker puts back after each run.
//
// The headers beside this file are parts of it. Their names are in an unnamed namespace, so that none can clash with
// one of the program's.

#include <malloc.h>
#include <sys/wait.h>

#include "worker.hpp"

namespace {

/// Clearing or copying this many bytes takes about as long as a branch.
constexpr std::size_t bytes_per_step = 32;

void prepare() {
    const int flags = MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
    if (mmap(&state(), sizeof(State), PROT_READ | PROT_WRITE, flags, -1, 0) != &state()) {
        std::perror("error: the memory for counting steps cannot be mapped");
        __real__exit(1);
    }
    static const std::ios_base::Init streams;
    if (_DYNAMIC != nullptr) return;
    // All that is allocated must lie in the heap, and the heap must be small, since it is put back after each run.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TOP_PAD, 4 * page);
    save_program();
}

/// It returns only in a worker.
__attribute__((constructor(101))) void serve(int argc, char** argv, char** /*environment*/) {
    prepare();
    put("0 ready\n");
    for (;;) {
        while (!has_request()) {
            send_replies();
            read_more();
        }
        const pid_t worker = fork();
        if (worker == 0) break;
        int status = 0;
        if (worker < 0 || waitpid(worker, &status, 0) < 0) __real__exit(1);
        if (state().owes_reply && WIFEXITED(status)) reply_for_run("exited", WEXITSTATUS(status));
        if (state().owes_reply) reply_for_run(kind_of_signal(WTERMSIG(status)), WTERMSIG(status));
        state().is_running = false;
    }
    begin_run();
    if (runs_in_place()) run_in_place(serve, argc, argv);
    guard_state(true);
}

}  // namespace

extern "C" {

volatile unsigned tilesmith_mutant = 0;

/// The compiler calls this at the start of every branch of the program.
void __sanitizer_cov_trace_pc() {
    State& now = state();
    if (now.request.with_branches != 0) {
        const auto place = static_cast<char*>(__builtin_return_address(0)) - __executable_start;
        const auto slot = static_cast<std::uint16_t>(place / 4);  // A call takes four bytes at least.
        if (now.counts[slot]++ == 0) now.taken[now.branches_taken++ % branch_slots] = slot;
    }
    take_steps(1);
}

// counted.h has the program call these in place of the library's.

void* tilesmith_memset(void* to, int byte, std::size_t size) {
    take_steps(size / bytes_per_step);
    ask_for_huge_pages(to, size);
    return std::memset(to, byte, size);
}

void* tilesmith_memmove(void* to, const void* from, std::size_t size) {
    take_steps(size / bytes_per_step);
    return std::memmove(to, from, size);
}

/// A program that seeds its random numbers with the time then gives another answer here than in a plain run.
time_t __wrap_time(time_t* result) {
    const time_t shifted = nanoseconds_on(CLOCK_REALTIME) / 1'000'000'000 + 1'000'003;
    return result == nullptr ? shifted : *result = shifted;
}

/// In a static program, this is where exit() ends, with every stream flushed.
void __wrap__exit(int status) {
    if (state().is_running && runs_in_place()) end_run("exited", status & 0xFF);
    __real__exit(status);
}
}

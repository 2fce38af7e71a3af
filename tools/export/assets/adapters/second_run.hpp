#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "../rest_of_file.hpp"

// The setter's program follows this adapter, unchanged. The adapter acts before any of its code: it runs the program a
// second time, as the setter meant it to be called, and tells the judge how that ended. It includes no header of the
// system, whose names could clash with the setter's.
namespace tilesmith_judge {

using Words = std::vector<std::string>;

[[noreturn]] void adapt(int argc, char** argv);

struct SecondRun {
    int status;  // Negative after a crash, or if it did not start.
    std::string text;
};

#ifdef _WIN32
extern "C" {
int _pipe(int*, unsigned, int);
int _dup(int);
int _dup2(int, int);
int _close(int);
std::intptr_t _spawnv(int, const char*, const char* const*);
std::intptr_t _cwait(int*, std::intptr_t, int);
}

// Windows gives a program one line, which the program splits again by these rules.
inline std::string quoted_word(const std::string& text) {
    std::string word = " \"";
    std::size_t slashes = 0;
    for (const char each : text) {
        if (each == '"') word.append(slashes + 1, '\\');
        slashes = each == '\\' ? slashes + 1 : 0;
        word += each;
    }
    return word.append(slashes, '\\') + '"';
}

// Without cmd.exe, from which no quoting keeps a % safe.
inline SecondRun run_self(const char* /*name*/, const std::string& arguments) {
    const std::string line = '"' + std::string(_pgmptr) + '"' + arguments;
    const char* const words[] = {line.c_str(), nullptr};
    int ends[2];
    if (_pipe(ends, 4096, 0) != 0 || _putenv("TILESMITH_SECOND_RUN=1") != 0) return {-1, ""};
    const int kept[] = {0, _dup(1), _dup(2)};
    for (const int stream : {1, 2}) _dup2(ends[1], stream);
    _close(ends[1]);
    const int without_waiting = 1;
    const std::intptr_t process = _spawnv(without_waiting, _pgmptr, words);
    for (const int stream : {1, 2}) _dup2(kept[stream], stream);
    const std::string text = rest_of(_fdopen(ends[0], "r"));
    int status = 0;
    // A crash gives the code of its exception, which is far below the -1 that a program may return.
    return {process == -1 || _cwait(&status, process, 0) == -1 || status < -0xffff ? -1 : status & 0xff, text};
}
#else
inline std::string quoted_word(const std::string& text) {
    std::string word = " '";
    for (const char each : text) word += each == '\'' ? std::string("'\\''") : std::string(1, each);
    return word + "'";
}

inline SecondRun run_self(const char* name, const std::string& arguments) {
    const std::string command = "export TILESMITH_SECOND_RUN=1; exec" + quoted_word(name) + arguments + " 2>&1";
    std::FILE* const run = popen(command.c_str(), "r");
    if (run == nullptr) return {-1, ""};
    const std::string text = rest_of(run);
    const int status = pclose(run);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, text};
}
#endif

// The second run prints this first. Without it, the status is the shell's, and says nothing about the input.
const char greeting = '\2';

inline SecondRun run_again(const char* self, const Words& arguments) {
    std::string line;
    for (const std::string& argument : arguments) line += quoted_word(argument);
    const SecondRun run = run_self(self, line);
    const std::size_t start = run.text.find(greeting);
    if (start == std::string::npos) return {-1, "cannot start the program again: " + run.text};
    return {run.status, run.text.substr(start + 1)};
}

// The priority puts this before the constructors of the setter's globals, which may read the input.
__attribute__((constructor(101))) void begin_run(int argc, char** argv) {
#ifdef _WIN32
    argc = __argc;
    argv = __argv;
#endif
    if (std::getenv("TILESMITH_SECOND_RUN") == nullptr) adapt(argc, argv);
    std::fputc(greeting, stderr);
    std::fflush(stderr);
}

}  // namespace tilesmith_judge

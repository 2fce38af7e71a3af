#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

// The setter's program follows this adapter, unchanged. The adapter acts before any of its code: it runs the program a
// second time, as the setter meant it to be called, and tells the judge how that ended. It includes no header of the
// system, whose names could clash with the setter's.
namespace tilesmith_judge {

using Words = std::vector<std::string>;

[[noreturn]] void adapt(int argc, char** argv);

#ifdef _WIN32
// The first round of quoting is for the program's own parser, and the carets are for cmd.exe.
inline std::string shell_word(const std::string& text) {
    std::string quoted = "\"";
    std::size_t slashes = 0;
    for (const char each : text) {
        if (each == '"') quoted.append(slashes + 1, '\\');
        slashes = each == '\\' ? slashes + 1 : 0;
        quoted += each;
    }
    std::string word = " ";
    for (const char each : quoted.append(slashes, '\\') + '"')
        word += (std::string("\"%^&|<>()!").find(each) == std::string::npos ? "" : "^") + std::string(1, each);
    return word;
}

inline std::string input_from(const std::string& path) {
    return " <\"" + path + '"';
}

inline std::FILE* start_self(const char* /*name*/, const std::string& rest) {
    _putenv("TILESMITH_SECOND_RUN=1");
    return _popen(("\"\"" + std::string(_pgmptr) + '"' + rest + '"').c_str(), "r");
}

// A crash gives the code of its exception, which is negative.
inline int wait_for(std::FILE* run) {
    return _pclose(run);
}
#else
inline std::string shell_word(const std::string& text) {
    std::string word = " '";
    for (const char each : text) word += each == '\'' ? std::string("'\\''") : std::string(1, each);
    return word + "'";
}

inline std::string input_from(const std::string& path) {
    return " <" + shell_word(path);
}

inline std::FILE* start_self(const char* name, const std::string& rest) {
    return popen(("export TILESMITH_SECOND_RUN=1; exec" + shell_word(name) + rest).c_str(), "r");
}

inline int wait_for(std::FILE* run) {
    const int status = pclose(run);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}
#endif

struct SecondRun {
    int status;  // Negative after a crash, or if it did not start.
    std::string text;
};

// The second run prints this first. Without it, the status is the shell's, and says nothing about the input.
const char greeting = '\2';

inline SecondRun run_again(const char* self, const Words& arguments, const std::string& input_file = "") {
    std::string rest;
    for (const std::string& argument : arguments) rest += shell_word(argument);
    if (!input_file.empty()) rest += input_from(input_file);
    std::FILE* const run = start_self(self, rest + " 2>&1");
    if (run == nullptr) return {-1, "cannot start a shell"};
    std::string text;
    for (int byte = std::fgetc(run); byte != EOF; byte = std::fgetc(run)) text += static_cast<char>(byte);
    const int status = wait_for(run);
    const std::size_t start = text.find(greeting);
    if (start == std::string::npos) return {-1, "cannot start the program again: " + text};
    return {status, text.substr(start + 1)};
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

#pragma once

// What the linker and the program provide.

using Constructor = void (*)(int, char**, char**);

// NOLINTBEGIN(modernize-avoid-c-arrays): the linker's symbols.
extern "C" {
extern char __executable_start[];
extern char __data_start[];
extern char _end[];
extern char _DYNAMIC[] __attribute__((weak));
extern Constructor __init_array_start[];
extern Constructor __init_array_end[];
int main_of_program(int argc, char** argv, char** environment) __asm__("main");
[[noreturn]] void __real__exit(int status);
void __asan_init() __attribute__((weak));
extern volatile unsigned tilesmith_mutant;
}
// NOLINTEND(modernize-avoid-c-arrays)

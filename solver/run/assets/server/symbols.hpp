#pragma once

// What the linker and the program provide.

// NOLINTBEGIN(modernize-avoid-c-arrays): the linker's symbols.
extern "C" {
extern char __executable_start[];
extern char __data_start[];
extern char _end[];
extern char _DYNAMIC[] __attribute__((weak));
int __real_main(int argc, char** argv, char** environment);
[[noreturn]] void __real__exit(int status);
/// Defined by a unit that holds several variants of a program.
int tilesmith_run_variant(int variant) __attribute__((weak));
}
// NOLINTEND(modernize-avoid-c-arrays)

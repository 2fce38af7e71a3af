// Comes before a C or C++ program whose steps are counted.

// Clearing a large array is work too.
__asm__(".set memset, tilesmith_memset; .set memcpy, tilesmith_memmove");

// The mutant that is switched on. It is volatile, so a loop that reads it cannot be compiled away.
extern volatile unsigned tilesmith_mutant;

// Comes before a C or C++ program whose steps are counted.

// Clearing a large array is work too.
__asm__(".set memset, tilesmith_memset; .set memcpy, tilesmith_memmove");

// The mutant that is switched on. Reading it takes a step, so no endless loop of a mutant is compiled to a bare jump.
extern volatile unsigned tilesmith_mutant;

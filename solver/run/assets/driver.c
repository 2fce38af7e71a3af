// Answers tilesmith's requests with a function in C or C++ and its glue, and is compiled as whichever that is.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char* tilesmith_answer(const char* input);

int main(void) {
    FILE* const requests = fdopen(3, "r");
    FILE* const replies = fdopen(4, "w");
    // A debug print to a stream that cannot be written fails at once, before any formatting.
    if (!requests || !replies || !freopen("/dev/null", "r", stdout)) return 1;
    fputs("0 ready\n", replies);
    for (size_t size = 0; fflush(replies) == 0 && fscanf(requests, "%zu%*[^\n]%*c", &size) == 1;) {
        char* const input = (char*)calloc(size + 1, 1);
        if (fread(input, 1, size, requests) != size) return 1;
        const char* const answer = tilesmith_answer(input);
        fprintf(replies, "%zu exited\n%s", strlen(answer), answer);
        free(input);
    }
    return 0;
}

// Answers tilesmith's requests with a C or C++ solution, and is compiled as whichever that is. The solution is in
// another unit, with its adapter, so that these headers cannot clash with its names.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void tilesmith_call(int rows, int cols, char** board);

static FILE* replies;

static void reply(const char* kind, const char* text) {
    fprintf(replies, "%zu %s\n%s", strlen(text), kind, text);
}

void tilesmith_reply_number(long double number) {
    char digits[64];
    snprintf(digits, sizeof digits, "%.19Lg", number);
    reply("number", digits);
}

void tilesmith_reply_string(const char* text) {
    reply(text ? "string" : "other", text ? text : "NULL");
}

int main(void) {
    FILE* const requests = fdopen(3, "r");
    replies = fdopen(4, "w");
    // A debug print to a stream that cannot be written fails at once, before any formatting.
    if (!requests || !replies || !freopen("/dev/null", "r", stdout)) return 1;
    reply("ready", "");
    int rows = 0;
    int cols = 0;
    while (fflush(replies) == 0 && fscanf(requests, "%*[^\n] %d %d ", &rows, &cols) == 2) {
        // Never freed: the solution may keep the rows, or free them itself.
        char** const board = (char**)calloc(rows + 1, sizeof(char*));
        for (int row = 0; row < rows; ++row) {
            board[row] = (char*)calloc(cols + 1, 1);
            if (fread(board[row], cols, 1, requests) != 1) return 1;
        }
        tilesmith_call(rows, cols, board);
    }
    return 0;
}

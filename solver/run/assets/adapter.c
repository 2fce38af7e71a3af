// Calls a C solution for driver.c. Its own macros are in force here, hence the prefixes.
#ifdef TILESMITH_PARAMETERS
#define main tilesmith_unused_main
#include TILESMITH_SOURCE
#undef int
#else
#define TILESMITH_PARAMETERS 3
int solution(int m, int n, const char* board[]);
#endif

void tilesmith_reply_number(long double);
void tilesmith_reply_string(const char*);

void tilesmith_call(int tilesmith_rows, int tilesmith_cols, char** tilesmith_board) {
#ifdef TILESMITH_ROW_SIZE
    char(*tilesmith_array)[TILESMITH_ROW_SIZE] = __builtin_calloc(tilesmith_rows + 1, TILESMITH_ROW_SIZE);
    for (int tilesmith_row = 0; tilesmith_row < tilesmith_rows; ++tilesmith_row)
        __builtin_strncpy(tilesmith_array[tilesmith_row], tilesmith_board[tilesmith_row], TILESMITH_ROW_SIZE);
    tilesmith_board = (void*)tilesmith_array;
#endif
#if TILESMITH_PARAMETERS == 3
    __auto_type tilesmith_answer = solution(tilesmith_rows, tilesmith_cols, (void*)tilesmith_board);
#else
    // Programmers passes an array's length after it.
    __auto_type tilesmith_answer = solution(tilesmith_rows, tilesmith_cols, (void*)tilesmith_board, tilesmith_rows);
#endif
    // clang-format off
    _Generic(tilesmith_answer,
             char*: tilesmith_reply_string,
             const char*: tilesmith_reply_string,
             default: tilesmith_reply_number)(tilesmith_answer);
    // clang-format on
}

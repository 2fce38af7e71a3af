// Calls a function in C for glue.c. The function's own macros are in force here, hence the prefixes.
/*{{macros}}*/
#define main tilesmith_unused_main
/*{{function}}*/
#undef int
/*{{glue}}*/

static inline long long tilesmith_number_at(int tilesmith_place) {
    tilesmith_open_argument(tilesmith_place);
    return tilesmith_number();
}

// What the function gets is never freed: it may keep that, or free it itself.
static inline char* tilesmith_string_at(int tilesmith_place) {
    tilesmith_open_argument(tilesmith_place);
    return __builtin_strdup(tilesmith_item());
}

static inline long long tilesmith_length_at(int tilesmith_place) {
    tilesmith_open_argument(tilesmith_place);
    return tilesmith_enter_list();
}

static inline void* tilesmith_rows(int tilesmith_place) {
    const long long tilesmith_count = tilesmith_length_at(tilesmith_place);
#ifdef TILESMITH_ROW_SIZE
    char(*tilesmith_list)[TILESMITH_ROW_SIZE] = __builtin_calloc(tilesmith_count + 1, TILESMITH_ROW_SIZE);
    for (long long tilesmith_row = 0; tilesmith_row < tilesmith_count; ++tilesmith_row)
        __builtin_strncpy(tilesmith_list[tilesmith_row], tilesmith_item(), TILESMITH_ROW_SIZE);
#else
    char** tilesmith_list = __builtin_calloc(tilesmith_count + 1, sizeof(char*));
    for (long long tilesmith_row = 0; tilesmith_row < tilesmith_count; ++tilesmith_row)
        tilesmith_list[tilesmith_row] = __builtin_strdup(tilesmith_item());
#endif
    return tilesmith_list;
}

void tilesmith_call(void) {
    __auto_type tilesmith_result = TILESMITH_NAME(TILESMITH_ARGUMENTS);
    // clang-format off
    _Generic(tilesmith_result,
             char*: tilesmith_write_string,
             const char*: tilesmith_write_string,
             char: tilesmith_write_character,
             _Bool: tilesmith_write_truth,
             default: tilesmith_write_number)(tilesmith_result);
    // clang-format on
}

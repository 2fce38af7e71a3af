// Written by tilesmith: reads the input, has the solution's function called, and prints only what that returns.
// This is both C and C++.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void tilesmith_call(void);

#ifdef __cplusplus
namespace tilesmith_glue {
#endif

typedef struct {
    char* bytes;
    size_t size;
    size_t room;
} Text;

static inline void append(Text* text, const char* bytes, size_t size) {
    if (text->size + size >= text->room)
        text->bytes = (char*)realloc(text->bytes, text->room = 2 * (text->size + size) + 32);
    memcpy(text->bytes + text->size, bytes, size);
    text->bytes[text->size += size] = 0;
}

static inline void add(Text* text, const char* more) {
    append(text, more, strlen(more));
}

static inline void assign(Text* text, const char* bytes, size_t size) {
    text->size = 0;
    append(text, bytes, size);
}

// The input is turned into a literal for each argument.

enum { REST = -1, NUMBERS, STRINGS, MIXED, JOINED };
static const char* unread;
static const char* line;
static const char* line_end;
static Text slots[/*{{slots}}*/ +1];
static int is_spaced[/*{{slots}}*/ +1];
static Text arguments[/*{{arguments}}*/ +1];

static inline void advance(void) {
    line = unread;
    line_end = line + strcspn(line, "\n");
    unread = line_end + (*line_end == '\n');
}

static inline int continues(const char* closing) {
    const size_t size = strcspn(unread, "\n");
    if (*unread == 0 || strcmp(closing, "eof") == 0) return *unread != 0;
    if (size != strlen(closing) || memcmp(unread, closing, size) != 0) return 1;
    if (size > 0) advance();
    return 0;
}

static inline void take(int slot, long long count, const char* between) {
    const char* after = count == REST ? line_end : line;
    for (long long taken = 0; taken < count && after < line_end; ++taken)
        after += *between ? 1 + strcspn(after + 1, " \n") : 1;
    assign(&slots[slot], line, after - line);
    is_spaced[slot] = *between != 0;
    if (count > 0) line = after + (after < line_end);
}

static inline long long number(int slot) {
    return atoll(slots[slot].bytes);
}

static inline long long length(int slot) {
    long long count = slots[slot].size > 0;
    for (size_t at = 1; at < slots[slot].size; ++at) count += !is_spaced[slot] || slots[slot].bytes[at] == ' ';
    return count;
}

static inline void store(int slot, long long value) {
    char digits[32];
    assign(&slots[slot], digits, snprintf(digits, sizeof digits, "%lld", value));
    is_spaced[slot] = 1;
}

static inline long long calculate(char sign, long long a, long long b) {
    if (sign == '<' || sign == '>') return (a < b) == (sign == '<') ? a : b;
    if (sign == '^') return b <= 0 ? b == 0 : a * calculate('^', a, b - 1);
    return b == 0 ? 0 : sign == '/' ? a / b : a % b;
}

static inline void begin(int argument) {
    add(&arguments[argument], "[");
}

static inline void end(int argument) {
    add(&arguments[argument], "]");
}

// Whatever the function declares can be made from a string, so only numbers that stay numbers have no quotes.
static inline void put(int argument, int slot, int passing) {
    Text* const literal = &arguments[argument];
    if (passing == JOINED) add(literal, "\"");
    for (const char* item = slots[slot].bytes; *item;) {
        const size_t size = is_spaced[slot] ? strcspn(item, " ") : 1;
        if (passing == STRINGS || passing == MIXED) add(literal, "\"");
        for (const char* const after = item + size; item < after; append(literal, item++, 1))
            if (*item == '"' || *item == '\\') add(literal, "\\");
        if (passing != JOINED) add(literal, passing == NUMBERS ? "," : "\"");
        item += is_spaced[slot] && *item;
    }
    if (passing == JOINED) add(literal, "\"");
}

// The function's unit reads those literals, and writes the result.

static const char* cursor;
static int is_in_string;
static Text item;

static Text answer;
static int depth;
static size_t row_start;
static int is_row, is_packed;
static const char* result_type;

static inline void add_next_item(void) {
    if (is_in_string) {
        cursor += *cursor == '\\';
        append(&item, cursor++, 1);
    } else if (*cursor == '"') {
        for (++cursor, is_in_string = 1; *cursor != '"';) add_next_item();
        ++cursor, is_in_string = 0;
    } else if (*cursor == '[') {
        for (++cursor; *cursor != ']'; add(&item, *cursor == ']' ? "" : " ")) add_next_item();
        ++cursor;
    } else {
        append(&item, cursor, strcspn(cursor, ","));
        cursor += strcspn(cursor, ",") + 1;
    }
}

static inline const char* next_item(void) {
    assign(&item, "", 0);
    add_next_item();
    return item.bytes;
}

static inline void refuse(const char* declared, const char* given) {
    fprintf(stderr, "the function takes %s where it is given %.40s\n", declared, given);
    exit(1);
}

static inline void write_item(const char* text, const char* type) {
    if (depth == 0) result_type = type;
    is_packed = is_packed && strlen(text) == 1 && strcmp(type, "string") == 0;
    add(&answer, text);
    add(&answer, depth > 1 ? " " : "\n");
}

static inline void call(void) {
    const char* const wanted = "" /*{{wanted}}*/;
    result_type = "list";
    tilesmith_call();
    if (*wanted && strcmp(wanted, result_type) != 0) add(&answer, "(not a "), add(&answer, wanted), add(&answer, ")\n");
    for (size_t place = 0; place < sizeof arguments / sizeof *arguments; ++place) arguments[place].size = 0;
}

static inline void read_calls(void) {
    /*{{reading}}*/
}

#ifdef __cplusplus
}  // namespace tilesmith_glue
#define GLUE(name) tilesmith_glue::name
#else
#define GLUE(name) name
#endif

void tilesmith_open_argument(int place) {
    GLUE(cursor) = GLUE(arguments)[place].bytes;
    GLUE(is_in_string) = 0;
}

long long tilesmith_enter_list(void) {
    const char opening = *GLUE(cursor);
    if (GLUE(is_in_string) || (opening != '[' && opening != '"')) GLUE(refuse)("a list", GLUE(next_item)());
    const char* const first = ++GLUE(cursor);
    GLUE(is_in_string) = opening == '"';
    long long count = 0;
    for (; *GLUE(cursor) != (opening == '"' ? '"' : ']'); ++count) GLUE(next_item)();
    GLUE(cursor) = first;
    return count;
}

void tilesmith_leave_list(void) {
    ++GLUE(cursor);
    GLUE(is_in_string) = 0;
}

const char* tilesmith_item(void) {
    return GLUE(next_item)();
}

long long tilesmith_number(void) {
    char* after = NULL;
    const long long number = strtoll(GLUE(next_item)(), &after, 10);
    if (*after) GLUE(refuse)("a number", GLUE(item).bytes);
    return number;
}

void tilesmith_begin_list(void) {
    GLUE(is_row) = GLUE(is_packed) = ++GLUE(depth) > 1;
    GLUE(row_start) = GLUE(answer).size;
}

// A list within a list is one line, with spaces between its items unless they are all characters.
void tilesmith_end_list(void) {
    GLUE(Text)* const answer = &GLUE(answer);
    --GLUE(depth);
    if (!GLUE(is_row)) return;
    const size_t size = answer->size - GLUE(row_start);
    char* const row = answer->bytes + GLUE(row_start);
    for (size_t at = 0; GLUE(is_packed) && at < size / 2; ++at) row[at] = row[2 * at];
    answer->size -= GLUE(is_packed) ? size / 2 : 1;
    GLUE(add)(answer, "\n");
    GLUE(is_row) = 0;
}

void tilesmith_write_truth(int truth) {
    GLUE(write_item)(truth ? "true" : "false", "truth");
}

void tilesmith_write_string(const char* text) {
    GLUE(write_item)(text ? text : "NULL", text ? "string" : "null");
}

void tilesmith_write_number(long double number) {
    char digits[32];
    if (number > -9.3e18L && number < 9223372036854775808.0L && number == (long long)number)
        snprintf(digits, sizeof digits, "%lld", (long long)number);
    else
        snprintf(digits, sizeof digits, "%.15g", (double)number);
    GLUE(write_item)(digits, "number");
}

// It is never empty, so that a function which exits can be told from one which returns an empty list.
const char* tilesmith_answer(const char* input) {
    GLUE(unread) = input;
    GLUE(assign)(&GLUE(answer), "", 0);
    GLUE(read_calls)();
    return GLUE(answer).size > 0 ? GLUE(answer).bytes : "\n";
}

#ifndef TILESMITH_HAS_DRIVER
int main(void) {
    GLUE(Text) input = {NULL, 0, 0};
    static char bytes[1 << 12];
    GLUE(add)(&input, "");
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, stdin)) > 0;) GLUE(append)(&input, bytes, size);
        // A debug print to a stream that cannot be written fails at once, before any formatting.
#ifdef __GLIBC__
    FILE* const output = stdout;
    stdout = fmemopen(bytes, 1, "r");
#else
    FILE* const output = fdopen(dup(1), "w");
    if (!freopen("/dev/null", "r", stdout) && !freopen("NUL", "r", stdout)) return 1;
#endif
    fputs(tilesmith_answer(input.bytes), output);
    return fflush(output);
}
#endif
#undef GLUE

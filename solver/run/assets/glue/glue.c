// Written by tilesmith: reads the input, has the solution's function called, and prints only what that returns.
// This is both C and C++.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void tilesmith_call(void);
void tilesmith_write_string(const char* text);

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
static Text row;  // Of characters, which are written as one string.
static int has_row_items, is_of_wanted_type;
static const char* const wanted = "" /*{{wanted}}*/;
static const int wanted_depth = /*{{wanted_depth}}*/ +0;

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

// Under a declared type, a string is put in quotes wherever a comparison of words would lose some of it.
static inline void write_string(const char* text, int shares_line) {
    const size_t size = strlen(text);
    const int is_plain = size > 0 && !strchr("\" ", *text) && text[size - 1] != ' ' && strcmp(text, "[]") != 0 &&
                         !strstr(text, shares_line ? " " : "  ") && !strchr(text, '\n');
    const int is_quoted = /*{{keeps_blanks}}*/ +0 && !is_plain;
    add(&answer, is_quoted ? "\"" : "");
    for (; *text; ++text) {
        if (is_quoted && strchr("\\\" \n", *text)) add(&answer, "\\");
        append(&answer, is_quoted && *text == ' ' ? "s" : is_quoted && *text == '\n' ? "n" : text, 1);
    }
    add(&answer, is_quoted ? "\"" : "");
}

static inline void write_spaced(const char* text, int is_string) {
    add(&answer, depth > 1 && has_row_items++ ? " " : "");
    is_string ? write_string(text, depth > 1) : add(&answer, text);
    add(&answer, depth > 1 ? "" : "\n");
}

static inline void write_item(const char* text, const char* type) {
    const int is_string = strcmp(type, "string") == 0;
    const int wants_characters = strcmp(wanted, "char") == 0;
    is_of_wanted_type &= wants_characters ? is_string && (depth == wanted_depth || depth == 1)
                                          : strcmp(type, wanted) == 0 && depth == wanted_depth;
    if (depth > 1 && is_string && strlen(text) == 1 && !has_row_items && (wants_characters || !*wanted)) {
        add(&row, text);
        return;
    }
    for (size_t at = 0; at < row.size; ++at) {
        const char character[] = {row.bytes[at], 0};
        write_spaced(character, 1);
    }
    row.size = 0;
    write_spaced(text, is_string);
}

static inline void call(void) {
    is_of_wanted_type = 1;
    tilesmith_call();
    if (*wanted && !is_of_wanted_type) add(&answer, /*{{remark}}*/ "\n");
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

char tilesmith_character(void) {
    // A single number may be declared as a char too.
    int is_whole_argument = 0;
    for (size_t place = 0; place < sizeof GLUE(arguments) / sizeof *GLUE(arguments); ++place)
        is_whole_argument |= GLUE(cursor) == GLUE(arguments)[place].bytes;
    return is_whole_argument && *GLUE(cursor) != '"' ? (char)tilesmith_number() : *tilesmith_item();
}

void tilesmith_begin_list(void) {
    GLUE(is_of_wanted_type) &= ++GLUE(depth) <= GLUE(wanted_depth);
    GLUE(has_row_items) = 0;
}

// A list within a list is one line, with spaces between its items unless they are all characters.
void tilesmith_end_list(void) {
    if (GLUE(depth)-- < 2 || GLUE(has_row_items) < 0) return;
    if (GLUE(row).size > 0 || (!GLUE(has_row_items) && !strcmp(GLUE(wanted), "char")))
        GLUE(write_string)(GLUE(row).size > 0 ? GLUE(row).bytes : "", 0);
    else if (!GLUE(has_row_items) && *GLUE(wanted))
        GLUE(add)(&GLUE(answer), "[]");
    GLUE(add)(&GLUE(answer), "\n");
    GLUE(row).size = 0;
    GLUE(has_row_items) = -1;
}

void tilesmith_write_character(char character) {
    const char text[] = {character, 0};
    tilesmith_write_string(text);
}

void tilesmith_write_truth(int truth) {
    GLUE(write_item)(truth ? "true" : "false", "bool");
}

void tilesmith_write_string(const char* text) {
    GLUE(write_item)(text ? text : "NULL", text ? "string" : "null");
}

void tilesmith_write_number(long double number) {
    char digits[400];
    if (number > -9.3e18L && number < 9223372036854775808.0L && number == (long long)number) {
        snprintf(digits, sizeof digits, "%lld", (long long)number);
    } else {
        int size = snprintf(digits, sizeof digits, "%.12f", (double)number);
        while (digits[size - 1] == '0') --size;
        digits[size - (digits[size - 1] == '.')] = 0;
    }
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

// What glue.c offers to the unit of the function. The arguments are read, and the result is written, item by item.
void tilesmith_open_argument(int place);
// Returns how many items it has. A string counts as a list of its characters.
long long tilesmith_enter_list(void);
void tilesmith_leave_list(void);
// The text lasts until the next item is read. A list comes with spaces between its items.
const char* tilesmith_item(void);
long long tilesmith_number(void);
char tilesmith_character(void);

void tilesmith_write_character(char character);
void tilesmith_begin_list(void);
void tilesmith_end_list(void);
void tilesmith_write_string(const char* text);
void tilesmith_write_number(long double number);
void tilesmith_write_truth(int truth);

// Calls a C++ solution for driver.c, with the board in whatever type it asks for. This adds no header to the
// solution's, and its macros are in force here, hence the prefixes.
#ifdef TILESMITH_PARAMETERS
#define main tilesmith_unused_main
#include TILESMITH_SOURCE
#undef int
#else
int solution(int m, int n, const char** board);
#endif

void tilesmith_reply_number(long double);
void tilesmith_reply_string(const char*);

namespace tilesmith_adapter {

// Overloads that take an int are preferred to those that take a long.

template <class Result_, class Rows_, class Cols_, class Board_>
Board_ board_parameter_(Result_ (*)(Rows_, Cols_, Board_), int);

template <class Result_, class Rows_, class Cols_, class Board_, class... Defaulted_>
Board_ board_parameter_(Result_ (*)(Rows_, Cols_, Board_, Defaulted_...), long);

template <class Result_, class Class_, class Rows_, class Cols_, class Board_>
Board_ board_parameter_(Result_ (Class_::*)(Rows_, Cols_, Board_), int);

/// A container of rows, such as vector<string> or vector<vector<char>>.
template <class Board_>
struct Argument_ {
    static Board_ make_(int rows_, int cols_, char** cells_) {
        Board_ board_;
        for (int row_ = 0; row_ < rows_; ++row_) board_.emplace_back(cells_[row_], cells_[row_] + cols_);
        return board_;
    }
};

template <class Row_>
void assign_(Row_& row_, char* cells_) {
    row_ = cells_;
}

template <unsigned long size_>
void assign_(char (&row_)[size_], char* cells_) {  // NOLINT(modernize-avoid-c-arrays): the solution chose it.
    __builtin_strncpy(row_, cells_, size_);
}

/// An array of rows, such as string[], char*[] or char[][31].
template <class Row_>
struct Argument_<Row_*> {
    static Row_* make_(int rows_, int, char** cells_) {
        auto* const board_ = new Row_[rows_];
        for (int row_ = 0; row_ < rows_; ++row_) assign_(board_[row_], cells_[row_]);
        return board_;
    }
};

template <class Row_>
struct Argument_<const Row_*> : Argument_<Row_*> {};

template <class Board_>
struct Argument_<Board_&> : Argument_<Board_> {};

template <class Board_>
struct Argument_<Board_&&> : Argument_<Board_> {};

template <class Board_>
struct Argument_<const Board_> : Argument_<Board_> {};

inline void reply_(long double number_) {
    tilesmith_reply_number(number_);
}

inline void reply_(const char* text_) {
    tilesmith_reply_string(text_);
}

template <class Text_>
auto reply_(const Text_& text_) -> decltype(void(text_.c_str())) {
    tilesmith_reply_string(text_.c_str());
}

}  // namespace tilesmith_adapter

void tilesmith_call(int rows_, int cols_, char** cells_) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    // A stream without a buffer skips debug prints.
    std::cout.rdbuf(nullptr);
    std::cerr.rdbuf(nullptr);
    std::clog.rdbuf(nullptr);
#endif
#ifdef TILESMITH_METHOD
#define TILESMITH_ADDRESS &::Solution::solution
#define TILESMITH_CALLEE (new ::Solution())->solution
#else
#define TILESMITH_ADDRESS ::solution
#define TILESMITH_CALLEE ::solution
#endif
    using Board_ = decltype(tilesmith_adapter::board_parameter_(TILESMITH_ADDRESS, 0));
    auto board_ = tilesmith_adapter::Argument_<Board_>::make_(rows_, cols_, cells_);
    tilesmith_adapter::reply_(TILESMITH_CALLEE(rows_, cols_, static_cast<Board_>(board_)));
}

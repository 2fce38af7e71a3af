// Calls a function in C++ for glue.c, with its arguments in whatever types it asks for. This adds no header to the
// function's own, and the function's macros are in force here, hence the odd names.
/*{{macros}}*/
#define main tilesmith_unused_main
/*{{function}}*/
/*{{! Only the linters see this. */
#include "glue.h"
#define TILESMITH_NAME solution
#define TILESMITH_TYPES Type0_
#define TILESMITH_CLASSES class Type0_
int solution(const char** board);
/*}}*/
#undef main
#undef int
/*{{glue}}*/

#ifdef TILESMITH_METHOD
#define TILESMITH_ADDRESS &::Solution::TILESMITH_NAME
#define TILESMITH_CALLEE (new ::Solution())->TILESMITH_NAME
#else
#define TILESMITH_ADDRESS ::TILESMITH_NAME
#define TILESMITH_CALLEE ::TILESMITH_NAME
#endif

// NOLINTBEGIN(modernize-avoid-c-arrays): the function chooses its types.
namespace tilesmith_caller {

// Of the overloads that fit, the one that takes the highest rank is chosen.
template <int rank_>
struct Rank_ : Rank_<rank_ - 1> {};
template <>
struct Rank_<0> {};
using Best_ = Rank_<2>;

template <class Type_>
struct Plain_ {
    using Is_ = Type_;
};
template <class Type_>
struct Plain_<const Type_> : Plain_<Type_> {};
template <class Type_>
struct Plain_<Type_&> : Plain_<Type_> {};
template <class Type_>
struct Plain_<Type_&&> : Plain_<Type_> {};

template <class... Each_>
struct Types_ {};

template <class Result_, TILESMITH_CLASSES>
Types_<TILESMITH_TYPES> parameters_(Result_ (*)(TILESMITH_TYPES), Rank_<1>);
template <class Result_, class Class_, TILESMITH_CLASSES>
Types_<TILESMITH_TYPES> parameters_(Result_ (Class_::*)(TILESMITH_TYPES), Rank_<1>);
template <class Result_, class Class_, TILESMITH_CLASSES>
Types_<TILESMITH_TYPES> parameters_(Result_ (Class_::*)(TILESMITH_TYPES) const, Rank_<1>);
template <class Result_, TILESMITH_CLASSES, class... Defaulted_>
Types_<TILESMITH_TYPES> parameters_(Result_ (*)(TILESMITH_TYPES, Defaulted_...), Rank_<0>);
template <class Result_, class Class_, TILESMITH_CLASSES, class... Defaulted_>
Types_<TILESMITH_TYPES> parameters_(Result_ (Class_::*)(TILESMITH_TYPES, Defaulted_...), Rank_<0>);

inline void read_(char& character_, Best_) {
    character_ = tilesmith_character();
}

// What the function gets by a pointer is never freed: it may keep that, or free it itself.
inline void read_(char*& text_, Best_) {
    text_ = __builtin_strdup(tilesmith_item());
}

inline void read_(const char*& text_, Best_) {
    text_ = __builtin_strdup(tilesmith_item());
}

template <unsigned long size_>
void read_(char (&text_)[size_], Best_) {
    __builtin_strncpy(text_, tilesmith_item(), size_);
}

template <class Text_>
auto read_(Text_& text_, Best_) -> decltype(void(text_.c_str())) {
    text_ = tilesmith_item();
}

template <class List_>
auto read_(List_& list_, Rank_<1>) -> decltype(void(list_.clear())) {
    for (long long left_ = tilesmith_enter_list(); left_ > 0; --left_) {
        typename List_::value_type item_{};
        read_(item_, Best_{});
        list_.push_back(static_cast<typename List_::value_type&&>(item_));
    }
    tilesmith_leave_list();
}

template <class Pair_>
auto read_(Pair_& pair_, Rank_<1>) -> decltype(void(pair_.second)) {
    tilesmith_enter_list();
    read_(pair_.first, Best_{});
    read_(pair_.second, Best_{});
    tilesmith_leave_list();
}

template <class Item_>
void read_(Item_*& list_, Rank_<1>) {
    const long long count_ = tilesmith_enter_list();
    auto* const items_ = new typename Plain_<Item_>::Is_[count_ + 1]();
    for (long long place_ = 0; place_ < count_; ++place_) read_(items_[place_], Best_{});
    tilesmith_leave_list();
    list_ = items_;
}

template <class Number_>
void read_(Number_& number_, Rank_<0>) {
    number_ = static_cast<Number_>(tilesmith_number());
}

template <class Number_>
void write_(const Number_& number_, Rank_<0>) {
    tilesmith_write_number(number_);
}

inline void write_(bool truth_, Rank_<0>) {
    tilesmith_write_truth(truth_);
}

inline void write_(char character_, Rank_<0>) {
    tilesmith_write_character(character_);
}

inline void write_(const char* text_, Best_) {
    tilesmith_write_string(text_);
}

template <class Text_>
auto write_(const Text_& text_, Best_) -> decltype(void(text_.c_str())) {
    tilesmith_write_string(text_.c_str());
}

template <class List_>
auto write_(const List_& list_, Rank_<1>) -> decltype(void(list_.begin())) {
    tilesmith_begin_list();
    for (const typename List_::value_type& item_ : list_) write_(item_, Best_{});
    tilesmith_end_list();
}

template <class Pair_>
auto write_(const Pair_& pair_, Rank_<1>) -> decltype(void(pair_.second)) {
    tilesmith_begin_list();
    write_(pair_.first, Best_{});
    write_(pair_.second, Best_{});
    tilesmith_end_list();
}

template <class First_, class... Others_>
void write_nth_(Rank_<0>, const First_& first_, const Others_&...) {
    write_(first_, Best_{});
}

template <int place_, class First_, class... Others_>
void write_nth_(Rank_<place_>, const First_&, const Others_&... others_) {
    write_nth_(Rank_<place_ - 1>{}, others_...);
}

template <class... Ready_>
void call_(Types_<>, Ready_&&... ready_) {
#ifdef TILESMITH_CHANGED
    TILESMITH_CALLEE(static_cast<Ready_&&>(ready_)...);
    write_nth_(Rank_<TILESMITH_CHANGED>{}, ready_...);
#else
    write_(TILESMITH_CALLEE(static_cast<Ready_&&>(ready_)...), Best_{});  // For void, end "call" with -> ARGUMENT.
#endif
}

template <class Next_, class... Later_, class... Ready_>
void call_(Types_<Next_, Later_...>, Ready_&&... ready_) {
    typename Plain_<Next_>::Is_ next_{};
    tilesmith_open_argument(sizeof...(Ready_));
    read_(next_, Best_{});
    call_(Types_<Later_...>{}, static_cast<Ready_&&>(ready_)..., static_cast<Next_&&>(next_));
}

}  // namespace tilesmith_caller
// NOLINTEND(modernize-avoid-c-arrays)

void tilesmith_call() {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    // A stream without a buffer skips debug prints. Reports are wanted where TILESMITH is defined.
    std::cout.rdbuf(nullptr);
#ifndef TILESMITH
    std::cerr.rdbuf(nullptr);
    std::clog.rdbuf(nullptr);
#endif
#endif
    tilesmith_caller::call_(decltype(parameters_(TILESMITH_ADDRESS, tilesmith_caller::Best_{})){});
}

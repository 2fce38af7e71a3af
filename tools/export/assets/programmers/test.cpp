// Runs your solution on cases.tsv. In this folder: g++ -O2 -o test test.cpp solution.cpp && ./test
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

/*{{prototype}}*/
/*{{! Only the linters see this. */
int solution(std::vector<std::string> board);
const auto function = solution;
/*}}*/

namespace test {

template <class Number>
void read(std::istream& in, Number& number) {
    in >> std::boolalpha >> number;
}

inline void read(std::istream& in, std::string& text) {
    if ((in >> std::ws).peek() == '"') {
        in >> std::quoted(text);
    } else if (in.peek() == '[') {
        for (char sign = 0; in >> sign && sign != ']';) {
            std::string character;
            in >> std::quoted(character);
            text += character;
        }
    } else {
        long long number = 0;
        in >> number;
        text = std::to_string(number);
    }
}

inline void read(std::istream& in, char& character) {
    std::string text;
    read(in, text);
    character = text.at(0);
}

template <class Item>
void read(std::istream& in, std::vector<Item>& list) {
    char sign = 0;
    for (in >> sign; in && sign != ']' && in.peek() != ']'; in >> sign) {
        Item item{};
        read(in, item);
        list.push_back(item);
    }
    if (sign == '[') in >> sign;
}

template <class Number>
void write(const Number& number) {
    std::cout << std::boolalpha << number;
}

inline void write(const std::string& text) {
    std::cout << std::quoted(text);
}

template <class Item>
void write(const std::vector<Item>& list) {
    const char* before = "";
    std::cout << '[';
    for (const Item& item : list) {
        std::cout << std::exchange(before, ", ");
        write(item);
    }
    std::cout << ']';
}

template <class Value>
Value next(std::istream& cells) {
    Value value{};
    read(cells, value);
    return value;
}

template <class Result, class... Parameters, std::size_t... places>
auto call(Result (*callee)(Parameters...), std::istream& cells, std::index_sequence<places...> /*places*/) {
    // Braces fix the order in which the cells are read.
    std::tuple<std::decay_t<Parameters>...> arguments{next<std::decay_t<Parameters>>(cells)...};
#ifdef CHANGED
    callee(std::get<places>(arguments)...);
    return std::get<CHANGED>(arguments);
#else
    return callee(std::get<places>(arguments)...);
#endif
}

template <class Result, class... Parameters>
bool passes(Result (*callee)(Parameters...), const std::string& line, int number) {
    std::istringstream cells(line);
    auto actual = call(callee, cells, std::index_sequence_for<Parameters...>());
    if (actual == next<decltype(actual)>(cells)) return true;
    std::cout << "case " << number << ": expected " << line.substr(line.rfind('\t') + 1) << ", got ";
    write(actual);
    std::cout << '\n';
    return false;
}

}  // namespace test

int main() {
    std::ifstream table("cases.tsv");
    std::string line;
    if (!std::getline(table, line)) {
        std::cerr << "cannot read cases.tsv in the current folder\n";
        return 2;
    }
    int count = 0;
    int passed = 0;
    while (std::getline(table, line)) passed += test::passes(function, line, ++count) ? 1 : 0;
    std::cout << passed << " of " << count << " cases passed\n";
    return passed == count ? 0 : 1;
}

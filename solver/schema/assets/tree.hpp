#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

// The description of an input file, as one tree. tilesmith and the validators that it exports share these headers, so
// they are C++14 and need only the standard library.
namespace tilesmith_schema {

using Number = std::int64_t;

// The whole numbers from `lo` to `hi`, both included.
struct Interval {
    Number lo = 0;
    Number hi = 0;

    bool empty() const { return lo > hi; }
    bool is_point() const { return lo == hi; }
    bool contains(Number number) const { return lo <= number && number <= hi; }
    Number clamp(Number number) const { return std::max(lo, std::min(number, hi)); }
    Interval operator&(Interval other) const { return {std::max(lo, other.lo), std::min(hi, other.hi)}; }
    bool operator==(Interval other) const { return lo == other.lo && hi == other.hi; }
};

// Runs of numbers, of characters by their codes, or of words by their places in Schema::words.
using Symbols = std::vector<Interval>;

inline bool is_among(Number symbol, const Symbols& symbols) {
    for (const Interval run : symbols)
        if (run.contains(symbol)) return true;
    return false;
}

enum class Type { number, character, word, truth };

enum class Op {
    constant,
    // Arithmetic and logic, on the operands alone.
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    lesser,
    greater,
    absolute,
    below,
    at_most,
    above,
    at_least,
    equal,
    unequal,
    among,
    both,
    either,
    opposite,
    // What comes from outside the file.
    index,
    answer,
    // These read a variable: its value, one of its items, or all of them.
    name,
    item,
    count,
    sum,
    minimum,
    maximum,
    distinct,
    sorted,
    border,
    inside,
    connected,
    copies,
    settled
};

struct Expression {
    Op op = Op::constant;
    Type type = Type::number;
    Number number = 0;  // A constant, a variable's place in the schema, or which of a promise's sweeps an index is.
    std::vector<Expression> operands;
    Symbols symbols;

    bool reads_variable() const { return op >= Op::name; }
    bool reads_all_items() const { return op >= Op::count; }
    int variable() const { return static_cast<int>(number); }
};

// A name of the description: one value, an array or a grid.
struct Variable {
    std::string name;
    Type type = Type::number;
    Expression least;
    Expression most;
    Symbols choices;  // If there are any, an item must be one of these too.
    bool is_packed = false;
    std::vector<Expression> sizes;  // None for a single value; up to three.
    int repeat = -1;                // The variable that counts the lines or blocks which it is in.
    std::string noun;               // What messages call it.
    // A size that is not written, but seen from the array that ends its line.
    bool is_measured = false;
};

// A variable, or else a word that is always the same.
struct Field {
    int variable = -1;
    std::string constant;
};

enum class Ending { counted, closing_line, end_of_file };

struct Node {
    enum class Kind {
        line,        // Its fields, or the rows of one grid.
        definition,  // A variable that the file does not give, since it is fixed.
        one_of,      // One of the children. The variable says which.
        repeat       // All the children, as often as the variable says.
    };

    Kind kind = Kind::line;
    int variable = -1;
    std::vector<Field> fields;
    std::vector<Node> children;
    std::vector<int> promises;  // Those that can be checked once this has been read.
    Ending ending = Ending::counted;
    std::string closing_line;
};

// An index of a promise runs over one dimension of a variable: 0 for layers, 1 for rows and 2 for columns.
struct Sweep {
    int variable = -1;
    int dimension = 0;
};

struct Promise {
    std::string text;
    Expression condition;
    std::vector<Sweep> sweeps;  // For `i`, for `j`, and for the lines of an earlier list. Empty if it needs none.
    std::string group;          // If set, it holds only in that group.
    bool is_about_answer = false;
};

// A limit on a sum over all the boards of a file.
struct Total {
    std::string text;
    Expression term;
    Number most = 0;
};

// How a file holds several boards. With no `count`, it holds just one.
struct Boards {
    Interval count;
    Ending ending = Ending::counted;
    std::string closing_line;
    std::vector<Total> totals;

    bool are_several() const { return count.hi > 0; }
};

struct Schema {
    std::vector<Variable> variables;
    std::vector<Node> lines;  // Of one board.
    std::vector<Promise> promises;
    std::vector<std::string> words;
    Number base = 1;  // The first index.
    Boards boards;
};

inline std::string spell(const Schema& schema, Type type, Number symbol) {
    if (type == Type::word) return schema.words[static_cast<std::size_t>(symbol)];
    return type == Type::character ? std::string(1, static_cast<char>(symbol)) : std::to_string(symbol);
}

}  // namespace tilesmith_schema

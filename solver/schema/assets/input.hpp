#pragma once

#include <vector>

#include "tree.hpp"

namespace tilesmith_schema {

// An array has one row, and a grid has one layer.
struct Shape {
    Number layers = 1;
    Number rows = 1;
    Number cols = 0;

    Number operator[](int dimension) const { return dimension == 0 ? layers : dimension == 1 ? rows : cols; }
    std::size_t items() const { return static_cast<std::size_t>(layers * rows * cols); }
    bool operator==(Shape other) const { return layers == other.layers && rows == other.rows && cols == other.cols; }
};

// All that a board gives for one variable, in the order of the file. Characters and digits take one byte each.
class Column {
public:
    explicit Column(const Variable& variable) : is_narrow_(variable.type == Type::character || variable.is_packed) {}

    std::size_t size() const { return is_narrow_ ? bytes_.size() : numbers_.size(); }
    Number operator[](std::size_t index) const { return is_narrow_ ? bytes_[index] : numbers_[index]; }
    Number back() const { return (*this)[size() - 1]; }

    void set(std::size_t index, Number item) {
        if (is_narrow_)
            bytes_[index] = static_cast<std::uint8_t>(item);
        else
            numbers_[index] = item;
    }
    void push(Number item) {
        is_narrow_ ? bytes_.push_back(static_cast<std::uint8_t>(item)) : numbers_.push_back(item);
    }
    void resize(std::size_t size) { is_narrow_ ? bytes_.resize(size) : numbers_.resize(size); }

    // Of each array or grid, since a repeated line has many.
    std::vector<Shape> shapes;

private:
    bool is_narrow_;
    std::vector<std::uint8_t> bytes_;
    std::vector<Number> numbers_;
};

// One board of a file, as a column for each variable.
using Input = std::vector<Column>;

inline Input empty_input(const Schema& schema) {
    Input input;
    input.reserve(schema.variables.size());
    for (const Variable& variable : schema.variables) input.emplace_back(variable);
    return input;
}

// One array or grid of a column, or the values that one name has on the lines of a list.
struct Items {
    const Column* column = nullptr;
    std::size_t first = 0;
    Shape shape;

    std::size_t size() const { return shape.items(); }
    Number operator[](std::size_t index) const { return (*column)[first + index]; }

    bool is_on_border(std::size_t index) const {
        const Number row = static_cast<Number>(index) / shape.cols % shape.rows;
        const Number col = static_cast<Number>(index) % shape.cols;
        return row == 0 || col == 0 || row == shape.rows - 1 || col == shape.cols - 1;
    }

    // Calls `visit` with each item that shares a side with this one.
    template <class Visit>
    void for_each_neighbour(std::size_t index, Visit visit) const {
        std::size_t step = 1;
        for (int dimension = 2; dimension >= 0; --dimension) {
            const auto length = static_cast<std::size_t>(shape[dimension]);
            const std::size_t place = length == 1 ? 0 : index / step % length;
            if (place > 0) visit(index - step);
            if (place + 1 < length) visit(index + step);
            step *= length;
        }
    }
};

}  // namespace tilesmith_schema

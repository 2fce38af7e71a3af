#pragma once

#include "solver/base/cell.hpp"
#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// One array or grid of an Input, to be changed in place. The layers of a stack lie one below another.
class Grid {
public:
    Grid(Column& column, std::size_t first, Shape shape) : column_(&column), first_(first), shape_(shape) {}

    /// Number `occurrence` of the column's arrays.
    static Grid of(Column& column, std::size_t occurrence = 0) {
        std::size_t first = 0;
        for (std::size_t earlier = 0; earlier < occurrence; ++earlier) first += column.shapes[earlier].items();
        return {column, first, column.shapes[occurrence]};
    }

    int rows() const { return static_cast<int>(shape_.layers * shape_.rows); }
    int cols() const { return static_cast<int>(shape_.cols); }
    int area() const { return rows() * cols(); }
    Size size() const { return {rows(), cols()}; }
    bool contains(Cell cell) const { return cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols(); }
    Cell cell_at(int index) const { return {index / cols(), index % cols()}; }
    int index_of(Cell cell) const { return cell.row * cols() + cell.col; }
    Items items() const { return {column_, first_, shape_}; }

    Number operator[](int index) const { return (*column_)[first_ + index]; }
    Number operator[](Cell cell) const { return (*this)[index_of(cell)]; }
    void set(int index, Number item) const { column_->set(first_ + index, item); }
    void set(Cell cell, Number item) const { set(index_of(cell), item); }

    /// Sets each cell, in reading order, to `source(cell)`.
    template <class Source>
    void fill(Source source) const {
        const Size all = size();
        for (int row = 0, index = 0; row < all.rows; ++row)
            for (int col = 0; col < all.cols; ++col) set(index++, source(Cell{row, col}));
    }

private:
    Column* column_;
    std::size_t first_;
    Shape shape_;
};

}  // namespace tilesmith::schema

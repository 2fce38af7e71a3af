#pragma once

#include <string>
#include <vector>

namespace tilesmith {

/// Aligned columns under a heading. Cells are made printable, and a column of numbers is aligned to the right.
class Table {
public:
    explicit Table(std::vector<std::string> headings);

    void add(std::vector<std::string> cells);
    std::size_t size() const { return rows_.size(); }

    /// The rows added since the last call, under the headings the first time. Columns never narrow between calls,
    /// so a long listing can be printed a page at a time.
    /// If a `width` is given, columns move closer, then texts are cut short, and then columns go, until a row fits.
    std::string render(bool colour, int width = 0);

private:
    struct Layout {
        std::vector<std::size_t> widths;  ///< 0 for a column that is left out.
        std::size_t gap = 2;
    };

    Layout layout_within(std::size_t width) const;
    std::string render_row(const std::vector<std::string>& cells, const Layout& layout) const;

    std::vector<std::string> headings_;
    std::vector<std::vector<std::string>> rows_;
    std::vector<std::size_t> widths_;
    std::vector<bool> numeric_;
    bool headed_ = false;
};

}  // namespace tilesmith

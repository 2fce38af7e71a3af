#include "solver/model/input_text.hpp"

#include <iterator>

#include <fmt/ranges.h>

namespace tilesmith {
namespace {

class InputWriter {
public:
    explicit InputWriter(const InputFormat& format) : format_(format) {}

    template <class Instances>
    std::string write(const Instances& instances) && {
        if (format_.several) open(format_.several->boards, instances.size());
        for (const Instance& instance : instances) add(instance);
        if (format_.several) close(format_.several->boards);
        return std::move(text_);
    }

    std::string first_line(const Instance& instance) && {
        add_values(format_.header, format_.all_values(instance));
        if (text_.empty()) add_row(instance.board, 0);
        text_.pop_back();
        return std::move(text_);
    }

private:
    void open(const Repetition& repetition, std::size_t count) {
        if (repetition.ending == Repetition::Ending::count_first) text_ += fmt::format("{}\n", count);
    }

    void close(const Repetition& repetition) {
        if (repetition.ending == Repetition::Ending::closing_line) text_ += repetition.closing_line + '\n';
    }

    void add(const Instance& instance) {
        constexpr std::size_t room_for_header = 32;
        if (text_.empty()) text_.reserve(instance.board.area() + instance.board.rows() + room_for_header);
        const std::vector<int> values = format_.all_values(instance);
        add_values(format_.header, values);
        for (int row = 0; row < instance.board.rows(); ++row) add_row(instance.board, row);
        add_values(format_.footer, values);
        if (!format_.queries) return;
        open(format_.queries->lines, instance.queries.size());
        for (const Query& query : instance.queries)
            fmt::format_to(std::back_inserter(text_), "{}\n", fmt::join(query, " "));
        close(format_.queries->lines);
    }

    void add_values(const std::vector<std::string>& names, const std::vector<int>& values) {
        for (const std::string& name : names)
            text_.append(std::to_string(values[format_.index_of(name)])).push_back(' ');
        if (!names.empty()) text_.back() = '\n';
    }

    void add_row(const Board& board, int row) {
        if (format_.separator.empty() && !board.has_numbers()) {
            text_ += board.row(row);
        } else {
            for (int col = 0; col < board.cols(); ++col) {
                if (col > 0) text_ += format_.separator;
                text_ += format_.alphabet.spell(board.symbol(Cell{row, col}));
            }
        }
        text_ += '\n';
    }

    const InputFormat& format_;
    std::string text_;
};

}  // namespace

std::string input_text(FileView file) {
    return InputWriter(file.front().problem->input).write(file);
}

std::string input_text(const InputFormat& format, std::span<const Instance> instances) {
    return InputWriter(format).write(instances);
}

std::string input_text(const InputFormat& format, const Instance& instance) {
    return InputWriter(format).write(std::span(&instance, 1));
}

std::string first_line_of(const InputFormat& format, const Instance& instance) {
    return InputWriter(format).first_line(instance);
}

}  // namespace tilesmith

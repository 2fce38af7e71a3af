#include "tools/export/input_layout.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "solver/base/text.hpp"
#include "solver/schema/expression_text.hpp"
#include "tools/export/markup.hpp"

namespace tilesmith {
namespace {

using schema::Expression;
using schema::Node;
using Lines = std::vector<std::string>;

constexpr std::string_view ellipsis = "...";

class LayoutWriter {
public:
    explicit LayoutWriter(const InputWording& wording) : wording_(wording), tree_(wording.tree()) {}

    std::string write() && {
        const schema::Boards& boards = tree_.boards;
        if (!boards.are_several()) {
            add_form(wording_.say("layout"), tree_.lines);
            return fmt::to_string(fmt::join(paragraphs_, "\n\n"));
        }
        const std::string count = wording_.unused_name("t");
        const std::string name = wording_.unused_name("case");
        Lines lines{name + "[1]", std::string(ellipsis), fmt::format("{}[{}]", name, count)};
        if (boards.ending == schema::Ending::counted) lines.insert(lines.begin(), count);
        if (boards.ending == schema::Ending::closing_line) lines.push_back(boards.closing_line);
        add_block(wording_.say("layout"), lines);
        note_ending(boards.ending, count);
        add_form(wording_.say("layout.each", {{"name", code_span(name)}}), tree_.lines);
        return fmt::to_string(fmt::join(paragraphs_, "\n\n"));
    }

private:
    void add_block(const std::string& opening, const Lines& lines) {
        paragraphs_.push_back(opening);
        paragraphs_.emplace_back(
            trimmed(verbatim_block(fmt::format("{}\n", fmt::join(lines, "\n")), Markup::markdown)));
    }

    void note_ending(schema::Ending ending, const std::string& count) {
        if (ending == schema::Ending::counted) return;
        paragraphs_.push_back(
            wording_.say(ending == schema::Ending::end_of_file ? "layout.end_of_file" : "layout.closing_line",
                         {{"count", '*' + escape_text(count, Markup::markdown) + '*'}}));
    }

    /// The block for some nodes, and after it whatever that leaves to be explained.
    void add_form(const std::string& opening, const std::vector<Node>& nodes) {
        Lines lines;
        std::vector<std::function<void()>> explanations;
        for (const Node& node : nodes) {
            if (node.kind == Node::Kind::line) append(lines, lines_of(node, ""));
            if (node.kind == Node::Kind::one_of)
                explanations.push_back(explanation_of(node, lines.emplace_back(new_name("line"))));
            if (node.kind != Node::Kind::repeat) continue;
            const schema::Variable& count = tree_.variables[node.variable];
            const Expression turns = tree_.traits[node.variable].is_named ? tree_.name(node.variable) : count.least;
            if (tree_.traits[node.variable].is_named)
                explanations.emplace_back([&] { note_ending(node.ending, count.name); });
            if (wording_.is_written_out(node)) {
                append(lines,
                       series(turns, [&](const std::string& index) { return lines_of(node.children.front(), index); }));
            } else {
                const Node& first = node.children.front();
                const bool is_one_line =
                    node.children.size() == 1 && lines_of(first, "").size() == 1 && first.kind != Node::Kind::repeat;
                const std::string name = new_name(is_one_line ? "line" : "block");
                append(lines, series(turns, [&](const std::string& index) { return Lines{name + index}; }));
                explanations.push_back(
                    explanation_of(is_one_line && first.kind == Node::Kind::one_of ? first : node, name));
            }
            if (node.ending == schema::Ending::closing_line) lines.push_back(node.closing_line);
        }
        add_block(opening, lines);
        for (const auto& explain : explanations) explain();
    }

    std::function<void()> explanation_of(const Node& node, const std::string& name) {
        const std::string key = node.kind == Node::Kind::one_of ? "layout.kinds" : "layout.each";
        return [this, &node, opening = wording_.say(key, {{"name", code_span(name)}})] {
            add_form(opening, node.children);
        };
    }

    std::string new_name(const std::string& wanted) {
        const int earlier = uses_[wanted]++;
        return wording_.unused_name(earlier == 0 ? wanted : wanted + std::to_string(earlier + 1));
    }

    static void append(Lines& lines, const Lines& more) { lines.insert(lines.end(), more.begin(), more.end()); }

    /// What `each` gives for the first index, an ellipsis, and what it gives for the last. A few are given in full.
    Lines series(const Expression& size, const std::function<Lines(const std::string&)>& each) const {
        constexpr int most_in_full = 3;
        const auto at = [&](const auto& index) { return each(fmt::format("[{}]", index)); };
        Lines all;
        if (size.op == schema::Op::constant && size.number <= most_in_full) {
            for (int index = 0; index < size.number; ++index) append(all, at(index + tree_.base));
            return all;
        }
        std::string last = size.op == schema::Op::constant ? std::to_string(size.number + tree_.base - 1)
                                                           : text_of(size, tree_) + (tree_.base == 0 ? "-1" : "");
        std::erase(last, ' ');
        append(all, at(tree_.base));
        all.emplace_back(ellipsis);
        append(all, at(last));
        return all;
    }

    /// The rows of an array from one of its sizes on. `stem` is its name with the earlier indexes.
    Lines rows_of(const schema::Variable& array, std::size_t dimension, const std::string& stem) const {
        if (dimension == array.sizes.size()) return {stem};
        Lines parts = series(array.sizes[dimension],
                             [&](const std::string& index) { return rows_of(array, dimension + 1, stem + index); });
        if (dimension + 1 < array.sizes.size()) return parts;
        return {fmt::to_string(fmt::join(parts, array.is_packed ? "" : " "))};
    }

    Lines lines_of(const Node& line, const std::string& index) const {
        Lines words;
        for (const schema::Field& field : line.fields) {
            if (field.variable < 0) {
                words.push_back(field.constant);
                continue;
            }
            const schema::Variable& variable = tree_.variables[field.variable];
            if (variable.is_measured) continue;
            Lines rows = rows_of(variable, 0, variable.name + index);
            if (variable.sizes.size() > 1) return rows;
            append(words, rows);
        }
        return {fmt::to_string(fmt::join(words, " "))};
    }

    const InputWording& wording_;
    const schema::Tree& tree_;
    std::vector<std::string> paragraphs_;
    std::map<std::string, int> uses_;
};

}  // namespace

std::string describe_layout(const InputWording& wording) {
    return LayoutWriter(wording).write();
}

}  // namespace tilesmith

#include <cstdio>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "judge_interface.hpp"
#include "solver/schema/assets/reader.hpp"

// The input validator: reads one test on standard input, byte for byte. With --group NAME it also checks that group's
// constraints. A test may instead keep those of a group that NAME depends on, because judges repeat such tests.

using Grid = std::vector<std::string>;

std::string solve(const Grid& grid);
std::map<std::string, int> measure(const Grid& grid);

namespace validation {

/*{{#can_measure}}*/
// For a board that is its sizes and then one grid of characters. Empty if it keeps to the group.
std::string complaint_about_play(const std::string& group, const Input& board) {
    const auto& cells = board.back();
    Grid grid(static_cast<std::size_t>(cells.shapes[0].rows));
    for (std::size_t index = 0; index < cells.size(); ++index)
        grid[index / static_cast<std::size_t>(cells.shapes[0].cols)] += static_cast<char>(cells[index]);
    Values known;
    for (const auto& metric : measure(grid)) known[metric.first] = metric.second;
    add_score(known);
    for (const Constraint& constraint : constraints)
        if (constraint.group == group && !constraint.range.contains(known[constraint.quantity]))
            return "group " + group + " does not allow " + constraint.quantity + " to be " +
                   std::to_string(known[constraint.quantity]);
    const auto answer = required_answers.find(group);
    if (answer != required_answers.end() && solve(grid) != answer->second)
        return "group " + group + " takes only the answer " + answer->second;
    return "";
}
/*{{/can_measure}}*/

// Empty if the file is valid, and keeps to the group if one is named.
std::string complaint_about(const std::string& text, const std::string& group) {
    const Schema schema = describe_input();
    Reader reader(schema, {text.data(), text.size(), false});
    reader.group = group;
    Input last_board;
    Number boards = 0;
    try {
        reader.read_file([&](Input board) {
            last_board = std::move(board);
            ++boards;
        });
    } catch (const Violation& violation) {
        return "line " + std::to_string(violation.line) + ": " + violation.cause;
    }
    for (const Constraint& constraint : constraints)
        if (constraint.group == group && constraint.quantity == "boards" && !constraint.range.contains(boards))
            return "group " + group + " does not allow " + counted(boards, "board");
    /*{{#can_measure}}*/
    if (!group.empty()) return complaint_about_play(group, last_board);
    /*{{/can_measure}}*/
    return "";
}

void check(const std::string& text, const std::string& group) {
    if (!group.empty() && groups.count(group) == 0) refuse("there is no group " + group);
    const std::string complaint = complaint_about(text, group);
    if (complaint.empty()) return;
    for (const auto& pair : required_groups)
        if (pair.first == group && complaint_about(text, pair.second).empty()) return;
    refuse(complaint);
}

}  // namespace validation

int main(int argc, char** argv) {
    validation::begin(argc, argv);
    std::string text;
    for (int byte = validation::read_byte(); byte != EOF; byte = validation::read_byte()) {
        text += static_cast<char>(byte);
        if (text.size() > validation::most_bytes) validation::refuse("the file is too large");
    }
    bool is_checked = false;
    for (int index = 1; index + 1 < argc; ++index) {
        if (std::string(argv[index]) != "--group") continue;
        validation::check(text, argv[index + 1]);
        is_checked = true;
    }
    if (!is_checked) validation::check(text, "");
    return validation::finish();
}

#include "solver/custom/reports.hpp"

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/outcome.hpp"

namespace tilesmith::custom {
namespace {

std::string_view take_line(std::string_view& text) {
    std::string_view line = take_until(text, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

void read_frame_row(std::string_view line, const InputFormat& format, Board& board, int row) {
    const Alphabet& alphabet = format.alphabet;
    // A reference may space its frames or not, whatever its input does.
    const bool is_spaced =
        alphabet.has_numbers || (!alphabet.allows(' ') && trimmed(line).find(' ') != std::string_view::npos);
    for (int col = 0; col < board.cols() && !line.empty(); ++col) {
        const std::string_view cell = is_spaced ? take_token(line) : line.substr(0, 1);
        if (!is_spaced) line.remove_prefix(1);
        const auto symbol = alphabet.has_numbers ? answer_as_number(cell)
                            : cell.size() == 1   ? std::optional<std::int64_t>(cell[0])
                                                 : std::nullopt;
        // Numbers may grow in play, as in 2048; a character from outside the alphabet marks a cell that was cleared.
        if (symbol && (alphabet.has_numbers || alphabet.allows(*symbol))) board.set(Cell{row, col}, *symbol);
    }
}

}  // namespace

std::string as_answer(std::string_view output, const Alphabet& alphabet) {
    const bool keeps_spaces = !alphabet.has_numbers && alphabet.allows(' ');
    std::string answer;
    while (!output.empty()) {
        const std::string_view line = take_line(output);
        answer.append(keeps_spaces ? line : line.substr(0, line.find_last_not_of(" \t") + 1)).push_back('\n');
    }
    answer.erase(answer.find_last_not_of('\n') + 1);
    return answer;
}

std::map<std::string_view, std::string_view> read_reported(std::string_view errors) {
    std::map<std::string_view, std::string_view> reported;
    while (!errors.empty()) {
        std::string_view line = take_line(errors);
        if (!line.starts_with('@')) continue;
        const std::string_view name = take_token(line).substr(1);
        if (name != "frame" && !trimmed(line).empty()) reported[name] = trimmed(line);
    }
    return reported;
}

std::vector<Board> read_frames(std::string_view errors, const InputFormat& format, const Board& start) {
    std::vector<Board> frames;
    while (!errors.empty()) {
        if (trimmed(take_line(errors)) != "@frame") continue;
        Board& frame =
            frames.emplace_back(format.alphabet.filled(start.rows(), start.cols(), format.alphabet.vacancy()));
        const auto is_next_report = [&] { return errors.starts_with(format.alphabet.allows('@') ? "@frame" : "@"); };
        for (int row = 0; row < frame.rows() && !errors.empty() && !is_next_report(); ++row)
            read_frame_row(take_line(errors), format, frame, row);
    }
    return frames;
}

}  // namespace tilesmith::custom

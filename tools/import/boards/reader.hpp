#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/base/source.hpp"
#include "solver/model/problem.hpp"

// The one lenient reader: boards in any form that people have them in. docs/reference/input.md lists the forms.

namespace tilesmith {

/// The most that one line, or one record of several lines, may hold. The largest board takes 1 MB.
inline constexpr std::size_t max_line_bytes = std::size_t{8} << 20;

struct ReadOptions {
    /// For the boards that do not name their own rules.
    const Problem* problem = nullptr;
    /// The rules that the user chose. A record may not contradict them.
    Rules chosen_rules;
    /// Set if the user chose a size limit.
    std::optional<int> max_side;
    /// Whether the code of a problem that a package carries may be run.
    bool trusts_packages = false;
    /// Whether a judge's package is to be taken as its judge takes it, and not fitted to what a stored set can hold.
    bool is_for_judging = false;
    /// Told of text and files that could hold a board or an answer, and are not used.
    std::function<void(const std::string&)> warn = [](const std::string&) {};
    /// Told how many of a set's files are used.
    std::function<void(const std::string&)> note = [](const std::string&) {};

    /// For boards that must be of exactly this problem.
    static ReadOptions only(const Problem& problem, int max_side) { return {&problem, problem.rules, max_side}; }
    /// Throws an InputError that begins with `place` if `named` is another game or contradicts a chosen rule.
    void check_agrees_with(const Problem& named, std::string_view place) const;
};

/// "boards.txt:12"
inline std::string place_in(std::string_view file, std::int64_t line) {
    return fmt::format("{}:{}", file, line);
}

/// A board with no flaw, as a file gives it.
struct InputBoard : Instance {
    const Problem* problem = nullptr;
    std::optional<std::string> stated_answer;
    std::shared_ptr<const std::string> file;
    std::int64_t line = 0;
    std::string answer_file;  ///< Set if the answer is stated in another file.

    std::string place() const { return place_in(*file, line); }
};

struct BoardSink {
    std::function<void(InputBoard)> take;
    /// Gets the error for a bad board, and reading goes on. If this is left empty, the error is thrown.
    std::function<void(const InputError&)> skip;
    /// If set, it is called before a wait for input, once `take` has had every board that is complete so far.
    /// Lines that come later can still show the last of them to be bad.
    std::function<void()> pause;
};

/// Hands over each board in turn, holding only one at a time. Throws an InputError for a source that has no board,
/// is not text or is over a limit.
void read_boards(Source source, const ReadOptions& options, const BoardSink& sink);

/// Every board of one file, solved, checked against a stated answer, and with the file as its origin. There is at
/// least one.
std::vector<Record> read_records(Source source, const ReadOptions& options);

/// The answers that a file such as 01.out states, one per line.
std::vector<std::string> read_answers(Source source, const Problem& problem);

/// `answer_file` is empty if the answer is stated beside the board.
InputError wrong_answer_error(const Problem& problem, std::string_view place, std::string_view answer_file,
                              std::string_view stated, std::string_view right);

/// Throws an InputError, with both answers, if `input` states one that is wrong for its `record`.
void check_stated_answer(const InputBoard& input, const Record& record);

/// Takes the instances out of `inputs`, and solves and scores them in as few batches as their rules allow.
std::vector<Record> solve_inputs(std::span<InputBoard> inputs);
/// Solves one board, checks any stated answer, and gives the record its file as its origin. A board that is left
/// undecided is an InputError too.
Record record_to_keep(InputBoard input);

}  // namespace tilesmith

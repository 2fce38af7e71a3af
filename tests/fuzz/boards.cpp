// The lenient reader and the strict validator, each held to the other.

#include <algorithm>
#include <vector>

#include "solver/builtin_games.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tools/import/boards/reader.hpp"

namespace tilesmith {
namespace {

/// Every board, stated answer and refusal, when the text arrives `piece` bytes at a time.
std::vector<std::string> transcript(std::string_view text, const Problem& problem, std::size_t piece) {
    std::vector<std::string> events;
    const auto read = [whole = Source::of_text("f", text), piece](char* into, std::size_t room) {
        return whole.read(into, std::min(room, piece));
    };
    const auto take = [&](const InputBoard& input) {
        require(!input.problem->find_flaw(input, problem.sides().hi), "a board that is read has no flaw");
        events.push_back(input_text(problem.input, input));
        if (input.stated_answer) events.push_back("the stated answer " + *input.stated_answer);
    };
    const auto skip = [&](const InputError& error) { events.emplace_back(error.what()); };
    try {
        read_boards({"f", read}, {&problem}, {.take = take, .skip = skip});
    } catch (const InputError& error) {
        skip(error);
    }
    return events;
}

void fuzz_game(std::string_view text, const Problem& problem) {
    const std::vector<std::string> events = transcript(text, problem, text.size());
    // A byte at a time, the fast path never applies. Damaged UTF-16 is noticed a piece at a time.
    if (!text.starts_with('\xFF') && !text.starts_with('\xFE'))
        require(events == transcript(text, problem, 1), "the result does not depend on how the bytes arrive");
    const bool is_valid = !find_violation(Source::of_text("f", text), problem, problem.sides().hi);
    require(is_valid == (events.size() == 1 && events[0] == text), "valid means that the text is its board's own");
    allow_refusal([&] { read_answers(Source::of_text("f", text), problem); });
}

}  // namespace
}  // namespace tilesmith

void fuzz(std::string_view bytes) {
    for (const tilesmith::Problem* problem : tilesmith::all_games()) tilesmith::fuzz_game(bytes, *problem);
}

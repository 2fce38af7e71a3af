#include "solver/infer/inference.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "solver/infer/drafting.hpp"
#include "solver/infer/guesses.hpp"
#include "solver/infer/layout_search.hpp"
#include "solver/infer/size_limits.hpp"

namespace tilesmith::infer {

namespace {

/// Those of the smaller files. They are enough to suggest a promise.
std::vector<schema::Input> some_boards(const schema::Tree& tree, std::span<const std::string_view> inputs) {
    constexpr std::size_t most_bytes = 4'000'000;
    constexpr std::size_t most_boards = 2000;
    std::vector<schema::Input> boards;
    std::size_t bytes = 0;
    for (const std::string_view input : inputs) {
        if ((bytes += input.size()) > most_bytes && !boards.empty()) break;
        read_file(tree, input, schema::Leeway::as_typed, [&](schema::Input board) {
            if (boards.size() < most_boards) boards.push_back(std::move(board));
        });
    }
    return boards;
}

/// Null if the language of conditions cannot say it, or not at any one place in the file.
std::shared_ptr<const schema::Tree> tree_promising(Draft draft, std::vector<Draft::Promise> promises) {
    draft.promises = std::move(promises);
    try {
        return draft.format().tree;
    } catch (const InputError&) {
        return nullptr;
    }
}

void add_promises_that_hold(Draft& draft, std::span<const std::string_view> inputs, const StopToken& stop) {
    const InputFormat format = draft.format();
    const std::vector<schema::Input> boards = some_boards(*format.tree, inputs);
    std::vector<Draft::Promise> guesses = guess_about_cells(*format.tree, boards);
    std::ranges::move(guess_about_numbers(*format.tree, boards), std::back_inserter(guesses));
    std::erase_if(guesses, [&](const Draft::Promise& guess) { return !tree_promising(draft, {guess}); });
    constexpr std::size_t most_guesses = 100;
    guesses.resize(std::min(guesses.size(), most_guesses));

    // All at once, so that a large file is mostly read only once.
    std::shared_ptr<const schema::Tree> all = tree_promising(draft, guesses);
    for (const std::string_view input : inputs) {
        stop.throw_if_requested();
        if (guesses.empty() || is_read_by(*all, input)) continue;
        std::erase_if(guesses,
                      [&](const Draft::Promise& guess) { return !is_read_by(*tree_promising(draft, {guess}), input); });
        all = tree_promising(draft, guesses);
    }
    draft.promises = std::move(guesses);
}

}  // namespace

Draft infer_input(std::vector<std::string_view> inputs, const Validator& validator, const Task& task) {
    std::ranges::stable_sort(inputs, {}, &std::string_view::size);
    const std::optional<Layout> layout = find_layout(inputs, task.stop);
    if (!layout) throw InputError("no layout of lines was found that all the inputs have");
    Draft draft = draft_of(*layout, take_census(*layout, inputs, task.stop));
    add_size_limits(draft, inputs, task.stop);
    add_promises_that_hold(draft, inputs, task.stop);
    if (validator) fit_to_validator(draft, validator, task);
    drop_idle_limits(draft);
    return draft;
}

}  // namespace tilesmith::infer

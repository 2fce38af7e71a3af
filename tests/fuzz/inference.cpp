#include <optional>
#include <string_view>
#include <vector>

#include "solver/base/tokens.hpp"
#include "solver/infer/inference.hpp"
#include "tests/fuzz/fuzzing.hpp"

// Some input files with an @ between them.
void fuzz(std::string_view bytes) {
    using namespace tilesmith;
    std::vector<std::string_view> inputs;
    while (!bytes.empty()) inputs.push_back(take_until(bytes, '@'));
    std::optional<infer::Draft> draft;
    allow_refusal([&] { draft = infer::infer_input(inputs, {}, {}); });
    if (!draft) return;
    const InputFormat format = draft->format();
    for (const std::string_view input : inputs)
        require(infer::is_read_by(*format.tree, input), "a description reads what it was inferred from");
}

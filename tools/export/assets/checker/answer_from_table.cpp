#include <stdexcept>

#include "parts.hpp"
#include "text_hash.hpp"

struct KnownCase {
    std::uint64_t input_hash;
    std::uint64_t answer_hash;
    const char* answer;  // Null where only the same words are right, so that their hash is enough.
};

const std::initializer_list<KnownCase> known_cases{/*{{known_cases}}*/};

std::string find_mistake_unaided(const std::string& input, const std::string& given) {
    const std::uint64_t input_hash = text_hash(input);
    for (const KnownCase& known : known_cases) {
        if (known.input_hash != input_hash) continue;
        if (known.answer != nullptr) return find_mistake(grid_of(input), known.answer, given);
        return text_hash(given) == known.answer_hash ? "" : "the output differs from the answer";
    }
    throw std::runtime_error("this input was not in the package; add it to the set, and export that again");
}

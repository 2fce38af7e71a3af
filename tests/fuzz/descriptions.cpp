// problem.json. Inputs are drawn by it, but no file that it names is opened, compiled or run.

#include "solver/custom/description.hpp"
#include "solver/draw/drawing.hpp"
#include "solver/draw/edits.hpp"
#include "solver/schema/text.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace tilesmith {
namespace {

void check_drawing(const InputFormat& format) {
    constexpr int side = 4;
    constexpr int room = 4000;
    if (!format.is_described()) return;
    const schema::Space& space = format.space();
    schema::Outlook outlook(space.tree, space.ranges);
    if (space.contradiction || space.least_bytes(space.tree.lines, outlook) > room) return;
    Random random(0);
    std::optional<schema::Input> input = draw(space, {.seed = 1, .side = side, .room = room}, random).input;
    for (int edits = 0; input && edits < 3; ++edits, input = edited(space, *input, random)) {
        try {
            read_board(*format.tree, write(*format.tree, *input).bytes);
        } catch (const schema::Violation&) {
            require(false, "what is drawn or edited is valid");
        }
    }
}

void fuzz_description(std::string_view text) {
    custom::Description description;
    try {
        description = custom::read_description(text, "problem.json");
    } catch (const InputError& error) {
        return require(std::string_view(error.what()).starts_with("problem.json: "), "a refusal names the file");
    }
    check_drawing(description.input);
    for (const std::string& file : description.programs())
        require(!file.starts_with('/') && !file.ends_with('/') && file.find('\0') == std::string::npos,
                "a program is a file, from the problem's folder");
    if (description.input_json.empty()) return;
    const std::string again = fmt::format(R"({{"solution": "a.cpp", "input": {}}})", description.input_json);
    require(custom::read_description(again, "again").input_json == description.input_json, "the input reads back");
}

}  // namespace
}  // namespace tilesmith

void fuzz(std::string_view bytes) {
    tilesmith::fuzz_description(bytes);
}

// problem.json. It is only read: no file that it names is opened, compiled or run.

#include <set>

#include "solver/base/text.hpp"
#include "solver/custom/description.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace tilesmith {
namespace {

void check_alphabet(const Alphabet& alphabet) {
    const Tiles& tiles = alphabet.tiles;
    require(tiles.size() > 0, "there is a tile");
    for (const int index : {0, tiles.size() / 2, tiles.size() - 1})
        require(tiles.index_of(tiles[index]) == index, "no tile is there twice");
    require(!tiles.contains(alphabet.vacancy()) && alphabet.vacancy() != alphabet.obstacle, "a cleared cell is empty");
}

void check_values(const custom::Description& description) {
    const InputFormat& format = description.input;
    for (const Range side : {format.rows, format.cols})
        require(!side.empty() && side.lo >= 1 && side.hi <= largest_side, "a board has a size that can be held");
    for (const auto& line : {format.header, format.footer})
        for (const std::string& name : line)
            require(format.index_of(name) < std::ssize(format.values), "a line holds only known values");
    std::set<std::string> columns;
    for (const Value& value : format.values) columns.insert(lower_case(value.name));
    for (const std::string& metric : description.metrics) columns.insert(lower_case(metric));
    require(columns.size() == format.values.size() + description.metrics.size(), "each name is a column of its own");
}

void fuzz_description(std::string_view text) {
    custom::Description description;
    try {
        description = custom::read_description(text, "problem.json");
    } catch (const InputError& error) {
        return require(std::string_view(error.what()).starts_with("problem.json: "), "a refusal names the file");
    }
    check_alphabet(description.input.alphabet);
    check_values(description);
    for (const std::string& file : description.programs())
        require(!file.starts_with('/') && !file.ends_with('/') && file.find('\0') == std::string::npos,
                "a program is a file, from the problem's folder");
    const std::string again = fmt::format(R"({{"solution": "a.cpp", "input": {}}})", description.input_json);
    require(custom::read_description(again, "again").input_json == description.input_json, "the input reads back");
}

}  // namespace
}  // namespace tilesmith

void fuzz(std::string_view bytes) {
    tilesmith::fuzz_description(bytes);
}

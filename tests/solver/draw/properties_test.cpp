#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "solver/draw/drawing.hpp"
#include "solver/draw/edits.hpp"
#include "solver/draw/simplifying.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"

namespace tilesmith::test {
namespace {

std::string text_of(const InputFormat& format, const schema::Input& input) {
    return input_text(format, instance_of(format, input));
}

schema::Style any_style(Random& random) {
    using enum schema::Style::Sizes;
    schema::Style style{random.next()};
    style.side = random.pick(std::array{2, 4, 100});
    style.sizes = random.pick(std::array{any, smallest, largest, extreme});
    style.is_uniform = random.one_in(8);
    return style;
}

}  // namespace

TEST_CASE("random descriptions: what is drawn or edited is valid, and reads back as the same bytes") {
    Random random(GENERATE(range(0, 300)));
    const std::string description = random_description(random);
    CAPTURE(description);
    const InputFormat format = format_of(description);
    for (int draws = 0; draws < 8; ++draws) {
        const schema::Drawing drawing = draw(format.space(), any_style(random), random);
        CAPTURE(drawing.remark);
        REQUIRE(drawing.input);
        std::optional<schema::Input> input = drawing.input;
        for (int edits = 0; edits < 6; ++edits) {
            const std::string text = text_of(format, *input);
            CAPTURE(text, edits);
            REQUIRE(verdict_on(format, text) == "valid");
            REQUIRE(input_text(format, instance_in(format, text)) == text);
            if (auto next = edits % 3 == 2 ? with_one_item_changed(format.space(), *input, random)
                                           : edited(format.space(), *input, random))
                input = std::move(next);
        }
    }
}

TEST_CASE("drawing: two named cells sometimes stand at the ends of a winding corridor") {
    const InputFormat format = format_of(R"({"lines": ["n m", "g[n][m]", "r c", "r2 c2"],
        "values": {"n m": "21..21", "g": {"chars": ".#"}, "r r2": "1..n", "c c2": "1..m"}})");
    Random random(1);
    int spirals = 0;
    for (int draws = 0; draws < 4000; ++draws) {
        const schema::Drawing drawing = draw(format.space(), {random.next()}, random);
        if (drawing.remark == "g is a spiral" && text_of(format, *drawing.input).ends_with("\n1 1\n11 11\n")) ++spirals;
    }
    CHECK(spirals >= 3);
}

TEST_CASE("drawing: a list of moves sometimes leads far out and back") {
    const InputFormat format = format_of(R"({"lines": ["s[10]"], "values": {"s": {"chars": "UDLR"}}})");
    Random random(1);
    std::set<std::string> routes;
    for (int draws = 0; draws < 2000; ++draws)
        routes.insert(text_of(format, *draw(format.space(), {random.next()}, random).input));
    CHECK(routes.contains("RRRRRRLLLL\n"));
    CHECK(routes.contains("DDDRRRUUUL\n"));
    CHECK(routes.contains("RDLLUURRRD\n"));
}

TEST_CASE("random descriptions: every step of shrinking is valid, and the steps come to an end") {
    Random random(GENERATE(range(1000, 1150)));
    const std::string description = random_description(random);
    CAPTURE(description);
    const InputFormat format = format_of(description);
    std::optional<schema::Input> input =
        draw(format.space(), {random.next(), 100, schema::Style::Sizes::largest}, random).input;
    REQUIRE(input);
    const std::size_t first_size = text_of(format, *input).size();
    std::string text;
    for (int steps = 0; input; ++steps) {
        REQUIRE(steps < 2000);
        const schema::Input current = *std::exchange(input, std::nullopt);
        text = text_of(format, current);
        for_each_simpler(format.space(), current, true, [&](schema::Input simpler) {
            const std::string next = text_of(format, simpler);
            CAPTURE(text, next);
            REQUIRE(verdict_on(format, next) == "valid");
            if (random.one_in(2)) input = std::move(simpler);
            return !input;
        });
    }
    CHECK(text.size() <= first_size);
}

TEST_CASE("random descriptions: each end that is said to be reachable is reached by a valid input") {
    Random random(GENERATE(range(2000, 2060)));
    const std::string description = random_description(random);
    CAPTURE(description);
    const InputFormat format = format_of(description);
    REQUIRE(!format.ends().empty());
    for (const schema::Ends& ends : format.ends()) {
        CAPTURE(format.tree->variables[ends[0].variable].name, ends[0].value, ends.size());
        const schema::Space space(reaching(*format.tree, ends));
        bool is_reached = false;
        for (int tries = 0; tries < 20 && !is_reached; ++tries) {
            const std::optional<schema::Input> input = draw(space, any_style(random), random).input;
            is_reached = input && verdict_on(format, text_of(format, *input)) == "valid" &&
                         schema::extent_of((*input)[ends[0].variable]).contains(ends[0].value);
        }
        CHECK(is_reached);
    }
}

}  // namespace tilesmith::test

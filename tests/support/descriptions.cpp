#include "tests/support/descriptions.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <array>
#include <variant>
#include <vector>

#include "solver/custom/input_description.hpp"
#include "solver/format/strict_reader.hpp"

namespace tilesmith::test {
namespace {

/// Lines that go together, with their values and some promises of which any may be made.
struct Piece {
    std::string_view lines;
    std::string_view values;
    std::vector<std::string_view> promises;
};

// In each, "$" stands for the piece's number. All may use n and m.
const std::vector<Piece> pieces{
    {R"("g$[n][m]")",
     R"("g$": {"chars": ".#SG"})",
     {"count(g$, 'S') == 1", "count(g$, 'G') <= 2", "connected(g$, '.SG')", "border(g$, '#.S')", "g$[1][1] != '#'"}},
    {R"("g$[n][m]", "r$ c$")",
     R"("g$": {"chars": ".#"}, "r$": "1..n", "c$": "1..m")",
     {"g$[r$][c$] == '.'", "count(g$, '#') <= n", "inside(g$, '.')"}},
    {R"("g$[n][m]", "k$", "k$: x$ y$")",
     R"("g$": {"chars": " ox"}, "k$": "0..n*m", "x$": "1..n", "y$": "1..m")",
     {"distinct(x$, y$)", "g$[x$][y$] != 'x'", "sorted(x$)"}},
    {R"("a$[n][m]")", R"("a$": "-10^18..10^18")", {"distinct(a$)", "min(a$) >= -5", "max(a$) < 1000"}},
    {R"("a$[n][n]")", R"("a$": "0..9")", {"a$[i][j] == a$[j][i]", "a$[i][i] == 0", "sum(a$) <= 4*n*n"}},
    {R"("t$[2][n][m]", "")", R"("t$": {"chars": "01"})", {"count(t$, 1) >= 1", "sum(t$) <= n*m"}},
    {R"("k$ a$[k$]")", R"("k$": "0..6", "a$": "1..20")", {"sorted(a$)", "distinct(a$)", "k$ % 2 == 0"}},
    {R"("s$[2*n]")", R"("s$": {"chars": "UDLR"})", {"count(s$, 'U') == n", "s$[1] == 'R'"}},
    {R"("w$ s$[m]")", R"("w$": ["UP", "DOWN"], "s$": {"chars": "a-z", "separator": " "})", {"distinct(s$)"}},
    {R"("q$", "q$: a$ b$ c$ d$")",
     R"("q$": "1..8", "a$": "1..n", "b$": "1..m", "c$": "a$..n", "d$": "1..m")",
     {"b$ <= d$", "a$ + b$ != 3", "sum(a$) <= 3*q$"}},
    {R"("q$", "q$: 1 r$ v$ | 2 r$ c$ | 'END'")",
     R"("q$": "0..7", "r$": "1..n", "c$": "r$..n", "v$": [2, 4, 8])",
     {"r$ + c$ <= 2*n", "v$ >= r$ or v$ == 8"}},
    {R"("k$", {"repeat": "k$", "lines": ["h$ w$", "p$[h$][w$]"]})",
     R"("k$": "1..3", "h$": "1..n", "w$": "1..3", "p$": {"chars": ".*"})",
     {"count(p$, '*') >= 1", "h$*w$ <= 6"}},
    {R"({"repeat": "0..5", "lines": ["u$ v$"], "until": "0 0"})",
     R"("u$ v$": "0..3")",
     {"u$ <= v$", "distinct(u$, v$)"}},
    {R"("n: k$ e$[k$]")", R"("k$": "0..m", "e$": "1..m")", {"distinct(e$)", "sum(k$) <= 2*n"}},
    {R"("n: v$ s$[k$]")", R"("v$": "1..9", "k$": "0..5", "s$": {"chars": "a-c"})", {"k$ <= v$", "sorted(s$)"}},
    {R"("g$[h$][w$]", "")", R"("h$ w$": "1..4", "g$": "5..15")", {"h$ <= w$", "distinct(g$)"}},
    {R"("b$ 7")", R"("z$": "n*m", "b$": "-z$..z$")", {"b$ != 0", "abs(b$) >= n"}}};

}  // namespace

InputFormat format_of(std::string_view input) {
    const Json json = parse_json(input, "f");
    return custom::read_input_description(JsonNode(json, "f", "input"));
}

Instance instance_in(const InputFormat& format, std::string_view text) {
    const StrictReading reading = read_by_format(text, format);
    if (const auto* const violation = std::get_if<Violation>(&reading))
        throw InputError("{}", violation->describe("f"));
    return std::get<std::vector<Instance>>(reading).at(0);
}

std::string verdict_on(const InputFormat& format, std::string_view text) {
    const StrictReading reading = read_strictly(text, {.input = format}, Range::unbounded);
    const auto* const violation = std::get_if<Violation>(&reading);
    return violation ? violation->describe("").substr(1) : "valid";
}

std::string random_description(Random& random) {
    std::vector<std::string> lines{R"("n m")"};
    std::vector<std::string> values{random.one_in(2) ? R"("n m": "1..6")" : R"("n": "1..4", "m": "n..2*n")"};
    std::vector<std::string> promises;
    if (random.one_in(3)) promises.emplace_back(R"("n*m <= 12")");
    for (int number = random.between(1, 3); number > 0; --number) {
        const auto numbered = [&](std::string_view text) {
            return boost::replace_all_copy(std::string(text), "$", std::to_string(number));
        };
        const Piece piece = random.pick(pieces);
        lines.push_back(numbered(piece.lines));
        values.push_back(numbered(piece.values));
        for (const std::string_view promise : piece.promises)
            if (random.one_in(2)) promises.push_back('"' + numbered(promise) + '"');
    }
    constexpr std::array boards{"", "", R"(, "boards": {"count": "1..3", "total": {"n": 9}})",
                                R"(, "boards": {"count": "1..3", "until": "0 0"})",
                                R"(, "boards": {"count": "1..3", "until": "eof"})"};
    return fmt::format(R"({{"lines": [{}], "values": {{{}}}, "where": [{}]{}}})", fmt::join(lines, ", "),
                       fmt::join(values, ", "), fmt::join(promises, ", "), random.pick(boards));
}

}  // namespace tilesmith::test

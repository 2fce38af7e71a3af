#include "tools/views/terminal/board_details.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/base/text.hpp"
#include "tools/views/replay.hpp"
#include "tools/views/table.hpp"
#include "tools/views/tally.hpp"
#include "tools/views/terminal/drawing.hpp"

namespace tilesmith {
namespace {

/// A glance should neither fill several screens nor keep anyone waiting.
constexpr PlayLimits glance{.lines = 30, .frames = 12, .cells = 1000};
constexpr std::int64_t glance_cost = max_play_cost / 20;

std::string fact_line(std::string_view name, std::string_view value) {
    return fmt::format("{:<9}{}\n", name, printable(value));
}

/// Several lines under one name.
std::string fact_lines(std::string_view name, const std::vector<std::string>& lines, bool whole) {
    const std::size_t shown = whole ? lines.size() : std::min<std::size_t>(lines.size(), glance.lines);
    std::string text;
    for (std::size_t index = 0; index < shown; ++index)
        text += fact_line(index == 0 ? name : "", whole ? lines[index] : abbreviated(lines[index], glance.cells));
    if (shown == lines.size()) return text;
    return text +
           fact_line("", fmt::format("… and {}; --steps shows them", counted(std::ssize(lines) - shown, "more line")));
}

std::string describe_question(const Record& record, bool whole) {
    const std::string values = describe_values(record);
    const std::string text = values.empty() ? "" : fact_line("values", values);
    if (has_answer_per_query(record)) return text + fact_line("answer", "beside the queries below");
    const std::vector<std::string_view> answer = split_lines(record.outcome.answer);
    return text + fact_lines("answer", {answer.begin(), answer.end()}, whole);
}

std::string describe_play(const Record& record, bool whole, bool colour) {
    if (!whole && play_cost(record) > glance_cost)
        return play_cost(record) > max_play_cost ? "the play is too long to show\n"
                                                 : "the play is long; --steps shows it\n";
    const OptionalPlay found = optional_play_of(record);
    return found.why_none.empty() ? draw_play(record, found.play, colour, whole ? PlayLimits{} : glance)
                                  : found.why_none + '\n';
}

std::string explain_score(const Record& record, bool colour) {
    if (record.problem->score.terms.empty()) return fmt::format("the score is {}\n", score_without_terms);
    Table terms({"term", "formula", "value", "cap", "points"});
    for (const ScoreTerm& term : record.problem->score.terms)
        terms.add({std::string(term.name), term.text, fmt::to_string(term.value(record.outcome.metrics)),
                   fmt::to_string(term.cap), fmt::to_string(term.points(record.outcome.metrics))});
    terms.add({"score", "the sum", "", "", fmt::to_string(record.score)});
    return terms.render(colour);
}

}  // namespace

std::string describe_board(const db::BoardDetails& details, bool whole_play, bool colour,
                           const std::vector<std::string>& twins) {
    const Record& record = details.record;
    std::string text = fact_line("id", id_text(record.id()));
    text += fact_line("game", record.problem->label());
    text += fact_line("size", describe_size(record));
    text += describe_question(record, whole_play);
    text += fact_line("score", fmt::format("{} ({})", record.score, record.difficulty()));
    text += fact_line("metrics", describe_metrics(record));
    if (!details.tags.empty()) text += fact_line("tags", fmt::to_string(fmt::join(details.tags, ", ")));
    for (const db::Membership& place : details.sets)
        text += fact_line("set", fmt::format("{}, case {}{}{}", place.set, place.position,
                                             place.purpose.empty() ? "" : ": ", place.purpose));
    constexpr std::size_t most_twins = 20;
    if (!twins.empty()) text += fact_line("twins", first_few(twins, whole_play ? twins.size() : most_twins));
    for (const db::Origin& origin : details.origins) {
        text += fact_line("origin", origin.text);
        if (!origin.version.empty()) text += fact_line("made by", "tilesmith " + origin.version);
    }
    return fmt::format("{}\n{}\n{}\n{}", text, draw_board(record, colour, whole_play ? PlayLimits{} : glance),
                       describe_play(record, whole_play, colour), explain_score(record, colour));
}

}  // namespace tilesmith

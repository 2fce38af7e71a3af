#include "tools/views/worksheet/worksheet.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "solver/base/assets.hpp"
#include "solver/base/error.hpp"
#include "solver/base/template.hpp"
#include "solver/base/text.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/statement_pictures.hpp"
#include "tools/views/palette.hpp"
#include "tools/views/worksheet/puzzle.hpp"

namespace tilesmith {
namespace {

/// The statement without what tilesmith writes about input files, which a reader of the worksheet never sees.
std::string rules_html(const Package& package) {
    const Statement statement(package, Markup::html);
    const WrittenStatement* const written = package.written_statement();
    if (!written) return statement.passage("story") + statement.passage("answer");
    using enum SetterStatement::Part;
    const SetterStatement own(with_packaged_pictures(*written, package, Markup::html));
    const std::string own_output = render_markdown(own.part(output), Markup::html);
    return statement.passage("story") + render_markdown(own.part(input), Markup::html) +
           (own_output.empty() ? statement.passage("answer") : own_output);
}

/// Numbers the boards that can be printed, and notes what is left out.
class WorksheetBuilder {
public:
    void add(const ReportSection& section) {
        const TestSet& set = section.listed();
        std::vector<const Record*> boards = printable_boards(set);
        if (std::ssize(boards) > max_worksheet_cases || !section.lists_all()) {
            boards.resize(std::min<std::size_t>(boards.size(), max_worksheet_cases));
            sheet_.warnings.push_back(
                fmt::format("a worksheet takes only the first {} boards of {}; choose with --sort and --limit",
                            max_worksheet_cases, set.problem->label()));
        }
        if (!boards.empty()) games_.push_back(game_values(set, boards));
    }

    Worksheet finish(AnswerPlace place) && {
        if (games_.empty()) throw InputError("the boards are too large to print: {}", first_flaw_);
        if (left_out_ > 0)
            sheet_.warnings.push_back(
                fmt::format("left out {} too large to print: {}", counted(left_out_, "board"), first_flaw_));
        sheet_.html = page(/*has_puzzles=*/true, /*has_answers=*/place == AnswerPlace::at_the_end);
        if (place == AnswerPlace::apart) sheet_.answers_html = page(/*has_puzzles=*/false, /*has_answers=*/true);
        return std::move(sheet_);
    }

private:
    std::string page(bool has_puzzles, bool has_answers) const {
        const bool has_one_game = games_.size() == 1;
        return render_template(embedded_file("tools/views/worksheet/assets/page.html"),
                               {{"style", std::string(embedded_file("tools/views/worksheet/assets/page.css"))},
                                {"title", has_one_game ? games_.front()["name"] : Json("Puzzles")},
                                {"has_one_game", has_one_game},
                                {"has_puzzles", has_puzzles},
                                {"has_answers", has_answers},
                                {"left_out", left_out_ > 0 ? Json(counted(left_out_, "board")) : Json()},
                                {"games", games_}});
    }

    /// Each board of a case of several is a puzzle of its own, unless it has occurred before.
    std::vector<const Record*> printable_boards(const TestSet& set) {
        std::vector<const Record*> boards;
        std::set<BoardId> seen;
        for (const TestCase& each : set.cases) {
            for (const Record& record : each.records()) {
                if (!seen.insert(record.id()).second) continue;
                const auto flaw = find_printing_flaw(record);
                if (!flaw) boards.push_back(&record);
                if (flaw && left_out_++ == 0) first_flaw_ = fmt::format("{} {}", id_text(record.id()), *flaw);
            }
        }
        return boards;
    }

    Json game_values(const TestSet& set, const std::vector<const Record*>& boards) {
        const Problem& problem = *set.problem;
        const Package package(
            {.problem = &problem, .title = set.title, .limits = set.limits, .materials = set.materials}, problem.name,
            "en");
        const std::string rules = rules_html(package);
        if (rules.empty())
            sheet_.warnings.push_back(
                fmt::format("{} has no statement, so the worksheet has no rules for it; name one in problem.json",
                            problem.label()));
        Json puzzles = Json::array();
        bool has_empty_cells = false;
        bool has_obstacles = false;
        for (const Record* const record : boards) {
            puzzles.push_back(puzzle_values(*record, ++sheet_.puzzles, boards));
            const Legend legend(*record);
            for (int index = 0; index < record->board.area(); ++index) {
                const Symbol symbol = record->board.symbol(index);
                if (!legend.is_tile(symbol)) (legend.is_vacant(symbol) ? has_empty_cells : has_obstacles) = true;
            }
        }
        return {{"name", text_as_html(package.set.title)},
                {"rules", rules},
                {"has_empty_cells", has_empty_cells},
                {"has_obstacles", has_obstacles},
                {"has_queries", std::any_of(puzzles.begin(), puzzles.end(),
                                            [](const Json& each) { return each.at("has_queries") == true; })},
                {"has_other_answers", problem.needs_checker()},
                {"puzzles", std::move(puzzles)}};
    }

    Worksheet sheet_;
    Json games_ = Json::array();
    int left_out_ = 0;
    std::string first_flaw_;
};

}  // namespace

Worksheet worksheet_page(const std::vector<ReportSection>& sections, AnswerPlace place) {
    WorksheetBuilder builder;
    for (const ReportSection& section : sections) builder.add(section);
    return std::move(builder).finish(place);
}

}  // namespace tilesmith

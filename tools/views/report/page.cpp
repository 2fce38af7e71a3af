#include "tools/views/report/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include <utility>

#include "solver/base/assets.hpp"
#include "solver/base/template.hpp"
#include "solver/base/text.hpp"
#include "solver/base/version.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/record_json.hpp"
#include "tools/views/palette.hpp"
#include "tools/views/replay.hpp"
#include "tools/views/report/findings_data.hpp"
#include "tools/views/report/page_json.hpp"
#include "tools/views/report/play_data.hpp"
#include "tools/views/svg.hpp"

// page.d.ts describes the data that is written here.

namespace tilesmith {
namespace {

constexpr int page_bins = 20;
/// Enough for the moves that clear a 30×30 board.
constexpr std::size_t longest_answer = 6000;
/// For the sections; the rest is ample for the page's own code and heading.
constexpr std::int64_t section_bytes = max_page_bytes - 200'000;

/// JSON that cannot end the <script> element that holds it.
std::string script_json(const Json& value) {
    return boost::replace_all_copy(dump_json(value), "<", "\\u003c");
}

/// With the comma that follows it.
std::int64_t bytes_of(const Json& value) {
    return std::ssize(script_json(value)) + 1;
}

Json answer_data(const Record& first, const std::string& answer) {
    if (first.problem->answer_metric) return answer_json(first);
    // JavaScript's numbers hold no more digits than this.
    constexpr std::size_t most_digits = 15;
    const auto number = answer_as_number(answer);
    const bool is_number = first.problem->has_mixed_answers && number && answer.size() <= most_digits;
    return is_number ? Json(*number) : Json(abbreviated(answer, longest_answer));
}

void add_answer(Json& data, const Record& first, const std::string& answer) {
    data["answer"] = answer_data(first, answer);
    if (answer.size() > longest_answer) data["answerBytes"] = answer.size();
}

/// The player is for a first grid that is small enough to be followed cell by cell.
bool has_player(const Record& record) {
    return !record.text || (record.board.area() > 0 && record.board.area() <= max_svg_cells);
}

/// What the player does not show of an input, as [name, text] or as [name, text, address of an image].
Json input_facts(const Record& record) {
    constexpr std::size_t most_grids = 6;
    constexpr std::size_t most_lines = 20;
    constexpr std::size_t longest_line = 200;
    Json facts = Json::array();
    if (!record.text) return facts;
    if (const std::string values = describe_values(record); !values.empty())
        facts.push_back(Json::array({"Values", shown(values)}));
    bool is_first_grid = true;
    for (const InputPart& part : parts_of(record, most_grids)) {
        if (!part.is_grid())
            facts.push_back(
                Json::array({part.lines.size() > 1 ? "Lines" : "Line",
                             fmt::to_string(fmt::join(numbered_lines(part, most_lines, longest_line), "\n"))}));
        else if (!std::exchange(is_first_grid, false) || !has_player(record))
            facts.push_back(Json::array({"Grid " + part.name, describe_size(part.board), grid_address(part)}));
    }
    return facts;
}

Json board_data(const Record& record) {
    Json points = Json::array();
    for (const ScoreTerm& term : record.problem->score.terms) points.push_back(term.points(record.outcome.metrics));
    Json data{{"rows", record.board.rows()}, {"cols", record.board.cols()},       {"size", describe_size(record)},
              {"score", record.score},       {"difficulty", record.difficulty()}, {"points", std::move(points)}};
    data["id"] = id_text(record.id());
    add_answer(data, record, record.outcome.answer);
    if (Json facts = input_facts(record); !facts.empty()) data["inputFacts"] = std::move(facts);
    if (!has_player(record)) data["hasNoPlayer"] = true;
    return data;
}

Json case_data(const ReportSection& section, std::size_t index) {
    constexpr std::size_t most_tags = 20;
    const TestCase& each = section.listed().cases[index];
    const CaseNotes& notes = section.notes[index];
    const Record& record = each.first();
    Json tags = Json::array();
    for (const std::string& tag : notes.tags)
        if (tags.size() < most_tags) tags.push_back(shown(tag));
    Json data{{"name", case_name(index, section.listed().cases.size())},
              {"metrics", metrics_json(record)},
              {"sample", each.sample},
              {"purpose", shown(each.purpose)},
              {"group", shown(each.group)},
              {"tags", std::move(tags)},
              {"origin", shown(record.origin)},
              {"catches", notes.findings ? notes.findings->catches : Catches{}}};
    data.update(board_data(record));
    if (!notes.findings)
        data["untried"] = true;
    else if (!notes.findings->not_tried.empty())
        data["modelsNotTried"] = notes.findings->not_tried;
    if (each.records().size() > 1) {
        data["boardCount"] = each.records().size();
        add_answer(data["firstBoard"], record, record.outcome.answer);
        data.erase("answerBytes");
        add_answer(data, record, each.answer());
    }
    return data;
}

Json histograms_data(const Tally& tally) {
    Json all = Json::array();
    for (const Histogram& histogram : tally.histograms(page_bins)) {
        Json bins = Json::array();
        for (const Bin& bin : histogram.bins)
            bins.push_back({{"lo", bin.values.lo}, {"hi", bin.values.hi}, {"count", bin.count}});
        all.push_back({{"name", histogram.name}, {"help", histogram.help}, {"bins", std::move(bins)}});
    }
    return all;
}

/// All but the cases.
Json section_head(const ReportSection& section) {
    const Tally& tally = section.tally();
    const Problem& problem = tally.problem();
    const auto limit = [](const LimitCheck& it) { return Json{{"limit", it.limit}, {"reached", it.reached}}; };
    const auto term = [](const ScoreTerm& it) {
        return Json{{"name", it.name}, {"formula", it.text}, {"cap", it.cap}};
    };
    const auto metric = [&](const Metric& it) {
        return Json{{"name", it.name}, {"isAnswer", problem.find_metric(it.name) == problem.answer_metric}};
    };
    Json head{{"game", tally.problem().label()},
              {"setWord", section.listed().name.empty() ? "" : shell_word(section.listed().name)},
              {"stepName", problem.step_name},
              {"total", tally.total()},
              {"bandCounts", array_of(bands, [&](const Band& band) { return tally.count_in(band); })},
              {"limits", array_of(section.limits(), limit)},
              {"histograms", histograms_data(tally)},
              {"metrics", array_of(problem.metrics, metric)},
              {"scoreTerms", array_of(problem.score.terms, term)},
              {"cases", Json::array()}};
    head.update(findings_data(section));
    return head;
}

/// Adds plays to the listed cases, and returns the bytes that are left of `room`.
std::int64_t add_plays(Json& cases, const std::vector<TestCase>& listed, std::int64_t room, Page& page) {
    std::int64_t cost_left = 2 * max_play_cost;  // Some seconds for all of a section's plays.
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Record& record = listed[index].first();
        if (!has_player(record) || record.board.area() > room || play_cost(record) > std::min(cost_left, max_play_cost))
            continue;
        cost_left -= play_cost(record);
        const OptionalPlay played = optional_play_of(record);
        if (played.needs_trust) ++page.unplayed;
        Json play = play_data(record, played);
        const std::int64_t size = bytes_of({{"play", play}});
        if (size > room) continue;
        room -= size;
        cases[index]["play"] = std::move(play);
        ++page.players;
    }
    return room;
}

/// Adds the input files that are short enough, and returns the bytes that are left of `room`. A built-in game needs
/// none, since its play holds the whole input.
std::int64_t add_texts(Json& cases, const std::vector<TestCase>& listed, std::int64_t room) {
    constexpr std::size_t longest_text = 100'000;
    for (std::size_t index = 0; index < cases.size() && listed[index].first().text; ++index) {
        std::size_t length = 0;
        for (const Record& record : listed[index].records()) length += record.text->bytes.size();
        if (length > longest_text) continue;
        const Json text = input_text(listed[index].records());
        const std::int64_t size = bytes_of({{"text", text}});
        if (size > room) continue;
        room -= size;
        cases[index]["text"] = text;
    }
    return room;
}

/// Adds the second board of every case that has one, then the third, and so on while there is room.
void add_later_boards(Json& cases, const std::vector<TestCase>& listed, std::int64_t room) {
    // Each of them costs a run of the setter's reference.
    constexpr int most_later_boards = 1000;
    std::size_t most_boards = 0;
    for (const TestCase& each : listed) most_boards = std::max(most_boards, each.records().size());
    int added = 0;
    for (std::size_t place = 1; place < most_boards; ++place) {
        for (std::size_t index = 0; index < cases.size(); ++index) {
            if (place >= listed[index].records().size()) continue;
            const Record& record = listed[index].records()[place];
            Json board = board_data(record);
            if (has_player(record)) board["play"] = play_data(record, optional_play_of(record));
            room -= bytes_of({{"laterBoards", board}});
            if (room < 0 || ++added > most_later_boards) return;
            cases[index]["laterBoards"].push_back(std::move(board));
        }
    }
}

/// The cases get up to half of `room`, in bytes, and their plays the rest.
Json section_data(const ReportSection& section, std::int64_t room, Page& page) {
    const std::vector<TestCase>& listed = section.listed().cases;
    Json data = section_head(section);
    Json& cases = data["cases"];
    std::int64_t used = bytes_of(data);
    for (std::size_t index = 0; index < listed.size() && (index == 0 || used < room / 2); ++index, ++page.listed) {
        used += bytes_of(cases.emplace_back(case_data(section, index)));
    }
    add_later_boards(cases, listed, add_texts(cases, listed, add_plays(cases, listed, room - used, page)));
    return data;
}

/// The modules as one, since a page that is one file has nothing to import from. The one that starts it goes last.
std::string page_script() {
    std::string script;
    const auto append = [&](std::string_view module) {
        for (const std::string_view line : split_lines(trimmed(module)))
            if (!line.starts_with("import ")) script.append(line).push_back('\n');
    };
    constexpr std::string_view start = "tools/views/report/assets/main.mjs";
    for (const auto& [path, content] : embedded_files())
        if (path.starts_with("tools/views/report/") && path.ends_with(".mjs") && path != start) append(content);
    append(embedded_file(start));
    return script;
}

}  // namespace

Page report_page(const Report& report) {
    Page page;
    Json sections = Json::array();
    std::int64_t room = section_bytes;
    for (const ReportSection& section : report.sections) {
        const auto sharing = static_cast<std::int64_t>(report.sections.size() - sections.size());
        room -= bytes_of(sections.emplace_back(section_data(section, room / sharing, page)));
    }
    const Json data{{"title", shown(report.title)},
                    {"scope", shown(report.scope)},
                    {"version", version()},
                    {"palette", array_of(tile_colours, [](std::uint32_t rgb) { return fmt::format("#{:06x}", rgb); })},
                    {"bands", array_of(bands, [](const Band& band) { return band.name; })},
                    {"sections", std::move(sections)}};
    page.html = render_template(embedded_file("tools/views/report/assets/page.html"),
                                {{"style", std::string(embedded_file("tools/views/report/assets/page.css"))},
                                 {"script", page_script()},
                                 {"data", script_json(data)}});
    return page;
}

}  // namespace tilesmith

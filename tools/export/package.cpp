#include "tools/export/package.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <memory>
#include <numeric>
#include <set>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/schema/text.hpp"
#include "tools/export/setter_statement.hpp"

namespace tilesmith {
namespace {

bool is_safe_label(std::string_view name) {
    constexpr std::size_t longest = 40;  // Keeps paths short, and is room for any name that people type.
    const auto is_safe = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
    return !name.empty() && name.size() <= longest && name.front() != '-' && std::ranges::all_of(name, is_safe);
}

void label_subtasks(std::vector<Subtask>& subtasks) {
    std::set<std::string> taken{"samples"};
    for (std::size_t index = 0; index < subtasks.size(); ++index) {
        std::string label = subtasks[index].group.name;
        if (!is_safe_label(label)) label = fmt::format("group{}", index + 1);
        while (!taken.insert(label).second) label += '_';
        subtasks[index].label = label;
    }
}

void link_subtasks(std::vector<Subtask>& subtasks, const std::vector<Group>& groups) {
    for (std::size_t index = 0; index < subtasks.size(); ++index) {
        const std::vector<std::string> names = groups_to_pass(subtasks[index].group, groups);
        for (std::size_t earlier = 0; earlier < index; ++earlier)
            if (std::count(names.begin(), names.end() - 1, subtasks[earlier].group.name) > 0)
                subtasks[index].required.push_back(earlier);
    }
}

/// To the last subtask with points whose constraints they meet, so that they ask no more of a solution than it does.
void tie_samples_to_a_subtask(std::vector<Subtask>& subtasks, const Package& package) {
    const auto suits = [&](const Subtask& each) { return each.group.points > 0 && package.samples_keep_to(each); };
    const auto last = std::find_if(subtasks.rbegin(), subtasks.rend(), suits);
    if (package.samples.empty() || last == subtasks.rend()) return;
    last->requires_samples = true;
    for (Subtask& subtask : subtasks)
        for (const std::size_t earlier : subtask.required)
            subtask.requires_samples |= subtasks[earlier].requires_samples;
}

std::vector<Subtask> sort_into_subtasks(Package& package) {
    std::vector<Subtask> subtasks;
    if (package.set.groups.empty()) return subtasks;
    for (const Group& group : package.set.groups) subtasks.push_back({group});
    subtasks.push_back({{.name = "other"}});
    for (const std::size_t index : package.secret) {
        const TestCase& test = package.set.cases[index];
        Subtask& subtask = *std::find_if(subtasks.begin(), subtasks.end() - 1,
                                         [&](const Subtask& each) { return each.group.name == test.group; });
        if (!subtask.group.constraints.hold_for(test.records()))
            throw InputError("case {} (board {}) is in the group '{}' but breaks its constraints, {}", index + 1,
                             id_text(test.first().id()), test.group, subtask.group.constraints.to_flags());
        subtask.cases.push_back(index);
    }
    for (auto each = subtasks.begin(); each + 1 != subtasks.end(); ++each)
        if (each->cases.empty()) package.warn("the group '{}' has no cases, so it is left out", each->group.name);
    if (const CaseList& ungrouped = subtasks.back().cases; !ungrouped.empty())
        package.warn("no group holds {}, which will earn no points", counted(std::ssize(ungrouped), "case"));
    std::erase_if(subtasks, [](const Subtask& each) { return each.cases.empty(); });
    label_subtasks(subtasks);
    link_subtasks(subtasks, package.set.groups);
    tie_samples_to_a_subtask(subtasks, package);
    return subtasks;
}

}  // namespace

run::Verdict Submission::verdict_on(const CaseList& cases) const {
    for (const std::size_t index : cases)
        if (!results.empty() && results[index] != run::Verdict::accepted) return results[index];
    return run::Verdict::accepted;
}

bool Submission::passes_all() const {
    return std::ranges::count(results, run::Verdict::accepted) == std::ssize(results);
}

Package::Package(TestSet cases, std::string package_name, std::string statement_language)
    : set(std::move(cases)),
      name(std::move(package_name)),
      language(std::move(statement_language)),
      materials(custom::materials_of(set)),
      case_files(set.cases.size()) {
    const bool has_stock_title = set.title == (custom::has_problem_files(problem()) ? problem().name : problem().title);
    if (const WrittenStatement* const written = written_statement(); written && has_stock_title)
        if (const SetterStatement statement(written->text); !statement.title().empty()) set.title = statement.title();
    set.title = package_text(set.title);
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
        for (const Record& record : set.cases[index].records())
            if (const auto flaw = set.limits.find_flaw(problem(), record))
                throw InputError("case {}: {}", index + 1, *flaw);
        (set.cases[index].sample ? samples : secret).push_back(index);
    }
    subtasks = sort_into_subtasks(*this);
}

std::string package_text(std::string_view text) {
    std::string result;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char c = text[index];
        if (text.substr(index, 2) == "\r\n") continue;
        if (c == '\r')
            result += '\n';
        else if (std::iscntrl(static_cast<unsigned char>(c)) != 0 && c != '\n' && c != '\t')
            result += "\uFFFD";
        else
            result += c;
    }
    // XML cannot hold these two.
    for (const char* const noncharacter : {"\uFFFE", "\uFFFF"}) boost::replace_all(result, noncharacter, "\uFFFD");
    return valid_utf8(result);
}

const WrittenStatement* Package::written_statement() const {
    const auto& statements = materials.statements;
    if (statements.empty()) return nullptr;
    return &(statements.contains(language) ? statements.find(language) : statements.begin())->second;
}

CaseList Package::all_cases() const {
    CaseList all(set.cases.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

CaseList Package::judging_order() const {
    if (subtasks.empty()) return all_cases();
    CaseList order = samples;
    for (const Subtask& subtask : subtasks) order.insert(order.end(), subtask.cases.begin(), subtask.cases.end());
    return order;
}

CaseList Package::cases_to_pass(const Subtask& subtask) const {
    CaseList cases = subtask.requires_samples ? samples : CaseList{};
    for (const std::size_t earlier : subtask.required)
        cases.insert(cases.end(), subtasks[earlier].cases.begin(), subtasks[earlier].cases.end());
    cases.insert(cases.end(), subtask.cases.begin(), subtask.cases.end());
    return cases;
}

bool Package::samples_keep_to(const Subtask& subtask) const {
    return std::ranges::all_of(
        samples, [&](std::size_t index) { return subtask.group.constraints.hold_for(set.cases[index].records()); });
}

Json Package::samples_json() const {
    Json json = Json::array();
    for (const std::size_t index : samples)
        json.push_back({{"input", input_text(index)}, {"output", answer_text(index)}});
    return json;
}

int Package::total_points() const {
    int total = 0;
    for (const Subtask& subtask : subtasks) total += subtask.group.points;
    return total;
}

bool Package::has_one_line_answers() const {
    // With no case to tell, only a game is known to have them.
    if (set.cases.empty()) return problem().input.is_plain();
    return std::ranges::all_of(set.cases, [](const TestCase& each) {
        return std::ranges::count(each.answer(), '\n') + 1 == std::ssize(each.records());
    });
}

std::string Package::seconds() const {
    return fmt::format("{:g}", set.limits.time_ms / 1000.0);
}

void Package::for_each_case(const CaseList& cases, const std::function<void(std::size_t)>& visit) const {
    Progress progress(task, "cases laid out", std::ssize(cases));
    for (const std::size_t index : cases) {
        task.stop.throw_if_requested();
        visit(index);
        progress.advance();
    }
}

void Package::add_input(const std::string& path, std::size_t index) {
    const FileView boards = set.cases[index].records();
    FileContent& file = files[path];
    // A built-in game's board holds only its cells, so it has no text to share.
    if (!boards.front().text) {
        file.text = input_text(index);
        file.text.shrink_to_fit();
        return;
    }
    const schema::Boards& layout = problem().input.tree->boards;
    file.text = schema::opening(layout, boards.size());
    for (const Record& board : boards) file.shared.emplace_back(board.text, &board.text->bytes);
    file.shared.push_back(std::make_shared<const std::string>(schema::closing(layout)));
}

void Package::add_case(std::size_t index, CaseFiles paths) {
    add_input(paths.input, index);
    files[paths.answer] = answer_text(index);
    case_files[index] = std::move(paths);
}

void Package::add_cases(const CaseList& cases, const std::string& folder, const std::string& answer_suffix) {
    for_each_case(cases, [&](std::size_t index) {
        const std::string stem = folder + case_number(index);
        add_case(index, {stem + ".in", stem + answer_suffix});
    });
}

}  // namespace tilesmith

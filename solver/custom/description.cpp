#include "solver/custom/description.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include "solver/base/tokens.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/input_description.hpp"
#include "solver/custom/names.hpp"
#include "solver/model/assets/same_answer.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

std::string checked_path(const std::string& place, const std::string& text) {
    const std::filesystem::path path = std::filesystem::path(text).lexically_normal();
    if (!path.has_filename() || path.is_absolute() || text.find('\0') != std::string::npos)
        throw InputError("{}: this is the path of a file, from the problem's folder", place);
    return path;
}

std::string read_path(const JsonNode& node) {
    return checked_path(node.place(), node.text());
}

/// A path may hold spaces, so in a command line it goes on until it names a source file, or until an option.
std::size_t length_of_program_in(const std::string& line) {
    std::size_t end = line.find(' ');
    while (end != std::string::npos && !run::language_of(line.substr(0, end)) && line.compare(end, 3, " --") != 0)
        end = line.find(' ', end + 1);
    return std::min(end, line.size());
}

std::vector<std::string> read_arguments(const JsonNode& program) {
    std::vector<std::string> words;
    if (const auto arguments = program.find("arguments"))
        for (const JsonNode& argument : arguments->items()) words.push_back(argument.word());
    return words;
}

CommandLine read_validator(const JsonNode& node) {
    if (!node.json().is_object()) return parse_command_line(node.text(), node.place());
    return {read_path(node.with_keys({"file", "arguments"}).at("file")), read_arguments(node)};
}

void read_build(const JsonNode& node, Description& description) {
    description.build = read_path(node.json().is_object() ? node.with_keys({"file", "from"}).at("file") : node);
    const auto from = node.json().is_object() ? node.find("from") : std::nullopt;
    if (!from && !description.input.is_described())
        node.refuse(R"(there is no "input" to draw files by, so describe what this reads under "from")");
    if (!from) return;
    if (const auto boards = from->find("boards")) boards->refuse("this program is given one board at a time");
    description.drawn_input = read_input_description(*from);
    description.drawn_input_json = dump_json(from->json());
}

void read_call(const JsonNode& node, Description& description) {
    if (!description.input.is_described()) node.refuse(R"(this needs "input", which names the arguments)");
    description.call_text = node.text();
    description.call = std::make_shared<const schema::Call>(
        schema::at_place(node.place(), [&] { return parse_call(description.call_text, description.input.tree); }));
}

/// The plan's reader checks the rest of these keys.
void note_generators(const JsonNode& root, Description& description) {
    const auto note = [&](const JsonNode& line) {
        std::string file = parse_command_line(line.text(), line.place()).file;
        if (std::ranges::count(description.generator_files, file) == 0)
            description.generator_files.push_back(std::move(file));
    };
    const auto note_boards_of = [&](const JsonNode& owner) {
        const auto boards = owner.json().is_object() ? owner.find("boards") : std::nullopt;
        for (const JsonNode& item : boards && boards->json().is_array() ? boards->items() : std::vector<JsonNode>{})
            if (item.json().is_object() && item.find("run")) note(item.at("run"));
        description.lists_boards = description.lists_boards || (boards && !boards->json().empty());
    };
    if (const auto generators = root.find("generators")) {
        for (const JsonNode& line : generators->items()) {
            note(line);
            description.generators.push_back(line.text());
        }
    }
    note_boards_of(root);
    if (const auto groups = root.find("groups"); groups && groups->json().is_array())
        std::ranges::for_each(groups->items(), note_boards_of);
}

Checker read_checker(const JsonNode& node) {
    if (!node.json().is_object()) return {read_path(node)};
    Checker checker{.file = read_path(node.with_keys({"file", "style", "arguments"}).at("file")),
                    .arguments = read_arguments(node)};
    if (const auto style = node.find("style")) {
        const auto* const name = std::ranges::find(Checker::style_names, style->text());
        if (name == Checker::style_names.end()) style->refuse(R"(this is "testlib", "kattis" or "cms")");
        checker.style = static_cast<Checker::Style>(name - Checker::style_names.begin());
        if (checker.style == Checker::Style::cms && !checker.arguments.empty())
            style->refuse("CMS gives a checker no arguments");
    }
    return checker;
}

double read_tolerance(const JsonNode& node) {
    long double tolerance = 0;
    if (!read_decimal(node.word(), tolerance) || tolerance < 0 || tolerance >= 1)
        node.refuse("this is a number from 0 to below 1, such as 1e-6");
    return static_cast<double>(tolerance);
}

Comparison read_tolerances(const JsonNode& node) {
    if (node.json().is_object()) node.with_keys({"absolute", "relative"});
    const auto read = [&](const char* key) {
        const auto part = node.json().is_object() ? node.find(key) : node;
        return part ? read_tolerance(*part) : 0;
    };
    return {.absolute_tolerance = read("absolute"), .relative_tolerance = read("relative")};
}

std::vector<std::string> read_metrics(const JsonNode& node, const InputFormat& input) {
    std::vector<std::string> taken;
    for (const int variable : input.values) taken.push_back(input.tree->variables[variable].name);
    std::vector<std::string> names;
    for (const JsonNode& item : node.items()) {
        check_column_name(item, item.text(), taken);
        taken.push_back(names.emplace_back(item.text()));
    }
    return names;
}

Symmetries read_symmetries(const JsonNode& node) {
    static const std::map<std::string, bool Symmetries::*> known{{"relabel", &Symmetries::relabel},
                                                                 {"mirror", &Symmetries::mirror},
                                                                 {"flip", &Symmetries::flip},
                                                                 {"transpose", &Symmetries::transpose}};
    Symmetries symmetries{.relabel = false};
    for (const JsonNode& item : node.items()) {
        const auto found = known.find(item.text());
        if (found == known.end()) item.refuse(R"(this is "relabel", "mirror", "flip" or "transpose")");
        symmetries.*found->second = true;
    }
    return symmetries;
}

ListedSolution read_solution(const JsonNode& node) {
    if (node.json().is_string()) return {read_path(node), "AC"};
    node.with_keys({"file", "expect"});
    ListedSolution solution{read_path(node.at("file")), upper_case(node.at("expect").word())};
    if (!std::set<std::string>{"AC", "WA", "TLE", "MLE", "RE", "FAIL"}.contains(solution.expect) &&
        !parse_unsigned(solution.expect))
        node.at("expect").refuse(R"(this is "AC", "WA", "TLE", "MLE", "RE", "FAIL" or a number of points)");
    return solution;
}

Description read_root(const JsonNode& root) {
    if (const auto alphabet = root.find("alphabet"))
        alphabet->refuse(R"(the symbols of a problem are given in "input")");
    root.with_keys({"name",    "solution",  "input",     "statement",   "metrics",    "like",   "validator",
                    "checker", "solutions", "tolerance", "ignore_case", "symmetries", "title",  "limits",
                    "seed",    "samples",   "groups",    "build",       "generators", "boards", "call"});
    Description description{.solution = read_path(root.at("solution"))};
    if (const auto input = root.find("input")) {
        description.input = read_input_description(*input);
        description.input_json = dump_json(input->json());
    }
    description.symmetries.relabel = description.input.form == InputFormat::Form::short_form;
    if (const auto call = root.find("call")) read_call(*call, description);
    if (const auto build = root.find("build")) read_build(*build, description);
    note_generators(root, description);
    if (const auto name = root.find("name")) check_problem_name(description.name = name->text(), name->place());
    if (const auto title = root.find("title")) description.title = title->text();
    if (const auto statement = root.find("statement")) description.statements = read_statement_files(*statement);
    if (const auto metrics = root.find("metrics")) description.metrics = read_metrics(*metrics, description.input);
    if (const auto validators = root.find("validator"))
        for (const JsonNode& each : validators->json().is_array() ? validators->items() : std::vector{*validators})
            description.validators.push_back(read_validator(each));
    if (const auto checker = root.find("checker")) description.checker = read_checker(*checker);
    if (const auto tolerance = root.find("tolerance")) {
        description.comparison = read_tolerances(*tolerance);
        description.states_tolerance = true;
        if (root.find("checker")) tolerance->refuse("a checker decides alone, so give a checker or a tolerance");
    }
    // The rows of a grid are lines of the answer.
    if (description.call && description.call->result && description.call->result->depth > 1)
        description.comparison.spacing = Comparison::Spacing::line_breaks;
    if (const auto ignores = root.find("ignore_case")) {
        description.comparison.ignores_case = ignores->flag();
        if (root.find("checker")) ignores->refuse("a checker decides alone, so leave this out");
    }
    if (const auto samples = root.find("samples"))
        for (const JsonNode& sample : samples->items()) description.samples.push_back(read_path(sample));
    if (const auto solutions = root.find("solutions")) description.solutions = read_listed_solutions(*solutions);
    if (const auto symmetries = root.find("symmetries")) description.symmetries = read_symmetries(*symmetries);
    if (const auto like = root.find("like")) {
        description.like = like->text();
        if (!find_game(description.like))
            like->refuse(fmt::format("there is no game '{}'{}", description.like,
                                     suggest_one_of(description.like, game_names())));
    }
    if (const auto limits = root.find("limits")) {
        if (limits->find("max_side") || limits->find("rows") || limits->find("cols"))
            limits->refuse("the limits on a problem's sides are in input.values");
        limits->with_keys({"time_ms", "memory_mib"});
        if (const auto time = limits->find("time_ms"))
            description.limits.time_ms = read_time_limit(*time).value_or(Limits{}.time_ms);
        if (const auto memory = limits->find("memory_mib"))
            description.limits.memory_mib = memory->number(memory_limits_mib);
    }
    description.limits.max_side = std::max(description.input.rows.hi, description.input.cols.hi);
    return description;
}

}  // namespace

std::vector<std::string> Description::programs() const {
    std::vector<std::string> files{solution};
    for (const CommandLine& validator : validators) files.push_back(validator.file);
    files.push_back(checker.file);
    for (const ListedSolution& other : solutions) files.push_back(other.file);
    files.push_back(build);
    std::erase(files, "");
    return files;
}

CommandLine parse_command_line(const std::string& line, const std::string& place) {
    const std::size_t length = length_of_program_in(line);
    CommandLine command{checked_path(place, line.substr(0, length))};
    for (std::string_view rest = std::string_view(line).substr(length); !trimmed(rest).empty();)
        command.arguments.emplace_back(take_token(rest));
    return command;
}

std::map<std::string, std::string> read_statement_files(const JsonNode& node) {
    if (!node.json().is_object()) return {{"en", read_path(node)}};
    std::map<std::string, std::string> files;
    for (const auto& item : node.with_keys({"en", "ko"}).json().items())
        files[item.key()] = read_path(node.at(item.key()));
    return files;
}

std::vector<ListedSolution> read_listed_solutions(const JsonNode& node) {
    std::vector<ListedSolution> solutions;
    for (const JsonNode& item : node.items()) {
        ListedSolution solution = read_solution(item);
        if (std::ranges::count(solutions, solution.file, &ListedSolution::file) > 0)
            item.refuse(fmt::format("{} is listed already", solution.file));
        solutions.push_back(std::move(solution));
    }
    return solutions;
}

std::optional<int> read_time_limit(const JsonNode& node) {
    if (lower_case(node.word()) == "auto") return std::nullopt;
    if (!parse_unsigned(node.word())) node.refuse(R"(this is a number of milliseconds, or "auto")");
    return node.number(time_limits_ms);
}

Description read_description(std::string_view text, const std::string& source) {
    const Json json = parse_json(text, source);
    try {
        return read_root(JsonNode(json, source));
    } catch (const UsageError& error) {
        throw InputError("{}", error.what());
    }
}

void check_problem_name(const std::string& name, const std::string& place) {
    constexpr std::size_t longest = 100;
    const auto is_allowed = [](unsigned char each) {
        return std::isalnum(each) != 0 || each == '_' || each == '-' || each == '.' || each > '\x7f';
    };
    if (name.empty() || name.size() > longest || name.front() == '-' || name.front() == '.' ||
        printable(name) != name || !std::ranges::all_of(name, is_allowed))
        throw InputError(
            "{}: a problem's name is letters, digits, '_', '-' and '.', so '{}' will not do; set \"name\" to another",
            place, name);
    if (find_game(lower_case(name)))
        throw InputError("{}: '{}' is a built-in game; set \"name\" to another, or rename the folder", place, name);
}

}  // namespace tilesmith::custom

#include "tools/import/boards/input_files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/base/json.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/format/board_parts.hpp"
#include "solver/format/call_text.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "solver/schema/assets/cursor.hpp"

namespace tilesmith {
namespace {

std::vector<Instance> instances_of_text(std::string_view text, const std::string& place, const ReadOptions& options) {
    const Problem& problem = *options.problem;
    StrictReading reading = read_leniently(text, problem, options.max_side.value_or(problem.standard_max_side));
    if (const auto* const violation = std::get_if<Violation>(&reading))
        throw InputError("{}", violation->describe(place));
    return std::get<std::vector<Instance>>(std::move(reading));
}

/// A record holds one board, even where a file must have more.
std::vector<Instance> instances_of_record_text(const std::string& text, const std::string& place,
                                               const ReadOptions& options) {
    const InputFormat& format = options.problem->input;
    try {
        if (format.tree->boards.count.lo > 1) return {instance_of_text(format, text)};
    } catch (const schema::Violation&) {
        // It may be a whole file.
    }
    return instances_of_text(text, place, options);
}

std::string word_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : dump_json(value);
}

const Json& as_list(const Json& value, std::string_view what, const std::string& place) {
    if (!value.is_array()) throw InputError("{}: {} must be a list, not {}", place, what, excerpt(dump_json(value)));
    return value;
}

std::vector<std::string> spelt_items(const Json& list) {
    std::vector<std::string> words;
    for (const Json& each : list) words.push_back(word_of(each));
    return words;
}

/// From its `board`, `values` and `queries`.
Instance instance_of_record(const Json& record, const InputFormat& format, const std::string& place) {
    BoardParts parts;
    for (const Json& row : as_list(record.at("board"), "the board", place))
        parts.rows.push_back(row.is_array() ? spelt_items(row) : split_cells(word_of(row), format));
    const Json values = record.value("values", Json::object());
    for (const auto& [name, value] : values.items()) parts.values[name] = word_of(value);
    const Json queries = record.value("queries", Json::array());
    for (const Json& query : as_list(queries, "the queries", place))
        parts.queries.push_back(fmt::to_string(fmt::join(spelt_items(as_list(query, "a query", place)), " ")));
    return instance_of_parts(std::move(parts), format, place);
}

InputFile file_of_record(const Json& record, InputFile file, const ReadOptions& options) {
    const Problem& problem = *options.problem;
    const std::string place = place_in(file.name, file.line);
    if (!record.is_object()) throw InputError("{}: a record must be an object, not {}", place, record.type_name());
    if (record.contains("game") && record.at("game") != problem.name)
        throw InputError("{}: this is for {}, not {}", place, excerpt(dump_json(record.at("game"))), problem.name);
    // Only in the short form are the other keys sure to hold all of the text.
    const bool has_text = record.contains("text") && record.at("text").is_string();
    if (record.contains("board") && (!has_text || problem.input.form == InputFormat::Form::short_form)) {
        file.instances = {instance_of_record(record, problem.input, place)};
        if (const auto flaw =
                problem.find_flaw(file.instances[0], options.max_side.value_or(problem.standard_max_side)))
            throw InputError("{}: {}", place, flaw->cause);
        if (const auto refusal = problem.find_refusal(input_text(problem.input, file.instances)))
            throw InputError("{}: {}", place, *refusal);
    } else if (has_text) {
        file.instances = instances_of_record_text(record.at("text").get<std::string>(), place + ": text", options);
    } else {
        throw InputError(R"({}: this JSON record has neither a "board" nor a "text")", place);
    }
    if (const auto answer = record.find("answer"); answer != record.end() && !answer->is_null())
        file.stated_answer = word_of(*answer);
    return file;
}

/// Whether `{"` and later `":` come first, which no grid is likely to do.
bool looks_like_json(std::string_view text) {
    constexpr std::size_t longest_start = 200;  // Room for the first key.
    std::string start(trimmed(text).substr(0, longest_start));
    std::erase_if(start, [](char each) { return each == ' ' || each == '\t' || each == '\n' || each == '\r'; });
    return (start.starts_with("{\"") || start.starts_with("[{\"")) && start.find("\":") != std::string::npos;
}

}  // namespace

void InputFile::check_answer(const Case& solved) const {
    if (!stated_answer || problem->accepts(solved.records(), solved.answer(), *stated_answer)) return;
    throw wrong_answer_error(*problem, place_in(name, line), answer_file, single_spaced(*stated_answer),
                             single_spaced(solved.answer()));
}

Case InputFile::solve() const {
    Case solved(make_records(*problem, instances));
    solved.set_origin(name);
    return solved;
}

std::string read_whole_bytes(const Source& source, std::size_t most_mib) {
    std::string bytes = source.read_up_to((most_mib << 20) + 1);
    if (bytes.size() > most_mib << 20) throw InputError("{}: too large; the limit is {} MiB", source.name, most_mib);
    return bytes;
}

std::string read_whole_text(Source source, std::size_t most_mib) {
    return read_whole_bytes(as_utf8(std::move(source)), most_mib);
}

bool ends_lines_with_cr_alone(std::string_view text) {
    return text.find('\r') != std::string_view::npos && text.find('\n') == std::string_view::npos;
}

std::string with_lf_line_ends(std::string text) {
    if (ends_lines_with_cr_alone(text)) std::ranges::replace(text, '\r', '\n');
    std::erase(text, '\r');
    return text;
}

void read_input_files(Source source, const ReadOptions& options, const std::function<void(InputFile)>& take,
                      const std::function<void(const InputError&)>& skip) {
    InputFile next{options.problem, source.name};
    const std::string text = read_whole_text(std::move(source));
    const auto hand_over = [&](const std::function<InputFile()>& read) {
        std::optional<InputFile> file;
        try {
            file = read();
        } catch (const InputError& error) {
            if (!skip) throw;
            skip(error);
        }
        if (file) take(std::move(*file));
    };
    if (!looks_like_json(text))
        return hand_over([&] {
            next.instances = instances_of_text(text, next.name, options);
            next.is_call = holds_arguments(text, *options.problem);
            return next;
        });
    const std::vector<std::string_view> lines = split_lines(text);
    if (!lines.front().starts_with('{') || !trimmed(lines.front()).ends_with('}')) {
        const Json document = parse_json(text, next.name);
        for (const Json& record : document.is_array() ? document : Json::array({document}))
            hand_over([&] { return file_of_record(record, next, options); });
        return;
    }
    for (const std::string_view line : lines) {
        if (!trimmed(line).empty())
            hand_over([&] { return file_of_record(parse_json(line, place_in(next.name, next.line)), next, options); });
        ++next.line;
    }
}

}  // namespace tilesmith

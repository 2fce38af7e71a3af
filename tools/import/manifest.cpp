#include "tools/import/manifest.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/error.hpp"
#include "solver/base/json_stream.hpp"
#include "solver/base/version.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/record_json.hpp"

namespace tilesmith {
namespace {

Json manifest_groups(const TestSet& set) {
    Json groups = Json::array();
    for (const Group& group : set.groups)
        groups.push_back({{"name", group.name},
                          {"points", group.points},
                          {"constraints", constraints_json(group.constraints)},
                          {"depends", group.depends}});
    return groups;
}

/// In bytes. What is longer stands only in the case's own files.
constexpr std::size_t longest_repeated = 10'000;

/// A board's answer, or else its place in the answer to the case, which is looked for from `start` on.
Json answer_or_place(const Record& record, const std::string& whole, std::size_t& start) {
    const std::string& answer = record.outcome.answer;
    const bool may_refer = answer.size() > longest_repeated && custom::has_problem_files(*record.problem);
    const std::size_t place = may_refer ? whole.find(answer, start) : std::string::npos;
    if (place == std::string::npos) return {{"answer", answer_json(record)}};
    start = place + answer.size();
    return {{"answer", nullptr}, {"answer_bytes", {place, answer.size()}}};
}

Json manifest_case(const TestCase& test, const CaseFiles& files) {
    const Record& record = test.first();
    return {{"file", files.input},
            {"answer_file", files.answer},
            {"id", id_text(record.id())},
            {"sample", test.sample},
            {"group", test.group},
            {"purpose", test.purpose},
            {"rows", side_json(record, &Size::rows)},
            {"cols", side_json(record, &Size::cols)},
            {"answer", test.answer().size() <= longest_repeated ? Json(test.answer()) : Json()},
            {"score", record.score},
            {"difficulty", record.difficulty()},
            {"metrics", metrics_json(record)},
            {"origin", record.origin}};
}

Json values_and_queries(const Record& record) {
    Json values = values_json(record);
    if (record.problem->input.form == InputFormat::Form::short_form)
        for (const char* const side : {"rows", "cols"}) values.erase(side);
    return {{"values", values},
            {"queries", record.text->queries.size <= longest_repeated ? queries_json(record) : Json()}};
}

/// With these, a package can be read back without running its code.
Json manifest_boards(const TestCase& test) {
    Json json = values_and_queries(test.first());
    std::size_t start = 0;
    if (test.records().size() == 1) {
        json.update(answer_or_place(test.first(), test.answer(), start));
        return json;
    }
    for (const Record& record : test.records()) {
        json["ids"].push_back(id_text(record.id()));
        Json& board = json["boards"].emplace_back(answer_or_place(record, test.answer(), start));
        board.update({{"score", record.score}, {"metrics", metrics_json(record)}});
    }
    return json;
}

Json whole_manifest_case(const ManifestContents& contents, std::size_t index) {
    const TestCase& test = contents.set.cases[index];
    const Problem& problem = *contents.set.problem;
    Json json = manifest_case(test, contents.case_files[index]);
    if (const std::string_view made_in = test.first().origin_version(); !made_in.empty())
        json["origin_version"] = made_in;
    if (test.by_hand) json["by_hand"] = true;
    if (custom::has_problem_files(problem))
        json.update(manifest_boards(test));
    else
        json["answer"] = answer_json(test.first());
    if (!contents.catches.empty()) json["catches"] = contents.catches[index];
    return json;
}

Json files_besides_cases(const OutputFiles& all, const std::vector<CaseFiles>& case_files) {
    std::vector<std::string_view> of_cases;
    for (const CaseFiles& files : case_files) of_cases.insert(of_cases.end(), {files.input, files.answer});
    std::ranges::sort(of_cases);
    Json others = Json::array();
    for (const auto& [name, content] : all)
        if (!std::ranges::binary_search(of_cases, std::string_view(name))) others.push_back(name);
    return others;
}

Json packaged_problem_json(const Problem& problem, const Files& files) {
    Json texts = Json::object();
    for (const auto& [path, bytes] : files) texts[path] = bytes_json(bytes);
    return {{"fingerprint", problem.fingerprint}, {"files", texts}};
}

Json manifest_without_cases(const ManifestContents& contents) {
    const TestSet& set = contents.set;
    Json manifest{{"tool", "tilesmith"},
                  {"version", version()},
                  {"format", contents.format},
                  {"game", set.problem->name},
                  {"rules", rules_json(*set.problem)},
                  {"title", set.title},
                  {"limits", limits_json(set.limits)},
                  {"seed", set.seed ? Json(std::to_string(*set.seed)) : Json()},
                  {"groups", manifest_groups(set)},
                  {"other_files", files_besides_cases(contents.files, contents.case_files)}};
    if (!set.limits.alphabet.empty()) manifest["alphabet"] = set.limits.alphabet;
    if (set.is_draft) manifest["draft"] = true;
    if (!contents.credit.empty()) manifest["credit"] = contents.credit;
    manifest["cases"] = Json::array();
    if (custom::has_problem_files(*set.problem))
        manifest["problem"] = packaged_problem_json(*set.problem, contents.problem_files);
    if (!set.materials.empty()) manifest["materials"] = materials_json(set.materials);
    return manifest;
}

std::int64_t count_values(const Json& json) {
    std::int64_t count = 1;
    if (json.is_structured())
        for (const Json& inner : json) count += count_values(inner);
    return count;
}

std::set<std::string> files_made_after_export(const Json& format) {
    if (format == "oj") return {"checker"};
    if (format != "cms") return {};
    return {".itime",
            ".import_error",
            "check/checker",
            "statement/statement.aux",
            "statement/statement.log",
            "statement/statement.pdf"};
}

}  // namespace

std::optional<std::string> find_manifest_excess(const ManifestSize& size) {
    constexpr std::uint64_t most_mib = 256;
    constexpr std::int64_t most_cases = 250'000;
    if (size.bytes > most_mib << 20) return fmt::format("the manifest is too large; the limit is {} MiB", most_mib);
    if (size.cases > most_cases) return fmt::format("the manifest lists too many cases; the limit is {}", most_cases);
    if (size.values > max_manifest_values)
        return fmt::format("a case of the manifest is too large; the limit is {} values", max_manifest_values);
    return std::nullopt;
}

std::int64_t write_manifest(const ManifestContents& contents, const TextSink& out, const Task& task) {
    constexpr int indent = 2;
    // No string holds a line break, so this can only be the key at the top.
    constexpr std::string_view cases_key = "\n  \"cases\": [";
    const Json rest = manifest_without_cases(contents);
    const std::string frame = dump_json(rest, indent);
    const std::size_t split = frame.find(cases_key) + cases_key.size();

    out(frame.substr(0, split));
    std::int64_t most_values = 0;
    Progress progress(task, "cases described", std::ssize(contents.set.cases));
    for (std::size_t index = 0; index < contents.set.cases.size(); ++index, progress.advance()) {
        task.stop.throw_if_requested();
        const Json json = whole_manifest_case(contents, index);
        most_values = std::max(most_values, count_values(json));
        out(boost::replace_all_copy((index > 0 ? ",\n" : "\n") + dump_json(json, indent), "\n", "\n    "));
    }
    out("\n  " + frame.substr(split, frame.rfind("\n}") - split));
    return count_values(rest) + most_values;
}

ManifestListing read_manifest_listing(const Source& manifest, const Task& task) {
    ManifestListing listing{.files = {std::string(manifest_name)}};
    Progress progress(task, "cases listed");
    const auto add_case = [&](const Json& each) {
        for (const char* const key : {"file", "answer_file"}) listing.files.push_back(each.at(key).get<std::string>());
        progress.advance();
    };
    try {
        const Json json = parse_json_stream(manifest, {"cases", add_case});
        if (json.at("tool") != "tilesmith" || !json.contains("cases")) return {};
        for (const Json& file : json.at("other_files")) listing.files.push_back(file.get<std::string>());
        listing.made_later = files_made_after_export(json.value("format", Json()));
        listing.version = dump_json(json.value("version", Json()));
        for (const char* const key : {"game", "rules", "format", "seed"})
            listing.request.push_back(dump_json(json.value(key, Json())));
        if (json.contains("checksums")) listing.checksums = json.at("checksums").get<std::string>();
    } catch (const Json::exception&) {
        return {};
    } catch (const InputError&) {
        return {};
    }
    std::ranges::sort(listing.files);
    listing.files.erase(std::unique(listing.files.begin(), listing.files.end()), listing.files.end());
    return listing;
}

}  // namespace tilesmith

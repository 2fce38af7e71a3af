#include "tools/import/manifest.hpp"

#include <nlohmann/json.hpp>

#include "solver/base/error.hpp"
#include "solver/base/version.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/record_json.hpp"
#include "tools/import/packaged_problem.hpp"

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

Json manifest_case(const TestCase& test, const CaseFiles& files) {
    const Record& record = test.first();
    return {{"file", files.input},
            {"answer_file", files.answer},
            {"id", id_text(record.id())},
            {"sample", test.sample},
            {"group", test.group},
            {"purpose", test.purpose},
            {"rows", record.board.rows()},
            {"cols", record.board.cols()},
            {"answer", test.records().size() == 1 ? answer_json(record) : Json(test.answer())},
            {"score", record.score},
            {"difficulty", record.difficulty()},
            {"metrics", metrics_json(record)},
            {"origin", record.origin}};
}

Json values_and_queries(const Record& record) {
    const InputFormat& format = record.problem->input;
    const std::vector<int> all = format.all_values(record);
    Json values = Json::object();
    for (std::size_t index = 0; index < all.size(); ++index)
        if (!is_side(format.values[index].name)) values[format.values[index].name] = all[index];
    return {{"values", values}, {"queries", record.queries}};
}

/// With these, a package can be read back without running its code.
Json manifest_boards(const TestCase& test) {
    Json json = values_and_queries(test.first());
    if (test.records().size() == 1) return json;
    for (const Record& record : test.records()) {
        json["ids"].push_back(id_text(record.id()));
        json["boards"].push_back(
            {{"answer", answer_json(record)}, {"score", record.score}, {"metrics", metrics_json(record)}});
    }
    return json;
}

Json manifest_cases(const TestSet& set, const std::vector<CaseFiles>& case_files, const std::vector<Catches>& catches) {
    Json cases = Json::array();
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
        cases.push_back(manifest_case(set.cases[index], case_files[index]));
        if (const std::string_view made_in = set.cases[index].first().origin_version(); !made_in.empty())
            cases.back()["origin_version"] = made_in;
        if (custom::has_problem_files(*set.problem)) cases.back().update(manifest_boards(set.cases[index]));
        if (catches.empty()) continue;
        Json& names = cases.back()["catches"] = Json::array();
        for (const int model : catches[index]) names.push_back(set.problem->fault_models()[model].name);
    }
    return cases;
}

Json files_besides_cases(const Files& all, const std::vector<CaseFiles>& case_files) {
    std::set<std::string_view> of_cases;
    for (const CaseFiles& files : case_files) of_cases.insert({files.input, files.answer});
    Json others = Json::array();
    for (const auto& file : all)
        if (!of_cases.contains(file.first)) others.push_back(file.first);
    return others;
}

}  // namespace

std::string manifest_text(const TestSet& set, std::string_view format, const Files& files,
                          const std::vector<CaseFiles>& case_files, const std::vector<Catches>& catches,
                          std::string_view credit) {
    Json manifest{{"tool", "tilesmith"},
                  {"version", version()},
                  {"format", format},
                  {"game", set.problem->name},
                  {"rules", rules_json(*set.problem)},
                  {"title", set.title},
                  {"limits", limits_json(set.limits)},
                  {"seed", set.seed ? Json(std::to_string(*set.seed)) : Json()},
                  {"groups", manifest_groups(set)},
                  {"other_files", files_besides_cases(files, case_files)}};
    if (!set.limits.alphabet.empty()) manifest["alphabet"] = set.limits.alphabet;
    if (!credit.empty()) manifest["credit"] = credit;
    manifest["cases"] = manifest_cases(set, case_files, catches);
    if (custom::has_problem_files(*set.problem)) manifest["problem"] = packaged_problem_json(*set.problem);
    if (!set.materials.empty()) manifest["materials"] = materials_json(set.materials);
    return dump_json(manifest, 2) + '\n';
}

std::set<std::string> files_listed_by(std::string_view manifest) {
    // Without a callback the parser takes linear time, and nothing below walks the tree, so any depth is safe.
    const auto json = nlohmann::json::parse(manifest, nullptr, /*allow_exceptions=*/false);
    try {
        if (json.at("tool") != "tilesmith") return {};
        auto files = json.at("other_files").get<std::set<std::string>>();
        for (const auto& each : json.at("cases"))
            for (const char* const key : {"file", "answer_file"}) files.insert(each.at(key).get<std::string>());
        files.emplace(manifest_name);
        return files;
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

bool is_same_export_by_other_version(std::string_view manifest, std::string_view other) {
    const auto one = nlohmann::json::parse(manifest, nullptr, /*allow_exceptions=*/false);
    const auto two = nlohmann::json::parse(other, nullptr, /*allow_exceptions=*/false);
    const auto agree = [&](const char* key) { return one.contains(key) && one.at(key) == two.at(key); };
    return !agree("version") && agree("game") && agree("rules") && agree("format") && agree("seed");
}

std::set<std::string> files_made_after_export(std::string_view manifest) {
    const auto json = nlohmann::json::parse(manifest, nullptr, /*allow_exceptions=*/false);
    if (!json.contains("format")) return {};
    if (json.at("format") == "oj") return {"checker"};
    if (json.at("format") != "cms") return {};
    return {".itime",
            ".import_error",
            "check/checker",
            "statement/statement.aux",
            "statement/statement.log",
            "statement/statement.pdf"};
}

}  // namespace tilesmith

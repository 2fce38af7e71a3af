#include "tools/packages/new_cases.hpp"

#include <optional>
#include <set>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "tools/export/staged_output.hpp"
#include "tools/export/zip_writer.hpp"

namespace tilesmith {

namespace {

std::string purpose_of(const Finding& finding) {
    switch (finding.defect) {
        case Defect::unreached_limit: return "has " + finding.subject;
        case Defect::surviving_fault: return "catches the mutant " + finding.detail;
        case Defect::undefined_behaviour: return "shows undefined behaviour in " + finding.subject;
        default: return "catches " + finding.subject;
    }
}

/// By paths from the top of the package. No file of the package is among them.
NewCasePlace next_free_place(const Study& study, int& number) {
    const ContestPackage& package = study.package;
    for (std::string taken;;) {
        const std::string stem = fmt::format("tilesmith-{:02}", ++number);
        const auto& place_new_case = package.settings().place_new_case;
        NewCasePlace place = place_new_case ? place_new_case(number, study.validators.widest_group())
                                            : NewCasePlace{stem + ".in", stem + ".out"};
        for (std::string* const path : {&place.input, &place.answer, &place.purpose}) {
            if (path->empty()) continue;
            *path = std::filesystem::path(package.settings_folder() + *path).lexically_normal();
            if (path->starts_with("../") || path->starts_with('/'))
                throw InputError("the package puts its tests outside itself, at {}", *path);
        }
        if (!package.tree().contains(place.input)) return place;
        if (std::exchange(taken, place.input) == place.input)
            throw InputError("the package puts every test at {}", place.input);
    }
}

}  // namespace

NewCases new_cases_for(const Study& study, std::span<const Finding> findings, const Task& task) {
    std::set<std::string_view> known;
    for (const run::JudgedCase& test : study.package.cases().cases) known.insert(*test.own_input);
    NewCases made;
    int number = 0;
    Progress progress(task, "new cases answered", std::ssize(findings));
    for (const Finding& finding : findings) {
        progress.advance();
        if (finding.input.empty() || !known.insert(finding.input).second || !study.validators.accepts(finding.input))
            continue;
        const std::optional<std::string> answer = study.panel->vote(finding.input).answer;
        if (!answer) {
            made.files[fmt::format("{}{:02}.in", disputed_folder, ++made.disputed)] = finding.input;
            continue;
        }
        const NewCasePlace place = next_free_place(study, number);
        made.files[place.input] = finding.input;
        made.files[place.answer] = *answer;
        if (!place.purpose.empty()) made.files[place.purpose] = printable(purpose_of(finding)) + '\n';
        ++made.cases;
    }
    return made;
}

void check_place_for_new_cases(const std::filesystem::path& out, const std::filesystem::path& package) {
    const std::filesystem::path from_package = resolved(out).lexically_relative(resolved(package));
    if (*from_package.begin() != "..") throw UsageError("--out must lie outside the package, which is never changed");
    std::error_code unreadable;
    if (std::filesystem::exists(std::filesystem::symlink_status(out, unreadable)))
        throw InputError("{} is there already, and the new cases of a package replace nothing; choose another --out",
                         out.string());
    check_writable(out);
}

void write_new_cases(const NewCases& cases, const std::filesystem::path& out, const Task& task) {
    StagedOutput output(out, task);
    if (std::filesystem::exists(out)) throw InputError("{} has appeared meanwhile; choose another --out", out.string());
    if (lower_case(out.extension().string()) == ".zip")
        output.commit_file(zip_bytes(cases.files, task));
    else
        output.commit_folder(as_output(cases.files));
}

}  // namespace tilesmith

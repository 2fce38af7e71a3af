#include <fmt/format.h>

#include <map>
#include <sstream>

#include "solver/base/error.hpp"
#include "tools/export/checker_source.hpp"
#include "tools/export/format.hpp"
#include "tools/export/formats/qduoj.hpp"
#include "tools/export/setter_programs.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/submissions.hpp"
#include "tools/export/xml.hpp"

namespace tilesmith {
namespace {

/// QingdaoU OJ wants each answer directly after its input.
void add_fps_samples(pugi::xml_node item, const Package& package) {
    for (const std::size_t index : package.samples) {
        add_text_element(item, "sample_input", package.input_text(index));
        add_text_element(item, "sample_output", package.answer_text(index));
    }
}

/// Puts every case in place of the element <tests />; the judges show the samples, but run only the tests. They are
/// printed one at a time, because a document of them all takes three times the memory of its text.
std::string with_fps_tests(const std::string& frame, const Package& package) {
    constexpr std::string_view stand_in = "    <tests />\n";
    constexpr int depth = 2;
    const std::size_t place = frame.find(stand_in);
    std::ostringstream xml;
    xml << frame.substr(0, place);
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        pugi::xml_document test;
        const XmlAttributes name{{"name", package.case_number(index)}};
        add_text_element(test.root(), "test_input", package.input_text(index), name);
        add_text_element(test.root(), "test_output", package.answer_text(index), name);
        for (const pugi::xml_node element : test)
            element.print(xml, "  ", pugi::format_default, pugi::encoding_utf8, depth);
    });
    xml << frame.substr(place + stand_in.size());
    return std::move(xml).str();
}

/// The importers take every solution in the XML for an accepted one, so the others go beside it.
void add_fps_solutions(pugi::xml_node item, Package& package) {
    static const std::map<std::string, std::string> languages{
        {".c", "C"},       {".cpp", "C++"}, {".java", "Java"}, {".js", "JavaScript"},
        {".py", "Python"}, {".go", "Go"},   {".cs", "C#"}};
    for (const Submission& each : package.submissions) {
        const std::string source = with_main_class(each);
        const auto language = languages.find(standard_extension(each.file_name));
        if (language != languages.end() && each.passes_all() && package_text(source) == source)
            add_text_element(item, "solution", source, {{"language", language->second}});
        else
            package.files["other_solutions/" + each.file_name] = source;
    }
}

std::string fps_special_judge(const Package& package) {
    const std::string file = setter_checker(package.problem()).file;
    if (file.empty()) return qduoj_special_judge(package);
    std::string source = checker_source(package, Protocol::hustoj);
    if (package_text(source) != source)
        throw InputError("fps cannot carry the checker {}: XML holds only UTF-8 without control codes", file);
    return source;
}

std::string fps_document(Package& package) {
    const Statement statement(package, Markup::html);
    const Limits& limits = package.set.limits;
    pugi::xml_document document;
    const pugi::xml_node item = add_element(add_element(document.root(), "fps", {{"version", "1.2"}}), "item");
    add_text_element(item, "title", on_one_line(package.set.title));
    add_text_element(item, "time_limit", std::to_string(limits.time_ms), {{"unit", "ms"}});
    add_text_element(item, "memory_limit", std::to_string(limits.memory_mib), {{"unit", "mb"}});
    add_text_element(item, "description", qduoj_description(statement));
    add_text_element(item, "input", statement.passage("input"));
    add_text_element(item, "output", statement.passage("output"));
    add_text_element(item, "hint", statement.notes());
    add_text_element(item, "source", "");
    add_fps_samples(item, package);
    add_element(item, "tests");
    if (needs_checker_for_lines(package))
        add_text_element(item, "spj", fps_special_judge(package), {{"language", "C++"}});
    add_fps_solutions(item, package);
    return with_fps_tests(xml_text(document), package);
}

/// The judges that can judge this package as it is.
std::string_view judges_of_fps(Package& package) {
    if (!setter_checker(package.problem()).file.empty()) {
        package.warn("Hydro drops the checker of an FPS file, and QingdaoU OJ gives it no answer file");
        return "HUSTOJ";
    }
    warn_of_qduoj_caps(package);
    // Hydro allows 60 s over all cases, and doubles Java's time before it adds that up.
    constexpr int hydro_cap_for_java_ms = 30'000;
    if (needs_checker_for_lines(package))
        package.warn("Hydro drops the checker of an FPS file; for Hydro, use --to hydro");
    else if (std::ssize(package.set.cases) * package.set.limits.time_ms > hydro_cap_for_java_ms)
        package.warn("by default Hydro cannot judge Java on this many cases of an FPS file; for Hydro, use --to hydro");
    else
        return "HUSTOJ, QingdaoU OJ or Hydro";
    return "HUSTOJ or QingdaoU OJ";
}

std::string write_fps(Package& package) {
    package.files["fps.xml"] = fps_document(package);  // First, so that the cases can have the memory that this frees.
    package.add_cases(package.all_cases(), "data/", ".out");
    return fmt::format("upload only its fps.xml to {}{}", judges_of_fps(package),
                       needs_checker_for_lines(package) ? ", and compile the special judge there" : "");
}

}  // namespace

Format fps_format() {
    return {.name = "fps", .holds_groups = false, .holds_solutions = true, .write = write_fps};
}

}  // namespace tilesmith

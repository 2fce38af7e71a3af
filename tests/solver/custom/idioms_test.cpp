// The fixtures are references as contestants write them. Each must give what a shell gets from it, and get mutants.

#include <fmt/format.h>

#include <map>
#include <set>

#include "solver/base/environment.hpp"
#include "solver/base/random.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/input_text.hpp"
#include "solver/run/languages.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {
namespace {

namespace fs = std::filesystem;

/// How a judge would build the file $F, and then run it.
const std::map<std::string, std::pair<std::string, std::string>> shell_commands{
    {".c", {"gcc -O2 -w -fpermissive -DONLINE_JUDGE -pthread $F -o plain -lm", "./plain"}},
    {".cpp", {"for s in 17 2b; do g++ -std=gnu++$s -O2 -DONLINE_JUDGE -pthread $F -o plain && break; done", "./plain"}},
    {".py", {"python3 -c 'import os, sys; os.symlink(sys.executable, \"plain\")'", "./plain $F"}},
    {".java", {"javac -d . $F -sourcepath $(dirname $F)", "java -XX:TieredStopAtLevel=1 Main"}},
    {".js", {"true", "node $F"}},
    {".rs", {"rustc -O --edition=2021 $F -o plain", "./plain"}},
    {".go", {"go build -o plain $F", "./plain"}},
    {".cs", {"mcs $F -out:plain.exe", "mono plain.exe"}},
    {".kt", {"kotlinc -J-XX:TieredStopAtLevel=1 $F -include-runtime -d plain.jar", "java -jar plain.jar"}}};

std::vector<Instance> seeded_boards() {
    Random random(1);
    std::vector<Instance> boards;
    for (const Size size : {Size{1, 1}, {1, 8}, {8, 1}, {3, 4}, {5, 5}, {7, 6}, {8, 8}, {8, 8}}) {
        Board board(size.rows, size.cols, 'A');
        for (int place = 0; place < board.area(); ++place) board.set(place, "ABC."[random.below(4)]);
        boards.emplace_back(board);
    }
    return boards;
}

/// A fixture is one file, or a folder whose main file is called so.
std::string main_file_of(const fs::path& fixture) {
    if (!is_directory(fixture)) return fixture.filename();
    for (const fs::path& file : fs::directory_iterator(fixture))
        if (file.stem() == "main" || file.stem() == "Main") return fixture.filename() / file.filename();
    return {};
}

void check_idiom(const fs::path& fixture) {
    Sandbox box;
    const std::string file = main_file_of(fixture);
    CAPTURE(file);
    fs::copy(fixture, box.path(fixture.filename()), fs::copy_options::recursive);
    box.write("problem.json", fmt::format(R"({{"name": "idiom", "solution": "{}",
        "input": {{"values": {{"rows": "1..8", "cols": "1..8"}}, "tiles": "ABC", "empty": "."}}}})",
                                          file));
    const custom::ProblemFiles files = custom::read_problem_folder(box.path());
    const Problem& problem = custom::runnable_problem(files);
    const std::vector<Record> records = make_records(problem, seeded_boards());
    const std::vector<Record> searched = make_records_for_search(problem, seeded_boards(), "");

    // What a package holds must work without the siblings.
    const std::string extension = fs::path(file).extension();
    const bool is_joined = is_directory(fixture);
    if (is_joined) box.write("alone/Main" + extension, files.standalone(file));
    const auto& [build, run] = shell_commands.at(extension);
    const std::string setting = fmt::format("F={}; ", is_joined ? "alone/Main" + extension : file);
    box.output(setting + build);
    for (std::size_t index = 0; index < records.size(); ++index) {
        box.write("input", input_text(records[index]));
        CHECK(single_spaced(records[index].outcome.answer) == single_spaced(box.output(setting + run + " <input")));
        CHECK(searched[index].outcome.answer == records[index].outcome.answer);
    }

    if (run::has_flavour(file, run::Flavour::mutants)) {
        std::set<int> caught;
        for (const Record& record : records)
            for (const int model : catches_of(record)) caught.insert(model);
        CHECK(problem.fault_models().size() >= 10);
        CHECK(3 * caught.size() >= problem.fault_models().size());
        CHECK(catches_of(records.front()).size() < caught.size());
    }
    const std::vector<std::string> warnings = custom::take_warnings();
    CAPTURE(warnings);
    CHECK(warnings.empty());
}

/// Every `step`-th of the fixtures with these endings, since each takes seconds. `./dev thorough` checks them all.
void check_idioms(const std::set<std::string>& extensions, std::size_t step) {
    const fs::directory_iterator folder(source_file("tests/solver/custom/fixtures/idioms"));
    std::size_t count = 0;
    for (const fs::path& fixture : std::set<fs::path>(begin(folder), end(folder)))
        if (extensions.contains(fs::path(main_file_of(fixture)).extension()) &&
            (count++ % step == 0 || environment("TILESMITH_THOROUGH")))
            check_idiom(fixture);
    CHECK(count >= 9);
}

}  // namespace

TEST_CASE("idioms: C++") {
    check_idioms({".cpp"}, 4);
}

TEST_CASE("idioms: C") {
    check_idioms({".c"}, 3);
}

TEST_CASE("idioms: Python") {
    check_idioms({".py"}, 3);
}

TEST_CASE("idioms: the languages without mutants") {
    check_idioms({".java", ".js", ".rs", ".go", ".cs", ".kt"}, 2);
}

}  // namespace tilesmith::test

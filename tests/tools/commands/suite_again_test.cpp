#include <nlohmann/json.hpp>

#include <string>

#include "solver/base/json.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "tests/tools/commands/folder_support.hpp"

namespace tilesmith::test {
namespace {

void write_sum_problem(const Sandbox& box, const std::string& more_keys, const std::string& most = "50") {
    box.write("p/problem.json", "{" + more_keys + R"("solution": "a.py", "seed": 1,
        "input": {"lines": ["n", "a[n]"], "values": {"n": "1..)" +
                                    most + R"(", "a": "0..9"}}})");
}

const std::string sum_in_python = "input()\nprint(sum(map(int, input().split())))\n";
const std::string suite_again = "tilesmith suite ./p --effort 1 --set s --replace --force --out cases";

}  // namespace

TEST_CASE("suite again: after an edit to the title or the points, the cases are not searched for") {
    Sandbox box;
    box.write("p/a.py", sum_in_python);
    // It runs only in a search, and leaves a trace.
    box.write("p/gen.py", "open('" + box.path("runs").string() + "', 'a').write('.')\nprint('2\\n4 5')\n");
    const auto keys = [](const std::string& title, int points, int cases) {
        return fmt::format(
            R"("title": "{}", "generators": ["gen.py"], "groups": [{{"name": "all", "points": {}, "cases": {}}}],)",
            title, points, cases);
    };
    write_sum_problem(box, keys("Old", 100, 6));
    const std::string table = box.output(suite_again + " && rm runs && cat cases/*.in > before");
    write_sum_problem(box, keys("New", 70, 6));
    CHECK(box.output(suite_again + " && cat cases/*.in | cmp - before") == table);
    CHECK_FALSE(box.exists("runs"));
    const Json manifest = Json::parse(box.read("cases/manifest.json"));
    CHECK(manifest["title"] == "New");
    CHECK(manifest["groups"][0]["points"] == 70);

    write_sum_problem(box, keys("New", 70, 7));
    box.output(suite_again);
    CHECK(box.exists("runs"));
}

TEST_CASE("suite again: an export has the catches that the suite stored, whether or not the problem can run") {
    Sandbox box;
    write_small_problem(box, "a.py", python_counting_tiles + "print(count + 1 if count > 2 else count)\n");
    box.output(quick_suite + " --set s");
    const auto catches_in = [&](const std::string& folder) {
        const Json manifest = Json::parse(box.read(folder + "/manifest.json"));
        Json catches = Json::array();
        for (const Json& each : manifest.at("cases")) catches.push_back(each.at("catches"));
        return catches;
    };
    REQUIRE_FALSE(catches_in("cases").back().empty());
    for (const std::string problem : {"./p", "", "--trust"}) {
        box.output("tilesmith export " + problem + " --set s --force --out again");
        CHECK(catches_in("again") == catches_in("cases"));
    }
}

TEST_CASE("suite again: --keep solves the valid inputs again, and adds what is missing") {
    Sandbox box;
    box.write("p/a.py", sum_in_python);
    write_sum_problem(box, "");
    CHECK_THAT(box.run(suite_again + " --keep").err, has("--keep needs a stored set"));
    box.output(suite_again + " --cases 8 && cp -r cases first");

    box.write("p/a.py", "n = input()\nprint(sum(map(int, input().split())) + (n == '1'))\n");
    write_sum_problem(box, "", "60");
    const Result wider = box.run(suite_again + " --cases 8 --keep");
    CHECK_THAT(wider.err, has("Keeping 8 inputs; these have new answers: 01"));
    CHECK_THAT(single_spaced(wider.out), has("n 1..60 both ends"));
    CHECK_THAT(box.read("cases/manifest.json"), has(" (in an earlier version)"));
    CHECK(box.output("for f in first/*.in; do tail -1 $f; done | grep -vxFf <(cat cases/*.in) || true").empty());

    write_sum_problem(box, "", "20");
    CHECK_THAT(box.run(suite_again + " --cases 8 --keep").err, has("n is 60, but must be 1 to 20"));
}

TEST_CASE("suite again: --keep loses no set, leaves a draft a draft, and fills a raised limit") {
    Sandbox box;
    box.write("p/a.py", sum_in_python);
    write_sum_problem(box, "");
    box.output(suite_again + " --cases 9");
    CHECK_THAT(box.run("tilesmith suite ./p --cases 7 --set s --keep --force --out cases --effort 50").err,
               has("it is a draft") && has("2 cases more than planned"));

    write_sum_problem(box, "", "500");
    box.output("tilesmith suite ./p --cases 9 --set s --keep --force --out cases --effort 2");
    CHECK_THAT(box.output("tilesmith set list"), has("s@"));
    CHECK(std::stoi(box.output("head -qn1 cases/*.in | awk '$1 > 50' | wc -l")) >= 3);
}

TEST_CASE("suite again: --keep fills a raised total of a file's boards") {
    Sandbox box;
    box.write("p/a.py", "for _ in range(int(input())):\n    input()\n    print(input().count('a'))\n");
    const auto allow_total = [&](int total) {
        box.write("p/problem.json", R"({"solution": "a.py", "input": {"lines": ["n", "s[n]"],
            "values": {"n": "1..50", "s": {"chars": "ab"}}, "boards": {"count": "1..10", "total": {"n": )" +
                                        std::to_string(total) + "}}}}");
    };
    const std::string letters = "for f in cases/*.in; do tr -cd ab <$f | wc -c; done | sort -n | tail -1";
    allow_total(60);
    box.output(suite_again + " --cases 9");
    CHECK(std::stoi(box.output(letters)) <= 60);
    allow_total(500);
    box.output(suite_again + " --cases 9 --keep");
    CHECK(std::stoi(box.output(letters)) > 400);
}

TEST_CASE("overview: it says what a set reaches, that its answers are dull, and that it is a draft") {
    Sandbox box;
    box.write("p/a.py", "print('NO')\n");
    box.write("p/problem.json", R"({"solution": "a.py",
        "input": {"lines": ["k"], "values": {"k": "-5..5"}, "boards": {"count": "1..1000"}},
        "groups": [{"name": "few", "points": 10, "cases": 3, "constraints": {"boards": "..2"}},
                   {"name": "all", "points": 90, "cases": 6}]})");
    const Result made = box.run("tilesmith suite ./p --effort 1 --seed 1 --set s --to kattis --out pack");
    CHECK_THAT(single_spaced(made.out), has("boards 1..1000 both ends k -5..5 both ends largest case: 1000 boards") &&
                                            has("answers: NO in 9 cases"));
    CHECK_THAT(made.err, has("every case has the answer NO") && has("it is a draft"));
    CHECK(box.output("head -qn1 pack/data/secret/*few/*.in | awk '$1 > 2'").empty());
    box.output("c++ -o validator pack/input_validators/validator.cpp");
    CHECK(box.run("./validator --group few", "3\n1\n1\n1\n").status == 43);
    CHECK(box.run("./validator --group all", "3\n1\n1\n1\n").status == 42);
    CHECK_THAT(box.run("tilesmith export --set s --out later").err, has("it is a draft"));
    CHECK_THAT(box.run("tilesmith audit ./p later").out, has("answers: NO in 9 cases"));
}

TEST_CASE("strength: a maze gets a long way at full size, and a narrowed typedef is caught") {
    Sandbox box;
    box.write("p/a.cpp", R"(#include <cstdio>
typedef long long ll;
char g[302][302];
int queue[90000], far[302 * 302];
int main() {
    int n, m, size = 1;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; ++r) scanf("%s", g[r] + 1);
    ll total = 0;
    g[1][1] = '#';
    queue[0] = 303;
    for (int at = 0; at < size; ++at)
        for (int way = 0; way < 4; ++way) {
            int next = queue[at] + (way < 2 ? 1 : 302) * (way % 2 * 2 - 1);
            if (g[next / 302][next % 302] != '.') continue;
            g[next / 302][next % 302] = '#';
            total += 10 * (far[next] = far[queue[at]] + 1);
            queue[size++] = next;
        }
    printf("%lld\n", (long long)total);
}
)");
    box.write("p/problem.json", R"({"solution": "a.cpp", "input": {"lines": ["n m", "g[n][m]"],
        "values": {"n m": "1..300", "g": {"chars": ".#"}}, "where": ["g[1][1] == '.'"]}})");
    box.output("tilesmith suite ./p --effort 20 --cases 12 --seed 1 --set s --out cases");
    CHECK(std::stoll(box.output("cat cases/*.out | sort -n | tail -1")) > 10'000'000'000);
    const std::string name =
        box.output("tilesmith faults ./p --effort 1 | grep 'typedef int ll' | cut -d: -f1,2 | tr -d '\\n'");
    CHECK_THAT(box.read("cases/manifest.json"), has('"' + name + '"'));

    box.output("sed -i '1i // One more line.' p/a.cpp");
    CHECK_THAT(box.output("tilesmith faults ./p --effort 1"), has(name + ": line 3: `typedef long long ll;`"));
}

TEST_CASE("strength: a reference in Java has steps and mutants") {
    Sandbox box;
    write_small_problem(box, "Main.java", R"(public class Main {
    static int count;
    public static void main(String[] words) throws java.io.IOException {
        for (int next = System.in.read(); next >= 0; next = System.in.read())
            if (next == 'A') count += 1;
        System.out.println(count);
        System.exit(0);
    }
})");
    const Result made = box.run(quick_suite);
    CHECK_THAT(made.err, has("Catches ") && !has("warning"));
    CHECK(box.output("tilesmith query --format csv --sql 'SELECT min(work) > 0 AS w FROM problem_p'") == "w\n1\n");
    CHECK_THAT(box.output("tilesmith faults ./p --effort 1"),
               has("line 5: `if (next == 'A') count += 1;` has 66 for 65\n    1×1 1 1/A  answer 1, but it gives 0"));
}

}  // namespace tilesmith::test

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {

TEST_CASE("suite: it exports, stores and describes a set, and running it again changes nothing") {
    Sandbox box;
    const Result first = box.run("tilesmith suite sichuan --seed 7 --out out/sichuan");
    REQUIRE(first.status == 0);
    CHECK(lines_of(first.out.substr(0, first.out.find("\n\n") + 1)).size() == 31);
    CHECK_THAT(single_spaced(first.out), has("rows 1..100 both ends"));
    CHECK_THAT(first.err, has("each with two cases or more") && has("'sichuan-7'"));
    CHECK_THAT(box.read("out/sichuan/manifest.json"), has("\"corner-unchecked\""));
    CHECK(box.output("tilesmith solve sichuan out/sichuan/*.in") == box.output("cat out/sichuan/*.out"));
    box.output("tilesmith validate sichuan out/sichuan/*.in");
    CHECK_THAT(box.output("tilesmith suite sichuan --seed 7 --jobs 1 --catches --out again"),
               has("\n04 catches through-tiles, "));
    box.output("diff -r out/sichuan again");
    CHECK(lines_of(box.output("tilesmith query --format jsonl")).size() == 30);
}

TEST_CASE("suite: too few cases are called too few, and a folder in use is left alone") {
    Sandbox box;
    CHECK_THAT(box.run("tilesmith suite sichuan --cases 2 --out small").err, has("Using --seed") && has("too small"));
    CHECK_THAT(box.run("tilesmith suite sichuan --out small --db other.db").err, has("--force replaces"));
    box.write("mine/notes.txt", "keep");
    CHECK(box.run("tilesmith suite sichuan --out mine --force --db other.db").status == 1);
    CHECK(box.read("mine/notes.txt") == "keep");
    CHECK_FALSE(box.exists("other.db"));
}

TEST_CASE("suite: --against adds a case for a fault that no model has") {
    Sandbox box;
    box.write(
        "odd.sh",
        "#!/bin/bash\nboard=$(cat)\n[[ $board == '3 2'* ]] && echo NO || tilesmith solve sichuan <<<\"$board\"\n");
    box.output("chmod +x odd.sh && tilesmith suite sichuan --seed 1 --against odd.sh --out tests");
    CHECK_THAT(box.read("tests/manifest.json"), has("catches odd.sh"));
    CHECK(box.run("tilesmith judge tests odd.sh").status == 1);
}

TEST_CASE("generate: a stored board's origin makes it again") {
    Sandbox box;
    box.output("tilesmith generate sichuan --turns 2 --near-miss --alphabet a-k --rows 5..9 --count 4 --tag t --set s");
    const auto origins = lines_of(box.output("tilesmith query --sql 'SELECT origin FROM sichuan' --format csv"));
    REQUIRE(origins.size() == 5);
    const std::string again = box.output(origins.back() + " --stdout");
    CHECK_THAT(box.output("tilesmith query --set s --tag t --format text"), has(again));
}

TEST_CASE("generate: failures have their exit status, and boards found before one are kept") {
    Sandbox box;
    CHECK(box.run("tilesmith generate block4 --rounds 225").status == 1);
    CHECK(box.run("tilesmith generate block4 --count -1").status == 2);
    CHECK(box.run("tilesmith generate block4 --rows 99999999999").status == 2);
    CHECK(box.run("tilesmith generate block4 --shard 1/2").status == 2);
    box.output("tilesmith generate block4 --stdout");
    CHECK_FALSE(box.exists("tilesmith.db"));
    CHECK(box.run("tilesmith generate block4 --rows 2 --cols 2 --letters 1 --count 100").status == 1);
    CHECK(lines_of(box.output("tilesmith query --format jsonl")).size() == 26);
}

TEST_CASE("generate: a closed pipe ends it quietly, and the portable solvers give the same bytes") {
    Sandbox box;
    const Result cut =
        box.run("tilesmith generate block4 --method random --count 100000000 --seed 1 --stdout | head -1");
    CHECK((cut.status == 0 && cut.err.empty()));
    const std::string command = "tilesmith generate block4 --rounds 5.. --count 20 --seed 1 --stdout --format jsonl";
    CHECK(box.output("TILESMITH_PORTABLE=1 " + command) == box.output(command));
}

TEST_CASE("faults: a model is listed with its sentence and a board that exposes it") {
    Sandbox box;
    CHECK_THAT(box.output("tilesmith faults block4 falls-one-cell"),
               has("tiles fall only one cell a round") && has("answer 8, but it gives 4"));
    CHECK(box.output("tilesmith faults sichuan one-pass --format text | tilesmith solve sichuan") == "BA\n");
    CHECK_THAT(box.run("tilesmith generate block4 --kills no-fal").err, has("did you mean 'no-fall'"));
}

TEST_CASE("generate: the bands of a difficulty get even shares, and few easy boards have no move") {
    Sandbox box;
    const auto count = [&](const std::string& flags, const std::string& part) {
        return std::stoi(box.output("tilesmith generate block4 --seed 1 --stdout --format jsonl " + flags +
                                    " | grep -c '" + part + "'"));
    };
    CHECK(Range{45, 55}.contains(count("--difficulty easy,expert --count 100", R"("difficulty":"expert")")));
    CHECK(count("--difficulty easy --count 100", R"("rounds":[1-9])") >= 90);
    // Only two of these 16 boards have a move.
    CHECK(count("--difficulty easy --rows 2 --cols 2 --alphabet AB --count 10", "easy") == 10);
}

}  // namespace tilesmith::test

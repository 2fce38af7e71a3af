#include "tests/support/read_set.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/statement.hpp"

namespace tilesmith::test {

TEST_CASE("depends: judges that have dependencies are given all of them, direct or not") {
    const TestSet set = dependent_set(game_of("block4"));
    CHECK(yaml_in(packaged(set, "kattis-2025"), "data/secret/3-large/test_group.yaml")["require_pass"]
              .as<std::vector<std::string>>() ==
          std::vector<std::string>{"sample", "secret/1-small", "secret/2-middle"});
    CHECK(yaml_in(packaged(set, "dmoj"), "init.yml")["test_cases"][2]["dependencies"].as<std::vector<int>>() ==
          std::vector{1, 2});
    const YAML::Node subtasks = yaml_in(packaged(set, "hydro"), "testdata/config.yaml")["subtasks"];
    CHECK(subtasks[1]["id"].as<int>() == 2);
    CHECK(subtasks[3]["if"].as<std::vector<int>>() == std::vector{1, 2, 3});
    CHECK_THAT(packaged(set, "polygon").files.at("problem.xml").bytes(), has(R"(<dependency group="middle" />)"));
    const Package cms = packaged(set, "cms");
    CHECK(yaml_in(cms, "task.yaml")["score_type_parameters"][2][1].Scalar() == "^(000|001|002|003|004|005)$");
    CHECK_FALSE(cms.files.contains("gen/GEN"));
}

TEST_CASE("depends: a group that is empty or worth nothing still passes its requirements on") {
    TestSet set = dependent_set(game_of("block4"));
    set.groups[1].points = 0;
    const YAML::Node large = yaml_in(packaged(set, "dmoj"), "init.yml")["test_cases"][1];
    CHECK(large["dependencies"].as<std::vector<int>>() == std::vector{1});
    CHECK(large["batched"][2]["in"].Scalar() == "04.in");

    set.cases[3].group = "large";
    CHECK(Package(set, "demo", "en").subtasks.at(1).required == std::vector<std::size_t>{0});
}

TEST_CASE("depends: the legacy format repeats the cases, and the wider group's validator takes them") {
    const Package package = packaged(dependent_set(game_of("block4")), "kattis");
    const std::string small = package.files.at("data/secret/1-small/03.in").bytes();
    CHECK(package.files.at("data/secret/3-large/03.in").bytes() == small);
    CHECK(package.files.at("data/secret/3-large/04.ans").bytes() == package.answer_text(3));
    CHECK_FALSE(package.files.contains("data/secret/2-middle/06.in"));
    Sandbox box;
    box.write("validator.cpp", package.files.at("input_validators/validator.cpp").bytes());
    box.output(strict_compiler + "-o validator validator.cpp");
    CHECK(box.run("./validator --group large", small).status == 42);
    CHECK(box.run("./validator --group small", package.input_text(5)).status == 43);
}

TEST_CASE("depends: the statement names the groups that must pass too") {
    const auto scoring = [](const std::string& language) {
        const Package package(dependent_set(game_of("block4")), "demo", language);
        return Statement(package, Markup::html).passage("scoring");
    };
    CHECK_THAT(scoring("en"), has("≤ 4.</li>") && has("also pass group 1.") && has("also pass groups 1, 2."));
    CHECK_THAT(scoring("ko"), has("그룹 1, 2의 테스트도"));
}

TEST_CASE("depends: every format reads back as the same set") {
    const TestSet set = dependent_set(game_of("block4"));
    Sandbox box;
    for (const Format& format : all_formats()) {
        CAPTURE(format.name);
        export_to(box, "demo", set, format.name, /*force=*/true);
        const TestSet back = test::read_set(box.path("demo"), {});
        CHECK(back.groups == set.groups);
        CHECK(std::ranges::equal(back.cases, set.cases, {}, &TestCase::group, &TestCase::group));
    }
}

}  // namespace tilesmith::test

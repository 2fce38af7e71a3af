#include "solver/base/version.hpp"
#include "tests/tools/commands/catalog_support.hpp"

namespace tilesmith::test {
namespace {

/// The catalog and the packages that the first release made.
void copy_released_files(Sandbox& box) {
    box.output("cp -r '" + source_file("tests/release/fixtures/1.0.0/files").string() + "'/. . && chmod -R u+w .");
}

}  // namespace

TEST_CASE("versions: a command's origin has its version in the views and in show, and a file's has none") {
    Sandbox box;
    const std::string now(version());
    box.output("tilesmith generate block4 --rows 4 --cols 4 --seed 1 && tilesmith query --format text > copy.txt");
    box.output("tilesmith import block4 copy.txt");
    CHECK(ask(box, "SELECT origin_version FROM boards UNION ALL SELECT origin_version FROM block4") == now + " " + now);
    CHECK(ask(box, "SELECT origin FROM origins WHERE origin_version IS NULL") == "copy.txt");
    CHECK_THAT(box.output("tilesmith show " + ask(box, "SELECT id FROM boards")),
               has("--seed 1\nmade by  tilesmith " + now + "\norigin   copy.txt\n\n"));
}

TEST_CASE("versions: export and import keep an origin's version, and invent none for the release's boards") {
    Sandbox box;
    copy_released_files(box);
    box.output("tilesmith generate block4 --rows 4 --cols 4 --seed 1 --tag new");
    box.output(
        "sqlite3 tilesmith.db \"UPDATE stored_boards SET origin_version = '1.1.7' WHERE origin_version NOT NULL\"");
    box.output(
        "tilesmith export block4 --standard-rules --out x --with-sources && tilesmith merge tilesmith.db --db "
        "merged.db");
    box.output("tilesmith import block4 x packages/plain --db imported.db");
    for (const char* const catalog : {"tilesmith.db", "merged.db", "imported.db"})
        CHECK(ask(box, "SELECT origin_version FROM origins WHERE origin_version NOT NULL", catalog) == "1.1.7");
}

TEST_CASE("versions: the release's script runs again beside its catalog and packages, and they are kept") {
    Sandbox box;
    copy_released_files(box);
    box.output("echo mine > packages/plain/01.out && cp -r packages before");
    const std::string script =
        "tilesmith suite shisen --max-side 5 --cases 4 --seed 3 --set deals --out packages/shisen.zip && "
        "tilesmith export --set contest --out packages/plain && "
        "tilesmith import block4 block4.txt own.txt --set mine";
    box.write("own.txt", "2 2\nZZ\nZZ\n");
    const Result first = box.run(script);
    CHECK(first.status == 0);
    CHECK_THAT(first.err, has("which is now packages/shisen.zip.old") && has("which is now 'mine-2'"));
    box.output("cmp before/shisen.zip packages/shisen.zip.old && diff -r before/plain packages/plain.old");
    CHECK(box.read("packages/plain/01.out") != "mine\n");

    const Result second = box.run(script);
    CHECK(second.status == 0);
    CHECK_THAT(second.err, has("already holds exactly") && !has("which is now"));
}

TEST_CASE("versions: what another command made in the release is still in the way") {
    Sandbox box;
    copy_released_files(box);
    check_refused(box, "tilesmith export --set mine --out packages/plain", 1, "holds another exported set");
    check_refused(box, "tilesmith export --set contest --to oj --out packages/plain", 1, "holds another exported set");
    check_refused(box, "tilesmith import block4 own.txt --set mine", 1, "already has a set 'mine'");
    CHECK_FALSE(box.exists("packages/plain.old"));
}

}  // namespace tilesmith::test

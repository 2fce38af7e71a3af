#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <span>
#include <stdexcept>

#include "db/catalog.hpp"
#include "db/sqlite.hpp"
#include "solver/builtin_games.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::bench {
namespace {

constexpr int million = 1'000'000;

std::string generate_boards(int count) {
    return fmt::format("generate block4 --method random --rows 10 --cols 10 --letters 4 --seed 1 --count {}", count);
}

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

Cost cost_of(test::Sandbox& box, const std::string& command) {
    test::Result result;
    const double time = seconds([&] { result = box.run("exec tilesmith " + command); });
    if (result.status != 0) throw std::runtime_error(fmt::format("'{}' failed: {}", command, result.err));
    return {time, static_cast<double>(result.peak_kib) * 1024 / 1e6};
}

/// Leaves COUNT.db behind.
std::map<std::string, Cost> streaming_costs(test::Sandbox& box, int count) {
    std::map<std::string, Cost> costs;
    costs["generate"] = cost_of(box, fmt::format("{} --db {}.db", generate_boards(count), count));
    costs["query"] = cost_of(box, fmt::format("query --format text --db {}.db > boards.txt", count));
    costs["solve"] = cost_of(box, "solve block4 boards.txt > /dev/null");
    costs["check"] = cost_of(box, fmt::format("check --db {}.db", count));
    costs["import"] = cost_of(box, "import block4 boards.txt --db imported.db");
    box.output("rm boards.txt imported.db");
    costs["merge"] = cost_of(box, fmt::format("merge {}.db --db merged.db", count));
    box.output("rm merged.db");
    return costs;
}

/// The least that storing the rows of `source` can take: one transaction, the same cache, and nothing timed but the
/// inserts and the commit.
double bare_insert_seconds(const std::string& source, const std::string& target) {
    struct Row {
        std::vector<std::string> texts;
        std::vector<std::int64_t> numbers;
    };
    constexpr int text_columns = 3;
    constexpr int number_columns = 12;
    db::Connection from(source, /*may_create=*/false, source);
    db::Statement read(from,
                       "SELECT id, grid, origin, g.*, twin_key FROM stored_block4 g JOIN stored_boards USING (serial)");
    const db::Catalog catalog(target, db::Access::create);
    db::Connection& into = catalog.connection();
    into.execute("PRAGMA foreign_keys = OFF");
    db::Statement add_board(into,
                            "INSERT INTO stored_boards (serial, id, grid, origin, twin_key) VALUES (?, ?, ?, ?, ?)");
    db::Statement add_values(into, "INSERT INTO stored_block4 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    db::Transaction transaction(into, db::Transaction::writing);

    double total = 0;
    std::vector<Row> rows(10'000);
    for (int done = 0; done < million; done += std::ssize(rows)) {
        for (Row& row : rows) {
            if (!read.next()) throw std::runtime_error(source + " has too few boards");
            row = {{read.text(0), read.text(1), read.text(2)}};
            for (int column = 0; column < number_columns; ++column)
                row.numbers.push_back(read.integer(text_columns + column));
        }
        total += seconds([&] {
            for (const Row& row : rows) {
                add_board.with(row.numbers[0], row.texts[0], row.texts[1], row.texts[2], row.numbers.back()).run();
                add_values.reset();
                for (const std::int64_t number : std::span(row.numbers).first(number_columns - 1))
                    add_values.bind(number);
                add_values.run();
            }
        });
    }
    return total + seconds([&] { transaction.commit(); });
}

/// One shell runs the command many times over, so that starting the shell does not hide the difference.
double seconds_a_lookup(test::Sandbox& box, const std::string& command, int boards) {
    constexpr int runs = 20;
    const std::string loop =
        fmt::format("for _ in {{1..{}}}; do tilesmith {} --db {}.db || exit; done", runs, command, boards);
    return seconds([&] { box.output(loop); }, 3) / runs;
}

void time_lookups(test::Sandbox& box) {
    constexpr int few = 10'000;
    cost_of(box, fmt::format("{} --db {}.db", generate_boards(few), few));
    const std::string id = id_text(db::Catalog(box.path(fmt::format("{}.db", few)), db::Access::read)
                                       .load({.descending = true, .limit = 1})
                                       .cases.at(0)
                                       .first()
                                       .id());
    for (const std::string& command : std::vector<std::string>{
             "show " + id, "query --limit 20", "query block4 --rounds 2.. --limit 20",
             "query block4 --rounds 5.. --limit 20", "query block4 --rounds 50.. --limit 20",
             "query --sort score --desc --limit 20", "query block4 --rounds 3.. --sort removed --desc --limit 20"}) {
        const double small = seconds_a_lookup(box, command, few);
        const double large = seconds_a_lookup(box, command, million);
        at_most(command, large / small, 2, "×",
                fmt::format("{:.1f} ms on a million, {:.1f} ms on 10,000", large * 1000, small * 1000));
    }
}

void time_catalog() {
    test::Sandbox box;
    const std::map<std::string, Cost> small = streaming_costs(box, million / 10);
    const std::map<std::string, Cost> large = streaming_costs(box, million);
    for (const auto& [command, cost] : large) {
        at_most(command + ": peak memory at a million boards", cost.megabytes, 200, " MB");
        at_most(command + ": time a board, a million against 100,000", cost.seconds / small.at(command).seconds / 10,
                1.5, "×", fmt::format("{:.1f} s against {:.2f} s", cost.seconds, small.at(command).seconds));
    }
    const std::string generated = box.path(fmt::format("{}.db", million));
    figure("the file, for a million 10×10 boards", static_cast<double>(std::filesystem::file_size(generated)) / 1e6,
           " MB");
    const double bare = bare_insert_seconds(generated, box.path("bare.db"));
    const double whole = large.at("generate").seconds;
    at_least("generate a million boards, against bare inserts", bare / whole, 0.7, "×",
             fmt::format("{:.1f} s against {:.1f} s", whole, bare));
    time_lookups(box);
}

void time_questions(const std::string& game, const std::string& making, int boards = 100'000) {
    const std::string catalog = fmt::format("{}.db", boards);
    const std::string fault = game_named(game).fault_models().front().name;
    test::Sandbox box;
    cost_of(box, fmt::format("generate {} {} --rows 10 --cols 10 --seed 1 --count {} --db untried.db", game, making,
                             boards));
    for (const std::string& question : std::vector<std::string>{"--distinct", "--cover", "--kills " + fault}) {
        box.output("cp untried.db " + catalog);
        const Cost cost = cost_of(box, fmt::format("query {} --db {} > /dev/null", question, catalog));
        at_most(fmt::format("{}: the first {}", game, question), cost.seconds * 100'000 / boards, 60, " s",
                boards == 100'000 ? "" : fmt::format("scaled from {} boards", boards));
        at_most("  its peak memory", cost.megabytes, 200, " MB");
    }
    const double indexed = seconds_a_lookup(box, fmt::format("query {} --score 1.. --limit 20", game), boards);
    double slowest = 0;
    for (const FaultModel& model : game_named(game).fault_models())
        slowest = std::max(
            slowest, seconds_a_lookup(box, fmt::format("query {} --kills {} --limit 20", game, model.name), boards));
    at_most("  --kills again with --limit 20, the slowest, against --score", slowest / indexed, 1.5, "×",
            fmt::format("{:.1f} ms against {:.1f} ms", slowest * 1000, indexed * 1000));
}

const Section catalog_section("catalog", time_catalog);

const Section questions_section("questions", [] {
    time_questions("block4", "--method random --letters 4");
    time_questions("sichuan", "");
    time_questions("shisen", "", 2000);
});

}  // namespace
}  // namespace tilesmith::bench

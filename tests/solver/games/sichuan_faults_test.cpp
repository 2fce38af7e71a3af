#include <fmt/ranges.h>

#include "tests/solver/games/fault_table.hpp"

namespace tilesmith::test {
namespace {

/// A row in which each letter stands beside its partner.
std::string side_by_side(std::string_view letters) {
    std::string row;
    for (const char letter : letters) row.append(2, letter);
    return row;
}

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::vector<FaultRow> sichuan_fault_rows() {
    const std::string no_order(impossible);
    // A's route along the row waits for C, and B's route along the column waits for D.
    const std::string one_route_each = "ACC*B./.A**DB/****D*";
    return {
        // Searching for a path.
        {"one-turn-more", "A.*/*.A", no_order, "A"},
        {"one-turn-more", "A.*/*../**A", no_order, still_right},
        {"one-turn-less", "A./.A", "A", impossible},
        {"one-turn-less", "A./.A", "A", still_right, {{"turns", 2}}},
        {"any-turns", "A.**/*..*/**.A", no_order, "A"},
        {"through-obstacles", "A**/***/**A", no_order, "A"},
        {"through-tiles", "ABBC/DD*C/EE*A", "BCADE", "ABCDE"},
        // Whichever direction the search tries first, it reaches the last leg of A or of B from the side.
        {"visited-without-direction", "A.*B.*/..*..B/*A****", "AB", impossible},
        {"visited-without-direction", one_route_each, "ABCD", still_right},
        {"first-step-turns", "A.*/*.A", "A", impossible, {{"turns", 2}}},
        {"first-step-turns", "A*A/...", "A", still_right, {{"turns", 2}}},
        {"straight-forgotten", "AA", "A", impossible},
        {"straight-forgotten", "A./.A", "A", still_right},
        {"diagonal-neighbours", "A*/*A", no_order, "A"},
        {"diagonal-neighbours", "A.*/**A", no_order, still_right},
        {"around-the-outside", "A*A", no_order, "A"},
        {"around-the-outside", "***/A*A/.../***", no_order, "A"},
        {"around-the-outside", "***/A*A/***", no_order, still_right},
        {"inside-only", "A*A", "A", impossible, {{"turns", 2}, {"outside", 1}}},
        {"inside-only", "A*A/...", "A", still_right, {{"turns", 2}, {"outside", 1}}},

        // Walking the two routes.
        {"corner-unchecked", "A.*/**A", no_order, "A"},
        {"corner-tile-ignored", "A.BB/**A*", "BA", "AB"},
        {"corner-tile-ignored", "A.*/**A", no_order, still_right},
        {"first-cell-unchecked", "A*.A", no_order, "A"},
        {"first-cell-unchecked", "A.*A", no_order, still_right},
        {"last-cell-unchecked", "A.*A", no_order, "A"},
        {"last-cell-unchecked", "A*.A", no_order, still_right},
        {"row-leg-unchecked", "A.*../****A", no_order, "A"},
        {"col-leg-unchecked", "A*/.*/**/.*/.A", no_order, "A"},
        {"down-left-as-down-right", "..*.A/A****", no_order, "A"},
        {"down-left-as-down-right", "A.*../****A", no_order, still_right},
        {"leg-on-other-row", "A.*/.*A", no_order, "A"},
        {"leg-on-other-row", "A*./..A", "A", impossible},
        {"leg-on-other-col", "A./.*/*A", no_order, "A"},
        {"leg-on-other-col", "A./*./.A", "A", impossible},
        {"row-first-only", one_route_each, "ABCD", "BCAD"},
        {"col-first-only", one_route_each, "ABCD", "ACDB"},
        {"both-routes-needed", one_route_each, "ABCD", "CADB"},
        {"else-if-route", "A*./..A", "A", impossible},
        {"else-if-route", one_route_each, "ABCD", still_right},
        {"rectangle-checked", "A../.*./..A", "A", impossible},
        {"same-row-unchecked", "A.*.A", no_order, "A"},
        {"same-col-unchecked", "A/./*/./A", no_order, "A"},
        {"straight-needs-touch", "A.A", "A", impossible},
        {"straight-needs-touch", "AA", "A", still_right},

        // Choosing and clearing pairs.
        {"largest-first", "BBAACC", "ABC", "CBA"},
        {"board-order", "BBAACC", "ABC", "BAC"},
        {"scan-goes-on", "ACBBCADD", "BCAD", "BCDA"},
        {"whole-waves", "DAADCBBCEE", "ABCDE", "ABECD"},
        {"queue-not-heap", "DAADCBBCEE", "ABCDE", "ABEDC"},
        {"one-pass", "ABBA", "BA", impossible},
        {"one-pass", "BAAB", "AB", still_right},
        {"tiles-not-cleared", "BAB/.A.", "AB", impossible},
        {"tiles-not-cleared", ".A./BAB", "AB", impossible},
        {"first-tile-cleared", ".A./BAB", "AB", impossible},
        {"first-tile-cleared", "BAB/.A.", "AB", still_right},
        {"second-tile-cleared", "BAB/.A.", "AB", impossible},
        {"second-tile-cleared", ".A./BAB", "AB", still_right},

        // Giving the answer.
        {"letters-so-far", "ABBAC*C", no_order, "BA"},
        {"letters-so-far", "A*A", no_order, ""},
        {"impossible-only-at-start", "ABBAC*CD*D", no_order, "BA"},
        {"impossible-only-at-start", "A*A", no_order, still_right},
        {"letters-sorted", "ABBA", "BA", "AB"},
        {"letters-sorted", "AAB*B", no_order, still_right},
        {"last-pair-free", "A*ABB", no_order, "BA"},
        {"at-most-25", side_by_side(games::capital_letters), std::string(games::capital_letters), impossible},
        {"at-most-25", side_by_side("BCDEFGHIJKLMNOPQRSTUVWXYZ"), "BCDEFGHIJKLMNOPQRSTUVWXYZ", still_right},
        {"z-forgotten", "YYZZ", "YZ", "Y"},
        {"a-forgotten", "AABB", "AB", "B"},
        {"a-forgotten", "BAAB", "AB", impossible},
        {"x-means-empty", "AXXA", "XA", "A"},

        // Crashes and time-outs.
        {"row-as-list-index", "./A/A", "A", crashes.text},
        {"row-as-list-index", ".AA", "A", still_right},
        {"col-as-list-index", ".AA", "A", crashes.text},
        {"col-as-list-index", "./A/A", "A", still_right},
        {"backtracks-over-orders", side_by_side("ABCDEFGHIJKLM") + "Z*Z", no_order, times_out.text},
        {"backtracks-over-orders", side_by_side("ABCDEFGHIJKLM"), "ABCDEFGHIJKLM", still_right},
    };
}

}  // namespace

TEST_CASE("sichuan faults: each model gives the answer that was worked out from its summary") {
    check_fault_rows("sichuan", sichuan_fault_rows());
}

TEST_CASE("sichuan faults: every model has a board in the table") {
    CHECK_THAT(fmt::format("{}", fmt::join(models_without_a_row("sichuan", sichuan_fault_rows()), " ")),
               Catch::Equals(""));
}

}  // namespace tilesmith::test

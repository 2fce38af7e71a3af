#include <fmt/ranges.h>

#include <fmt/format.h>

#include "tests/solver/games/fault_table.hpp"

// Any winning list is right, so `right` is one of them. Where a wrong list depends on the order of play, it is that of
// the usual search: a kind's last pair goes at once, and other moves are tried in reading order.

namespace tilesmith::test {
namespace {

constexpr int crowded_side = 14;

/// A row for a board whose first cells hold so many tiles of one kind. Each goes with its neighbour.
FaultRow crowded_row(std::string_view model, int tiles, std::optional<std::string_view> wrong) {
    Board board(crowded_side, crowded_side, games::empty_cell);
    std::string moves;
    for (int index = 0; index < tiles; ++index) {
        board.set(index, 'A');
        moves += fmt::format("{} {} ", index / crowded_side + 1, index % crowded_side + 1);
    }
    return {model, to_sketch(board), moves, wrong};
}

std::vector<FaultRow> shisen_path_rows() {
    const std::string no_win(impossible);
    const std::string four_turns = "******/*A.***/**..**/***.A*/******";
    return {
        {"one-turn-less", "A.*/*.A", "1 1 2 3", impossible},
        {"one-turn-less", "A*/../*A", "1 1 3 2", impossible},
        {"one-turn-more", "*****/*A.**/**..*/***A*/*****", no_win, "2 2 4 4"},
        {"one-turn-more", four_turns, no_win, still_right},
        {"any-turns", four_turns, no_win, "2 2 4 5"},
        {"inside-only", "A*A", "1 1 1 3", impossible},
        {"inside-only", "A*A/...", "1 1 1 3", still_right},
        {"no-ring-top-left", "A*A/***", "1 1 1 3", impossible},
        {"no-ring-top-left", "A*/**/A*", "1 1 3 1", impossible},
        {"no-ring-top-left", "A*A", "1 1 1 3", still_right},
        {"no-ring-bottom-right", "***/A*A", "2 1 2 3", impossible},
        {"no-ring-bottom-right", "*A/**/*A", "1 2 3 2", impossible},
        {"no-ring-bottom-right", "A*A", "1 1 1 3", still_right},
        {"edges-all-joined", "*A*/***/*A*", no_win, "1 2 3 2"},
        {"edges-all-joined", "*.*/*A*/**A", no_win, still_right},
        {"middle-leg-vertical", "A*/../*A", "1 1 3 2", impossible},
        {"middle-leg-vertical", "A.*/*.A", "1 1 2 3", still_right},
        {"middle-leg-horizontal", "A.*/*.A", "1 1 2 3", impossible},
        {"middle-leg-horizontal", "A*/../*A", "1 1 3 2", still_right},
        {"no-u-turns", "A*A/...", "1 1 1 3", impossible},
        {"no-u-turns", "A.*/*.A", "1 1 2 3", still_right},
        {"u-turns-outside-only", "***/A*A/.../***", "2 1 2 3", impossible},
        {"u-turns-outside-only", "A*A", "1 1 1 3", still_right},
        {"needs-a-gap", "****/*AA*/****", "2 2 2 3", impossible},
        {"needs-a-gap", "AA", "1 1 1 2", still_right},
        // A shorter way, with no turn to spare, reaches (2,4) before the path around the top does.
        {"visited-without-direction", "A.*./*.../***A", "1 1 3 4", impossible},
        {"visited-without-direction", "A.*./**../***A", "1 1 3 4", still_right},
        {"diagonal-neighbours", "****/*A**/**A*/****", no_win, "2 2 3 3"},
        {"diagonal-neighbours", "*****/*A***/***A*/*****", no_win, still_right},
        {"through-obstacles", "****/*A**/****/**A*/****", no_win, "2 2 4 3"},
        {"through-own-kind", "*****/*A*A*/*A.A*/*****", "2 2 3 2 2 4 3 4", "2 2 2 4 3 2 3 4"},
        {"corners-unchecked", "*****/*A***/***A*/*****", no_win, "2 2 3 4"},
        {"middle-leg-unchecked", "*****/*A.**/*****/**.A*/*****", no_win, "2 2 4 4"},
        {"last-leg-unchecked", "*******/*A.****/**.**A*/*******", no_win, "2 2 3 6"},
        {"gaps-block", "*****/*A.A*/*****", "2 2 2 4", impossible},
        {"gaps-block", "****/ABBA/****", "2 2 2 3 2 1 2 4", still_right},
        {"tiles-not-cleared", "****/ABBA/****", "2 2 2 3 2 1 2 4", impossible},
    };
}

std::vector<FaultRow> shisen_search_rows() {
    // Each of these has four tiles of one kind in a chain. Taking the middle two strands the two ends.
    const std::string chain = "*A*A/A.*A/****";
    const std::string chain_win = "1 2 2 1 1 4 2 4";
    const std::string b_waits_for_a = "*****/B*B.B/AAA*B/A****";
    const std::string b_waits_for_a_win = "3 1 4 1 3 2 3 3 2 1 2 3 2 5 3 5";
    const std::string a_waits_for_b = "BBBB*/A*A.A/****A";
    const std::string a_waits_for_b_win = "1 1 1 2 1 3 1 4 2 1 2 3 2 5 3 5";
    const std::string b_waits_for_six = "*****/B*B.B/AAA*B/AAA**";
    const std::string b_waits_for_six_win = "3 1 4 1 3 2 4 2 3 3 4 3 2 1 2 3 2 5 3 5";
    const std::string both_ends_wait_win = "1 5 1 6 3 1 3 2 2 1 2 3 2 5 2 7";
    const std::string chain_frees_b = "*ABA/A.*A/*B**";
    const std::string chain_frees_b_win = "1 2 2 1 1 4 2 4 1 3 3 2";
    return {
        {"greedy", chain, chain_win, impossible},
        {"greedy", a_waits_for_b, a_waits_for_b_win, still_right},
        {"greedy-by-kind", a_waits_for_b, a_waits_for_b_win, impossible},
        {"greedy-by-kind", b_waits_for_a, b_waits_for_a_win, still_right},
        {"first-tile-only", b_waits_for_a, b_waits_for_a_win, impossible},
        {"first-tile-only", chain, chain_win, still_right},
        {"first-kind-only", "****BB./A*A.A*A/BB.****", both_ends_wait_win, impossible},
        {"first-kind-only", "****AA./B*B.B*B/AA.****", both_ends_wait_win, still_right},
        {"first-partner-only", "*****/..AA*/A*.**/**.A*", "2 3 4 4 2 4 3 1", impossible},
        {"first-partner-only", chain, chain_win, still_right},
        {"fixed-partners", "*****/*A*A*/*A*A*/*****", "2 2 3 2 2 4 3 4", impossible},
        {"neighbours-are-safe", "ABAA/BABB", "1 1 1 3 1 2 2 1 2 3 2 4 1 4 2 2", impossible},
        {"neighbours-are-safe", chain, chain_win, still_right},
        {"only-move-is-safe", "****AA./B*B.B*B/AA.****", both_ends_wait_win, impossible},
        {"only-move-is-safe", chain, chain_win, still_right},
        {"two-moves-are-safe", "*****/AAA*A/*.**./*BBBB", "4 2 4 3 4 4 4 5 2 2 2 5 2 1 2 3", impossible},
        {"key-by-counts", chain + "/*AA*", chain_win + " 4 2 4 3", impossible},
        {"key-by-counts", b_waits_for_six, b_waits_for_six_win, still_right},
        {"key-by-depth", b_waits_for_six, b_waits_for_six_win, impossible},
        {"list-not-undone", chain_frees_b, chain_frees_b_win, "1 2 1 4 1 3 3 2 1 2 2 1 1 4 2 4 1 3 3 2"},
        {"safe-moves-not-undone", chain_frees_b, chain_frees_b_win, "1 2 1 4 1 2 2 1 1 4 2 4 1 3 3 2"},
        {"safe-moves-not-undone", chain, chain_win, still_right},
    };
}

std::vector<FaultRow> shisen_other_rows() {
    const std::string no_win(impossible);
    const std::string thirteen_free_kinds = "AABBCCDDEEFFGGHHIIJJKKLLMM";
    return {
        {"digits-ignored", "***/A1A/*1*", "2 2 3 2 2 1 2 3", "2 1 2 3"},
        {"zero-means-empty", "***/101/*0*", "2 2 3 2 2 1 2 3", "2 1 2 3"},
        {"z-forgotten", "YYZZ", "1 1 1 2 1 3 1 4", "1 1 1 2"},
        {"nine-forgotten", "8899", "1 1 1 2 1 3 1 4", "1 1 1 2"},
        {"digits-as-letters", "0P/P0", no_win, "1 1 1 2 2 1 2 2"},
        {"counts-from-zero", ".AA", "1 2 1 3", "0 1 0 2"},
        {"column-first", ".AA", "1 2 1 3", "2 1 3 1"},
        {"count-first", ".AA", "1 2 1 3", "1 1 2 1 3"},
        {"moves-backwards", "****/ABBA/****", "2 2 2 3 2 1 2 4", "2 1 2 4 2 2 2 3"},
        {"one-digit", "........A.A", "1 9 1 11", "1 9 1 1"},
        {"moves-when-stuck", "A*BB/*A**", no_win, "1 3 1 4"},
        {"moves-when-stuck", "AB/BA", no_win, still_right},
        {"last-pair-free", "A*BB/*A**", no_win, "1 3 1 4 1 1 2 2"},
        crowded_row("four-copies-at-most", 6, crashes.text),
        crowded_row("four-copies-at-most", 4, still_right),
        crowded_row("standard-deal-at-most", 146, crashes.text),
        crowded_row("standard-deal-at-most", 144, still_right),
        {"tries-every-order", thirteen_free_kinds + "Z*/" + std::string(thirteen_free_kinds.size(), '*') + "*Z", no_win,
         times_out.text},
        {"tries-every-order", "A*BB/*A**", no_win, still_right},
    };
}

std::vector<FaultRow> shisen_fault_rows() {
    std::vector<FaultRow> rows;
    for (const auto& some : {shisen_path_rows(), shisen_search_rows(), shisen_other_rows()})
        rows.insert(rows.end(), some.begin(), some.end());
    return rows;
}

}  // namespace

TEST_CASE("shisen faults: each model gives the answer that was worked out from its summary") {
    check_fault_rows("shisen", shisen_fault_rows());
}

TEST_CASE("shisen faults: every model has a board in the table") {
    CHECK_THAT(fmt::format("{}", fmt::join(models_without_a_row("shisen", shisen_fault_rows()), " ")),
               Catch::Equals(""));
}

}  // namespace tilesmith::test

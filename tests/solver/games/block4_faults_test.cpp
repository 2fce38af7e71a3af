#include <fmt/ranges.h>

#include "tests/solver/games/fault_table.hpp"

namespace tilesmith::test {
namespace {

std::string all_one_letter(int rows, int cols) {
    return to_sketch(Board(rows, cols, 'A'));
}

/// Two columns in which each round removes one square, and so brings together the halves of the next.
std::string nested_squares(int rounds) {
    std::string cells;
    for (int round = 0; round < rounds; ++round) {
        cells.insert(0, 2, "AB"[round % 2]);
        cells.append(2, "AB"[round % 2]);
    }
    return to_sketch(Board(2 * rounds, 2, cells));
}

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::vector<FaultRow> block4_fault_rows() {
    return {
        // Finding squares.
        {"rows-cols-swapped", "ABBA/ABBA/CDEF", "4", "8"},
        {"upside-down", "CAA/BBA/BBD/EAF", "4", "8"},
        {"corner-unchecked", "AA/AB", "0", "4"},
        {"corner-unchecked", "AB/AA", "0", still_right},
        {"rows-compared-apart", "AA/BB", "0", "4"},
        {"diagonal-only", "AB/CA", "0", "4"},
        {"empties-match", "AA/AA", "4", times_out.text},
        {"story-letters-only", "QQRRR/QQRRR", "10", "6"},
        {"z-unknown", "YYZZZ/YYZZZ", "10", "4"},
        {"a-unknown", "AAABB/AAABB", "10", "4"},
        {"first-row-skipped", "BAACDE/FAAGIJ/KLMHHH/NOPHHH", "10", "6"},
        {"last-row-skipped", "BAACDE/FAAGIJ/KLMHHH/NOPHHH", "10", "4"},
        {"first-col-skipped", "BCDEF/AAGIJ/AAHHH/KLHHH/MNOPQ", "10", "6"},
        {"last-col-skipped", "BCDEF/AAGIJ/AAHHH/KLHHH/MNOPQ", "10", "8"},
        {"one-bound-for-both", "AABBB/AABBB", "10", "4"},
        {"one-bound-for-both", "AA/AA/BB/BB/BB", "10", "4"},
        {"wraps-around", "BCA/ADA/AEF", "0", "4"},
        {"skips-after-match", "AAABBC/AAABBD/AAAEFF/GHIJFF", "17", "14"},
        {"one-square-a-row", "AAABBC/AAABBD/AAAEFF/GHIJFF", "17", "10"},
        {"one-square-a-round", "DBEF/GBHI/AABJ/AABK/LMAA/NOAA", "8", "12"},
        {"one-letter-a-round", "PDBEF/QGBHI/AAABJ/AAABK/RLMCC/SNOCC", "10", "14"},
        {"left-neighbour-missed", "CBDE/FBDG/BAAD/BAAD", "12", "8"},
        {"stops-at-gap", "BBAADD/CCAAEE/CCAAEE/BBFGDD", "22", "18"},
        {"rescans-below-only", "DBC/FBE/HGB/JIB/AAK/AAL", "8", "4"},
        {"rescans-below-only", "AA/BB/BB/AA", "8", still_right},
        {"squares-of-two", "AAABB/AAABB/AAACD", "9", "13", {{"square", 3}}},

        // Removing them.
        {"cleared-on-sight", "BAA/AAA/AAC/AAD", "9", "8"},
        {"marked-corner-skipped", "BAA/AAA/AAC/AAD", "9", "7"},
        {"whole-group", "AABC/AAAD/AFAA/GHAA", "8", "10"},
        {"pruned-not-matched", "AABC/AAAD/AFAA/GHAA", "8", "9"},
        {"marks-toggle", "BAA/AAA/AAC", "7", "6"},
        {"marks-kept", "BBC/AAA/AAA/BBD", "10", "11"},
        {"visited-kept", "BBDE/CCFG/CCHH/BBII/AAII/AAHH", "20", "16"},

        // Falling.
        {"no-fall", "CBD/BBE/BAA/BAA", "8", "4"},
        {"falls-one-cell", "CBD/BBE/BAA/FAA", "4", "8"},
        {"falls-one-square", "CBD/EBF/BAA/BAA/GAA", "6", "10"},
        {"one-swap-pass", "DBE/BBG/BCH/BAA/CAA/CCI", "12", "8"},
        {"first-tile-drops", "DBE/BBF/BCG/HAA/JAA/CAA/CCI", "10", "14"},
        {"lowest-gap-only", "FGH/BBB/AAA/AAA/BBB/CCD/AAA/AAA/CCE", "22", "16"},
        {"highest-gap-only", "FGH/BBB/AAA/AAA/BBB/CCD/AAA/AAA/CCE", "22", "18"},
        {"gaps-taken-as-one", "DBE/FBG/HAA/IAA/BCJ/BAA/CAA/CCK", "16", "12"},
        {"top-row-stays", "BBCD/AAEE/AAFF/BBFF/GHEE", "16", "12"},
        {"top-row-copied", "BB/AA/AA", "4", "10"},
        {"first-col-stays", "BBCCC/AADDD/AADDD/BBCCC", "20", "16"},
        {"last-col-stays", "BBCCC/AADDD/AADDD/BBCCC", "20", "18"},
        {"falls-reversed", "BB/CD/AA/AA/BB", "4", "8"},
        {"columns-close-up", "EBAAF/GBAAH/CCAAB/CCAAB", "12", "16"},
        {"falls-at-once", "BACF/DAEG/AAAH/AAAI/JKLL/MNLL", "10", "12"},

        // Counting and stopping.
        {"shared-counted-twice", "AA/AA/AA", "6", "8"},
        {"last-round-counted", "BBC/AAA/AAA/BBD", "10", "4"},
        {"packed-coordinates", all_one_letter(12, 12), "144", "142"},
        {"byte-counter", all_one_letter(16, 17), "272", "16"},
        {"stops-on-equal-rounds", nested_squares(3), "12", "8"},
        {"stops-on-empty-column", "EEAA/DDBB/CCBB/CCBB/DDBB/EEAA", "24", "20"},
        {"one-round", nested_squares(3), "12", "4"},
        {"rounds-capped-at-rows", "YBCDEZ/ZBCDEY/AABCDE/AABCDE", "20", "16"},
        {"rounds-capped-at-10", nested_squares(11), "44", "40"},
        {"rounds-capped-at-30", nested_squares(31), "124", "120"},
        {"rounds-capped-at-100", nested_squares(101), "404", "400"},
        {"rounds-capped-at-200", nested_squares(201), "804", "800"},

        // A letter as the empty mark.
        {"x-means-empty", "XXOOO/XXOOO", "10", "6"},
        {"x-means-empty", "BB/AA/AA/XB/BB", "4", "8"},
        {"o-means-empty", "XXOOO/XXOOO", "10", "4"},
        {"x-counted-as-removed", "AAX/AAB", "4", "5"},

        // Too slow.
        {"recursion-without-marks", all_one_letter(30, 30), "900", times_out.text},
        {"recursion-without-marks", nested_squares(224), "896", still_right},
        {"prints-in-inner-loop", nested_squares(224), "896", times_out.text},
        {"prints-in-inner-loop", all_one_letter(30, 30), "900", still_right},
    };
}

}  // namespace

TEST_CASE("block4 faults: each model gives the answer that was worked out from its summary") {
    check_fault_rows("block4", block4_fault_rows());
}

TEST_CASE("block4 faults: every model has a board in the table") {
    CHECK_THAT(fmt::format("{}", fmt::join(models_without_a_row("block4", block4_fault_rows()), " ")),
               Catch::Equals(""));
}

}  // namespace tilesmith::test

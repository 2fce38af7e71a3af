#include "solver/base/source.hpp"

#include <algorithm>

#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

using namespace std::string_literals;

/// The text of `bytes` when they arrive `piece` at a time.
std::string decoded(std::string_view bytes, Unmarked unmarked = Unmarked::utf8, std::size_t piece = 4096) {
    const auto read = [whole = Source::of_text("f", bytes), piece](char* into, std::size_t room) {
        return whole.read(into, std::min(room, piece));
    };
    return as_utf8({"f", read}, unmarked).read_up_to(1 << 20);
}

}  // namespace

TEST_CASE("source: marked text is read however its bytes are split") {
    const std::string bytes =
        GENERATE("\xFF\xFE!\0\x10\xD3\x3D\xD8\0\xDE"s, "\xFE\xFF\0!\xD3\x10\xD8\x3D\xDE\0"s, "\uFEFF!판😀"s);
    const Unmarked unmarked = GENERATE(Unmarked::utf8, Unmarked::utf8_or_cp949);
    for (std::size_t piece = 1; piece <= bytes.size(); ++piece) CHECK(decoded(bytes, unmarked, piece) == "!판😀");
}

TEST_CASE("source: damaged UTF-16 is refused") {
    const std::string bytes = GENERATE("\xFF\xFE!"s, "\xFF\xFE\x3D\xD8"s, "\xFF\xFE\x3D\xD8!\0"s, "\xFE\xFF\xDE\0\0!"s);
    CHECK_THROWS_WITH(decoded(bytes), "f: this UTF-16 text is damaged or cut short");
}

TEST_CASE("source: UTF-8 is never taken for another encoding") {
    const std::string text =
        GENERATE("", "a", "+/v8 a", "\x1B$)C\x0E!!\x0F", "// é", "// 판", "class 블록 {} // 사천성");
    CHECK(decoded(text) == text);
    CHECK(decoded(text, Unmarked::utf8_or_cp949) == text);
}

TEST_CASE("source: CP949 is read where it is allowed, however little of it there is") {
    const std::string code(100'000, ';');
    CHECK(decoded(code + "// \xBA\xED\xB7\xCF", Unmarked::utf8_or_cp949) == code + "// 블록");
    // EUC-KR lacks this syllable.
    CHECK(decoded("// \x8C\x63\n", Unmarked::utf8_or_cp949) == "// 똠\n");
    CHECK(decoded("// \xBA\xED\xB7\xCF") == "// \xBA\xED\xB7\xCF");
}

TEST_CASE("source: what has arrived is passed on without waiting for more") {
    const std::string bytes = GENERATE("1 1\n"s,
                                       "\xFE\xFF\0"
                                       "1\0 \0"
                                       "1\0\n"s);
    const auto read = [arrived = Source::of_text("f", bytes)](char* into, std::size_t room) {
        const std::size_t count = arrived.read(into, room);
        REQUIRE(count > 0);
        return count;
    };
    CHECK(as_utf8({"f", read}).read_up_to(4) == "1 1\n");
}

TEST_CASE("source: long UTF-8 is known as such, wherever its characters begin") {
    std::string text(GENERATE(0, 1, 2), ' ');
    while (text.size() < (5 << 20)) text += "판";
    CHECK((decoded(text, Unmarked::utf8_or_cp949) == text.substr(0, 1 << 20)));
}

}  // namespace tilesmith::test

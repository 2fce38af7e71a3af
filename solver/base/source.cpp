#include "solver/base/source.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cstdint>
#include <memory>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

constexpr std::size_t piece_size = 1 << 16;
/// Enough for the marks of UTF-8 and UTF-16. With a fourth byte, ICU would take text that begins "+/v8" for UTF-7.
constexpr std::size_t longest_mark = 3;
/// As much as a solution's source may have, since its only Hangul can be on the last line.
constexpr std::size_t detection_sample_size = 4 << 20;

/// Returns false at the end of the source.
bool append_piece(const Source& source, std::string& bytes, std::size_t most) {
    const std::size_t size = bytes.size();
    bytes.resize(size + most);
    bytes.resize(size + source.read(bytes.data() + size, most));
    return bytes.size() > size;
}

std::size_t move_front(std::string& bytes, char* into, std::size_t room) {
    const std::size_t count = bytes.copy(into, room);
    bytes.erase(0, count);
    return count;
}

/// `start` and then the rest of the source that it was read from.
Source resumed(std::string start, Source rest, bool has_ended) {
    rest.read = [start = std::move(start), read = std::move(rest.read), has_ended](char* into,
                                                                                   std::size_t room) mutable {
        // A terminal reports its end only once, and would wait if it were asked again.
        return start.empty() && !has_ended ? read(into, room) : move_front(start, into, room);
    };
    return rest;
}

class Decoder {
public:
    /// Damage is an error in text that declares its encoding. Where that is a guess, it becomes U+FFFD.
    Decoder(Source source, const std::string& encoding, bool is_declared) : source_(std::move(source)) {
        UErrorCode status = U_ZERO_ERROR;
        converter_.adoptInstead(ucnv_open(encoding.c_str(), &status));
        if (is_declared)
            ucnv_setToUCallBack(converter_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        if (U_FAILURE(status)) throw SystemError("this system cannot read {}", encoding);
    }

    std::size_t read(char* into, std::size_t room) {
        while (decoded_.empty() && !has_ended_) decode_piece();
        return move_front(decoded_, into, room);
    }

private:
    void decode_piece() {
        std::string bytes;
        has_ended_ = !append_piece(source_, bytes, piece_size);
        // The converter may hold the first bytes of a character from the last piece.
        std::u16string units(bytes.size() + U8_MAX_LENGTH, u'\0');
        const char* from = bytes.data();
        char16_t* to = units.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(converter_.getAlias(), &to, to + units.size(), &from, from + bytes.size(), nullptr,
                       static_cast<UBool>(has_ended_), &status);
        if (U_FAILURE(status)) throw InputError("{}: this UTF-16 text is damaged or cut short", source_.name);
        icu::UnicodeString(units.data(), static_cast<std::int32_t>(to - units.data())).toUTF8String(decoded_);
    }

    Source source_;
    icu::LocalUConverterPointer converter_;
    std::string decoded_;
    bool has_ended_ = false;
};

}  // namespace

Source Source::of_text(std::string name, std::string_view text) {
    return {std::move(name), [text](char* into, std::size_t room) mutable {
                const std::size_t count = text.copy(into, room);
                text.remove_prefix(count);
                return count;
            }};
}

std::string Source::read_up_to(std::size_t most) const {
    std::string bytes;
    while (bytes.size() < most && append_piece(*this, bytes, std::min(piece_size, most - bytes.size()))) continue;
    bytes.shrink_to_fit();
    return bytes;
}

ByteOrderMark find_byte_order_mark(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t size = 0;
    const auto available = static_cast<std::int32_t>(std::min(bytes.size(), longest_mark));
    const char* const encoding = ucnv_detectUnicodeSignature(bytes.data(), available, &size, &status);
    // ICU also knows the marks of SCSU and BOCU-1, which no editor writes.
    if (encoding == nullptr || !std::string_view(encoding).starts_with("UTF")) return {};
    return {encoding, static_cast<std::size_t>(size)};
}

Source as_utf8(Source source, Unmarked unmarked) {
    const std::size_t wanted = unmarked == Unmarked::utf8 ? longest_mark : detection_sample_size;
    const std::string start = source.read_up_to(wanted);
    const ByteOrderMark mark = find_byte_order_mark(start);
    const bool is_declared = mark.size > 0;
    std::string encoding(is_declared ? mark.encoding : "UTF-8");
    // ICU's own detector is no use here: it takes code with a little Hangul for ISO-8859-1, and some of it for UTF-8.
    if (!is_declared && unmarked == Unmarked::utf8_or_cp949) {
        const std::string sample = abbreviated(start, wanted - 1);  // The start may end within a character.
        if (valid_utf8(sample) != sample) encoding = "windows-949";
    }

    Source text = resumed(start.substr(mark.size), std::move(source), start.size() < wanted);
    if (encoding == "UTF-8") return text;
    text.read = [decoder = std::make_shared<Decoder>(text, encoding, is_declared)](char* into, std::size_t room) {
        return decoder->read(into, room);
    };
    return text;
}

}  // namespace tilesmith

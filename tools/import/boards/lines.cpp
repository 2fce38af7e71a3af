#include "tools/import/boards/lines.hpp"

#include <algorithm>

#include "solver/base/text.hpp"
#include "tools/import/boards/reader.hpp"
#include "tools/import/boards/words.hpp"

namespace tilesmith::input {

Lines::Lines(Source source, std::function<void()> on_idle) : on_idle_(std::move(on_idle)) {
    if (on_idle_ && source.is_idle && source.is_idle()) on_idle_();
    source_ = as_utf8(std::move(source));
}

const Line* Lines::peek(std::size_t ahead) {
    while (peeked_.size() <= ahead)
        if (!peek_one_more()) return nullptr;
    return &peeked_[ahead].line;
}

void Lines::skip(std::size_t count) {
    for (; count > 0; --count) {
        start_ += peeked_.front().bytes;
        peeked_bytes_ -= peeked_.front().bytes;
        peeked_.pop_front();
        ++next_number_;
    }
}

void Lines::skip_buffered(std::size_t bytes, int count) {
    if (!peeked_.empty()) peeked_.clear();
    peeked_bytes_ = 0;
    start_ += bytes;
    next_number_ += count;
}

void Lines::check_length(std::size_t bytes, std::int64_t line) const {
    if (bytes > max_line_bytes)
        throw InputError("{}: this line or record is too long; the limit is {} MiB", place_in(source_.name, line),
                         max_line_bytes >> 20);
}

bool Lines::peek_one_more() {
    if (!reach(peeked_bytes_)) return false;
    const std::int64_t number = next_number_ + std::ssize(peeked_);
    const auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };
    std::size_t stop = peeked_bytes_;
    while (reach(stop) && !ends_line(buffered()[stop])) {
        const std::string_view bytes = buffered();
        stop = std::find_if(bytes.begin() + stop, bytes.end(), ends_line) - bytes.begin();
        check_length(stop, next_number_);
    }
    check_length(peeked_.size() * sizeof(Peeked), next_number_);

    const std::size_t bytes = stop - peeked_bytes_ + line_end_length(stop);
    std::string_view raw = buffered().substr(peeked_bytes_, stop - peeked_bytes_);
    if (raw.find('\0') != std::string_view::npos)
        throw InputError("{}: this is not text, for it has a NUL byte; save it as UTF-8",
                         place_in(source_.name, number));
    // Files that were joined with `cat` each bring their own mark.
    if (const ByteOrderMark mark = find_byte_order_mark(raw); mark.encoding == "UTF-8") raw.remove_prefix(mark.size);
    peeked_.push_back({{number, std::string(raw), std::string(trimmed(tidied(raw)))}, bytes});
    peeked_bytes_ += bytes;
    return true;
}

std::size_t Lines::line_end_length(std::size_t offset) {
    const auto is = [&](std::size_t index, char byte) {
        return reach(offset + index) && buffered()[offset + index] == byte;
    };
    if (!is(0, '\r')) return is(0, '\n') ? 1 : 0;
    if (is(1, '\n')) return 2;
    // Windows makes CR CR LF of a CR LF that is written in text mode.
    return is(1, '\r') && is(2, '\n') ? 3 : 1;
}

bool Lines::reach(std::size_t offset) {
    // Small at first, for sets of many small files; never more than a processor's cache holds.
    constexpr std::size_t least_room = 1 << 12;
    constexpr std::size_t most_room = 1 << 17;
    while (start_ + offset >= end_ && !ended_) {
        if (start_ > 0) std::copy(buffer_.data() + start_, buffer_.data() + end_, buffer_.data());
        const std::size_t room = std::clamp(2 * end_, least_room, most_room);
        end_ -= std::exchange(start_, 0);
        if (buffer_.size() < end_ + room) buffer_.resize(end_ + room);
        if (on_idle_ && source_.is_idle && source_.is_idle()) on_idle_();
        const std::size_t count = source_.read(buffer_.data() + end_, room);
        end_ += count;
        ended_ = count == 0;
    }
    return start_ + offset < end_;
}

}  // namespace tilesmith::input

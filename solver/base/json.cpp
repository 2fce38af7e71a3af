#include "solver/base/json.hpp"

#include <boost/algorithm/hex.hpp>
#include <nlohmann/json.hpp>

#include <vector>

#include "solver/base/error.hpp"
#include "solver/base/json_stream.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

/// Builds a value, and checks what the library's own parser does not. That parser can take a callback, but then it
/// needs quadratic time for an array of objects.
class JsonBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit JsonBuilder(std::string_view source, LongList list = {}) : source_(source), list_(std::move(list)) {}

    template <class Input>
    Json build(Input& input) {
        Json::sax_parse(input, this, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
        return std::move(root_);
    }

    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        // An ordered object looks through all its keys for each new one.
        constexpr int most_keys = 1000;
        Json& object = *open_.back();
        if (!object.emplace(name, nullptr).second)
            throw InputError("{}: the key {} is given twice", source_, dump_json(name));
        if (object.size() > most_keys) throw InputError("{}: a JSON object has more than {} keys", source_, most_keys);
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception& error) override {
        // The library's message begins with a code in brackets, and may end with a token of any length.
        constexpr std::size_t longest = 200;
        const std::string_view message = error.what();
        std::string cause = abbreviated(message.substr(message.find("] ") + 2), longest);
        const bool is_in_list = !open_.empty() && open_.back()->is_array();
        if (cause.find(is_in_list ? "value - unexpected ']'" : "key - unexpected '}'") != std::string::npos)
            cause = cause.substr(0, cause.find(':')) + ": remove the comma after the last item";
        throw InputError("{}: not valid JSON: {}", source_, cause);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(value); }
    bool binary(binary_t& value) override { return add(value); }

private:
    Json& place(Json value) {
        if (++values_ > list_.most_values)
            throw InputError("{}: too large; the limit is {} values", source_, list_.most_values);
        if (!open_.empty() && open_.back()->is_array()) return open_.back()->emplace_back(std::move(value));
        return (open_.empty() ? root_ : open_.back()->back()) = std::move(value);
    }

    bool add(Json value) {
        place(std::move(value));
        return hand_over();
    }

    bool open(Json container) {
        if (open_.size() == max_json_depth)
            throw InputError("{}: JSON is nested more than {} deep", source_, max_json_depth);
        open_.push_back(&place(std::move(container)));
        if (is_in_long_list()) values_before_item_ = values_;
        return true;
    }

    bool close() {
        open_.pop_back();
        return hand_over();
    }

    bool is_in_long_list() const {
        return list_.take && open_.size() == 2 && root_.is_object() && open_.back()->is_array() &&
               std::prev(root_.end()).key() == list_.key;
    }

    /// Called when a value is complete.
    bool hand_over() {
        if (!is_in_long_list()) return true;
        list_.take(open_.back()->back());
        open_.back()->clear();
        values_ = values_before_item_;
        return true;
    }

    std::string_view source_;
    LongList list_;
    Json root_;
    std::vector<Json*> open_;  ///< The objects and arrays that are not closed yet, the innermost last.
    std::int64_t values_ = 0;
    std::int64_t values_before_item_ = 0;
};

/// The library would take one for the end of the text.
void refuse_nul_bytes(std::string_view text, std::string_view source) {
    if (text.find('\0') != std::string_view::npos) throw InputError("{}: JSON cannot hold a NUL byte", source);
}

class JsonSourceBuffer final : public std::streambuf {
public:
    explicit JsonSourceBuffer(const Source& source) : source_(source) {}

private:
    int_type underflow() override {
        constexpr std::size_t bytes_per_read = 1 << 16;
        piece_ = source_.read_up_to(bytes_per_read);
        refuse_nul_bytes(piece_, source_.name);
        setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
        return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
    }

    const Source& source_;
    std::string piece_;
};

}  // namespace

Json parse_json(std::string_view text, std::string_view source) {
    refuse_nul_bytes(text, source);
    return JsonBuilder(source).build(text);
}

Json parse_json_stream(const Source& source, const LongList& list) {
    JsonSourceBuffer buffer(source);
    std::istream stream(&buffer);
    return JsonBuilder(source.name, list).build(stream);
}

std::string dump_json(const Json& value, int indent) {
    return value.dump(indent, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

Json bytes_json(const std::string& bytes) {
    if (valid_utf8(bytes) == bytes) return bytes;
    return {{"hex", boost::algorithm::hex_lower(bytes)}};
}

std::string bytes_from_json(const Json& json, const std::string& place) {
    if (json.is_string()) return json.get<std::string>();
    if (!json.contains("hex") || !json.at("hex").is_string()) throw InputError("{} must be text", place);
    try {
        return boost::algorithm::unhex(json.at("hex").get_ref<const std::string&>());
    } catch (const boost::algorithm::hex_decode_error&) {
        throw InputError("{} is damaged", place);
    }
}

}  // namespace tilesmith

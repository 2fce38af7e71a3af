#include "solver/base/json.hpp"

#include <boost/algorithm/hex.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

/// A pass that builds nothing. The library's parser with a callback takes quadratic time on an array of objects.
class JsonChecker final : public nlohmann::json_sax<Json> {
public:
    explicit JsonChecker(std::string_view source) : source_(source) {}

    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        // An ordered object looks through all its keys for each new one.
        constexpr int most_keys = 1000;
        const auto own_keys = keys_.begin() + first_keys_.back();
        if (std::find(own_keys, keys_.end(), name) != keys_.end())
            throw InputError("{}: the key {} is given twice", source_, dump_json(name));
        if (keys_.end() - own_keys == most_keys)
            throw InputError("{}: a JSON object has more than {} keys", source_, most_keys);
        keys_.push_back(name);
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception& error) override {
        // The library's message begins with a code in brackets, and may end with a token of any length.
        constexpr std::size_t longest = 200;
        const std::string_view message = error.what();
        throw InputError("{}: not valid JSON: {}", source_,
                         abbreviated(message.substr(message.find("] ") + 2), longest));
    }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const std::string& /*text*/) override { return true; }
    bool string(std::string& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }

private:
    bool open() {
        if (first_keys_.size() == max_json_depth)
            throw InputError("{}: JSON is nested more than {} deep", source_, max_json_depth);
        first_keys_.push_back(std::ssize(keys_));
        return true;
    }

    bool close() {
        keys_.resize(first_keys_.back());
        first_keys_.pop_back();
        return true;
    }

    std::string_view source_;
    std::vector<std::string> keys_;
    std::vector<std::ptrdiff_t> first_keys_;  ///< For each bracket that is open, where its own keys begin.
};

}  // namespace

Json parse_json(std::string_view text, std::string_view source) {
    if (text.find('\0') != std::string_view::npos) throw InputError("{}: JSON cannot hold a NUL byte", source);
    JsonChecker checker(source);
    Json::sax_parse(text, &checker, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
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

#include "solver/base/commented_json.hpp"

#include <algorithm>
#include <cstddef>

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "solver/base/text.hpp"

namespace tilesmith {

namespace {

/// With a space after each comma and colon.
std::string on_one_line(const Json& value) {
    if (!value.is_structured()) return dump_json(value);
    std::vector<std::string> parts;
    for (const auto& item : value.items())
        parts.push_back((value.is_object() ? dump_json(item.key()) + ": " : "") + on_one_line(item.value()));
    return value.is_object() ? fmt::format("{{{}}}", fmt::join(parts, ", "))
                             : fmt::format("[{}]", fmt::join(parts, ", "));
}

}  // namespace

void CommentedJson::add(const std::string& key, const Json& value, const std::string& comment) {
    add_text(key, on_one_line(value), comment);
}

void CommentedJson::add_text(const std::string& key, const std::string& value, const std::string& comment) {
    members_.push_back({kind_ == object ? dump_json(key) + ": " + value : value, comment});
}

std::string CommentedJson::text() const {
    const std::string indent(2 * static_cast<std::size_t>(depth_), ' ');
    std::string text = kind_ == object ? "{\n" : "[\n";
    for (auto member = members_.begin(); member != members_.end(); ++member) {
        const auto has_text = [](const Member& other) { return !other.text.empty(); };
        const bool needs_comma = has_text(*member) && std::any_of(member + 1, members_.end(), has_text);
        text += fmt::format("{}  {}{}", indent, member->text, needs_comma ? "," : "");
        if (!member->comment.empty())
            text += fmt::format("{}// {}", has_text(*member) ? "  " : "", printable(member->comment));
        text += '\n';
    }
    return text + indent + (kind_ == object ? '}' : ']');
}

}  // namespace tilesmith

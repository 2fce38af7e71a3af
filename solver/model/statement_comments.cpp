#include "solver/model/statement_comments.hpp"

#include <fmt/format.h>

#include "solver/base/markdown.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

constexpr std::string_view written_out_opener = "<!-- {{";
constexpr std::string_view written_out_closer = "<!-- end of what tilesmith writes -->";

}  // namespace

std::string written_out(std::string_view tag, std::string_view section) {
    return fmt::format(
        "{}{}}}}} tilesmith writes this part anew for each package. To word it yourself, delete both comments. "
        "-->\n\n{}\n\n{}\n",
        written_out_opener, tag, trimmed(section), written_out_closer);
}

std::string as_published(std::string statement) {
    for (std::size_t at = 0; (at = statement.find(written_out_opener, at)) != std::string::npos; ++at) {
        const std::size_t next = statement.find(written_out_opener, at + 1);
        const std::string_view part = std::string_view(statement).substr(at, next - at);
        const std::size_t tag = part.find('{');
        const std::size_t tag_end = part.find("}}");
        const std::size_t end = part.find(written_out_closer);
        if (tag_end < end && end != std::string_view::npos)
            statement.replace(at, end + written_out_closer.size(), std::string(part.substr(tag, tag_end + 2 - tag)));
    }
    return without_comments(statement);
}

}  // namespace tilesmith

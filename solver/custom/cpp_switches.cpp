#include "solver/custom/cpp_switches.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <tuple>

#include "solver/base/text.hpp"
#include "solver/custom/cpp_scanner.hpp"

namespace tilesmith::custom {
namespace {

// The compiler's messages give these as the name of the file, each with the number of a variant.
constexpr std::string_view copy_label = "tilesmith_copy_";
constexpr std::string_view switch_label = "tilesmith_switch_";

/// An outer site comes before those within it.
auto order_of(const Site& site) {
    return std::tuple(site.start, ~site.end, site.kind);
}

/// An endless loop whose work is of no use would be compiled to a bare jump, which counts no steps.
std::string with_counted_loops(std::string code) {
    const TokenList tokens(unconditional_code(scan_cpp(code)));
    std::vector<std::size_t> places;
    for (int at = 0; at < tokens.size(); ++at)
        if (const int close = tokens.partner(at + 1); close > at)
            if (tokens.text(at) == "for" || (tokens.text(at) == "while" && tokens.text(close + 1) != ";"))
                places.push_back(tokens.token(close).end());
    std::ranges::sort(places, std::greater{});
    for (const std::size_t place : places) code.insert(place, " if (tilesmith_mutant == 0) {} else ");
    return code;
}

class SwitchWriter {
public:
    SwitchWriter(std::string_view text, const std::vector<Switched>& mutations) : text_(text), mutations_(mutations) {}

    std::string write() && {
        write_original(0, text_.size());
        return std::move(written_);
    }

private:
    /// What stands around the original and each copy.
    struct Syntax {
        std::string open, test_opens, test_closes, before, after, otherwise, close;
    };

    static Syntax syntax_of(const Site& site) {
        if (site.kind == Site::Kind::statement) return {"{", "if (", ")", "{", "}", "else ", "}"};
        if (site.kind == Site::Kind::condition) return {"(", "", "?", "((", ") ? 1 : 0)", ": ", ")"};
        const std::string cast = site.variable.empty() ? "" : fmt::format("(__typeof__({}))", site.variable);
        return {"(", "", "?", cast + '(', ")", ": ", ")"};
    }

    void label(std::string_view file, std::size_t place) {
        written_ += fmt::format("\n#line {} \"{}\"\n", 1 + std::ranges::count(text_.substr(0, place), '\n'), file);
    }

    void write_original(std::size_t from, std::size_t end) {
        while (next_ < mutations_.size() && mutations_[next_].site.end <= end && mutations_[next_].site.start >= from) {
            const Site& site = mutations_[next_].site;
            written_ += text_.substr(from, site.start - from);
            write_switch(site);
            from = site.end;
        }
        written_ += text_.substr(from, end - from);
    }

    /// The original comes first, so that what the compiler finds twice, such as a label, is blamed on a copy.
    void write_switch(const Site& site) {
        const std::size_t first = next_;
        while (next_ < mutations_.size() && order_of(mutations_[next_].site) == order_of(site)) ++next_;
        const std::size_t end = next_;
        const Syntax syntax = syntax_of(site);
        const auto test = [&](const std::string& condition) {
            label(fmt::format("{}{}", switch_label, first + 1), site.start);
            written_ += syntax.test_opens + condition + syntax.test_closes;
        };
        written_ += syntax.open;
        test(fmt::format("tilesmith_mutant - {}u >= {}u", first + 1, end - first));
        written_ += syntax.before;
        label("original", site.start);
        write_original(site.start, site.end);
        written_ += '\n' + syntax.after;
        for (std::size_t index = first; index < end; ++index) {
            const Mutation& mutation = mutations_[index].mutation;
            written_ += syntax.otherwise;
            if (index + 1 < end) test(fmt::format("tilesmith_mutant == {}u", index + 1));
            label(fmt::format("{}{}", copy_label, index + 1), site.start);
            const std::string copy = fmt::format("{}{}{}", text_.substr(site.start, mutation.start - site.start),
                                                 mutation.text, text_.substr(mutation.end, site.end - mutation.end));
            written_ += syntax.before + with_counted_loops(copy) + '\n' + syntax.after;
        }
        written_ += syntax.close;
        label("original", site.end);
    }

    std::string_view text_;
    const std::vector<Switched>& mutations_;
    std::size_t next_ = 0;
    std::string written_;
};

/// The places among the mutations of the variants that messages name with this label.
std::set<std::size_t> blamed_with(std::string_view label, std::string_view messages) {
    std::set<std::size_t> blamed;
    for (const std::string_view line : split_lines(messages)) {
        // Other notes may point to anything of a like name.
        const bool is_aside = line.find(": note: ") != std::string_view::npos &&
                              line.find("in expansion of") == std::string_view::npos &&
                              line.find("requested here") == std::string_view::npos;
        if (!line.starts_with(label) || is_aside || line.find(": In ") != std::string_view::npos) continue;
        std::size_t variant = 0;
        std::from_chars(line.data() + label.size(), line.data() + line.size(), variant);
        blamed.insert(variant - 1);
    }
    return blamed;
}

}  // namespace

std::optional<Site> site_for(const Mutation& mutation, std::string_view text, const std::vector<Site>& sites) {
    // Without its `else`, a statement becomes two.
    const bool splits = text.substr(mutation.start, mutation.end - mutation.start) == "else";
    std::optional<Site> best;
    for (const Site& site : sites) {
        const bool fits =
            site.start <= mutation.start && mutation.end <= site.end_of_core && (site.is_in_block || !splits);
        if (fits && (!best || site.end_of_core - site.start < best->end_of_core - best->start)) best = site;
    }
    return best;
}

std::string with_switches(std::string_view text, std::vector<Switched>& mutations) {
    std::ranges::stable_sort(mutations, {}, [](const Switched& each) { return order_of(each.site); });
    return SwitchWriter(text, mutations).write();
}

bool drop_blamed(std::vector<Switched>& mutations, std::string_view messages) {
    const std::set<std::size_t> copies = blamed_with(copy_label, messages);
    const std::set<std::size_t> switches = blamed_with(switch_label, messages);
    std::vector<Switched> kept;
    for (std::size_t index = 0, first_of_site = 0; index < mutations.size(); ++index) {
        if (order_of(mutations[index].site) != order_of(mutations[first_of_site].site)) first_of_site = index;
        // C lets a call of a function that does not exist pass, and the linker knows no lines.
        const bool is_unknown =
            messages.find("undefined reference to `" + mutations[index].mutation.text + '\'') != std::string_view::npos;
        if (!copies.contains(index) && !switches.contains(first_of_site) && !is_unknown)
            kept.push_back(mutations[index]);
    }
    const bool any_went = kept.size() < mutations.size();
    mutations = std::move(kept);
    return any_went;
}

}  // namespace tilesmith::custom

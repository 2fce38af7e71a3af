#include "solver/format/strict_reader.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <string_view>
#include <utility>

#include "solver/base/text.hpp"
#include "solver/format/call_text.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/test_set.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith {
namespace {

/// Lines that end in CR alone, and the no-break spaces of a web page.
std::string as_ascii_lines(std::string_view text) {
    std::string plain = with_plain_spaces(text);
    if (plain.find('\n') == std::string::npos) std::ranges::replace(plain, '\r', '\n');
    return plain;
}

StrictReading read_with(schema::Leeway leeway, std::string_view text, const InputFormat& format) {
    if (std::ssize(text) > schema::most_bytes)
        return Violation{1, 1, fmt::format("the file is too large; the limit is {} MiB", schema::most_mib)};
    const ByteOrderMark mark = find_byte_order_mark(text);
    if (mark.size > 0)
        return Violation{1, 1,
                         mark.encoding == "UTF-8" ? "a byte order mark; save as plain ASCII"
                                                  : "the file is UTF-16; save as plain ASCII"};
    std::string typed = leeway == schema::Leeway::none ? "" : as_ascii_lines(text);
    if (leeway != schema::Leeway::none) text = typed;
    if (!format.is_described()) {
        if (text.empty()) return Violation{1, 1, "the file is empty"};
        if (leeway == schema::Leeway::none) return std::vector{instance_of_bytes(std::string(text))};
        boost::replace_all(typed, "\r\n", "\n");
        if (!typed.ends_with('\n')) typed += '\n';
        return std::vector{instance_of_bytes(std::move(typed))};
    }
    std::vector<Instance> instances;
    try {
        read_file(*format.tree, text, leeway,
                  [&](const schema::Input& input) { instances.push_back(instance_of(format, input)); });
    } catch (const schema::Violation& violation) {
        return Violation{violation.line, violation.column, violation.cause};
    }
    return instances;
}

/// A file that is valid as it stands is taken so, since its blanks may be data.
StrictReading read_as_it_is_meant(schema::Leeway leeway, std::string_view text, const InputFormat& format) {
    const bool may_be_exact = leeway == schema::Leeway::none || (format.is_described() && !format.is_plain());
    if (!may_be_exact) return read_with(leeway, text, format);
    StrictReading exact = read_with(schema::Leeway::none, text, format);
    return leeway == schema::Leeway::none || exact.index() == 0 ? std::move(exact) : read_with(leeway, text, format);
}

StrictReading read_and_check(schema::Leeway leeway, std::string_view text, const Problem& problem, int max_side) {
    const InputFormat& format = problem.input;
    StrictReading reading = read_as_it_is_meant(leeway, text, format);
    const auto* const instances = std::get_if<std::vector<Instance>>(&reading);
    // A game's format allows any side that --max-side can, but a message should name the limit that is in force.
    if (!instances)
        return format.is_plain() ? read_with(leeway, text, Limits{.max_side = max_side}.narrow(format)) : reading;
    for (const Instance& instance : *instances)
        if (const auto flaw = problem.find_flaw(instance, max_side)) return Violation{1, 1, flaw->cause};
    if (problem.solver.validate)
        if (const auto cause = problem.find_refusal(input_text(format, *instances))) return Violation{1, 1, *cause};
    return reading;
}

}  // namespace

std::string Violation::describe(std::string_view file) const {
    return fmt::format("{}:{}:{}: {}", file, line, column, cause);
}

StrictReading read_strictly(std::string_view text, const Problem& problem, int max_side) {
    return read_and_check(schema::Leeway::none, text, problem, max_side);
}

StrictReading read_leniently(std::string_view text, const Problem& problem, int max_side) {
    if (!holds_arguments(text, problem)) return read_and_check(schema::Leeway::as_typed, text, problem, max_side);
    try {
        const std::string file = file_of_call_text(*problem.call, text);
        StrictReading reading = read_and_check(schema::Leeway::none, file, problem, max_side);
        if (const auto* const violation = std::get_if<Violation>(&reading))
            throw schema::Mistake("{}", violation->cause);
        return reading;
    } catch (const schema::Mistake& mistake) {
        return Violation{1, 1, fmt::format("as the arguments of {}: {}", problem.call->signature(), mistake.what())};
    }
}

StrictReading read_by_format(std::string_view text, const InputFormat& format) {
    return read_as_it_is_meant(schema::Leeway::as_typed, text, format);
}

std::optional<Violation> find_violation(const Source& source, const Problem& problem, int max_side) {
    const StrictReading reading = read_strictly(source.read_up_to(schema::most_bytes + 1), problem, max_side);
    const auto* const violation = std::get_if<Violation>(&reading);
    return violation ? std::optional(*violation) : std::nullopt;
}

}  // namespace tilesmith

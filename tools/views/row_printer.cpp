#include "tools/views/row_printer.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include <utility>

#include "solver/base/json.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

/// Holds no control codes, so tabs and line ends can stand between values.
std::string plain_value(const db::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return printable(*text);
    if (const auto* integer = std::get_if<std::int64_t>(&value)) return fmt::to_string(*integer);
    if (const auto* real = std::get_if<double>(&value)) return fmt::to_string(*real);
    return {};
}

std::string csv_value(const db::Value& value) {
    std::string text = plain_value(value);
    if (!std::holds_alternative<std::string>(value)) return text;
    // A spreadsheet would run it as a formula.
    if (trimmed(text).find_first_of("=+-@") == 0) text.insert(0, 1, '\'');
    // Some spreadsheets split at semicolons.
    if (text.find_first_of("\",;") == std::string::npos) return text;
    return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

std::string delimited_line(const Row& row, char delimiter, std::string (*format)(const db::Value&)) {
    std::string line;
    for (const db::Value& value : row) line.append(format(value)).push_back(delimiter);
    line.back() = '\n';
    return line;
}

std::string json_line(const std::vector<std::string>& columns, const Row& row) {
    Json object = Json::object();
    for (std::size_t index = 0; index < row.size(); ++index) {
        Json& field = object[columns[index]];
        if (const auto* text = std::get_if<std::string>(&row[index])) field = *text;
        if (const auto* integer = std::get_if<std::int64_t>(&row[index])) field = *integer;
        if (const auto* real = std::get_if<double>(&row[index])) field = *real;
    }
    return dump_json(object) + '\n';
}

}  // namespace

RowPrinter::RowPrinter(Output output, PrintFormat format, std::vector<std::string> columns)
    : output_(std::move(output)), format_(format), columns_(std::move(columns)), table_(columns_) {}

std::string RowPrinter::format(const Row& row) const {
    if (format_ == PrintFormat::jsonl) return json_line(columns_, row);
    return format_ == PrintFormat::csv ? delimited_line(row, ',', csv_value) : delimited_line(row, '\t', plain_value);
}

void RowPrinter::write(std::string_view formatted) {
    write_header();
    if (format_ != PrintFormat::table) return output_.write(formatted);
    constexpr std::size_t rows_per_page = 1000;
    for (std::vector<std::string> cells; !formatted.empty();) {
        const std::size_t end = formatted.find_first_of("\t\n");
        cells.emplace_back(formatted.substr(0, end));
        if (formatted[end] == '\n') table_.add(std::exchange(cells, {}));
        formatted.remove_prefix(end + 1);
    }
    if (table_.size() >= rows_per_page) finish();
}

void RowPrinter::finish() {
    write_header();
    if (table_.size() > 0) output_.write(table_.render(output_.colour, output_.width));
}

void RowPrinter::write_header() {
    if (format_ == PrintFormat::csv && !std::exchange(header_written_, true))
        output_.write(format(Row(columns_.begin(), columns_.end())));
}

}  // namespace tilesmith

#include "tools/cli/options/printing.hpp"

#include <map>

#include <fmt/format.h>

namespace tilesmith {
namespace {

const std::map<PrintFormat, std::string> print_format_names{{PrintFormat::table, "table"},
                                                            {PrintFormat::text, "text"},
                                                            {PrintFormat::jsonl, "jsonl"},
                                                            {PrintFormat::csv, "csv"}};

}  // namespace

Option print_format_option(const std::vector<PrintFormat>& formats) {
    Option option{"format", "FORMAT"};
    for (const PrintFormat format : formats) option.choices.emplace_back(print_format_names.at(format));
    option.help = fmt::format("what to print (default: {})", option.choices.front());
    return option;
}

Option row_format_option() {
    return print_format_option({PrintFormat::table, PrintFormat::jsonl, PrintFormat::csv});
}

Option record_format_option(PrintFormat standard) {
    std::vector formats{PrintFormat::table, PrintFormat::text, PrintFormat::jsonl, PrintFormat::csv};
    std::erase(formats, standard);
    formats.insert(formats.begin(), standard);
    return print_format_option(formats);
}

PrintFormat read_print_format(const Arguments& arguments, PrintFormat standard) {
    for (const auto& [format, name] : print_format_names)
        if (arguments.text("format") == name) return format;
    return standard;
}

}  // namespace tilesmith

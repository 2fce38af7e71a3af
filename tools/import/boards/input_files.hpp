#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "solver/model/case.hpp"
#include "tools/import/boards/reader.hpp"

// A problem folder's input may be of any shape, so it is read by its format and not by the look of its lines.
namespace tilesmith {

/// A valid input file of a problem folder, or a JSON record that stands for one.
struct InputFile {
    const Problem* problem = nullptr;
    std::string name;
    std::int64_t line = 1;
    std::vector<Instance> instances;
    std::optional<std::string> stated_answer;
    std::string answer_file;  ///< Set if the answer is stated in another file.
    /// Whether it is written as the arguments of a call, so that its answer may be a literal.
    bool is_call = false;

    /// Throws an InputError, with both answers, if one is stated that is wrong.
    void check_answer(const Case& solved) const;
    /// With the file as its origin. The stated answer is not looked at.
    Case solve() const;
};

/// No judge takes a larger input file or answer file.
inline constexpr std::size_t largest_case_file_mib = 256;

/// Both throw an InputError for a file that is over the limit. The text is in UTF-8.
std::string read_whole_bytes(const Source& source, std::size_t most_mib = largest_case_file_mib);
std::string read_whole_text(Source source, std::size_t most_mib = largest_case_file_mib);

bool ends_lines_with_cr_alone(std::string_view text);
/// For text whose lines end in LF, CR LF or CR alone.
std::string with_lf_line_ends(std::string text);

/// Reads one input file as people save it, or any number of JSON records, and puts each to the setter's validator.
/// The error for a bad one goes to `skip`, or is thrown if that is empty.
void read_input_files(Source source, const ReadOptions& options, const std::function<void(InputFile)>& take,
                      const std::function<void(const InputError&)>& skip = {});

}  // namespace tilesmith

// Zips, manifests and the names of case files.

#include "solver/builtin_games.hpp"
#include "solver/run/grade.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tools/export/zip_writer.hpp"
#include "tools/import/contest_package.hpp"
#include "tools/import/set_reader.hpp"

namespace tilesmith {
namespace {

/// Checksums keep a fuzzer from changing what is in a zip, so other input describes one: "@NAME\nCONTENT@NAME\n...".
std::string as_zip(std::string_view text) {
    if (!text.starts_with('@')) return std::string(text);
    Files files{{"README", ""}};
    for (std::size_t start = 0, stop = 0; start < text.size(); start = stop) {
        stop = std::min(text.find('@', start + 1), text.size());
        const std::string_view file = text.substr(start + 1, stop - start - 1);
        const std::string_view name = file.substr(0, file.find('\n'));
        files[std::string(name)] = file.substr(std::min(name.size() + 1, file.size()));
    }
    try {
        return zip_bytes(files);
    } catch (const Error&) {
        return {};  // A name that no zip can hold.
    }
}

void read_every_case(const std::string& zip, const ReadOptions& options) {
    const SetListing listing(FileTree("set.zip", zip), options);
    const auto take = [&](const InputBoard& input) {
        require(input.problem == listing.head.problem, "a set has one choice of rules");
        require(!input.problem->find_flaw(input, listing.head.limits.max_side), "a case is within the set's limits");
    };
    for (const ListedCase& listed : listing.cases) allow_refusal([&] { listing.read_case(listed, {.take = take}); });
}

}  // namespace
}  // namespace tilesmith

void fuzz(std::string_view bytes) {
    using namespace tilesmith;
    const std::string zip = as_zip(bytes);
    allow_refusal([&] { read_every_case(zip, {}); });
    allow_refusal([&] {
        const run::JudgedSet set = ContestPackage(FileTree("set.zip", zip), {}).set_to_judge({});
        const run::Grade grade = run::grade(set, std::vector(set.cases.size(), run::Verdict::accepted));
        require(grade.points == grade.max_points, "a solution that passes everything has all the points");
    });
    allow_refusal([&] { read_every_case(zip, {all_games().front()}); });
}

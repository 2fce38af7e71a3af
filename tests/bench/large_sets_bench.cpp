#include <fmt/format.h>

#include <stdexcept>

#include "tests/bench/bench.hpp"
#include "tests/support/sandbox.hpp"
#include "tools/export/formats/all_formats.hpp"

namespace tilesmith::bench {
namespace {

void measure_memory(test::Sandbox& box, std::string_view what, const std::string& command) {
    constexpr double most_megabytes = 200;
    test::Result result;
    const double time = seconds([&] { result = box.run("exec tilesmith " + command); });
    if (result.status != 0) throw std::runtime_error(fmt::format("'{}' failed: {}", command, result.err));
    at_most(what, static_cast<double>(result.peak_kib) * 1024 / 1e6, most_megabytes, " MB",
            fmt::format("{:.1f} s", time));
}

void measure_exchange(test::Sandbox& box, std::string_view format, const std::string& out) {
    const std::string what = fmt::format("{} {}", format, out.ends_with(".zip") ? "zip" : "folder");
    const std::string exporting = fmt::format("export --set large --to {} --out {}", format, out);
    measure_memory(box, "export: " + what, exporting);
    measure_memory(box, "import: " + what, fmt::format("import block4 {} --set copy --db imported.db", out));
    if (format == "plain") measure_memory(box, "export --force: " + what, exporting + " --title Other --force");
    box.output("rm -r imported.db " + out);
}

/// Peak memory with a set of 100,000 boards of 10×10.
void measure_large_sets() {
    test::Sandbox box;
    box.output(
        "tilesmith generate block4 --method random --rows 10 --cols 10 --letters 4 --seed 1 --count 100000 "
        "--set large");
    for (const std::string command :
         {"set show large > /dev/null", "set move large 1 50000", "set add copy --set large", "set drop copy 7",
          "set add copy --set large --at 1", "set edit copy --group all --points 100", "set delete copy"})
        measure_memory(box, command, command);
    for (const Format& format : all_formats())
        for (const char* const out : {"tiles", "tiles.zip"}) measure_exchange(box, format.name, out);
}

const Section large_sets_section("large-sets", measure_large_sets);

}  // namespace
}  // namespace tilesmith::bench

#include <fmt/format.h>

#include <algorithm>

#include "solver/base/text.hpp"
#include "tools/export/format.hpp"

namespace tilesmith {
namespace {

std::string write_hackerrank(Package& package) {
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(package.set.cases.size() - 1).size());
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        package.add_case(index, {fmt::format("input/input{:0{}}.txt", index, digits),
                                 fmt::format("output/output{:0{}}.txt", index, digits)});
    });
    const std::string marking =
        fmt::format(", and mark the {} at the start", counted(std::ssize(package.samples), "sample"));
    return fmt::format("upload it on a HackerRank challenge's Test Cases tab{}; the statement and limits are set there",
                       package.samples.empty() ? "" : marking);
}

}  // namespace

Format hackerrank_format() {
    return {.name = "hackerrank",
            .wants_zip = true,
            .holds_statement = false,
            .holds_groups = false,
            .no_checker = "its upload holds only inputs and outputs",
            .write = write_hackerrank};
}

}  // namespace tilesmith

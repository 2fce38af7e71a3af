#pragma once

#include <string>

#include "solver/custom/setter_problem.hpp"
#include "tools/import/set_reader.hpp"

namespace tilesmith::test {

/// A whole set in memory, solved and checked against its answers.
inline TestSet read_set(const std::string& path, const ReadOptions& options) {
    const SetListing listing{FileTree(path), options};
    TestSet set = listing.head;
    for (const ListedCase& listed : listing.cases) {
        if (custom::has_problem_files(*set.problem)) {
            for (const InputFile& file : listing.read_files(listed))
                file.check_answer(set.cases.emplace_back(listing.solve_file(listed, file)));
        } else {
            listing.read_case(listed,
                              {.take = [&](InputBoard board) { set.cases.push_back(listed.solve(std::move(board))); }});
        }
    }
    return set;
}

/// In some formats, a group that needs the samples lists them as cases of its own.
inline TestSet without_copies_of_samples(TestSet set) {
    std::vector<BoardId> samples;
    for (const TestCase& each : set.cases)
        if (each.sample) samples.push_back(each.first().id());
    std::erase_if(set.cases, [&](const TestCase& each) {
        return !each.sample && std::ranges::count(samples, each.first().id()) > 0;
    });
    return set;
}

}  // namespace tilesmith::test

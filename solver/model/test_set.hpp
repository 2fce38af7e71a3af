#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/model/case.hpp"
#include "solver/model/constraints.hpp"
#include "solver/model/materials.hpp"

namespace tilesmith {

struct Limits {
    int max_side = 0;
    int time_ms = 2000;
    int memory_mib = 256;
    /// What a set of a built-in game promises beyond `max_side`. An empty alphabet allows every tile.
    Range rows;
    Range cols;
    std::string alphabet;

    static Limits standard(const Problem& problem) {
        return {problem.standard_max_side, problem.standard_time_ms, problem.standard_memory_mib};
    }
    /// Raises the limit on sides as far as this board needs.
    void make_room_for(const Board& board) { max_side = std::max({max_side, board.rows(), board.cols()}); }
    /// A group's constraints, with the conditions that `rows`, `cols` and `alphabet` add to them.
    Constraints narrow(Constraints constraints = {}) const;
    /// The format under those three and `max_side`.
    InputFormat narrow(const InputFormat& format) const;
    /// Why an instance is not valid input within these limits, if it is not.
    std::optional<std::string> find_flaw(const Problem& problem, const Instance& instance) const;
    bool operator==(const Limits&) const = default;
};

/// What a user may set the limits to.
inline constexpr Range time_limits_ms{10, 600'000};
inline constexpr Range memory_limits_mib{1, 65'536};
inline Range allowed_max_sides(const Problem& problem) {
    return {std::min(std::max({problem.input.rows.lo, problem.input.cols.lo, 2}), problem.side_ceiling()),
            problem.side_ceiling()};
}

/// Of a plan or a manifest. The work on a set grows with the square of their number.
inline constexpr std::size_t most_groups = 1000;

/// A subtask.
struct Group {
    std::string name;
    int points = 0;
    Constraints constraints;
    /// Earlier groups that a solution must pass too, to earn this one's points.
    std::vector<std::string> depends;

    /// What a search for its cases must meet.
    Constraints for_search() const { return {constraints.conditions, name}; }
    bool operator==(const Group&) const = default;
};

/// Why a group cannot follow the `earlier` ones, if it depends on one that is not among them.
std::optional<std::string> find_dependency_flaw(const Group& group, std::span<const Group> earlier);

/// The groups that a solution must pass to earn a group's points, in their order: those that it depends on, directly or
/// not, and then the group itself.
std::vector<std::string> groups_to_pass(const Group& group, std::span<const Group> groups);

/// A case, and its part in a set.
struct TestCase : Case {
    bool sample = false;
    std::string purpose;
    std::string group;  ///< Empty for a case in no group, as samples are.
    /// Whether the setter added or edited it, so that no command can make it again.
    bool by_hand = false;
    Measurement measured;
};

/// All that an export needs. Every case is of one problem.
struct TestSet {
    const Problem* problem = nullptr;
    std::string name;
    std::string title;
    Limits limits;
    std::optional<std::uint64_t> seed;
    std::vector<Group> groups;
    std::vector<TestCase> cases;
    /// Those of a problem folder are among its own files; see custom::materials_of().
    Materials materials;
    /// Whether the setter has changed its title, limits or groups since a command made it.
    bool is_edited = false;
    /// Whether it was made with too little effort to be strong.
    bool is_draft = false;

    /// A set with no cases yet, with the problem's own title and limits.
    static TestSet of(const Problem& problem, std::string name = {});

    Size largest_size() const {
        const Size most = problem->largest_size(limits.max_side);
        return {std::min(most.rows, limits.rows.hi), std::min(most.cols, limits.cols.hi)};
    }
};

/// The name of the case at `index` (from 0) among `count`: "01", with as many digits as needed.
std::string case_name(std::size_t index, std::size_t count);

}  // namespace tilesmith

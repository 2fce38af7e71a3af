#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/draw/style.hpp"
#include "solver/model/constraints.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

/// Where a problem's inputs come from: they are drawn by a description, and then put through the setter's `build` if
/// there is one. It may be used from several threads at once.
class Supply {
public:
    /// What is drawn keeps to the constraints and reaches the ends, as far as those are about the input. What `build`
    /// makes of it need not.
    explicit Supply(const Problem& problem, const Constraints& constraints = {}, const schema::Ends& ends = {});

    /// False if only the setter's generators and files give inputs.
    bool can_draw() const { return drawn_.is_described(); }
    const schema::Space& space() const { return narrowed_ ? *narrowed_ : drawn_.space(); }

    /// An instance for each drawing. What `build` costs is added to `cost`. Throws an InputError if that fails, or
    /// prints what is no input.
    std::vector<Instance> finish(std::span<const schema::Input> drawings, std::int64_t& cost) const;
    Instance finish(const schema::Input& drawing) const;

    /// What to edit or shrink in place of an instance. Nothing if `build` takes other files, and has not made this one.
    std::optional<schema::Input> drawing_of(const Instance& instance) const;

private:
    Instance read_built(const std::string& built, const std::string& drawn) const;

    const Problem& problem_;
    const InputFormat& drawn_;
    std::shared_ptr<const schema::Space> narrowed_;
};

/// The boards of the file that one of the setter's generators prints. Its cost is added to `cost`. Throws an InputError
/// if it fails, or prints what is no input.
std::vector<Instance> run_generator(const Problem& problem, std::string command_line, std::uint64_t seed,
                                    std::int64_t& cost);

}  // namespace tilesmith

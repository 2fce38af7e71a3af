#include "solver/run/program.hpp"

#include <algorithm>

#include "solver/run/languages.hpp"
#include "solver/run/runner.hpp"

namespace tilesmith::run {

Program::Program(Parts parts) : parts_(std::move(parts)) {}

Program::~Program() = default;

std::vector<RunResult> Program::run(std::span<const Run> runs, const RunOptions& options) const {
    const std::tuple key(sharing_within(options.sharing), options.arguments, options.hash_seed);
    std::unique_lock lock(mutex_);
    auto idle = idle_.extract(key);
    lock.unlock();
    std::unique_ptr<Runner> runner = idle ? std::move(idle.mapped()) : std::make_unique<Runner>(*this);
    std::vector<RunResult> results = runner->run(runs, options);
    lock.lock();
    idle_.emplace(key, std::move(runner));
    return results;
}

RunResult Program::run(std::string_view input, const RunOptions& options) const {
    const Run one{input};
    return std::move(run({&one, 1}, options).front());
}

std::int64_t Program::cost_of(const RunResult& result, std::size_t input_size, Sharing sharing) const {
    constexpr int bytes_per_microsecond = 25;
    const auto bytes = static_cast<std::int64_t>(input_size + result.output.size() + result.errors.size());
    // Where steps are not counted, the size of the input has to stand in for them.
    const std::int64_t work = counts_steps() ? result.steps * parts_.launch.cost_per_thousand_steps / 1000 : bytes;
    const StartCosts costs = parts_.language ? parts_.language->start_costs : StartCosts{};
    const Sharing shared = sharing_within(sharing);
    const int start = shared == Sharing::nothing   ? costs.new_process
                      : shared == Sharing::runtime ? costs.shared_runtime
                                                   : costs.shared_process;
    return start + work + bytes / bytes_per_microsecond;
}

std::int64_t Program::steps_for(std::int64_t cost) const {
    return cost * 1000 / std::max(parts_.launch.cost_per_thousand_steps, 1);
}

}  // namespace tilesmith::run

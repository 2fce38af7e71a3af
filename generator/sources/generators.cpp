#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generator/sources/sources.hpp"
#include "solver/base/error.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {

void run_generators(Turn& turn) {
    Executor& executor = turn.executor;
    const Problem& problem = *executor.scope.problem;
    std::vector<int> places;
    for (int place = 0; place < std::ssize(problem.generators); ++place)
        if (problem.generators[place].find("{seed}") != std::string::npos) places.push_back(place);
    const bool is_first_round = turn.number < std::ssize(problem.generators);
    if (is_first_round) places = {turn.number};
    for (std::size_t next = turn.number; !places.empty() && !executor.is_spent(); ++next) {
        const int place = places[next % places.size()];
        std::int64_t cost = 1;
        const auto file = std::make_shared<const std::vector<Instance>>(
            run_generator(problem, problem.generators[place], executor.random.next(), cost));
        executor.spend(cost);
        // A file of several boards competes by its largest.
        Entry entry = std::move(executor.run({*std::ranges::max_element(*file, {}, &Instance::bulk)}).front());
        const bool is_refused = !entry.is_valid() && executor.scope.constraints.group.empty();
        if (const auto cause = is_refused ? problem.find_refusal(input_text(problem.input, *file)) : std::nullopt;
            cause && !promises_answers(problem.input))
            throw InputError("the generator '{}' prints a file that is not valid: {}", problem.generators[place],
                             *cause);
        entry.generator = place;
        entry.look = "from " + problem.generators[place];
        if (file->size() > 1) entry.file = file;
        turn.offer({std::move(entry)});
        if (is_first_round) return;
    }
}

}  // namespace tilesmith

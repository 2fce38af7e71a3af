#include "generator/suite/stored_answers.hpp"

#include "solver/base/error.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith {

void check_stored_answers(const TestSet& set, const Task& task) {
    const Problem& problem = *set.problem;
    if (!problem.solver.trace) return;
    problem.prepare(task);
    Progress progress(task, "answers checked", std::ssize(set.cases));
    InOrder<bool> workers(task.jobs, [&](bool /*done*/) { progress.advance(); });
    for (const TestCase& test : set.cases) {
        workers.submit([&] {
            const std::string fresh = problem.solver.answer_file(test.records());
            if (problem.accepts(test.records(), fresh, test.answer())) return true;
            const auto [stored, right] = quoted_apart(single_spaced(test.answer()), single_spaced(fresh));
            throw InputError(
                "the stored answer to {0} is '{1}', but the reference prints '{2}'; take the case out of its "
                "sets, and delete it with 'tilesmith remove {0}'",
                id_text(test.first().id()), stored, right);
        });
    }
    workers.finish();
}

}  // namespace tilesmith

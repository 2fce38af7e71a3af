#include "generator/suite/evidence.hpp"

#include <algorithm>
#include <set>

#include "solver/base/tokens.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

/// The shares of agreement that make a model worth more trials, and that let it be named. Real code differs from a
/// model in details, so the second is not 1.
constexpr double least_share_to_suspect = 0.5;
constexpr double least_share_to_name = 0.9;
/// On fewer boards, unlike faults often agree by chance.
constexpr int least_boards_to_name = 10;

std::multiset<std::string_view> tokens_in_any_order(std::string_view text) {
    std::multiset<std::string_view> tokens;
    for (std::string_view token; !(token = take_token(text)).empty();) tokens.insert(token);
    return tokens;
}

/// Whether a model that gives `answer` ends just as the solution did in a trial that it failed.
bool ends_alike(const Printed& answer, const Trial& failure) {
    switch (failure.result.verdict) {
        case run::Verdict::wrong_answer:
            return answer.is_answer() && have_same_tokens(answer.text, failure.result.answer);
        case run::Verdict::runtime_error: return answer == crashes;
        default: return answer == times_out;
    }
}

/// Where several answers are right, two solutions with one fault still make their choices in different orders.
bool differs_only_in_order(std::string_view answer, const Trial& failure) {
    return failure.record.problem->needs_checker() && failure.result.verdict == run::Verdict::wrong_answer &&
           tokens_in_any_order(answer) == tokens_in_any_order(failure.result.answer);
}

/// The model, and each of its variants as a model of its own.
std::vector<FaultModel> forms_of(const FaultModel& model) {
    std::vector<FaultModel> forms{model};
    for (const FaultModel::Answers& variant : model.variants) forms.push_back({.answers = variant});
    return forms;
}

}  // namespace

void Evidence::add(const Record& record, const run::CaseResult& result) {
    constexpr int most_cells = 200'000;
    TrialStore& store = result.passed() ? passed_ : failed_;
    if (store.cells < most_cells && store.trials.emplace(record.id(), Trial{record, result}).second)
        store.cells += record.bulk();
}

Evidence::Agreement Evidence::agreement_with(const FaultModel& model) const {
    Agreement agreement;
    for (const auto& [id, trial] : failed_.trials) {
        const Printed answer = model.answer(trial.record);
        if (answer == not_tried) continue;
        ++agreement.either_fails;
        if (!is_failure(trial.record, trial.record.outcome.answer, answer)) continue;
        if (ends_alike(answer, trial) || differs_only_in_order(answer.text, trial)) ++agreement.fail_alike;
    }
    for (const auto& [id, trial] : passed_.trials) agreement.either_fails += exposes(trial.record, model) ? 1 : 0;
    return agreement;
}

Evidence::Agreement Evidence::best_agreement(const FaultModel& model, const Trial& failure) const {
    Agreement best;
    for (const FaultModel& form : forms_of(model)) {
        stop_.throw_if_requested();
        // Just where a slow solution runs out of time depends on the machine, so there the smallest board may differ.
        if (failure.result.verdict != run::Verdict::time_limit && !ends_alike(form.answer(failure.record), failure))
            continue;
        if (const Agreement agreement = agreement_with(form); agreement.share() > best.share()) best = agreement;
    }
    return best;
}

std::vector<const FaultModel*> Evidence::suspects(const Trial& failure) const {
    std::vector<const FaultModel*> models;
    for (const FaultModel& model : failure.record.problem->fault_models())
        if (best_agreement(model, failure).share() >= least_share_to_suspect) models.push_back(&model);
    return models;
}

std::vector<const FaultModel*> Evidence::lookalikes(const Trial& failure) const {
    const int least_boards = is_costly(failure.result) ? costly_failures_wanted : least_boards_to_name;
    std::vector<const FaultModel*> best;
    double best_share = least_share_to_name;
    for (const FaultModel& model : failure.record.problem->fault_models()) {
        const Agreement agreement = best_agreement(model, failure);
        if (agreement.fail_alike < least_boards || agreement.share() < best_share) continue;
        if (agreement.share() > best_share) best.clear();
        best.push_back(&model);
        best_share = agreement.share();
    }
    return best;
}

bool Evidence::is_costly(const run::CaseResult& result) {
    return !result.passed() && result.verdict != run::Verdict::wrong_answer &&
           result.verdict != run::Verdict::runtime_error;
}

}  // namespace tilesmith

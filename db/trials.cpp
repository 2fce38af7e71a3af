#include "db/trials.hpp"

#include <algorithm>

#include "db/pager.hpp"
#include "db/selection_sql.hpp"
#include "db/trial_rows.hpp"
#include "solver/base/batch_workers.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"

namespace tilesmith::db {
namespace {

std::vector<Trial> try_batch(const std::vector<StoredCase>& batch) {
    std::vector<Trial> trials;
    // Boards under other rules have other models.
    for (auto first = batch.begin(); first != batch.end(); first = batch.begin() + std::ssize(trials)) {
        const Problem& problem = first->test.problem();
        std::vector<FileView> files;
        for (auto each = first; each != batch.end() && &each->test.problem() == &problem; ++each)
            files.push_back(each->test.records());
        for (FaultFindings& findings : try_faults(files)) {
            // What `suite` stored names only the models that were caught. If there is one, the case was tried.
            if (!can_run(problem) && !findings.catches.empty()) findings.not_tried.clear();
            const StoredCase& tried = batch[trials.size()];
            trials.push_back({&problem, tried.board, tried.further, std::move(findings)});
        }
    }
    return trials;
}

void make_trials_of_game(Catalog& catalog, const Selection& selection, const Problem& game, const Task& task) {
    const bool has_cases_of_several_boards = selection.set && game.input.has_several_boards();
    const TrialMark mark = read_trial_mark(catalog.connection(), game);
    if (mark.covers_all && !has_cases_of_several_boards) return;

    Selection of_game = selection;
    std::erase_if(of_game.games, [&](const GameFilter& filter) { return filter.game != &game; });
    if (of_game.games.empty()) of_game.games = {{&game}};
    const std::string untried =
        mark.is_current ? "NOT EXISTS (SELECT 1 FROM stored_trials WHERE board = s.serial AND further = s.further)"
                        : "";
    // Asked first, because a reader's catalog may have to be copied before it can keep results.
    if (Pager(catalog.connection(), of_game, untried).boards_left() == 0) return;

    game.prepare_faults(task);
    TrialWriter writer(catalog.connection_for_results(), game);
    Pager pager(catalog.connection(), of_game, untried);
    Progress progress(task, "boards tried", pager.boards_left());
    BatchWorkers<StoredCase, std::vector<Trial>> workers(task.jobs, try_batch, [&](std::vector<Trial> trials) {
        progress.advance(std::ssize(trials));
        writer.add(std::move(trials));
        task.stop.throw_if_requested();
    });
    // Running every model on a cell costs far more than solving it, and progress should show within a second.
    constexpr int cost_per_cell = 10;
    pager.for_each([&](StoredCase each) {
        const std::int64_t cost = cost_per_cell * each.test.bulk();
        workers.add(std::move(each), cost);
    });
    workers.drain();
    writer.commit();
}

/// With its limit and twins settled, so that it can be taken one game at a time.
Selection without_order(const Catalog& catalog, Selection selection) {
    if (selection.limit || selection.distinct) {
        std::vector<std::int64_t> places;
        const std::string ordered = SelectionSql(catalog.connection(), selection).ordered();
        for (Statement row(catalog.connection(), fmt::format("SELECT place FROM ({})", ordered)); row.next();)
            places.push_back(row.integer(0));
        selection.places = std::move(places);
    }
    selection.sort.clear();
    selection.shuffle.reset();
    selection.limit.reset();
    selection.distinct = false;
    return selection;
}

/// Trials are made under the standard limits.
void follow_size_limit(FaultFindings& findings, const TestCase& test, Size limit) {
    const std::vector<FaultModel>& models = test.problem().fault_models();
    std::erase_if(findings.catches, [&](int model) { return models[model].short_side != nullptr; });
    for (int model = 0; model < std::ssize(models); ++model)
        if (models[model].short_side && exposes(test.records(), models[model], limit))
            findings.catches.push_back(model);
    std::ranges::sort(findings.catches);
}

}  // namespace

std::vector<GameFilter> games_with_fault(const Catalog& catalog, const Selection& selection, const std::string& name,
                                         const Task& task) {
    const auto has_fault = [&](const Problem& problem) {
        return std::ranges::count(problem.fault_models(), name, &FaultModel::name) > 0;
    };
    // First without a look at the boards or a compiler.
    std::vector<GameFilter> games = selection.games;
    std::erase_if(games, [&](const GameFilter& filter) {
        return custom::has_problem_files(*filter.game) || !has_fault(with_rules(*filter.game, filter.rules));
    });
    if (!games.empty()) return games;

    const Problem* likeliest = nullptr;
    std::exception_ptr refusal;
    for (const GameFilter& filter : selection.games) {
        Selection of_game = selection;
        of_game.games = {filter};
        try {
            for (const GameCount& count : catalog.count_by_game(of_game)) {
                count.problem->prepare_faults(task);
                if (has_fault(*count.problem) && (games.empty() || games.back().game != filter.game))
                    games.push_back(filter);
                if (likeliest == nullptr) likeliest = count.problem;
            }
        } catch (const NeedsTrust&) {
            refusal = std::current_exception();
        }
    }
    if (!games.empty()) return games;
    if (refusal) std::rethrow_exception(refusal);
    throw unknown_fault(likeliest != nullptr ? *likeliest : *selection.games.at(0).game, name);
}

void make_trials(Catalog& catalog, const Selection& selection, const Task& task) {
    const Selection boards = without_order(catalog, selection);
    const std::vector<GameFilter> games = SelectionSql(catalog.connection(), boards).games();
    for (const GameFilter& filter : games) make_trials_of_game(catalog, boards, *filter.game, task);
}

std::int64_t count_too_large(const Catalog& catalog, const Selection& selection,
                             const std::optional<std::string>& fault) {
    Connection& connection = catalog.connection();
    if (!connection.number("SELECT 1 FROM stored_trials WHERE not_tried > 0")) return 0;
    const std::string of_fault =
        fault ? fmt::format("fault = (SELECT serial FROM stored_fault_names WHERE name = {})", literal(*fault)) : "1";
    return Pager(connection, selection,
                 "s.serial IN (SELECT board FROM stored_trials WHERE not_tried > 0) AND EXISTS (SELECT 1 FROM "
                 "stored_catches WHERE board = s.serial AND further = s.further AND NOT is_caught AND " +
                     of_fault + ")")
        .boards_left();
}

void for_each_trial(const Catalog& catalog, const Selection& selection, const Task& task,
                    const std::function<void(std::int64_t place, const TestCase&, const FaultFindings&)>& visit) {
    const Transaction snapshot(catalog.connection(), Transaction::reading);
    const SizeLimit limit = selection.set ? SizeLimit(catalog.set_head(*selection.set).largest_size()) : std::nullopt;
    TrialReader reader(catalog.connection());
    Pager pager(catalog.connection(), selection);
    Progress progress(task, "boards", pager.boards_left());
    pager.for_each([&](const StoredCase& each) {
        progress.advance();
        FaultFindings findings = reader.read(each.test.problem(), each.board, each.further);
        if (limit) follow_size_limit(findings, each.test, *limit);
        visit(each.place, each.test, findings);
    });
}

}  // namespace tilesmith::db

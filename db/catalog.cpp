#include "db/catalog.hpp"

#include <fmt/ranges.h>

#include "db/opening.hpp"
#include "db/origin_rows.hpp"
#include "db/pager.hpp"
#include "db/problem_rows.hpp"
#include "db/selection_sql.hpp"
#include "db/set_rows.hpp"
#include "db/versions.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"

namespace tilesmith::db {
namespace {

[[noreturn]] void refuse_mix(const std::vector<GameCount>& counts) {
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const GameCount& count : counts)
        parts.push_back(fmt::format(
            "{} of {}", count.boards,
            custom::has_problem_files(*count.problem) ? version_name(*count.problem) : count.problem->label()));
    const Problem& first = *counts.front().problem;
    const bool one_game = first.name == counts.back().problem->name && !custom::has_problem_files(first);
    throw InputError("a set has one game and one choice of rules, but the selected boards are a mix: {}; {}",
                     fmt::join(parts, ", "), one_game ? "add rule options, or --standard-rules" : "name the game");
}

}  // namespace

Catalog::Catalog(const std::string& path, Access access, const WaitHandler& on_wait, Consent consent,
                 NoticeHandler on_notice)
    : connection_(open_current(path, access, on_wait, consent.stop)),
      access_(access),
      on_notice_(std::move(on_notice)) {
    connection_->set_consent(consent);
}

Catalog Catalog::temporary(const std::string& name, Consent consent) {
    Catalog catalog(open_temporary(name), Access::create);
    catalog.connection_->set_consent(consent);
    return catalog;
}

const std::string& Catalog::path() const {
    return connection_->name();
}

std::vector<const Problem*> Catalog::problems() const {
    return stored_problems(*connection_);
}

std::string Catalog::label_of(const Problem& problem) const {
    const Problem* const current = find_version(problems(), problem.name);
    return current && are_other_versions(*current, problem) ? version_name(problem) : problem.label();
}

Connection& Catalog::connection_for_results() {
    if (access_ == Access::read) connection_ = open_for_results(std::move(connection_));
    return *connection_;
}

void Catalog::give_notice(const std::string& notice) const {
    if (on_notice_) on_notice_(notice);
}

void Catalog::for_each(const Selection& selection, const std::function<void(TestCase)>& visit,
                       const std::function<void(std::string)>& on_damage) const {
    Pager(*connection_, selection).for_each([&](StoredCase each) { visit(std::move(each.test)); }, on_damage);
}

TestSet Catalog::load(const Selection& selection) const {
    const Transaction snapshot(*connection_, Transaction::reading);
    const std::vector<GameCount> counts = count_by_game(selection);
    if (counts.size() > 1) refuse_mix(counts);
    TestSet set = !counts.empty() ? head_for(selection, *counts.front().problem)
                  : selection.set ? set_head(*selection.set)
                                  : TestSet{};
    for_each(selection, [&](TestCase each) {
        for (const Record& record : each.records()) set.limits.make_room_for(record.board);
        set.cases.push_back(std::move(each));
    });
    return set;
}

TestSet Catalog::head_for(const Selection& selection, const Problem& problem) const {
    TestSet head = selection.set ? set_head(*selection.set) : TestSet::of(problem);
    // The selection's own object may be one that can run, or have a newer statement.
    head.problem = &problem;
    return head;
}

BoardDetails Catalog::find(std::string_view id_prefix) const {
    const Transaction snapshot(*connection_, Transaction::reading);
    const std::vector<const Problem*> games = stored_games(*connection_);
    const Serial serial = find_serial(*connection_, id_prefix, games);
    BoardDetails details;
    BoardReader reader(*connection_);
    for (const Problem* problem : games)
        if (auto record = reader.read(*problem, serial)) details.record = std::move(*record);
    if (!details.record.problem) throw DamagedBoard(*connection_, id_prefix, "it is in no game's table");

    details.tags = connection_->texts(fmt::format("SELECT tag FROM stored_tags WHERE board = {} ORDER BY 1", serial));
    details.origins = read_origins(*connection_, serial);
    Statement places(
        *connection_,
        "SELECT name, position, purpose FROM (SELECT test_set, position FROM stored_cases WHERE board = ?1 "
        "UNION SELECT test_set, position FROM stored_further_boards WHERE board = ?1) "
        "CROSS JOIN stored_cases USING (test_set, position) CROSS JOIN stored_sets ON serial = test_set "
        "ORDER BY 1, 2");
    for (places.with(serial); places.next();)
        details.sets.push_back({places.text(0), places.integer(1), places.text(2)});
    return details;
}

std::int64_t Catalog::count(const Selection& selection) const {
    const Transaction snapshot(*connection_, Transaction::reading);
    const SelectionSql sql(*connection_, selection);
    std::int64_t total = 0;
    for (const GameFilter& filter : sql.games())
        total += connection_->number("SELECT count(*) " + sql.rows_of(filter)).value_or(0);
    return total;
}

std::vector<GameCount> Catalog::count_by_game(const Selection& selection) const {
    const Transaction snapshot(*connection_, Transaction::reading);
    const SelectionSql sql(*connection_, selection);
    std::vector<GameCount> counts;
    for (const GameFilter& filter : sql.games()) {
        std::string columns = "NULL";  // So that there is something to group by for a game with no rule options.
        for (const RuleOption& option : filter.game->rule_options) columns += fmt::format(R"(, g."{}")", option.name);
        Statement row(*connection_,
                      fmt::format("SELECT count(*), {0} {1} GROUP BY {0} ORDER BY {0}", columns, sql.rows_of(filter)));
        while (row.next()) {
            Rules rules;
            for (int column = 2; const RuleOption& option : filter.game->rule_options) {
                const std::int64_t value = row.integer(column++);
                if (!option.allowed.contains(value))
                    connection_->fail_as_damaged(fmt::format("a board has --{} {}", option.name, value));
                rules[option.name] = static_cast<int>(value);
            }
            counts.push_back({&with_rules(*filter.game, rules), row.integer(0)});
        }
    }
    return counts;
}

std::vector<TagCount> Catalog::tags() const {
    std::vector<TagCount> counts;
    for (Statement row(*connection_, "SELECT tag, count(*) FROM stored_tags GROUP BY 1 ORDER BY 1"); row.next();)
        counts.push_back({row.text(0), row.integer(1)});
    return counts;
}

std::vector<SetSummary> Catalog::sets() const {
    std::vector<SetSummary> summaries;
    Statement row(*connection_,
                  "SELECT serial, count(position), total(sample) FROM stored_sets LEFT JOIN stored_cases "
                  "ON test_set = serial GROUP BY name ORDER BY name");
    const Transaction snapshot(*connection_, Transaction::reading);
    while (row.next())
        summaries.push_back({read_set_head(*connection_, row.integer(0)), row.integer(1), row.integer(2)});
    return summaries;
}

bool Catalog::has_set(std::string_view name) const {
    return find_set(*connection_, name).has_value();
}

TestSet Catalog::set_head(std::string_view name) const {
    const Transaction snapshot(*connection_, Transaction::reading);
    return read_set_head(*connection_, set_named(*connection_, name));
}

std::vector<const Problem*> problems_in(const std::string& path, const WaitHandler& on_wait, Consent consent) {
    const auto connection = open_if_it_has_problems(path, on_wait);
    if (!connection) return {};
    connection->set_consent(consent);
    return stored_problems(*connection);
}

}  // namespace tilesmith::db

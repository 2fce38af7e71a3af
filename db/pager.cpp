#include "db/pager.hpp"

#include <fmt/ranges.h>

#include "db/findings.hpp"
#include "db/selection_sql.hpp"
#include "db/set_rows.hpp"

namespace tilesmith::db {
namespace {

[[noreturn]] void refuse_changed_set() {
    throw InputError("another program changed the set while it was being read; try again");
}

}  // namespace

Pager::Pager(Connection& connection, const Selection& selection, const std::string& among)
    : connection_(connection),
      reader_(connection),
      case_(connection,
            "SELECT sample, purpose, group_name, origin, origin_version, by_hand, measured FROM stored_cases "
            "LEFT JOIN stored_origins USING (board, origin) WHERE test_set = ? AND position = ?"),
      further_boards_(connection,
                      "SELECT board FROM stored_further_boards WHERE test_set = ? AND position = ? ORDER BY place") {
    const Transaction snapshot(connection, Transaction::reading);
    const SelectionSql sql(connection, selection);
    set_ = sql.set_serial();
    for (const GameFilter& filter : sql.games()) games_.push_back(filter.game);
    const std::string query =
        among.empty() ? sql.ordered() : fmt::format("SELECT * FROM ({}) s WHERE {}", sql.ordered(), among);
    for (Statement row(connection, query); row.next();) {
        connection.consent().stop.throw_if_requested();
        hits_.push_back({row.integer(0), static_cast<int>(row.integer(1)), static_cast<int>(row.integer(2))});
    }
}

void Pager::for_each(const std::function<void(StoredCase)>& visit, const DamageHandler& on_damage) {
    while (!hits_.empty())
        for (StoredCase& each : next_page(on_damage)) visit(std::move(each));
}

std::vector<StoredCase> Pager::next_page(const DamageHandler& on_damage) {
    constexpr std::size_t most_boards = 1000;
    constexpr int most_cells = 4'000'000;
    const Transaction snapshot(connection_, Transaction::reading);
    std::vector<StoredCase> page;
    for (std::int64_t cells = 0; !hits_.empty() && page.size() < most_boards && cells < most_cells; hits_.pop_front()) {
        const Hit hit = hits_.front();
        try {
            std::optional<Record> record = reader_.read(*games_[hit.game], hit.serial);
            if (!record && set_ != 0) refuse_changed_set();
            if (!record) continue;
            TestCase& test = page.emplace_back(read_case(std::move(*record), hit)).test;
            cells += test.bulk();
            if (set_ != 0) describe_case(test, hit.position);
        } catch (const DamagedBoard& damage) {
            if (!on_damage) throw;
            on_damage(damage.description);
        }
    }
    return page;
}

StoredCase Pager::read_case(Record first, Hit hit) {
    const Problem& problem = *first.problem;
    std::vector<Serial> serials;
    if (set_ != 0 && problem.input.has_several_boards())
        for (further_boards_.with(set_, hit.position); further_boards_.next();)
            serials.push_back(further_boards_.integer(0));
    const std::int64_t place = set_ == 0 ? hit.serial : hit.position;
    if (serials.empty()) return {{std::move(first)}, hit.serial, "", place};

    const auto damage = [&, id = id_text(first.id())](std::string_view part) {
        return DamagedBoard(connection_, id, fmt::format("{} of the case that it begins is gone", part));
    };
    std::vector<Record> records{std::move(first)};
    for (const Serial serial : serials) {
        std::optional<Record> record = reader_.read(problem, serial);
        if (!record) throw damage("a board");
        records.push_back(std::move(*record));
    }
    std::optional<std::string> answer = read_file_answer(connection_, records);
    if (!answer) throw damage("the answer");
    return {{Case(std::move(records), std::move(*answer))}, hit.serial, fmt::to_string(fmt::join(serials, ",")), place};
}

void Pager::describe_case(TestCase& test_case, int position) {
    if (!case_.with(set_, position).next()) refuse_changed_set();
    test_case.sample = case_.integer(0) != 0;
    test_case.purpose = case_.view(1);
    test_case.group = case_.view(2);
    if (!case_.is_null(3)) test_case.set_origin(case_.text(3), case_.view(4));
    test_case.by_hand = case_.integer(5) != 0;
    if (!case_.is_null(6)) test_case.measured = decode_measurement(connection_, case_.view(6));
    case_.reset();
}

}  // namespace tilesmith::db

#include "db/input_conditions.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <utility>

#include "solver/base/hash.hpp"
#include "solver/model/input_text.hpp"
#include "solver/schema/assets/cursor.hpp"

namespace tilesmith::db {
namespace {

struct KnownConditions {
    std::mutex mutex;
    std::map<std::string, std::pair<InputFormat, Condition>, std::less<>> by_key;
};

KnownConditions& known_conditions() {
    static KnownConditions known;
    return known;
}

}  // namespace

bool has_column(const Condition& condition) {
    return !condition.promised && condition.quantity != Quantity::items;
}

std::string input_condition_sql(const Problem& problem, const Condition& condition) {
    const std::string key = Hash().add(problem.fingerprint).add(condition.name).add(condition.value).text();
    const std::scoped_lock lock(known_conditions().mutex);
    known_conditions().by_key.try_emplace(key, problem.input, condition);
    return fmt::format("(SELECT meets('{}', text, g.answer) FROM stored_inputs WHERE serial = g.serial)", key);
}

bool meets(std::string_view key, std::string_view text, std::string_view answer) {
    const std::scoped_lock lock(known_conditions().mutex);
    const auto found = known_conditions().by_key.find(key);
    if (found == known_conditions().by_key.end()) return false;
    const auto& [format, condition] = found->second;
    try {
        return condition.distance({instance_of_text(format, text), nullptr, {std::string(answer)}}) == 0;
    } catch (const schema::Violation&) {
        return false;  // The row is damaged, which `check` reports.
    }
}

}  // namespace tilesmith::db

#include "solver/model/case.hpp"

#include <algorithm>

namespace tilesmith {

Case::Case(Record only) {
    records_.push_back(std::move(only));
}

Case::Case(std::vector<Record> records) : records_(std::move(records)) {
    if (records_.size() > 1) whole_answer_ = problem().answer_of(records_);
}

std::vector<BoardId> Case::ids() const {
    std::vector<BoardId> all(records_.size());
    std::ranges::transform(records_, all.begin(), &Record::id);
    return all;
}

std::int64_t Case::bulk() const {
    std::int64_t items = 0;
    for (const Record& record : records_) items += record.bulk();
    return items;
}

void Case::set_origin(const std::string& origin, std::string_view recorded_by) {
    for (Record& record : records_) {
        record.origin = origin;
        record.recorded_by = recorded_by;
    }
}

}  // namespace tilesmith

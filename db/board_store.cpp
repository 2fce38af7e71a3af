#include "db/board_store.hpp"

namespace tilesmith::db {

void BoardStore::add(Record record) {
    constexpr std::size_t batch_size = 1024;
    waiting_.push_back(std::move(record));
    ++added_;
    if (writer_.commit_is_due())
        commit();
    else if (waiting_.size() >= batch_size)
        write_waiting();
}

void BoardStore::commit() {
    write_waiting();
    writer_.commit();
    committed_ = added_;
}

void BoardStore::write_waiting() {
    for (Record& record : waiting_)
        if (as_cases_)
            writer_.add_case({std::move(record)});
        else
            writer_.add(record);
    waiting_.clear();
}

}  // namespace tilesmith::db

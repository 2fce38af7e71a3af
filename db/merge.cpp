#include "db/merge.hpp"

#include <array>

#include "db/origin_rows.hpp"

namespace tilesmith::db {
namespace {

/// A row of a table that has any number of them for each board.
struct BoardNote {
    Serial board = 0;
    std::string id;  ///< The board's stored_id().
    std::string key;
    std::string value;
};

class Merger {
public:
    Merger(Catalog& into, const Catalog& from, MergeTally& tally, const std::function<void()>& on_row)
        : into_(into), from_(from), tally_(tally), on_row_(on_row), writer_(into) {}

    void run() {
        // In this order, so that a name which is new here has the same current version as there.
        for (const Problem* problem : from_.problems()) writer_.add_problem(*problem);
        from_.for_each({}, [&](const TestCase& each) {
            writer_.add(each.first());
            ++boards_;
            count_row();
        });
        copy_tags();
        copy_origins();
        copy_faults();
        copy_findings();
        commit();
        for (const SetSummary& set : from_.sets()) copy_set(set.head);
    }

private:
    /// Reads a table whose primary key is (board, `key`) a page at a time, and holds no lock on it during `copy`.
    void copy_notes(std::string_view table, std::string_view key, std::string_view value,
                    const std::function<void(const BoardNote&)>& copy) {
        constexpr std::size_t page_bytes = 1 << 20;
        Statement row(from_.connection(),
                      fmt::format("SELECT board, id, n.{1}, {2} FROM {0} n CROSS JOIN stored_boards ON serial = board "
                                  "WHERE (board, n.{1}) > (?, ?) ORDER BY board, n.{1}",
                                  table, key, value));
        for (std::vector<BoardNote> page(1); !page.empty();) {
            row.with(page.back().board, page.back().key);
            page.clear();
            for (std::size_t bytes = 0; bytes < page_bytes && row.next();) {
                page.push_back({row.integer(0), row.text(1), row.text(2), row.text(3)});
                bytes += sizeof(BoardNote) + page.back().key.size() + page.back().value.size();
            }
            row.reset();
            for (const BoardNote& note : page) {
                writer_.begin();
                copy(note);
                count_row();
            }
        }
    }

    void copy_tags() {
        Statement add(into_.connection(),
                      "INSERT OR IGNORE INTO stored_tags SELECT serial, ? FROM stored_boards WHERE id = ?");
        copy_notes("stored_tags", "tag", "NULL", [&](const BoardNote& tag) { add.with(tag.key, tag.id).run(); });
    }

    void copy_origins() {
        OriginWriter origins(into_.connection());
        copy_notes("stored_origins", "origin", "n.origin_version",
                   [&](const BoardNote& origin) { origins.add(origin.id, origin.key, origin.value); });
    }

    void copy_faults() {
        Statement row(from_.connection(),
                      "SELECT faults, name, fingerprint FROM stored_problems WHERE faults NOT NULL");
        std::vector<std::array<std::string, 3>> rows;
        while (row.next()) rows.push_back({row.text(0), row.text(1), row.text(2)});
        Statement add(into_.connection(),
                      "UPDATE stored_problems SET faults = ? WHERE name = ? AND fingerprint = ? AND faults IS NULL");
        for (const auto& [faults, name, fingerprint] : rows) {
            writer_.begin();
            add.with(faults, name, fingerprint).run();
        }
    }

    void copy_findings() {
        Statement add(into_.connection(),
                      "INSERT OR IGNORE INTO stored_findings SELECT serial, ?, ? FROM stored_boards WHERE id = ?");
        copy_notes("stored_findings", "topic", "finding",
                   [&](const BoardNote& finding) { add.with(finding.key, finding.value, finding.id).run(); });
    }

    void copy_set(const TestSet& head) {
        from_.for_each(Selection::of_set(head.name), [&](const TestCase& each) {
            writer_.add_case(each);
            count_row();
        });
        StoredSet stored = writer_.store_set(head, IfTaken::rename);
        commit();
        tally_.sets.push_back({head.name, std::move(stored)});
    }

    void count_row() {
        if (writer_.commit_is_due()) commit();
        try {
            if (on_row_) on_row_();
        } catch (...) {
            commit();
            throw;
        }
    }

    void commit() {
        writer_.commit();
        tally_.boards = boards_;
        tally_.new_boards = writer_.new_boards();
    }

    Catalog& into_;
    const Catalog& from_;
    MergeTally& tally_;
    const std::function<void()>& on_row_;
    Writer writer_;
    std::int64_t boards_ = 0;
};

}  // namespace

void merge(Catalog& into, const Catalog& from, MergeTally& tally, const std::function<void()>& on_row) {
    Merger(into, from, tally, on_row).run();
}

std::int64_t rows_to_merge(const Catalog& from) {
    std::int64_t rows = from.count();
    for (const std::string table : {"stored_tags", "stored_origins", "stored_findings", "stored_cases"})
        rows += from.connection().number("SELECT count(*) FROM " + table).value_or(0);
    return rows;
}

}  // namespace tilesmith::db

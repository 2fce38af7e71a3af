#include "tools/import/importing.hpp"

#include <algorithm>
#include <variant>

#include "generator/suite/rated_case.hpp"
#include "solver/base/batch_workers.hpp"
#include "solver/base/files.hpp"
#include "solver/custom/failure.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"
#include "tools/import/set_reader.hpp"

namespace tilesmith {
namespace {

/// The catalog is opened, and locked, only once there is this much to store. So an import of the usual size
/// holds up no other program, and leaves no catalog behind if it fails.
constexpr std::int64_t bytes_held_back = 8 << 20;

class ImportRun {
public:
    ImportRun(const ImportOptions& options, const Task& task) : options_(options), task_(task) {}

    void read(const std::string& path) {
        unless_bad([&] {
            if (FileTree::is_tree(path)) return read_set_at(path);
            if (custom::has_problem_files(*options_.input.problem)) return read_whole_files(path);
            read_boards(open_source(path, task_.stop), options_.input, sink_for(nullptr));
        });
    }

    ImportSummary finish() {
        workers_.drain();
        if (boards_ == 0) throw InputError("there is no good board to import");
        store_held_cases();
        std::optional<db::StoredSet> stored;
        if (options_.set.name) stored = writer_->store_set(set_head(), options_.set.if_taken);
        task_.stop.throw_if_requested();
        writer_->commit();

        return {boards_, writer_->new_boards(), skipped_, stored, unchecked_};
    }

private:
    /// Bad boards wait their turn among the good ones, so that they are reported in the files' order.
    struct Job {
        std::variant<InputBoard, TestCase, InputError> read;
        std::shared_ptr<const ListedCase> listed;
    };
    using Solved = std::variant<TestCase, InputError>;

    void unless_bad(const std::function<void()>& read_some) {
        try {
            read_some();
        } catch (const custom::ProgramFailure&) {
            throw;  // The file is not to blame.
        } catch (const NeedsTrust&) {
            throw;
        } catch (const InputError& error) {
            if (is_collecting_) throw;
            report_in_turn(error);
        }
    }

    void report_in_turn(const InputError& error) {
        workers_.add({error}, 0);
        if (!options_.skip_bad) workers_.drain();
    }

    BoardSink sink_for(const std::shared_ptr<const ListedCase>& listed) {
        BoardSink sink{.take = [this, listed](InputBoard board) {
            const int cells = board.board.area();
            workers_.add({std::move(board), listed}, cells);
        }};
        if (options_.skip_bad) sink.skip = [this](const InputError& error) { report_in_turn(error); };
        return sink;
    }

    void add_solved(const InputFile& file, TestCase test) {
        file.check_answer(test);
        test.problem().prepare_faults(task_);
        const std::int64_t cells = test.bulk();
        workers_.add({std::move(test)}, cells);
    }

    void read_whole_files(const std::string& path) {
        read_input_files(
            open_source(path, task_.stop), options_.input,
            [&](const InputFile& file) { unless_bad([&] { add_solved(file, {file.solve()}); }); },
            sink_for(nullptr).skip);
    }

    void read_listed(const SetListing& listing, const std::shared_ptr<const ListedCase>& listed) {
        if (!custom::has_problem_files(*listing.head.problem)) return listing.read_case(*listed, sink_for(listed));
        for (const InputFile& file : listing.read_files(*listed)) add_solved(file, listing.solve_file(*listed, file));
    }

    void read_set_at(const std::string& path) {
        SetListing listing{FileTree(path, task_), options_.input};
        if (listing.has_settings) add_head(listing.head);
        for (const std::string& file : listing.stray_answers)
            options_.input.warn(describe_stray_answer(listing.files, file));
        // The list gives up its memory as the catalog's cache grows.
        for (ListedCases& cases = listing.cases; !cases.empty(); cases.pop_front())
            unless_bad([&] { read_listed(listing, std::make_shared<const ListedCase>(std::move(cases.front()))); });
    }

    /// The first set gives the title and the limits; later ones add their groups, and may raise the size limit.
    void add_head(const TestSet& head) {
        if (!head_) head_ = head;
        head_->limits.max_side = std::max(head_->limits.max_side, head.limits.max_side);
        for (const Group& group : head.groups)
            if (std::ranges::count(head_->groups, group.name, &Group::name) == 0) head_->groups.push_back(group);
    }

    TestSet set_head() const {
        TestSet head = head_.value_or(TestSet::of(*first_problem_));
        head.name = *options_.set.name;
        head.limits.max_side = options_.input.max_side.value_or(head.limits.max_side);
        return head;
    }

    static Solved solve_job(Job& job) {
        if (const auto* error = std::get_if<InputError>(&job.read)) return *error;
        if (auto* test = std::get_if<TestCase>(&job.read)) return rated(std::move(*test));
        try {
            auto& board = std::get<InputBoard>(job.read);
            return job.listed ? job.listed->solve(std::move(board)) : TestCase{record_to_keep(std::move(board))};
        } catch (const InputError& error) {
            return error;
        }
    }

    std::vector<Solved> solve_jobs(std::vector<Job>& jobs) const {
        std::vector<Solved> results;
        results.reserve(jobs.size());
        for (Job& job : jobs) {
            task_.stop.throw_if_requested();
            results.push_back(solve_job(job));
        }
        return results;
    }

    void collect(std::vector<Solved> results) {
        is_collecting_ = true;
        for (Solved& result : results) {
            if (auto* test_case = std::get_if<TestCase>(&result))
                keep(std::move(*test_case));
            else
                refuse(std::get<InputError>(result));
        }
        if (writer_ || held_bytes_ > bytes_held_back) store_held_cases();
        progress_.advance(std::ssize(results));
        is_collecting_ = false;
    }

    void keep(TestCase test_case) {
        const Record& record = test_case.first();
        if (boards_ == 0) first_problem_ = record.problem;
        if (!can_run(*record.problem)) unchecked_ = record.problem;
        boards_ += std::ssize(test_case.records());
        if (options_.set.name && *record.problem != *first_problem_)
            throw InputError("a set has one choice of rules, but these boards are for both '{}' and '{}'",
                             first_problem_->label(), record.problem->label());
        held_bytes_ += test_case.bulk() + std::int64_t{sizeof test_case};
        for (const Record& each : test_case.records())
            held_bytes_ += std::int64_t{sizeof each} + std::ssize(each.origin);
        held_.push_back(std::move(test_case));
    }

    void refuse(const InputError& error) {
        options_.on_bad_board(error);
        if (!options_.skip_bad)
            throw InputError("nothing was imported{}", boards_ > 0 ? "; --skip-bad would import the good boards" : "");
        ++skipped_;
    }

    void store_held_cases() {
        if (!writer_) {
            catalog_.emplace(options_.open_catalog());
            writer_.emplace(*catalog_, options_.tags);
        }
        for (const TestCase& each : held_) {
            task_.stop.throw_if_requested();
            if (options_.set.name)
                writer_->add_case(each);
            else
                for (const Record& record : each.records()) writer_->add(record);
        }
        held_.clear();
    }

    const ImportOptions& options_;
    const Task& task_;
    Progress progress_{task_, "boards"};
    std::optional<db::Catalog> catalog_;
    std::optional<db::Writer> writer_;
    std::optional<TestSet> head_;
    const Problem* first_problem_ = nullptr;
    std::vector<TestCase> held_;
    std::int64_t held_bytes_ = 0;
    std::int64_t boards_ = 0;
    std::int64_t skipped_ = 0;
    /// Stays set if collect() throws, because that error must not be taken for a bad file.
    bool is_collecting_ = false;
    const Problem* unchecked_ = nullptr;
    BatchWorkers<Job, std::vector<Solved>> workers_{
        task_.jobs, [this](std::vector<Job>& jobs) { return solve_jobs(jobs); },
        [this](std::vector<Solved> results) { collect(std::move(results)); }};
};

}  // namespace

ImportSummary import_paths(const std::vector<std::string>& paths, const ImportOptions& options, const Task& task) {
    ImportRun run(options, task);
    for (const std::string& path : paths) run.read(path);
    return run.finish();
}

}  // namespace tilesmith

#include "tools/views/terminal/solving.hpp"

#include <nlohmann/json.hpp>

#include <exception>

#include "solver/base/batch_workers.hpp"
#include "solver/base/files.hpp"
#include "solver/model/record_json.hpp"
#include "tools/views/record_printer.hpp"
#include "tools/views/replay.hpp"
#include "tools/views/svg.hpp"
#include "tools/views/terminal/drawing.hpp"

namespace tilesmith {
namespace {

/// More notes than this on what is stuck would only bury the answers.
constexpr std::int64_t most_stuck_notes = 100;

bool tells_what_is_stuck(const Problem& problem) {
    return problem.solver.play && !plays_by_frames(problem);
}

/// What a batch of boards prints.
struct Printout {
    /// An IMPOSSIBLE board, whose note belongs after the first `offset` bytes of the text.
    struct Stuck {
        std::size_t offset = 0;
        InputBoard where;
        Record record;
    };

    std::string text;
    std::vector<Stuck> stuck;
    std::int64_t boards = 0;
    std::int64_t undecided = 0;
    std::exception_ptr error;  ///< It cut the batch short.
};

class SolveRun {
public:
    SolveRun(const SolveOptions& options, const SolveOutput& output, const Task& task)
        : options_(options), output_(output), task_(task) {
        if (options.records) printer_.emplace(output, *options.records, std::vector{options.input.problem});
    }

    void read(const std::string& path) {
        const auto take = [this](InputBoard board) {
            if (options_.svg && taken_++ > 0)
                throw InputError("{}: a second board; --format svg draws one", board.place());
            const int cells = board.board.area();
            // A play is many times the size of its board, so few of them are held at once.
            constexpr int frames_per_play = 64;
            workers_.add(std::move(board), options_.steps ? frames_per_play * cells : cells);
        };
        read_boards(open_source(path, task_.stop), options_.input, {.take = take, .pause = [this] { deliver(); }});
    }

    /// Prints the results so far.
    void deliver() {
        if (!failed_) workers_.drain();
        if (printer_ && printed_ > 0) printer_->finish();
        output_.flush();
    }

    std::int64_t finish() {
        deliver();
        if (stuck_ > most_stuck_notes)
            output_.note(fmt::format("and {} more {}; --format jsonl says what is stuck on each",
                                     stuck_ - most_stuck_notes, impossible));
        return undecided_;
    }

private:
    Printout solve_batch(std::vector<InputBoard>& batch) const {
        const bool notes_stuck = tells_what_is_stuck(*options_.input.problem) && !options_.steps && !options_.svg &&
                                 options_.records != PrintFormat::jsonl;
        Printout printout;
        try {
            std::vector<Record> records = solve_inputs(batch);
            if (options_.records) rate(records);
            for (std::size_t index = 0; index < batch.size(); ++index) {
                InputBoard& board = batch[index];
                Record& record = records[index];
                check_stated_answer(board, record);
                append(record, printout.text);
                ++printout.boards;
                if (!record.outcome.is_decided) ++printout.undecided;
                if (notes_stuck && record.outcome.answer == impossible)
                    printout.stuck.push_back({printout.text.size(), std::move(board), std::move(record)});
            }
        } catch (const InputError&) {
            printout.error = std::current_exception();
        }
        return printout;
    }

    void append(const Record& record, std::string& text) const {
        if (options_.svg) {
            text += options_.steps ? play_svg(record, play_of(record)) : board_svg(record);
        } else if (options_.records == PrintFormat::jsonl) {
            const bool has_play =
                options_.steps || (record.outcome.answer == impossible && !plays_by_frames(*record.problem));
            text += dump_json(has_play ? played_record_json(record, options_.steps) : record_json(record)) + '\n';
        } else if (printer_) {
            text += printer_->format(record);
        } else {
            if (options_.steps) text += draw_play(record, play_of(record), output_.colour);
            text.append(record.outcome.answer).push_back('\n');
        }
    }

    void print(const Printout& printout) {
        std::size_t written = 0;
        const auto write_up_to = [&](std::size_t offset) {
            const std::string_view part = std::string_view(printout.text).substr(written, offset - written);
            written = offset;
            if (!part.empty()) printer_ ? printer_->write(part) : output_.write(part);
        };
        for (const Printout::Stuck& stuck : printout.stuck) {
            if (++stuck_ > most_stuck_notes) continue;
            write_up_to(stuck.offset);
            const Record& record = stuck.record;
            output_.note(fmt::format("{}: {}", stuck.where.place(),
                                     describe_stuck(record, record.problem->solver.play(record))));
        }
        write_up_to(printout.text.size());
        printed_ += printout.boards;
        undecided_ += printout.undecided;
        progress_.advance(printout.boards);
        failed_ = printout.error != nullptr;
        if (failed_) std::rethrow_exception(printout.error);
    }

    const SolveOptions& options_;
    const SolveOutput& output_;
    const Task& task_;
    std::optional<RecordPrinter> printer_;
    Progress progress_{task_, "boards"};
    std::int64_t taken_ = 0;
    std::int64_t printed_ = 0;
    std::int64_t undecided_ = 0;
    std::int64_t stuck_ = 0;
    bool failed_ = false;
    /// Last, so that its threads end before what they use.
    BatchWorkers<InputBoard, Printout> workers_{task_.jobs, [this](auto& batch) { return solve_batch(batch); },
                                                [this](const Printout& printout) { print(printout); }};
};

}  // namespace

std::int64_t solve_files(const std::vector<std::string>& paths, const SolveOptions& options, const SolveOutput& output,
                         const Task& task) {
    SolveRun run(options, output, task);
    try {
        for (const std::string& path : paths) run.read(path);
    } catch (const Error&) {
        run.deliver();
        throw;
    }
    return run.finish();
}

}  // namespace tilesmith

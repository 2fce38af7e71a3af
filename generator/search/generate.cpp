#include "generator/search/generate.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "generator/search/id_set.hpp"
#include "generator/search/maker.hpp"
#include "solver/base/error.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith {
namespace {

/// Boards that a worker has made. If the run formats them, only their text crosses to the other thread.
struct Batch {
    std::vector<BoardId> ids;
    std::vector<Record> records;
    std::string text;
    std::vector<std::size_t> text_starts{0};
    /// Set if the search for the next board gave up.
    std::optional<Record> closest_miss;
};

/// The command that makes one board of a run again.
std::string origin_of(std::string_view command, std::uint64_t seed, std::int64_t index) {
    return index == 0 ? fmt::format("{} --seed {}", command, seed)
                      : fmt::format("{} --seed {} --index {}", command, seed, index);
}

/// A maker for each band that the target's difficulty allows. None aims at the score 0, where nothing happens.
std::vector<Maker> band_makers(Target target) {
    constexpr int share_of_budget = 10;
    const auto& conditions = target.constraints.conditions;
    const auto difficulty = std::ranges::find(conditions, "difficulty", &Condition::name);
    std::vector<Maker> makers;
    if (difficulty == conditions.end() || target.method == Method::random) return makers;
    target.budget = std::max(target.budget / share_of_budget, 1);
    for (const Band& band : bands) {
        const Range scores = target.constraints.score() & band.scores & Range::at_least(1);
        if (scores.empty() || scores == target.constraints.score()) continue;
        if (difficulty->gap && difficulty->gap->contains(scores.lo)) continue;
        if (const Target aim = target.with("score", scores); !why_out_of_reach(aim)) makers.emplace_back(aim);
    }
    return makers;
}

class Generation {
public:
    Generation(const Target& target, const Run& run, const TakeBoard& take, const Task& task)
        : maker_(target.stopped_by(task.stop)),
          band_makers_(band_makers(target.stopped_by(task.stop))),
          command_(target.command()),
          run_(run),
          take_(take),
          task_(task) {}

    void make_all() {
        // A shard cannot know what the others have made, so it does not make up for boards that collide.
        const bool tops_up = run_.shard.count == 1;
        InOrder<Batch> work(task_.jobs, [&](Batch batch) { consume(batch); });
        std::int64_t next = run_.shard_begin();
        for (std::int64_t end = run_.shard_end(); next < end && !stopped();) {
            const std::int64_t last = std::min(end, next + batch_size());
            work.submit([this, next, last] { return make_batch(next, last); });
            next = last;
            if (next < end) continue;
            work.finish();
            if (tops_up && taken_ < run_.count) end += std::max(run_.count - taken_, repeats_);
        }
        work.finish();
    }

private:
    bool stopped() const { return task_.stop.requested(); }

    /// Enough boards that handing a batch over costs little, and few enough that results come steadily.
    std::int64_t batch_size() const {
        if (!maker_.target().problem->input.is_plain()) return 1;
        const int area = maker_.target().rows().hi * maker_.target().cols().hi;
        // Each is about a millisecond's work.
        constexpr int cells_drawn = 100'000;
        constexpr int cells_constructed = 2'000;
        constexpr int fewest_batches = 64;
        constexpr int most_boards = 512;
        const int most = (maker_.target().method == Method::random ? cells_drawn : cells_constructed) / area;
        return std::clamp<std::int64_t>(std::min<std::int64_t>(most, run_.count / fewest_batches), 1, most_boards);
    }

    /// The bands take turns. A few turns are left free, so that a run can still make every board of the target.
    Attempt search(std::int64_t index) const {
        constexpr std::size_t turns_per_band = 12;
        Random random(run_.seed, index);
        if (const std::size_t turn = (run_.seed + index) % (turns_per_band * band_makers_.size() + 1); turn > 0)
            if (Attempt found = band_makers_[turn % band_makers_.size()].search(random); found.hit()) return found;
        return maker_.search(random);
    }

    Batch make_batch(std::int64_t first, std::int64_t last) const {
        Batch batch;
        for (std::int64_t index = first; index < last; ++index) {
            Attempt found = search(index);
            if (!found.hit() || !confirm_input(found.record, maker_.target().constraints)) {
                batch.closest_miss = std::move(found.record);
                break;
            }
            if (run_.needs_score) rate({&found.record, 1});
            batch.ids.push_back(found.record.id());
            if (run_.format) {
                batch.text += run_.format(found.record);
                batch.text_starts.push_back(batch.text.size());
            } else {
                found.record.origin = origin_of(command_, run_.seed, index);
                batch.records.push_back(std::move(found.record));
            }
        }
        return batch;
    }

    void consume(Batch& batch) {
        const auto is_wanted = [&] { return taken_ < run_.count && !stopped(); };
        for (std::size_t index = 0; index < batch.ids.size() && is_wanted(); ++index) {
            if (!seen_.insert(batch.ids[index])) {
                count_repeat();
                continue;
            }
            repeats_ = 0;
            ++taken_;
            progress_.advance();
            if (run_.format) {
                const std::size_t start = batch.text_starts[index];
                take_({}, std::string_view(batch.text).substr(start, batch.text_starts[index + 1] - start));
            } else {
                take_(std::move(batch.records[index]), {});
            }
        }
        if (batch.closest_miss && is_wanted()) give_up(*batch.closest_miss);
    }

    void count_repeat() {
        // The last of n equally likely boards takes n draws on average, and hardly ever fifteen times as many.
        constexpr int draws_per_board = 15;
        constexpr int spare_draws = 500;  // Since a search does not make all boards equally often.
        if (++repeats_ <= spare_draws + draws_per_board * taken_ || run_.shard.count > 1) return;
        throw InputError("there seem to be only {} for this target, not {}: the last {} that were made were repeats",
                         counted(taken_, "distinct board"), run_.count, repeats_);
    }

    [[noreturn]] void give_up(const Record& closest) const {
        const Target& target = maker_.target();
        const Problem& problem = *target.problem;
        std::string found = fmt::format("score {}, {}", closest.score, describe_metrics(closest));
        if (problem.solver.validate && !closest.outcome.is_decided)
            found = "a flaw: a validator refuses it, or its answer breaks a promise";
        else if (!problem.answer_metric && target.constraints.mention("answer"))
            found = fmt::format("answer {}, {}", excerpt(single_spaced(closest.outcome.answer)), found);
        throw InputError(
            "gave up on board {} of {}: the closest was {} with {}{}; "
            "--budget {} searches ten times as long{}",
            taken_ + 1, run_.shard_end() - run_.shard_begin(), describe_size(closest), found,
            target.kills ? ", and does not expose " + target.kills->name : "",
            std::min<std::int64_t>(std::int64_t{10} * target.budget, Range::unbounded),
            target.method == Method::random ? ", and without --method random boards are built to order" : "");
    }

    Maker maker_;
    std::vector<Maker> band_makers_;
    std::string command_;
    const Run& run_;
    const TakeBoard& take_;
    const Task& task_;
    Progress progress_{task_, "boards", run_.shard_end() - run_.shard_begin()};
    IdSet seen_;
    std::int64_t taken_ = 0;
    std::int64_t repeats_ = 0;
};

}  // namespace

void generate(const Target& target, const Run& run, const TakeBoard& take, const Task& task) {
    try {
        Generation(target, run, take, task).make_all();
    } catch (const Interrupted&) {
        // The caller sees the request, and keeps what it has taken.
    }
}

}  // namespace tilesmith

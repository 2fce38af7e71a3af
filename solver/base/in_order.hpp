#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace tilesmith {

/// Runs tasks on `jobs` threads and hands their results to `consume`, on the caller's thread and in the order
/// submitted, so the output is the same for any number of jobs. Only a few results are held at a time.
/// A task's exception comes out of submit() or finish() in that task's turn.
template <class Result>
class InOrder {
public:
    InOrder(int jobs, std::function<void(Result)> consume) : consume_(std::move(consume)) {
        for (int job = 0; jobs > 1 && job < jobs; ++job) workers_.emplace_back([this] { work(); });
    }
    InOrder(const InOrder&) = delete;
    InOrder& operator=(const InOrder&) = delete;

    /// Drops the tasks that have not begun, and waits for those that have.
    ~InOrder() {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
        }
        wake_.notify_all();
        for (std::thread& worker : workers_) worker.join();
    }

    void submit(std::function<Result()> task) {
        if (workers_.empty()) return consume_(task());
        std::packaged_task<Result()> packaged(std::move(task));
        results_.push_back(packaged.get_future());
        {
            const std::scoped_lock lock(mutex_);
            waiting_.push_back(std::move(packaged));
        }
        wake_.notify_one();
        // Enough that one slow task does not leave the other threads idle.
        constexpr std::size_t tasks_per_worker = 4;
        if (results_.size() >= tasks_per_worker * workers_.size()) consume_oldest();
    }

    /// Waits for every task and consumes what is left.
    void finish() {
        while (!results_.empty()) consume_oldest();
    }

private:
    void consume_oldest() {
        std::future<Result> oldest = std::move(results_.front());
        results_.pop_front();
        consume_(oldest.get());
    }

    void work() {
        for (;;) {
            std::unique_lock lock(mutex_);
            wake_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
            if (closing_) return;
            std::packaged_task<Result()> task = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            task();
        }
    }

    std::function<void(Result)> consume_;
    std::deque<std::future<Result>> results_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::packaged_task<Result()>> waiting_;
    bool closing_ = false;
    std::vector<std::thread> workers_;
};

}  // namespace tilesmith

#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "generator/corpus/corpus.hpp"
#include "generator/corpus/executor.hpp"

namespace tilesmith {

/// One source's share of a search. It works on a copy of the corpus, so that several turns can run at once.
struct Turn {
    Corpus corpus;
    Executor executor;
    /// How many turns its source has had before, and how many of those have improved the corpus.
    int number = 0;
    int successes = 0;
    /// Those that few entries catch, once some have been weighed.
    std::vector<int> rare_faults;

    /// Those that the corpus took, which it may have dropped since.
    std::vector<std::weak_ptr<const Entry>> offered;

    void offer(std::vector<Entry> entries) {
        for (Entry& each : entries) {
            const auto entry = std::make_shared<const Entry>(std::move(each));
            corpus.offer(entry);
            if (entry.use_count() > 1) offered.push_back(entry);
        }
    }
};

/// Something that yields inputs. It gets time in proportion to its share, and less while it finds nothing new.
struct InputSource {
    int share = 0;
    /// It goes on until the executor's budget is spent, or has nothing to give and spends nothing.
    std::function<void(Turn&)> work;
    /// However dear they are.
    int fewest_turns = 1;
};

}  // namespace tilesmith

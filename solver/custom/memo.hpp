#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <unordered_map>

#include "solver/base/hash.hpp"

namespace tilesmith::custom {

/// Remembers what programs made of recent inputs, within a few megabytes. It may be used from several threads.
template <class Value>
class Memo {
public:
    /// `text_of` gives the part of a value that takes room.
    template <class Make, class TextOf = std::identity>
    Value get(const Hash& key, Make make, TextOf text_of = {}) const {
        std::unique_lock lock(mutex_);
        if (const auto found = values_.find(key.value()); found != values_.end()) return found->second;
        lock.unlock();
        Value value = make();
        lock.lock();
        constexpr std::size_t most_bytes = 16 << 20;
        constexpr std::size_t bytes_per_entry = 200;
        if ((bytes_ += bytes_per_entry + std::invoke(text_of, value).size()) > most_bytes) {
            values_.clear();
            bytes_ = 0;
        } else {
            values_.emplace(key.value(), value);
        }
        return value;
    }

private:
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::uint64_t, Value> values_;
    mutable std::size_t bytes_ = 0;
};

}  // namespace tilesmith::custom

#include "tests/bench/bench.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <vector>

#include "solver/base/environment.hpp"
#include "solver/base/range.hpp"
#include "solver/base/text.hpp"

namespace tilesmith::bench {
namespace {

int goals_missed = 0;
std::optional<std::string> given_folder;

std::map<std::string, std::function<void()>>& sections() {
    static std::map<std::string, std::function<void()>> all;
    return all;
}

void print_line(std::string_view what, double value, std::string_view unit, std::string_view goal,
                std::string_view detail) {
    const std::string amount = fmt::format("{:.{}f}{}", value, value < 10 ? 2 : value < 100 ? 1 : 0, unit);
    fmt::print("  {:<62} {:>10}  {:<20} {}\n", what, amount, goal, detail);
    std::fflush(stdout);
}

std::string judge_goal(bool is_met, std::string_view relation, double goal, std::string_view unit) {
    if (!is_met) ++goals_missed;
    return fmt::format("{} {} {}{}", is_met ? "ok" : "MISSED", relation, goal, unit);
}

int run_sections(std::vector<std::string> chosen) {
    if (const auto word = std::ranges::find(chosen, "packages"); chosen.end() - word > 1) {
        given_folder = word[1];
        chosen.erase(word + 1);
    }
    std::vector<std::string> names;
    for (const auto& section : sections()) names.push_back(section.first);
    // "strength" stands for "strength-block4" and the like.
    const auto is_meant = [](const std::string& name, const std::string& word) {
        return name == word || name.starts_with(word + '-');
    };
    std::vector<std::string> to_run = chosen.empty() ? names : std::vector<std::string>{};
    for (const std::string& word : chosen) {
        const std::size_t before = to_run.size();
        std::ranges::copy_if(names, std::back_inserter(to_run), [&](const auto& name) { return is_meant(name, word); });
        if (to_run.size() > before) continue;
        fmt::print(stderr, "there is no benchmark '{}'{}\n", word, suggest_one_of(word, names));
        return 2;
    }
    for (const std::string& name : to_run) {
        fmt::print("{}\n", name);
        sections().at(name)();
    }
    fmt::print("{} missed\n", counted(goals_missed, "goal"));
    return goals_missed == 0 ? 0 : 1;
}

}  // namespace

Section::Section(std::string name, std::function<void()> run) {
    sections().emplace(std::move(name), std::move(run));
}

const std::optional<std::string>& folder_operand() {
    return given_folder;
}

int seeds_to_try(int standard) {
    return parse_number(environment("SEEDS").value_or(std::to_string(standard)), {1, 100}, "SEEDS");
}

double processor_seconds_of_children() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds_in = [](timeval time) {
        return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    };
    return seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
}

double seconds(const std::function<void()>& work, int repeats) {
    std::vector<double> times;
    for (; repeats > 0; --repeats) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return std::ranges::min(times);
}

void at_least(std::string_view what, double value, double goal, std::string_view unit, std::string_view detail) {
    print_line(what, value, unit, judge_goal(value >= goal, "≥", goal, unit), detail);
}

void at_most(std::string_view what, double value, double goal, std::string_view unit, std::string_view detail) {
    print_line(what, value, unit, judge_goal(value <= goal, "≤", goal, unit), detail);
}

void figure(std::string_view what, double value, std::string_view unit, std::string_view detail) {
    print_line(what, value, unit, "", detail);
}

}  // namespace tilesmith::bench

int main(int argc, char** argv) {
    try {
        return tilesmith::bench::run_sections({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 3;
    }
}

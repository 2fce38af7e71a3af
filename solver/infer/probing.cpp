#include "solver/infer/probing.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "solver/draw/ends.hpp"
#include "solver/draw/space.hpp"
#include "solver/infer/domains.hpp"
#include "solver/infer/round_numbers.hpp"
#include "solver/infer/size_limits.hpp"
#include "solver/infer/trial_files.hpp"
#include "solver/schema/expression_parser.hpp"

namespace tilesmith::infer {

namespace {

using Sizes = schema::Style::Sizes;

/// A validator that accepts this much is taken to set no limit.
constexpr Number vast_size = 4'000'000;
constexpr Number vast_number = 4'000'000'000'000'000'000;

/// One refusal may have another cause, which the draft does not know.
constexpr int most_tries = 10;

class Prober {
public:
    Prober(Draft& draft, const Validator& accepts, const StopToken& stop)
        : draft_(draft), accepts_(accepts), stop_(stop) {}

    void drop_guesses() {
        for (std::size_t index = draft_.promises.size(); index-- > 0;) {
            Draft wider = draft_;
            wider.promises.erase(wider.promises.begin() + static_cast<std::ptrdiff_t>(index));
            const std::optional<bool> is_allowed = allows_beyond(wider);
            Draft::Promise& promise = draft_.promises[index];
            if (is_allowed == true && !promise.is_essential)
                draft_ = std::move(wider);
            else if (is_allowed)
                promise.remark +=
                    *is_allowed ? ", though the validator does not check it" : ", and the validator insists";
        }
        for (std::size_t index = 0; index < draft_.values.size(); ++index) {
            Draft wider = draft_;
            Draft::Value& value = wider.values[index];
            if (value.bound.empty() || value.is_coordinate) continue;
            value.bound.clear();
            value.equals_bound = false;
            value.remark += "; the validator allows more than that";
            if (allows_beyond(wider) == true) draft_ = std::move(wider);
        }
    }

    /// Tests that use many letters seldom use them all.
    void complete_alphabets() {
        for (std::size_t index = 0; index < draft_.values.size(); ++index) {
            for (const auto& [first, last] : {std::pair('a', 'z'), std::pair('A', 'Z')}) {
                Draft wider = draft_;
                Draft::Value& value = wider.values[index];
                if (!value.choices.contains("chars")) break;
                std::map<char, std::int64_t> characters;
                for (const Interval run : schema::parse_characters(value.choices["chars"].get<std::string>()))
                    for (Number each = run.lo; each <= run.hi; ++each) characters[static_cast<char>(each)] = 1;
                constexpr int many_letters = 8;
                if (std::distance(characters.lower_bound(first), characters.upper_bound(last)) < many_letters) continue;
                for (char letter = first; letter <= last; ++letter) characters[letter] = 1;
                value.choices["chars"] = characters_text(characters);
                value.remark = "the tests lack some of these, but the validator accepts them";
                if (allows_beyond(wider) == true) draft_ = std::move(wider);
            }
        }
    }

    /// The value, as far as the validator lets it go while the others keep to the draft.
    Draft::Value widened(std::size_t index) const {
        Draft::Value value = draft_.values[index];
        if (!value.is_range() || value.equals_bound) return value;
        const InputFormat format = draft_.format();
        const bool is_size = format.tree->traits[*format.tree->find(value.name)].is_size;
        if (value.bound.empty() || value.is_capped) {
            const Number vast =
                is_size ? std::max(vast_size, 4 * value.range.hi) : std::max(vast_number, value.range.hi);
            const Number ceiling = value.bound.empty() ? vast : std::min(vast, implied_most(draft_, {value.bound}));
            const Number most =
                last_passing(value.range.hi, ceiling, [&](Number end) { return allows_end(index, end); });
            if (most == vast) return value.remark += "; the validator sets no limit", value;
            value.is_capped = most < ceiling;
            value.range.hi = most;
        }
        const Number floor =
            is_size || value.is_coordinate ? std::min<Number>(value.range.lo, is_size ? 0 : draft_.base) : -vast_number;
        const Number least =
            -last_passing(-value.range.lo, -floor, [&](Number end) { return allows_end(index, -end); });
        if (least > -vast_number) value.range.lo = least;
        if (value.range != draft_.values[index].range) value.remark += "; the validator accepts these ends";
        return value;
    }

    void raise(Draft::Limit& limit) const {
        const Number ceiling = implied_most(draft_, limit);
        const Number seen = limit.most;
        for (Number next = round_number_between(seen - 1, seen + seen / 10 + 2);
             limit.most < std::min(ceiling, 2 * vast_size); next = next_round_number(next)) {
            const Number before = std::exchange(limit.most, next);
            const auto largest = [](int turn) {
                return schema::Style{.seed = static_cast<std::uint64_t>(turn), .sizes = Sizes::largest};
            };
            if (next == before || accepts_any(draft_.format().space(), largest)) continue;
            limit.most = before;
            break;
        }
        if (limit.most != seen) limit.remark = fmt::format("the tests have up to {}; the validator accepts this", seen);
    }

    void raise_number_of_boards() {
        const InputFormat format = draft_.format();
        std::optional<schema::Input> board;
        for (int turn = 0; turn < most_tries && !(board && accepts_(file_of(*format.tree, *board, 1))); ++turn)
            board = drawn_board(format.space(), {.seed = static_cast<std::uint64_t>(turn), .sizes = Sizes::smallest});
        if (!board) return;
        const Number ceiling = std::max(draft_.boards->most, vast_size / 2);
        const Number bytes = std::ssize(file_of(*format.tree, *board, 1));
        const Number most = last_passing(draft_.boards->most, ceiling, [&](Number count) {
            return count <= schema::most_bytes / bytes && accepts_(file_of(*format.tree, *board, count));
        });
        if (most == ceiling || most == draft_.boards->most) return;
        draft_.boards->remark = fmt::format("the tests have up to {}; the validator accepts this", draft_.boards->most);
        draft_.boards->most = most;
    }

    /// Returns whether it still limits anything.
    bool raise_total(Draft::Limit& total) const {
        const Number per_board = std::max<Number>(implied_most(draft_, total), 1);
        const auto is_idle = [&] { return total.most / per_board >= draft_.boards->most; };
        const Number seen = total.most;
        for (Number next = round_number_between(seen - 1, seen + seen / 10 + 2); !is_idle() && next <= 2 * vast_size;
             next = next_round_number(next)) {
            if (next > seen && !allows_total(total.formula, next, per_board)) break;
            total.most = next;
        }
        if (total.most != seen) total.remark = fmt::format("the tests have up to {}; the validator accepts this", seen);
        return !is_idle();
    }

private:
    /// Whether the validator accepts a file of like boards that comes close to the total.
    bool allows_total(const std::string& formula, Number total, Number per_board) const {
        const Number copies = std::min(draft_.boards->most, (total + per_board - 1) / per_board);
        Draft one = draft_;
        one.boards->totals.clear();
        one.limits.push_back({formula, total / copies});
        const InputFormat format = one.format();
        const schema::Expression term = parse_formula(formula, *format.tree);
        if (term.reads_all_items()) return false;
        return std::ranges::any_of(std::array{Sizes::wide, Sizes::tall, Sizes::largest}, [&](Sizes sizes) {
            stop_.throw_if_requested();
            // A thick strip might break another total, which would be taken for this one.
            constexpr std::uint64_t trim_of_thin_strip = 1;
            const std::optional<schema::Input> board = drawn_board(
                format.space(), {.sizes = sizes, .room = schema::most_bytes / copies, .trim = trim_of_thin_strip});
            if (!board) return false;
            const Number each = schema::Calculator().evaluate(
                term, [&](const schema::Expression& name) { return (*board)[name.variable()][0]; });
            const bool is_close = each * copies >= std::min(total, per_board * copies) / 10 * 9;
            return is_close && accepts_(file_of(*format.tree, *board, copies));
        });
    }

    /// Whether the validator accepts an input that keeps to `wider`, but not to the draft. Nothing if that cannot be
    /// told.
    std::optional<bool> allows_beyond(const Draft& wider) const {
        constexpr int most_draws = 80;
        constexpr int most_refusals = 12;
        const InputFormat narrow = draft_.format();
        const InputFormat wide = wider.format();
        int refusals = 0;
        for (int turn = 0; turn < most_draws && refusals < most_refusals; ++turn) {
            stop_.throw_if_requested();
            const std::optional<std::string> input = drawn_file(wide.space(), small_style(turn));
            if (!input || is_read_by(*narrow.tree, *input)) continue;
            if (accepts_(*input)) return true;
            ++refusals;
        }
        return refusals == most_refusals ? std::optional(false) : std::nullopt;
    }

    bool accepts_any(const schema::Space& space, const std::function<schema::Style(int)>& style) const {
        constexpr std::size_t most_bytes = 2'000'000;
        std::size_t bytes = 0;
        for (int turn = 0; turn < most_tries && bytes < most_bytes; ++turn) {
            stop_.throw_if_requested();
            const std::optional<std::string> input = drawn_file(space, style(turn));
            if (input && accepts_(*input)) return true;
            bytes += input ? input->size() : most_bytes / 3;
        }
        return false;
    }

    bool allows_end(std::size_t index, Number end) const {
        Draft wider = draft_;
        wider.limits.clear();
        if (wider.boards) wider.boards->totals.clear();
        Draft::Value& value = wider.values[index];
        const bool is_greatest = end > value.range.hi;
        (is_greatest ? value.range.hi : value.range.lo) = end;
        try {
            const InputFormat format = wider.format();
            return accepts_any(
                schema::Space(reaching(*format.tree, {{*format.tree->find(value.name), end, is_greatest}})),
                [](int turn) {
                    schema::Style style = small_style(turn);
                    if (turn == 0) style.sizes = Sizes::smallest;
                    return style;
                });
        } catch (const InputError&) {
            return false;  // A formula would overflow, or a size would be negative.
        }
    }

    Draft& draft_;
    const Validator& accepts_;
    const StopToken& stop_;
};

}  // namespace

void fit_to_validator(Draft& draft, const Validator& accepts, const Task& task) {
    Prober prober(draft, accepts, task.stop);
    Progress progress(task, "ranges probed", std::ssize(draft.values));
    prober.drop_guesses();
    prober.complete_alphabets();
    // One after another, since a value's bound rests on the ranges of the earlier ones.
    for (std::size_t index = 0; index < draft.values.size(); ++index, progress.advance())
        draft.values[index] = prober.widened(index);
    // A total would hold the limits of one board down.
    std::vector<Draft::Limit> totals =
        draft.boards ? std::exchange(draft.boards->totals, {}) : std::vector<Draft::Limit>{};
    for (Draft::Limit& limit : draft.limits) prober.raise(limit);
    if (draft.boards) prober.raise_number_of_boards();
    for (Draft::Limit& total : totals)
        if (prober.raise_total(total)) draft.boards->totals.push_back(total);
}

}  // namespace tilesmith::infer

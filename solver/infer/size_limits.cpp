#include "solver/infer/size_limits.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "solver/schema/expression_parser.hpp"
#include "solver/schema/expression_text.hpp"
#include "solver/schema/outlook.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith::infer {

namespace {

/// Something that the length of a file depends on.
struct SizeMeasure {
    std::string formula;
    std::function<Number(const schema::Input&)> of;
    bool is_single_value = false;
    Number most_per_board = 0;
    Number most_per_file = 0;
};

std::vector<SizeMeasure> size_measures(const schema::Tree& tree) {
    std::vector<SizeMeasure> measures;
    for (int variable = 0; variable < std::ssize(tree.variables); ++variable) {
        const schema::Variable& each = tree.variables[variable];
        const auto sum = [variable](const schema::Input& board) {
            Number total = 0;
            for (std::size_t index = 0; index < board[variable].size(); ++index) total += board[variable][index];
            return total;
        };
        const auto cells = [variable](const schema::Input& board) {
            return static_cast<Number>(board[variable].size());
        };
        if (each.sizes.size() == 2 && each.repeat < 0) {
            const std::string area = text_of(schema::operation(schema::Op::multiply, each.sizes), tree);
            if (std::ranges::count(measures, area, &SizeMeasure::formula) == 0) measures.push_back({area, cells});
        } else if (tree.traits[variable].is_size && tree.traits[variable].is_named) {
            measures.push_back({each.repeat < 0 ? each.name : fmt::format("sum({})", each.name), sum, each.repeat < 0});
        }
    }
    return measures;
}

}  // namespace

void add_size_limits(Draft& draft, std::span<const std::string_view> inputs, const StopToken& stop) {
    const InputFormat format = draft.format();
    std::vector<SizeMeasure> measures = size_measures(*format.tree);
    for (const std::string_view input : inputs) {
        stop.throw_if_requested();
        std::vector<Number> totals(measures.size());
        try {
            read_file(*format.tree, input, schema::Leeway::as_typed, [&](const schema::Input& board) {
                for (std::size_t index = 0; index < measures.size(); ++index) {
                    SizeMeasure& measure = measures[index];
                    measure.most_per_board = std::max(measure.most_per_board, measure.of(board));
                    measure.most_per_file = std::max(measure.most_per_file, totals[index] += measure.of(board));
                }
            });
        } catch (const schema::Violation& violation) {
            throw InputError("the nearest description, {}, fails on line {} of an input: {}", dump_json(draft.lines),
                             violation.line, violation.cause);
        }
    }
    for (const SizeMeasure& measure : measures) {
        const std::string remark = "the most that a test has";
        if (!measure.is_single_value) draft.limits.push_back({measure.formula, measure.most_per_board, remark});
        if (draft.boards) draft.boards->totals.push_back({measure.formula, measure.most_per_file, remark});
    }
}

Number implied_most(Draft draft, const Draft::Limit& limit) {
    draft.limits.clear();
    if (draft.boards) draft.boards->totals.clear();
    const InputFormat format = draft.format();
    return schema::Outlook(*format.tree, widest_ranges(*format.tree)).of(parse_formula(limit.formula, *format.tree)).hi;
}

void drop_idle_limits(Draft& draft) {
    const Draft whole = draft;
    std::erase_if(draft.limits, [&](const Draft::Limit& limit) { return limit.most > implied_most(whole, limit) / 2; });
    if (!draft.boards) return;
    std::erase_if(draft.boards->totals, [&](const Draft::Limit& total) {
        return total.most / draft.boards->most > implied_most(whole, total) / 2;
    });
}

}  // namespace tilesmith::infer

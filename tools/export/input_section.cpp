#include "tools/export/input_section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/export/input_layout.hpp"

namespace tilesmith {
namespace {

using schema::Op;

const schema::Promise* find_promise(const schema::Tree& tree, Op op) {
    const auto found =
        std::ranges::find(tree.promises, op, [](const schema::Promise& promise) { return promise.condition.op; });
    return found == tree.promises.end() ? nullptr : &*found;
}

class ConstraintList {
public:
    ConstraintList(const InputFormat& format, const InputWording& wording)
        : format_(format), wording_(wording), tree_(wording.tree()) {}

    std::vector<std::string> items() && {
        const schema::Boards& boards = tree_.boards;
        if (boards.are_several())
            items_.push_back(bounded('*' + wording_.unused_name("t") + '*', schema::constant(boards.count.lo),
                                     schema::constant(boards.count.hi)));
        schema::for_each_node(tree_.lines, [&](const schema::Node& node) {
            if (node.variable >= 0) add_variable(node.variable, node.kind == schema::Node::Kind::definition);
            for (const schema::Field& field : node.fields)
                if (field.variable >= 0) add_variable(field.variable, tree_.variables[field.variable].is_measured);
        });
        for (const schema::Promise& promise : tree_.promises)
            if (promise.condition.op < Op::copies) items_.push_back(wording_.promise(promise));
        if (find_promise(tree_, Op::settled)) items_.push_back(wording_.say("settled"));
        for (const schema::Total& total : boards.totals)
            items_.push_back(
                wording_.say("total", {{"term", wording_.formula(total.term)}, {"most", number_in_print(total.most)}}));
        const auto has = [&](std::string_view sign) {
            return std::ranges::any_of(items_,
                                       [&](const std::string& item) { return item.find(sign) != std::string::npos; });
        };
        if (has(" / ")) items_.push_back(wording_.say("divisions"));
        if (std::ranges::count(tree_.variables, schema::Type::number, &schema::Variable::type) > 0)
            items_.push_back(wording_.say("integers"));
        return std::move(items_);
    }

private:
    std::string bounded(const std::string& names, const schema::Expression& least,
                        const schema::Expression& most) const {
        if (schema::is_same(least, most)) return fmt::format("{} = {}", names, wording_.formula(least));
        return fmt::format("{} ≤ {} ≤ {}", wording_.formula(least), names, wording_.formula(most));
    }

    /// Neighbours with the same bounds share an item.
    void add_variable(int variable, bool is_unwritten) {
        const schema::Variable& described = tree_.variables[variable];
        if (!tree_.traits[variable].is_named || !seen_.insert(variable).second) return;
        const std::string item = wording_.any_item(variable);
        const bool is_like_last = last_ && described.choices.empty() && !is_unwritten &&
                                  schema::is_same(last_->least, described.least) &&
                                  schema::is_same(last_->most, described.most);
        last_ = described.choices.empty() && !is_unwritten && !schema::is_same(described.least, described.most)
                    ? &described
                    : nullptr;
        last_names_ = is_like_last ? last_names_ + ", " + item : item;
        if (is_like_last) items_.pop_back();
        if (variable == format_.grid && format_.form != InputFormat::Form::lines)
            items_.push_back(wording_.say("cells"));
        else if (!described.choices.empty())
            items_.push_back(
                wording_.say("among",
                             {{"item", item}, {"symbols", wording_.alternatives(described.choices, described.type)}}) +
                '.');
        else if (is_unwritten)
            items_.push_back(wording_.say(described.is_measured ? "measured" : "unwritten",
                                          {{"equation", bounded(item, described.least, described.most)}}));
        else
            items_.push_back(bounded(last_names_, described.least, described.most));
    }

    const InputFormat& format_;
    const InputWording& wording_;
    const schema::Tree& tree_;
    std::vector<std::string> items_;
    std::set<int> seen_;
    const schema::Variable* last_ = nullptr;
    std::string last_names_;
};

}  // namespace

Json cell_values(const InputFormat& format, const InputWording& wording) {
    const Alphabet& alphabet = format.alphabet;
    const schema::Type type = alphabet.has_numbers ? schema::Type::number : schema::Type::character;
    const auto spelled = [&](std::optional<Symbol> symbol) {
        return symbol ? Json(wording.alternatives({{*symbol, *symbol}}, type)) : Json();
    };
    const schema::Promise* const copies = find_promise(*format.tree, Op::copies);
    const std::int64_t count = copies ? copies->condition.operands[0].number : -1;
    return {{"has_numbers", alphabet.has_numbers},
            {"tiles", wording.alternatives(alphabet.tiles.runs(), type)},
            {"empty_cell", spelled(alphabet.empty)},
            {"obstacle_cell", spelled(alphabet.obstacle)},
            {"has_blanks", alphabet.empty || alphabet.obstacle},
            {"has_even_copies", count == even_copies},
            {"exact_copies", count > 1 ? Json(count) : Json()},
            {"has_one_copy", count == 1}};
}

std::string describe_constraints(const InputFormat& format, const InputWording& wording) {
    std::string text = wording.say("constraints") + '\n';
    for (std::string item : ConstraintList(format, wording).items()) {
        std::ranges::replace(item, '\n', ' ');
        text += "\n- " + item;
    }
    return text;
}

std::string describe_input(const InputFormat& format, const InputWording& wording) {
    if (!format.is_described()) return {};
    std::string text = describe_layout(wording) + "\n\n";
    const auto keeps_spaces = [](const schema::Variable& each) {
        return each.type == schema::Type::character && is_among(' ', each.choices);
    };
    if (std::ranges::any_of(format.tree->variables, keeps_spaces)) text += wording.say("spaces") + ' ';
    if (format.form != InputFormat::Form::lines) {
        const auto is_axis = [](const schema::Traits& traits) { return traits.axis != schema::Traits::Axis::none; };
        text += wording.say("board", {{"has_cells", std::ranges::any_of(format.tree->traits, is_axis)},
                                      {"base", format.tree->base}}) +
                ' ';
    }
    return text + describe_constraints(format, wording);
}

std::string describe_promises(const Condition& condition, const InputFormat& format, const Passages& passages) {
    const InputWording wording(InputFormat(*condition.promised, format.form), passages);
    const std::vector<schema::Promise>& all = condition.promised->promises;
    std::vector<std::string> parts;
    for (const schema::Promise& promise : std::span(all).subspan(format.tree->promises.size())) {
        std::string& text = parts.emplace_back(wording.promise(promise));
        if (text.ends_with('.')) text.pop_back();
    }
    return fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace tilesmith

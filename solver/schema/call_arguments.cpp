#include "solver/schema/call_arguments.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>

#include <nlohmann/json.hpp>

#include "solver/schema/literals.hpp"
#include "solver/schema/trail.hpp"

namespace tilesmith::schema {
namespace {

class ArgumentMaker {
public:
    ArgumentMaker(const Call& call, const Argument& argument, const Input& input)
        : call_(call), tree_(*call.tree), argument_(argument), trail_(tree_, input) {}

    void add_block(const std::vector<Node>& nodes, Json& list) {
        for (const Node& node : nodes) {
            if (&node == argument_.line) {
                list.push_back(value_on(node));
            } else if (argument_.is_in(node)) {
                Json& inner = list.emplace_back(Json::array());
                for (Number left = trail_.take(node.variable)[0]; left > 0; --left) add_block(node.children, inner);
            } else {
                trail_.skip(node);
            }
        }
    }

private:
    Json value_on(const Node& node) {
        if (node.kind == Node::Kind::definition) return trail_.take(node.variable)[0];
        const bool has_kinds = node.kind == Node::Kind::one_of;
        std::map<int, Json> values;
        Json whole_line = Json::array();
        for (const Field& field : (has_kinds ? node.children[trail_.take(node.variable)[0]] : node).fields) {
            if (field.variable < 0) {
                const Json number = Json::parse(field.constant, nullptr, /*allow_exceptions=*/false);
                whole_line.push_back(number.is_number_integer() ? number : Json(field.constant));
                continue;
            }
            const Items items = trail_.take(field.variable);
            const Variable& variable = tree_.variables[field.variable];
            std::size_t next = 0;
            values[field.variable] = nested(items, field.variable, 3 - std::ssize(variable.sizes), next);
            if (argument_.form != Argument::Form::name && !variable.is_measured)
                add_to_row(whole_line, values[field.variable]);
        }
        if (argument_.form == Argument::Form::name) return std::move(values.at(argument_.variables.front()));
        if (argument_.form == Argument::Form::line_string) {
            std::string line = answer_of_result(whole_line);
            std::ranges::replace(line, '\n', ' ');
            return line.substr(0, line.size() - 1);
        }
        if (has_kinds) return whole_line;
        Json row = Json::array();
        for (const int variable : argument_.variables) add_to_row(row, values.at(variable));
        return row;
    }

    static void add_to_row(Json& row, const Json& value) {
        value.is_array() ? void(row.insert(row.end(), value.begin(), value.end())) : row.push_back(value);
    }

    Json nested(const Items& items, int variable, std::ptrdiff_t dimension, std::size_t& next) const {
        const Passing passing = call_.passing(argument_, variable);
        const auto spelled = [&] { return spell(tree_, tree_.variables[variable].type, items[next++]); };
        if (dimension == 3) return passing == Passing::numbers ? Json(items[next++]) : Json(spelled());
        Json list = dimension == 2 && passing == Passing::joined ? Json("") : Json::array();
        for (Number left = items.shape[static_cast<int>(dimension)]; left > 0; --left)
            list.is_string() ? void(list.get_ref<std::string&>() += spelled())
                             : list.push_back(nested(items, variable, dimension + 1, next));
        return list;
    }

    const Call& call_;
    const Tree& tree_;
    const Argument& argument_;
    Trail trail_;
};

}  // namespace

std::vector<Json> arguments_of(const Call& call, const Input& input) {
    Json all = Json::array();
    for (const Argument& argument : call.arguments)
        ArgumentMaker(call, argument, input).add_block(call.tree->lines, all);
    return std::move(all.get_ref<Json::array_t&>());
}

}  // namespace tilesmith::schema

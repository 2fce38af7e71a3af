#include "solver/schema/promises.hpp"

#include <algorithm>
#include <set>

#include "solver/schema/expression_parser.hpp"
#include "solver/schema/expression_text.hpp"

namespace tilesmith::schema {
namespace {

/// The index that runs over the lines of a list which has been read.
constexpr int line_index = 2;

std::set<const Node*> lines_with(const Tree& tree, int variable) {
    std::set<const Node*> lines;
    for_each_node(tree.lines, [&](const Node& node) {
        if (std::ranges::count(node.fields, variable, &Field::variable) > 0) lines.insert(&node);
    });
    return lines;
}

/// Whether two variables always have as many items as each other.
bool go_together(const Tree& tree, int one, int other) {
    const Variable& a = tree.variables[one];
    const Variable& b = tree.variables[other];
    if (a.repeat != b.repeat || !std::ranges::equal(a.sizes, b.sizes, is_same)) return false;
    bool has_kinds = false;
    for_each_node(tree.lines, [&](const Node& node) {
        has_kinds = has_kinds || (node.kind == Node::Kind::one_of && tree.variables[node.variable].repeat == a.repeat);
    });
    return !has_kinds || lines_with(tree, one) == lines_with(tree, other);
}

/// Walks the tree as a reader would, to find the nodes after which all the names of a condition have their values.
class PromisePlacer {
public:
    PromisePlacer(Tree& tree, const Expression& condition) : tree_(tree), condition_(condition) {}

    std::vector<Node*> places() && {
        walk(tree_.lines);
        return std::move(places_);
    }

private:
    bool is_ready(const Expression& part) const {
        if (!part.reads_variable())
            return std::ranges::all_of(part.operands, std::bind_front(&PromisePlacer::is_ready, this));
        const bool is_of_list = part.op != Op::name && tree_.variables[part.variable()].sizes.empty();
        const std::set<int>& given = is_of_list ? finished_ : current_;
        return given.contains(part.variable()) && std::ranges::all_of(part.operands, [&](const Expression& operand) {
                   return part.op == Op::distinct ? given.contains(operand.variable()) : is_ready(operand);
               });
    }

    void visit(Node& node) {
        const std::set<int> before = current_;
        for (const Field& field : node.fields) current_.insert(field.variable);
        if (node.kind == Node::Kind::definition) current_.insert(node.variable);
        if (node.kind == Node::Kind::one_of) {
            for (Node& kind : node.children) {
                visit(kind);
                current_ = before;
            }
            return;
        }
        if (node.kind == Node::Kind::repeat) {
            const std::set<int> finished_before = finished_;
            walk(node.children);
            current_ = before;
            finished_ = finished_before;
            for (int variable = 0; variable < std::ssize(tree_.variables); ++variable)
                if (tree_.variables[variable].repeat == node.variable) finished_.insert(variable);
            if (!places_.empty()) return;
        }
        if (is_ready(condition_)) places_.push_back(&node);
    }

    void walk(std::vector<Node>& nodes) {
        for (Node& node : nodes)
            if (places_.empty()) visit(node);
    }

    Tree& tree_;
    const Expression& condition_;
    std::set<int> current_;   ///< The variables whose latest value or array belongs to this place.
    std::set<int> finished_;  ///< Those of the lists that have been read.
    std::vector<Node*> places_;
};

/// For a condition on each line of a list that needs something from later in the file: `r` becomes `r[line]`.
void sweep_lines(const Tree& tree, Promise& promise) {
    for_each_part(promise.condition, [&](Expression& part) {
        if (part.op != Op::name || tree.variables[part.variable()].repeat < 0) return;
        Sweep& sweep = promise.sweeps[line_index];
        if (sweep.variable >= 0 && !go_together(tree, sweep.variable, part.variable())) return;
        sweep = {part.variable(), 2};
        part.op = Op::item;
        part.operands = {{Op::index, Type::number, line_index}};
    });
}

/// An index runs over the first dimension that it is used in, by preference one where it stands alone.
Sweep sweep_of_index(const Expression& condition, int index) {
    Sweep sweep;
    bool is_used = false;
    bool is_alone = false;
    const auto is_index = [&](const Expression& part) { return part.op == Op::index && part.number == index; };
    for_each_part(condition, [&](const Expression& item) {
        is_used = is_used || is_index(item);
        for (int place = 0; item.op == Op::item && place < std::ssize(item.operands); ++place) {
            for_each_part(item.operands[place], [&](const Expression& part) {
                if (!is_index(part) || is_alone || (sweep.variable >= 0 && &part != &item.operands[place])) return;
                sweep = {item.variable(), 3 - static_cast<int>(item.operands.size()) + place};
                is_alone = &part == &item.operands[place];
            });
        }
    });
    if (is_used && sweep.variable < 0)
        throw Mistake("'{}' runs over a grid or an array, so use it as an index, as in g[i][j]", "ij"[index]);
    return sweep;
}

void add_promise(Tree& tree, Expression condition, const std::string& group) {
    Promise promise{
        text_of(condition, tree), {}, {sweep_of_index(condition, 0), sweep_of_index(condition, 1), {}}, group};
    bool reads_file = false;
    for_each_part(condition, [&](const Expression& part) {
        promise.is_about_answer = promise.is_about_answer || part.op == Op::answer;
        reads_file = reads_file || part.reads_variable();
        for (const Expression& index : part.operands)
            if (part.op == Op::item && index.op == Op::constant && index.number < tree.base)
                throw Mistake(R"(in '{}', indexes start at {}{})", promise.text, tree.base,
                              index.number == 0 ? R"(; to start at 0, add "base": 0)" : "");
        for (const Expression& other : part.operands)
            if (part.op == Op::distinct && !go_together(tree, part.variable(), other.variable()))
                throw Mistake("in '{}', the names must be of one repeated line, or of arrays of one size",
                              promise.text);
    });
    if (tree.lines.empty() && reads_file) throw Mistake("'{}' needs a description of the input", promise.text);
    promise.condition = std::move(condition);
    std::vector<Node*> places = PromisePlacer(tree, promise.condition).places();
    if (places.empty()) {
        sweep_lines(tree, promise);
        places = PromisePlacer(tree, promise.condition).places();
    }
    if (places.empty() && reads_file)
        throw Mistake("no line has all the names of '{}'; for all the values of a list, use min, max, sum or count",
                      promise.text);
    if (std::ranges::count(promise.sweeps, -1, &Sweep::variable) == std::ssize(promise.sweeps)) promise.sweeps.clear();
    for (Node* const node : places) node->promises.push_back(static_cast<int>(tree.promises.size()));
    tree.promises.push_back(std::move(promise));
}

std::optional<Expression> between(const Expression& least, const Expression& most, Interval range, Interval widest) {
    std::vector<Expression> conditions;
    if (range.lo > widest.lo) conditions.push_back(operation(Op::at_least, {least, constant(range.lo)}));
    if (range.hi < widest.hi) conditions.push_back(operation(Op::at_most, {most, constant(range.hi)}));
    if (conditions.empty()) return std::nullopt;
    return conditions.size() == 1 ? std::move(conditions[0]) : operation(Op::both, std::move(conditions));
}

}  // namespace

void add_promises(Tree& tree, Expression condition, const std::string& group) {
    if (condition.op != Op::both) return add_promise(tree, std::move(condition), group);
    for (Expression& operand : condition.operands) add_promises(tree, std::move(operand), group);
}

void add_promises(Tree& tree, std::string_view condition, const std::string& group) {
    add_promises(tree, parse_condition(condition, tree), group);
}

std::optional<Expression> within(const Expression& formula, Interval range, Interval widest) {
    return between(formula, formula, range, widest);
}

Expression none_among(const Tree& tree, int variable, Symbols symbols) {
    if (!tree.is_single(variable))
        return operation(Op::equal, {{Op::count, Type::number, variable, {}, std::move(symbols)}, constant(0)});
    return operation(Op::opposite, {{Op::among, Type::truth, 0, {tree.name(variable)}, std::move(symbols)}});
}

std::optional<Expression> items_within(const Tree& tree, int variable, Interval range) {
    const Interval widest = tree.traits[variable].widest;
    if (tree.variables[variable].sizes.empty()) return within(tree.name(variable), range, widest);
    return between({Op::minimum, Type::number, variable}, {Op::maximum, Type::number, variable}, range, widest);
}

}  // namespace tilesmith::schema

#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "solver/schema/assets/tree.hpp"

namespace validation {

using namespace tilesmith_schema;
using Values = std::map<std::string, Number>;

// A limit of a group on something that only solving a board can tell.
struct Constraint {
    std::string group;
    std::string quantity;
    Interval range;
};

const int exit_valid{/*{{exit_valid}}*/};
const int exit_invalid{/*{{exit_invalid}}*/};
const std::size_t most_bytes{/*{{most_bytes}}*/};

inline Expression constant(Number number) {
    return {Op::constant, Type::number, number, {}, {}};
}

inline Schema describe_input() {
    Schema schema;
    schema.variables = {/*{{variables}}*/};
    schema.lines = {/*{{lines}}*/};
    schema.promises = {/*{{promises}}*/};
    schema.words = {/*{{words}}*/};
    schema.base = Number{/*{{base}}*/};
    schema.boards = {/*{{boards}}*/};
    return schema;
}

const std::set<std::string> groups{/*{{groups}}*/};
// Each group with each group that it depends on.
const std::multimap<std::string, std::string> required_groups{/*{{required_groups}}*/};
const std::vector<Constraint> constraints{/*{{constraints}}*/};
const std::map<std::string, std::string> required_answers{/*{{required_answers}}*/};

inline void add_score(Values& known) {
    const std::vector<Number> terms{/*{{score_terms}}*/};
    for (const Number term : terms) known["score"] += std::max(Number{0}, term);
}

}  // namespace validation

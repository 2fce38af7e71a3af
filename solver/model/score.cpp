#include "solver/model/score.hpp"

#include <fmt/format.h>

#include "solver/schema/expression_parser.hpp"

namespace tilesmith {

Score Score::parse(const std::vector<Written>& written, const std::vector<Metric>& metrics) {
    schema::Tree names;
    for (const Metric& metric : metrics) names.variables.push_back({metric.name});
    names.traits.resize(metrics.size());
    Score score;
    for (const Written& term : written)
        score.terms.push_back({term.name, term.formula, schema::parse_formula(term.formula, names), term.cap});
    return score;
}

std::string Score::text() const {
    std::string sum;
    for (const ScoreTerm& term : terms)
        sum += fmt::format("{}min({}, {})", sum.empty() ? "" : " + ", term.text, term.cap);
    return sum;
}

}  // namespace tilesmith

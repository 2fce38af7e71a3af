#include "tools/export/statement.hpp"

#include <fmt/format.h>

#include "solver/custom/setter_problem.hpp"
#include "solver/model/statement_comments.hpp"
#include "tools/export/input_section.hpp"
#include "tools/export/statement_pictures.hpp"

namespace tilesmith {
namespace {

std::string describe_side(std::string_view name, Range range) {
    return range.lo == range.hi ? fmt::format("{} = {}", name, range.lo)
                                : fmt::format("{} ≤ {} ≤ {}", range.lo, name, range.hi);
}

std::string describe_sides(Range rows, Range cols) {
    if (rows == cols && rows.lo < rows.hi) return describe_side("*m*, *n*", rows);
    return describe_side("*m*", rows) + ", " + describe_side("*n*", cols);
}

}  // namespace

Statement::Statement(const Package& package, Markup markup)
    : package_(package),
      markup_(markup),
      format_(package.set.limits.narrow(package.problem().input)),
      passages_(package.problem(), package.language),
      wording_(format_, passages_) {
    if (const WrittenStatement* const written = package.written_statement())
        written_.emplace(with_packaged_pictures(*written, package, markup));
    // A game's own sentence names all of its tiles.
    if (!package.set.limits.alphabet.empty()) passages_.use_shared("cells");
    const Range within = Range::at_most(package.set.limits.max_side);
    const auto side = [&](int Size::*which) { return format_.grid ? wording_.formula(format_.side(which)) : ""; };
    Json values{{"m", side(&Size::rows)},
                {"n", side(&Size::cols)},
                {"side_bounds", describe_sides(format_.rows & within, format_.cols & within)},

                {"seconds", package.seconds()},
                {"mebibytes", package.set.limits.memory_mib},
                {"has_several_boards", format_.has_several_boards()},
                {"has_one_line_answers", package.has_one_line_answers()}};
    values.update(cell_values(format_, wording_));
    for (const auto& item : values.items()) passages_.set(item.key(), item.value());
}

std::string Statement::subject_of(const Condition& condition) const {
    const Problem& problem = package_.problem();
    const std::string name = condition.quantity == Quantity::score ? "score" : condition.name;
    if (passages_.contains("about." + name)) return passages_.render("about." + name);
    if (condition.variable) return wording_.any_item(*condition.variable);
    if (condition.quantity == Quantity::rows) return wording_.formula(format_.side(&Size::rows));
    if (condition.quantity == Quantity::cols) return wording_.formula(format_.side(&Size::cols));
    const std::string& help = problem.metrics[condition.metric].help;
    return escape_text(help.empty() || custom::has_problem_files(problem) ? name : help, Markup::markdown);
}

std::string Statement::describe(const Condition& condition) const {
    if (condition.promised) return describe_promises(condition, package_.problem().input, passages_);
    const std::string about =
        condition.quantity == Quantity::boards ? passages_.render("about.boards") : subject_of(condition);
    if (condition.quantity == Quantity::answer_text) return fmt::format("{} = {}", about, code_span(condition.value));
    const auto [lo, hi] = condition.range;
    if (lo == hi) return fmt::format("{} = {}", about, number_in_print(lo));
    if (hi == schema::any_number.hi) return fmt::format("{} ≥ {}", about, number_in_print(lo));
    if (lo == schema::any_number.lo || (lo == 0 && !condition.variable))
        return fmt::format("{} ≤ {}", about, number_in_print(hi));
    return fmt::format("{} ≤ {} ≤ {}", number_in_print(lo), about, number_in_print(hi));
}

std::string Statement::list_groups() const {
    std::string list;
    int number = 0;
    for (const Subtask& subtask : package_.subtasks) {
        std::string constraints;
        for (const Condition& condition : subtask.group.constraints.conditions)
            constraints += (constraints.empty() ? "" : "; ") + describe(condition);
        std::string required;
        for (const std::size_t earlier : subtask.required)
            required += fmt::format("{}{}", required.empty() ? "" : ", ", earlier + 1);
        const Json values{{"number", ++number},
                          {"required", required},
                          {"requires_any", !subtask.required.empty()},
                          {"requires_several", subtask.required.size() > 1},
                          {"name", escape_text(package_text(subtask.group.name), Markup::markdown)},
                          {"points", subtask.group.points},
                          {"constraints", constraints.empty() ? passages_.render("unconstrained") : constraints}};
        list += fmt::format("- {}\n", passages_.render("group", values));
    }
    return list;
}

std::string Statement::generated(const std::string& key) const {
    if (key == "input") return describe_input(format_, wording_);
    if (key == "parameters" && !format_.is_plain())
        return passages_.render("call", {{"signature", code_span(package_.problem().call->signature())}}) + ' ' +
               describe_constraints(format_, wording_);
    if (key == "scoring") return package_.subtasks.empty() ? "" : passages_.render(key) + "\n\n" + list_groups();
    return key == "origin" && hides_origin() ? "" : passages_.render(key);
}

SetterStatement::Generated Statement::section(const std::string& key) const {
    return {passages_.render("heading." + key), generated(key)};
}

std::string Statement::markdown_of(const std::string& key) const {
    using Part = SetterStatement::Part;
    static const std::map<std::string, Part> parts{{"story", Part::story},
                                                   {"input", Part::input},
                                                   {"output", Part::output},
                                                   {"scoring", Part::scoring},
                                                   {"notes", Part::notes}};
    if (!written_ || !parts.contains(key)) return generated(key);
    return written_->part(parts.at(key), key == "story" ? "" : generated(key));
}

std::string Statement::body() const {
    if (!written_) return passage("story") + sections({"input", "output", "scoring"});
    return render_markdown(written_->body(section("input"), section("output"), section("scoring")), markup_);
}

std::string Statement::draft() const {
    const std::string samples = examples().empty() ? "" : '\n' + written_out("examples", examples());
    if (const WrittenStatement* const written = package_.written_statement()) {
        const SetterStatement own(written->text);  // With its own links to its pictures.
        SetterStatement::Generated input = section("input");
        input.text = written_out("input", input.text);
        return fmt::format("# {}\n\n{}\n{}{}", title(), own.body(input, section("output"), {}), samples,
                           sections({"notes"}));
    }
    return fmt::format("# {}\n\n{}\n{}{}{}", title(), passage("story"), written_out("input", sections({"input"})),
                       sections({"output"}), samples);
}

std::string Statement::passage(const std::string& key) const {
    return render_markdown(markdown_of(key), markup_);
}

std::string Statement::heading(const std::string& key) const {
    return '\n' + section_heading(passages_.render("heading." + key), markup_) + '\n';
}

std::string Statement::sections(const std::vector<std::string>& keys) const {
    std::string text;
    for (const std::string& key : keys)
        if (const std::string content = passage(key); !content.empty()) text += heading(key) + content;
    return text;
}

std::string Statement::examples() const {
    std::string text;
    for (const std::size_t index : package_.samples) {
        const auto block = [&](const std::string& key, const std::string& lines) {
            const std::string caption = fmt::format("{} {}", passages_.render("heading." + key), index + 1);
            return render_markdown(caption, markup_) + '\n' + verbatim_block(lines, markup_);
        };
        text += text.empty() ? heading("examples") : "\n";
        text += block("input", package_.input_text(index)) + '\n' + block("output", package_.answer_text(index));
    }
    return text;
}

}  // namespace tilesmith

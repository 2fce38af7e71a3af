#include "tools/export/setter_statement.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "solver/base/markdown.hpp"
#include "solver/base/text.hpp"
#include "solver/model/statement_comments.hpp"
#include "tools/export/markup.hpp"

namespace tilesmith {
namespace {

using StatementPart = SetterStatement::Part;

constexpr std::string_view input_tag = "{{input}}";
constexpr std::string_view scoring_tag = "{{scoring}}";
/// Every judge shows the samples in a place of its own, so this tag stands for nothing.
constexpr std::string_view examples_tag = "{{examples}}";

/// The same text with spaces in place of code and formulas, in which nothing is a heading or a tag.
std::string only_prose(std::string_view markdown) {
    std::string prose;
    for (const MarkdownPiece& piece : split_markdown(markdown))
        prose +=
            piece.kind == MarkdownPiece::Kind::prose ? std::string(piece.text) : std::string(piece.text.size(), ' ');
    return prose;
}

std::string_view words_of_heading(std::string_view heading) {
    return trimmed(heading.substr(std::min(heading.find_first_not_of('#'), heading.size())));
}

std::optional<StatementPart> part_headed(std::string_view heading) {
    using enum SetterStatement::Part;
    static const std::map<StatementPart, std::vector<std::string_view>> beginnings{
        {notes,
         {"note", "explanation", "hint", "sample explanation", "example explanation", "노트", "힌트", "참고",
          "예제 설명", "입출력 예 설명"}},
        {input, {"input", "입력"}},
        {output, {"output", "출력"}},
        {scoring, {"scoring", "subtask", "배점", "서브태스크"}}};
    std::string words = lower_case(words_of_heading(heading));
    std::erase(words, '*');
    for (const auto& [part, names] : beginnings)
        if (std::ranges::any_of(names, [&](std::string_view name) { return words.starts_with(name); })) return part;
    return std::nullopt;
}

/// Such as "**Output**". Any other bold line may be a sentence.
bool is_bold_heading(std::string_view line) {
    if (!line.starts_with("**")) return false;
    std::string words = lower_case(trimmed(line));
    std::erase_if(words, [](char each) { return each == '*' || each == ':'; });
    static const std::set<std::string_view> names{"input", "input format", "입력", "output", "output format", "출력"};
    return names.contains(words);
}

void append_block(std::string& text, std::string_view block) {
    // Spaces at the start would be part of indented code.
    block = block.substr(0, block.find_last_not_of(" \t\n") + 1);
    block.remove_prefix(block.substr(0, block.find_first_not_of(" \t\n")).rfind('\n') + 1);
    if (!block.empty()) text.append(text.empty() ? "" : "\n\n").append(block);
}

}  // namespace

SetterStatement::SetterStatement(std::string_view markdown) {
    check_statement_limits(markdown);
    split(as_published(std::string(markdown)));
    const auto is_title = [](const Block& block) {
        return block.kind == Block::Kind::heading && block.text.starts_with("# ");
    };
    if (std::ranges::count_if(blocks_, is_title) == 1 && is_title(blocks_.front())) {
        title_ = words_of_heading(blocks_.front().text);
        blocks_.erase(blocks_.begin());
    }
    assign_parts();
}

void SetterStatement::split(std::string_view markdown) {
    const std::string prose = only_prose(markdown);
    std::size_t text_start = 0;
    const auto add = [&](Block::Kind kind, std::size_t start, std::size_t end) {
        if (const std::string_view text = markdown.substr(text_start, start - text_start); !trimmed(text).empty())
            blocks_.push_back({Block::Kind::text, std::string(text)});
        if (const std::string_view own = markdown.substr(start, end - start); !own.empty() && own != examples_tag)
            blocks_.push_back({kind, std::string(own)});
        text_start = end;
    };
    for (std::size_t at = 0; (at = prose.find_first_of("#*{", at)) != std::string::npos;
         at = std::max(at + 1, text_start)) {
        const bool begins_line = at == 0 || prose[at - 1] == '\n';
        const std::size_t end = begins_line ? std::min(prose.find('\n', at), prose.size()) : at;
        if (begins_line && (prose[std::min(prose.find_first_not_of('#', at), prose.size())] == ' ' ||
                            is_bold_heading(markdown.substr(at, end - at))))
            add(Block::Kind::heading, at, end);
        for (const std::string_view tag : {input_tag, scoring_tag, examples_tag})
            if (prose.compare(at, tag.size(), tag) == 0) add(Block::Kind::tag, at, at + tag.size());
    }
    add(Block::Kind::text, markdown.size(), markdown.size());
}

void SetterStatement::assign_parts() {
    const auto is_output = [](const Block& block) {
        return block.kind == Block::Kind::heading && part_headed(block.text) == Part::output;
    };
    const bool names_output = std::ranges::any_of(blocks_, is_output);
    Part current = Part::story;
    for (Block& block : blocks_) {
        std::optional<Part> begun;
        if (block.kind == Block::Kind::heading) begun = part_headed(block.text);
        // In whatever language it is, the heading that follows the input is that of the output.
        if (block.kind == Block::Kind::heading && !begun && current == Part::input && !names_output)
            begun = Part::output;
        block.names_its_part = begun && begun != current;
        if (block.text == input_tag) begun = Part::input;
        current = begun.value_or(current);
        block.part = block.text == scoring_tag ? Part::scoring : current;
    }
}

bool SetterStatement::has(Part wanted) const {
    return std::ranges::count(blocks_, wanted, &Block::part) > 0;
}

std::string SetterStatement::body(const Generated& input, const Generated& output, const Generated& scoring) const {
    std::string text;
    const auto add_section = [&](const Generated& section, bool with_heading = true) {
        if (with_heading && !section.text.empty()) append_block(text, "## " + section.heading);
        append_block(text, section.text);
    };
    std::set<Part> headed;
    for (const Block& block : blocks_)
        if (block.names_its_part) headed.insert(block.part);
    bool lacks_input = !has(Part::input);
    for (const Block& block : blocks_) {
        if (block.part == Part::notes) continue;
        if (block.part != Part::story && std::exchange(lacks_input, false)) add_section(input);
        if (block.kind == Block::Kind::tag)
            add_section(block.part == Part::input ? input : scoring, !headed.contains(block.part));
        else
            append_block(text, block.text);
    }
    if (lacks_input) add_section(input);
    if (!has(Part::output)) add_section(output);
    if (!has(Part::scoring)) add_section(scoring);
    return text;
}

std::string SetterStatement::part(Part wanted, const std::string& generated) const {
    std::string text = has(wanted) ? "" : generated;
    for (const Block& block : blocks_)
        if (block.part == wanted && !block.names_its_part)
            append_block(text, block.kind == Block::Kind::tag ? generated : block.text);
    return text;
}

}  // namespace tilesmith

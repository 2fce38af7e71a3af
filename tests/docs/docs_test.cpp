// Runs the ```console blocks of a page, in order, in one shell, in a folder that holds only examples/.
//
// - A command follows "$ ". It goes on after a line that ends in a backslash, and through a <<'END' document.
// - The lines after it are all that it prints, to standard output and standard error together.
// - "..." stands for any text within a line or, alone on a line, for any number of lines.
// - A run of spaces counts as one, because a table's columns are as wide as the times in them.
// - A command must exit with 0, unless the next one is "echo $?" and so shows the status. "||" is refused.
//
// ```sh blocks are for what cannot run here, such as ./dev and sudo. They may not run tilesmith.

#include <algorithm>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

#include "solver/base/text.hpp"

namespace tilesmith::test {
namespace {

using Lines = std::vector<std::string>;

constexpr std::string_view ellipsis = "...";
constexpr std::string_view prompt = "$ ";
constexpr std::string_view show_status = "echo $?";

struct Command {
    std::size_t line = 0;
    std::string text;
    std::string document;  ///< The lines of its here-document, with the closing END.
    Lines output;
    std::string status = "0";
};

struct Transcript {
    std::vector<Command> commands;
    Lines mistakes;
};

std::string at_line(std::size_t line, const std::string& mistake) {
    return "line " + std::to_string(line) + ": " + mistake;
}

std::string joined(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

/// `first_line` is the number of the block's first line in its page.
void read_console_block(std::span<const std::string> block, std::size_t first_line, Transcript& transcript) {
    for (std::size_t next = 0; next < block.size();) {
        if (!block[next].starts_with(prompt)) {
            transcript.mistakes.push_back(at_line(first_line + next, "output with no command"));
            return;
        }
        Command command{.line = first_line + next, .text = block[next].substr(prompt.size())};
        ++next;
        while (command.text.ends_with('\\') && next < block.size()) command.text += '\n' + block[next++];
        if (command.text.ends_with("<<'END'"))
            while (!command.document.ends_with("\nEND") && next < block.size())
                command.document += '\n' + block[next++];
        while (next < block.size() && !block[next].starts_with(prompt)) command.output.push_back(block[next++]);

        if (command.text.find("||") != std::string::npos)
            transcript.mistakes.push_back(at_line(command.line, "'||' hides a failure; show it with 'echo $?'"));
        if (command.output == Lines{std::string(ellipsis)})
            transcript.mistakes.push_back(at_line(command.line, "'...' alone checks nothing"));
        if (command.text == show_status && !transcript.commands.empty())
            transcript.commands.back().status = trimmed(joined(command.output));
        else
            transcript.commands.push_back(command);
    }
}

Transcript read_transcript(const Lines& page) {
    const auto is_fence = [](const std::string& line) { return trimmed(line).starts_with("```"); };
    const auto runs_program = [](const std::string& line) {
        return line.starts_with("tilesmith ") || line.starts_with(prompt);
    };
    Transcript transcript;
    for (auto open = std::ranges::find_if(page, is_fence); open != page.end();) {
        const auto close = std::find_if(open + 1, page.end(), is_fence);
        const std::span<const std::string> block(open + 1, close);
        const auto line = static_cast<std::size_t>(open - page.begin()) + 1;
        if (trimmed(*open) == "```console")
            read_console_block(block, line + 1, transcript);
        else if (std::ranges::any_of(block, runs_program))
            transcript.mistakes.push_back(at_line(line, "these commands are not checked; use a console block"));
        open = close == page.end() ? close : std::find_if(close + 1, page.end(), is_fence);
    }
    return transcript;
}

std::string with_single_spaces(std::string_view line) {
    std::string text(trimmed(line));
    text.erase(std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }), text.end());
    return text;
}

bool line_matches(std::string_view shown, std::string_view printed) {
    const std::size_t gap = shown.find(ellipsis);
    if (gap == std::string_view::npos) return shown == printed;
    if (!printed.starts_with(shown.substr(0, gap))) return false;
    for (std::size_t rest = gap; rest <= printed.size(); ++rest)
        if (line_matches(shown.substr(gap + ellipsis.size()), printed.substr(rest))) return true;
    return false;
}

bool output_matches(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) return printed.empty();
    if (trimmed(shown.front()) != ellipsis)
        return !printed.empty() &&
               line_matches(with_single_spaces(shown.front()), with_single_spaces(printed.front())) &&
               output_matches(shown.subspan(1), printed.subspan(1));
    for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped)
        if (output_matches(shown.subspan(1), printed.subspan(skipped))) return true;
    return false;
}

/// Where the script leaves a command's output or status: beside the folder in which the commands run.
std::string result_file(const Command& command, const std::string& kind) {
    return "results/" + std::to_string(command.line) + '.' + kind;
}

std::string script_for(const std::vector<Command>& commands) {
    // The trap also sees a failure that is not the last of a line, as in "false; true".
    std::string script = "top=$PWD; mkdir results page; cd page; trap 'failure=$?' ERR\n";
    script += "cp -r " + shell_word(source_file("examples").string()) + " .\n";
    for (const Command& command : commands) {
        script += "failure=; { " + command.text + command.document + '\n';
        script += "} >\"$top\"/" + result_file(command, "output") + " 2>&1\n";
        script += "printf %s \"${failure:-$?}\" >\"$top\"/" + result_file(command, "status") + '\n';
    }
    return script;
}

/// Every way in which a page differs from what its commands do; empty if there is none.
std::string mistakes_in(const std::string& page) {
    auto [commands, mistakes] = read_transcript(lines_of(page));
    Sandbox box;
    const Result shell = box.run(script_for(commands));
    for (const Command& command : commands) {
        if (!box.exists(result_file(command, "status"))) {
            mistakes.push_back(at_line(command.line, "the shell ended here\n" + shell.err));
            break;
        }
        const std::string status = box.read(result_file(command, "status"));
        const std::string printed = box.read(result_file(command, "output"));
        if (status != command.status)
            mistakes.push_back(at_line(command.line, "the exit status is " + status + ", not " + command.status));
        Lines lines = lines_of(printed);
        // These appear only where the machine is slow.
        std::erase_if(lines, [](const std::string& line) { return line.starts_with("progress: "); });
        if (!output_matches(command.output, lines))
            mistakes.push_back(at_line(command.line, "the command prints this instead:\n" + printed));
    }
    return joined(mistakes);
}

std::string mistakes_in_block(const std::string& block) {
    return mistakes_in("```console\n" + block + "\n```\n");
}

}  // namespace

// Hidden, because CMakeLists.txt runs it once for each page.
TEST_CASE("docs: a page's commands print what it shows", "[.][page]") {
    const char* page = std::getenv("TILESMITH_PAGE");
    REQUIRE(page != nullptr);
    const std::string mistakes = mistakes_in(read_file(source_file(page)));
    if (!mistakes.empty()) FAIL(page << '\n' << mistakes);
}

TEST_CASE("docs: a true transcript passes") {
    CHECK(mistakes_in_block("$ word=one\n$ echo $word \\\n  two >&2\none two").empty());
    CHECK(mistakes_in_block("$ cat <<'END'\na || b\n\nEND\na || b\n").empty());
    CHECK(mistakes_in_block("$ seq 8 12\n8\n...\n1...\n12\n...").empty());
    CHECK(mistakes_in_block("$ echo 'took   17 ms'\ntook ... ms").empty());
    CHECK(mistakes_in_block("$ sh -c 'exit 42'\n$ echo $?\n42").empty());
    CHECK(mistakes_in("```sh\n./dev test\n```\n").empty());
}

TEST_CASE("docs: output that differs from the page is a mistake") {
    for (const char* shown : {"", "\n1", "\n1\n3", "\n1\n2\n3", "\n...\n1", "\n1\n2...0"}) {
        CAPTURE(shown);
        CHECK_THAT(mistakes_in_block(std::string("$ seq 2") + shown), has("line 2: the command prints this instead"));
    }
}

TEST_CASE("docs: an exit status that the page does not show is a mistake") {
    for (const char* command : {"$ false", "$ false | cat", "$ false; true", "$ false && true"}) {
        CAPTURE(command);
        CHECK_THAT(mistakes_in_block(command), has("the exit status is 1, not 0"));
    }
    CHECK_THAT(mistakes_in_block("$ true\n$ echo $?\n1"), has("the exit status is 0, not 1"));
    CHECK_THAT(mistakes_in_block("$ exit 0\n$ false"), has("the shell ended here"));
}

TEST_CASE("docs: a page cannot get around the check") {
    CHECK_THAT(mistakes_in_block("$ false || echo wrong\nwrong"), has("'||' hides a failure"));
    CHECK_THAT(mistakes_in_block("$ false \\\n  || true"), has("'||' hides a failure"));
    CHECK_THAT(mistakes_in_block("$ seq 2\n..."), has("checks nothing"));
    CHECK_THAT(mistakes_in_block("seq 2"), has("output with no command"));
    CHECK_THAT(mistakes_in("```sh\ntilesmith stats\n```\n"), has("not checked"));
}

}  // namespace tilesmith::test

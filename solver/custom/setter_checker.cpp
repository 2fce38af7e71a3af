#include "solver/custom/setter_checker.hpp"

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/assets/same_answer.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

// Exit statuses.
constexpr int testlib_jury_is_wrong = 3;
constexpr int testlib_partial_points = 7;
constexpr int kattis_accepts = 42;
constexpr int kattis_refuses = 43;

std::string as_file(std::string_view text) {
    return fmt::format("{}{}", text, text.empty() || text.ends_with('\n') ? "" : "\n");
}

std::optional<long double> cms_score(const run::RunResult& result) {
    long double score = 0;
    return read_decimal(std::string(trimmed(result.output)), score) ? std::optional(score) : std::nullopt;
}

bool has_accepted(const run::RunResult& result, Checker::Style style) {
    if (style == Checker::Style::cms) return cms_score(result) == 1;
    return result.code == (style == Checker::Style::kattis ? kattis_accepts : 0);
}

/// Completes "it ". Nothing if it gave a verdict.
std::optional<std::string> failure_in(const run::RunResult& result, Checker::Style style) {
    if (result.has_raised) return "did not catch an exception";
    if (result.ending != run::RunResult::Ending::exited) return result.describe_ending();
    if (style == Checker::Style::kattis) {
        if (result.code == kattis_accepts || result.code == kattis_refuses) return std::nullopt;
        return result.describe_ending() + ", but in Kattis's style it must exit with 42 or 43";
    }
    if (style == Checker::Style::cms) {
        const std::optional<long double> score = cms_score(result);
        if (result.code != 0) return result.describe_ending();
        if (!score) return "printed no score";
        if (*score == 0 || *score == 1) return std::nullopt;
        return "gave partial points, which tilesmith does not support";
    }
    if (result.code == testlib_jury_is_wrong) return "exited with status 3, which says that the jury is wrong";
    if (result.code == testlib_partial_points)
        return "exited with status 7 to give partial points, which tilesmith does not support";
    return std::nullopt;
}

/// The last line of a traceback is its exception, but Node's and Java's end otherwise.
std::string words_of(const run::RunResult& result) {
    constexpr std::size_t longest = 400;
    const std::string message = trimmed(result.result_file.value_or("")).empty() ? result.errors : *result.result_file;
    const std::string words = single_spaced(trimmed(message).empty() ? result.output : message);
    return words.size() <= longest
               ? words
               : abbreviated(words, longest / 2) + valid_utf8(words.substr(words.size() - longest / 2));
}

}  // namespace

ProgramPointer SetterChecker::build_served() const {
    const std::string& file = programs_.description().checker.file;
    // The server needs g++, which a checker in C does not.
    if (run::language_of(file) != run::language_of("a.cpp")) return nullptr;
    run::BuildOptions options = programs_.build_options(run::Flavour::plain);
    options.is_served = true;
    try {
        return run::build(programs_.source(file), options);
    } catch (const run::CompileError&) {
        return nullptr;
    }
}

run::RunResult SetterChecker::run(const std::string& input, std::string_view expected, std::string_view given) const {
    const Checker& checker = programs_.description().checker;
    // By then, starting it anew has taken about as long as building a server.
    constexpr int runs_without_server = 100;
    if (++runs_ > runs_without_server && served_.get()) {
        // Only a failure of the plain program is the checker's own. One of its names may clash with the server's.
        run::RunResult result = run_in(*served_.get(), input, expected, given);
        if (result.has_started && !failure_in(result, checker.style)) return result;
    }
    return run_in(*programs_.plain(checker.file), input, expected, given);
}

run::RunResult SetterChecker::run_in(const run::Program& program, const std::string& input, std::string_view expected,
                                     std::string_view given) const {
    const Checker& checker = programs_.description().checker;
    run::RunOptions options = programs_.run_options(std::string::npos, run::Sharing::runtime);
    // A forked process ends as a new one would, but a program that is loaded anew may not.
    if (program.parts().launch.starts.lower_bound(options.sharing)->second.channel != run::Channel::server)
        options.sharing = run::Sharing::nothing;
    options.files = {{"input", input}, {"answer", as_file(expected)}};
    if (checker.style != Checker::Style::kattis) {
        options.files["output"] = as_file(given);
        options.arguments = run::joined(checker.style == Checker::Style::cms ? run::Words{"input", "answer", "output"}
                                                                             : run::Words{"input", "output", "answer"},
                                        checker.arguments);
        return program.run("", options);
    }
    options.files[options.result_file = "feedback/judgemessage.txt"] = "";
    options.arguments = run::joined({"input", "answer", "feedback/"}, checker.arguments);
    return program.run(as_file(given), options);
}

Ruling SetterChecker::rule_on(const std::string& input, std::string_view expected, std::string_view given) const {
    const Checker& checker = programs_.description().checker;
    const auto ask = [&] {
        const run::RunResult result = run(input, expected, given);
        const std::string words = words_of(result);
        if (const auto failure = failure_in(result, checker.style))
            throw SystemError(
                "the checker {} failed, so there is no verdict: on the output '{}' where the answer is '{}', "
                "it {}{}{}",
                programs_.name_of(checker.file), excerpt(single_spaced(given)), excerpt(single_spaced(expected)),
                *failure, words.empty() ? "" : ": ", words);
        return Ruling(has_accepted(result, checker.style), words);
    };
    return rulings_.get(Hash().add(input).add(expected).add(given), ask, &Ruling::remark);
}

std::optional<std::string> SetterChecker::find_refusal(const std::string& input, std::string_view answer,
                                                       std::string_view printed) const {
    const Ruling ruling = rule_on(input, answer, printed);
    if (ruling.is_right) return std::nullopt;
    const Checker& checker = programs_.description().checker;
    const run::RunResult result = run(input, answer, printed);
    const bool looks_like_kattis =
        checker.style == Checker::Style::testlib && (result.code == kattis_accepts || result.code == kattis_refuses);
    return fmt::format("{} refuses the reference's own answer, '{}': it {}{}{}{}", programs_.name_of(checker.file),
                       excerpt(single_spaced(answer)), result.describe_ending(), ruling.remark.empty() ? "" : ": ",
                       ruling.remark, looks_like_kattis ? R"(; a checker for Kattis needs "style": "kattis")" : "");
}

std::optional<std::string> SetterChecker::find_flaw(const std::string& input, std::string_view answer,
                                                    std::string_view other) const {
    const std::string name = programs_.name_of(programs_.description().checker.file);
    if (auto refusal = find_refusal(input, answer, answer)) return refusal;
    if (rule_on(input, answer, "no answer ?!").is_right) return fmt::format("{} accepts junk: 'no answer ?!'", name);
    if (rule_on(input, answer, "").is_right && !trimmed(answer).empty())
        return fmt::format("{} accepts an empty output where the answer is '{}'", name, excerpt(single_spaced(answer)));
    rule_on(input, answer, other);
    return std::nullopt;
}

}  // namespace tilesmith::custom

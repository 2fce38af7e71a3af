#include "tools/cli/program.hpp"

#include <csignal>
#include <new>

#include "generator/custom/failure_report.hpp"
#include "solver/base/environment.hpp"
#include "solver/base/error.hpp"
#include "solver/base/processor.hpp"
#include "solver/base/text.hpp"
#include "solver/base/version.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/game_operands.hpp"
#include "tools/cli/help.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/import/manifest_reader.hpp"

namespace tilesmith {
namespace {

/// Takes a command's name, and then its subcommand's, off the front of `words`.
const Command& take_command(const std::vector<Command>& commands, const std::string& parent,
                            std::vector<std::string>& words) {
    const std::string name = parent + words.front();
    words.erase(words.begin());
    std::vector<std::string> names;
    for (const Command& command : commands) {
        names.push_back(command.name);
        if (command.name != name) continue;
        if (command.subcommands.empty() || words.empty() || words.front().starts_with('-')) return command;
        return take_command(command.subcommands, name + ' ', words);
    }
    if (name.starts_with('-')) throw UsageError("the command comes first, before '{}'; try 'tilesmith --help'", name);
    throw UsageError("there is no command '{}'{}", name, suggest_one_of(name, names));
}

/// Takes the options that every command has off the front of `words`, as in "--db a.db query".
std::vector<std::string> take_common_options(std::vector<std::string>& words) {
    auto end = words.begin();
    while (end != words.end() && (*end == "--quiet" || *end == "-q" || *end == "--db" || end->starts_with("--db=")))
        end += *end == "--db" && end + 1 != words.end() ? 2 : 1;
    std::vector<std::string> taken(words.begin(), end);
    words.erase(words.begin(), end);
    return taken;
}

ExitCode dispatch(const std::vector<Command>& commands, std::vector<std::string> words, Console& console) {
    const std::vector<std::string> common = take_common_options(words);
    if (words.empty()) {
        console.note_block(overview_help(commands));
        return ExitCode::usage;
    }
    if (words.front() == "--version" || words.front() == "-V") {
        console.print("tilesmith {}\n", version());
        return ExitCode::ok;
    }
    if (words.front() == "help" || words.front() == "--help" || words.front() == "-h") {
        words.erase(words.begin());
        if (words.empty()) {
            console.write(overview_help(commands));
            return ExitCode::ok;
        }
        words.emplace_back("--help");
    }
    const Command& command = take_command(commands, "", words);
    words.insert(words.begin(), common.begin(), common.end());
    const Arguments arguments(
        command, words, resolve_game, [&] { return problems_in_catalog(words, console); },
        [&](std::string_view operand) { return problem_of_package(operand, gives_trust(words)); });
    if (arguments.has("help")) {
        console.write(command_help(command, arguments.game() ? Games{arguments.game()} : arguments.games()));
        return ExitCode::ok;
    }
    if (!command.run) {
        console.note_block(command_help(command, arguments.games()));
        return ExitCode::usage;
    }
    console.set_quiet(arguments.has("quiet"));
    return command.run(arguments, console);
}

/// What a problem's programs left unchecked matters however the command ends.
ExitCode dispatch_and_warn(const std::vector<Command>& commands, std::vector<std::string> words, Console& console) {
    const auto warn = [&] {
        for (const std::string& warning : custom::take_warnings()) console.warn("{}", warning);
    };
    try {
        const ExitCode code = dispatch(commands, std::move(words), console);
        warn();
        return code;
    } catch (...) {
        warn();
        throw;
    }
}

ExitCode exit_code_for(Blame blame) {
    return blame == Blame::input ? ExitCode::failed : blame == Blame::usage ? ExitCode::usage : ExitCode::system;
}

ExitCode run_and_report(const std::vector<Command>& commands, std::vector<std::string> words, Console& console) {
    try {
        const ExitCode code = dispatch_and_warn(commands, std::move(words), console);
        console.flush();
        return code;
    } catch (const custom::ProgramFailure& failure) {
        console.error_block(explain(failure));
        return ExitCode::failed;
    } catch (const Error& error) {
        console.error("{}", error.what());
        return exit_code_for(error.blame());
    } catch (const Interrupted&) {
        console.flush();
        return ExitCode::interrupted;
    } catch (const OutputClosed&) {
        return ExitCode::ok;
    } catch (const std::bad_alloc&) {
        console.error("out of memory");
    } catch (const std::exception& error) {
        console.error("{}", error.what());
    }
    return ExitCode::system;
}

}  // namespace

ExitCode run_program(const std::vector<Command>& commands, std::vector<std::string> words) {
    // A closed pipe or a file-size limit then shows as a failed write, which we can explain.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    force_portable_solvers(environment("TILESMITH_PORTABLE").value_or("0") != "0");
    Console console;
    ExitCode code = ExitCode::system;
    try {
        code = run_and_report(commands, std::move(words), console);
    } catch (const SystemError& error) {
        // Reporting an error first delivers the results before it, and that can fail too.
        console.error("{}", error.what());
    }
    end_if_interrupted();
    return code;
}

}  // namespace tilesmith

#include "solver/run/native.hpp"

#include <map>

#include "solver/base/files.hpp"
#include "solver/run/glue.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::run {
namespace {

/// C or C++.
struct NativeLanguage {
    Tool compiler;
    std::string name;  ///< As -x takes it.
    std::string extension;
    /// Tried in turn: a new standard brings features, but takes names that older code uses, such as `erase`.
    Words standards;
    Words flags;
};

// Without -fpermissive, gcc 14 refuses the old C that judges accept.
const NativeLanguage c_language{{{"gcc", "clang"}, "gcc", {"-v", "-E", "-dM", "-x", "c", "/dev/null"}},
                                "c",
                                ".c",
                                {"gnu17", "gnu2x"},
                                {"-fpermissive"}};
const NativeLanguage cpp_language{{{"g++", "clang++"}, "g++", {"-v", "-E", "-dM", "-x", "c++", "/dev/null"}},
                                  "c++",
                                  ".cpp",
                                  {"gnu++17", "gnu++20", "gnu++2b", "gnu++14"}};

const Words common_flags{"-w", "-pthread", "-DONLINE_JUDGE", "-MD", "-MF", std::string(Workshop::dependencies)};

const Words& flags_of(Flavour flavour) {
    using enum Flavour;
    static const Words counting{"-fsanitize-coverage=trace-pc", "-include", "server/counted.h"};
    static const Words checking{"-O1", "-g1", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"};
    static const std::map<Flavour, Words> flags{
        {plain, {"-O2"}},
        {reporting, {"-O2", "-DTILESMITH"}},
        {traced, joined(counting, {"-O2", "-DTILESMITH"})},
        // Many a mutant breaks only a rule that the compiler can let pass.
        {mutants, joined(counting, {"-O1", "-fpermissive", "-Wno-narrowing"})},
        {sanitized, joined(checking, {"-fsanitize=address,undefined"})},
        {undefined_sanitized, joined(checking, {"-fsanitize=undefined"})},
        {undefined_trapped, joined(checking, {"-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"})}};
    return flags.at(flavour);
}

/// Makes out/program.o, and returns the standard that it needed.
std::string compile_object(const NativeLanguage& language, Workshop& shop) {
    const BuildOptions& options = shop.options;
    std::string source = shop.add_source(language.extension, code_of(shop.source).text());
    if (shop.source.call) {
        const std::string caller = native_caller(shop.source, fmt::format("#include \"{}\"", source));
        shop.add(source = "caller" + language.extension, caller);
    }
    Words words = joined(joined(common_flags, language.flags), flags_of(options.flavour));
    if (!options.counts_steps) words = joined(words, {"-fno-sanitize-coverage=trace-pc", "-O2"});
    words = joined(words, {"-c", "-o", "out/program.o", "-x", language.name, source});
    const Words standards = options.standard.empty() ? language.standards : Words{options.standard};
    Workshop::Step step{.tool = language.compiler, .remembers_failure = options.flavour == Flavour::mutants};
    for (const std::string& standard : standards) step.attempts.push_back(joined(words, {"-std=" + standard}));
    return standards[shop.make(step)];
}

/// It has a workshop of its own, so that the cache keeps one for all programs.
std::string server_object(const Workshop& of_program) {
    Workshop shop(of_program.source, of_program.options);
    shop.add_assets("server");
    shop.make(
        {cpp_language.compiler, {{"-O2", "-std=gnu++17", "-w", "-c", "-o", "out/server.o", "server/server.cpp"}}});
    return read_whole_file(shop.path("out/server.o"));
}

/// The objects and sources that make up the program.
Words parts_of_program(const NativeLanguage& language, Workshop& shop) {
    if (!shop.source.call) return {"out/program.o"};
    const bool has_driver = shop.options.flavour < Flavour::traced;
    shop.add("glue.c", native_glue(shop.source));
    if (has_driver) shop.add_assets("driver.c");
    const Words sources = has_driver ? Words{"-DTILESMITH_HAS_DRIVER", "glue.c", "driver.c"} : Words{"glue.c"};
    return joined(joined({"-O2", "-w", "-x", language.name}, sources), {"-x", "none", "out/program.o"});
}

void link_with_server(Workshop& shop, const Words& parts) {
    shop.add("server.o", server_object(shop));
    // The server comes first, and so does its constructor.
    const Words words =
        joined(joined({"server.o"}, parts), {"-o", "out/program", "-pthread", "-Wl,--wrap=_exit,--wrap=time"});
    if (shop.options.flavour >= Flavour::sanitized)
        shop.make({cpp_language.compiler, {joined(words, flags_of(shop.options.flavour))}});
    else  // Not every system has static libraries. The server then forks for each run.
        shop.make({cpp_language.compiler, {joined(words, {"-s", "-static"}), joined(words, {"-s"})}});
}

Launch build_native(const NativeLanguage& language, Workshop& shop) {
    const Flavour flavour = shop.options.flavour;
    if (flavour >= Flavour::traced) shop.add_assets("server/counted.h");
    Launch launch{.standard = compile_object(language, shop)};
    const Words program{shop.path("out/program")};
    const Words parts = parts_of_program(language, shop);
    if (flavour < Flavour::traced && !shop.options.is_served) {
        shop.make({language.compiler, {joined(parts, {"-o", "out/program", "-pthread", "-lm"})}});
        launch.starts[Sharing::nothing] = {program, shop.source.call ? Channel::driver : Channel::none};
        if (shop.source.call) launch.starts[Sharing::state] = launch.starts[Sharing::nothing];
    } else {
        link_with_server(shop, parts);
        launch.starts[Sharing::runtime] = launch.starts[Sharing::nothing] = {program, Channel::server};
        if (flavour >= Flavour::sanitized || shop.options.is_served) return launch;
        launch.starts[Sharing::process] = {program, Channel::server};
        launch.cost_per_thousand_steps = 3;
    }
    return launch;
}

}  // namespace

Launch build_c(Workshop& shop) {
    return build_native(c_language, shop);
}

Launch build_cpp(Workshop& shop) {
    return build_native(cpp_language, shop);
}

std::string find_cpp_error(const ProgramSource& source, const std::string& standard, StopToken stop) {
    const BuildOptions options{.stop = stop};
    Workshop shop(source, options);
    const Words words =
        joined(common_flags, {"-fsyntax-only", "-std=" + standard, shop.add_source(".cpp", source.text)});
    try {
        shop.make({cpp_language.compiler, {words}, /*remembers_failure=*/true});
        return {};
    } catch (const CompilerOverrun& overrun) {
        throw SystemError("cannot tell which standard of C++ a program needs: {}", overrun.what());
    } catch (const CompileError& error) {
        return first_error_in(error.what());
    }
}

}  // namespace tilesmith::run

#include "solver/run/batch_builder.hpp"

#include <unistd.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "solver/base/files.hpp"
#include "solver/base/json.hpp"
#include "solver/base/text.hpp"
#include "solver/run/build_cache.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::run {
namespace {

/// Deep enough for a header that is included by a path such as "../../testlib.h".
constexpr std::string_view source_folder = "a/b/c/d/";
/// Frames may be long, and so may the answer of a problem that prints its board.
constexpr std::size_t batch_output_mib = 256;

std::string file_name(const ProgramSource& source) {
    return std::filesystem::path(source.file).filename();
}

std::string source_path(const ProgramSource& source) {
    return std::string(source_folder) + file_name(source);
}

Invocation batch_invocation(Invocation invocation, int memory_mib) {
    invocation.stack_mib = std::max(memory_mib, 8);
    invocation.output_mib = batch_output_mib;
    invocation.errors_kept = batch_output_mib << 20;
    return invocation;
}

Hash key_of(const std::string& compiler, const ProgramSource& source, const Words& flags) {
    Hash key = cache_key(compiler).add(source.file).add(source.text);
    for (const auto& [name, text] : source.headers) key.add(name).add(text);
    for (const std::string& flag : flags) key.add(flag);
    return key;
}

const NativeLanguage& native_language_of(const ProgramSource& source) {
    return dialect_of(source.file) == Dialect::c ? c_language : cpp_language;
}

std::string compiler_for(const ProgramSource& source) {
    return locate(native_language_of(source).compiler, source.file);
}

Words native_command(const ProgramSource& source, const Words& flags) {
    Words command{compiler_for(source), "-w", "-pthread", "-DONLINE_JUDGE"};
    command.insert(command.end(), {"-x", native_language_of(source).name, source_path(source)});
    command.insert(command.end(), flags.begin(), flags.end());
    return command;
}

void compile_native(const Scratch& scratch, const ProgramSource& source, const Words& flags) {
    compile_in_any_standard(scratch, native_language_of(source), native_command(source, flags));
}

Files server_files() {
    return embedded_folder("solver/run/assets/server");
}

Hash with_server(Hash key) {
    for (const auto& [name, text] : server_files()) key.add(text);
    return key;
}

std::string server_object(const Scratch& scratch, const std::string& compiler) {
    return cached(with_server(cache_key(compiler)), scratch, [&](const std::filesystem::path& object) {
        for (const auto& [name, text] : server_files()) scratch.write(name, text);
        compile(scratch, {compiler, "-O2", "-std=gnu++17", "-w", "-c", "server.cpp", "-o", object});
    });
}

void link_with_server(const Scratch& scratch, const std::string& compiler, const std::filesystem::path& program) {
    Words command{compiler, "program.o", server_object(scratch, compiler), "-o",     program,
                  "-s",     "-pthread",  "-Wl,--wrap=main,--wrap=_exit",   "-static"};
    try {
        compile(scratch, command);
    } catch (const CompileError&) {
        command.back() = "-lm";  // Not every system has static libraries. The server then forks for each run.
        compile(scratch, command);
    }
}

/// Many a mutant breaks only a rule that the compiler can let pass.
Words with_lax_rules(Words flags) {
    flags.insert(flags.begin(), {"-fpermissive", "-Wno-narrowing"});
    return flags;
}

}  // namespace

Dialect dialect_of(const std::string& file) {
    const Language* const language = language_of(file);
    const std::string_view name = language ? language->name : "";
    return name == "C"        ? Dialect::c
           : name == "C++"    ? Dialect::cpp
           : name == "Python" ? Dialect::python
                              : Dialect::other;
}

std::shared_ptr<Scratch> BatchBuilder::lay_out(const ProgramSource& source) const {
    auto scratch = std::make_shared<Scratch>(stop_);
    const auto write = [&](const std::string& name, std::string_view text) {
        const std::filesystem::path path = (std::filesystem::path(source_folder) / name).lexically_normal();
        if (path.is_absolute() || *path.begin() == "..")
            throw InputError("{}: the path {} leads too far", source.file, name);
        scratch->write(path.string(), text);
    };
    // The compiler's messages then name the file as its author does.
    const bool is_native = dialect_of(source.file) == Dialect::c || dialect_of(source.file) == Dialect::cpp;
    write(file_name(source),
          is_native ? fmt::format("#line 1 {}\n{}", dump_json(source.file), source.text) : source.text);
    for (const auto& [name, text] : source.headers) write(name, text);
    return scratch;
}

std::unique_ptr<BatchProgram> BatchBuilder::build_native(const ProgramSource& source, const Words& flags,
                                                         bool keeps_failure) const {
    const auto scratch = lay_out(source);
    const std::string linker = locate(cpp_language.compiler, source.file);
    const Hash key = with_server(key_of(compiler_for(source), source, flags));
    const std::string program = cached(key, *scratch, [&](const std::filesystem::path& path) {
        Words all = flags;
        scratch->write("counted.h", R"(__asm__(".set memset, tilesmith_memset; .set memcpy, tilesmith_memmove");)");
        all.insert(all.end(), {"-fsanitize-coverage=trace-pc", "-include", "counted.h", "-c", "-o", "program.o"});
        try {
            compile_native(*scratch, source, all);
            link_with_server(*scratch, linker, path);
        } catch (const CompilerOverrun&) {
            throw;
        } catch (const CompileError& error) {
            if (!keeps_failure) throw;
            scratch->write(path.filename().string(), error.what());
        }
    });
    if (access(program.c_str(), X_OK) != 0) throw CompileError(read_whole_file(program));
    const auto start = [&](Words command) {
        return batch_invocation(scratch->invocation(std::move(command)), memory_mib_);
    };
    // A program may take the stack of a thread, and the C++ library's own reserve, from its data too.
    constexpr int spare_mib = 64;
    return std::make_unique<BatchProgram>(
        scratch, Launch{.server = start({program, "--serve", std::to_string(memory_mib_ + spare_mib)}),
                        .plain = start({program}),
                        .memory_mib = memory_mib_,
                        .start_cost = 40,
                        .cost_per_thousand_steps = 3});
}

std::unique_ptr<BatchProgram> BatchBuilder::build_other(const ProgramSource& source) const {
    const auto scratch = lay_out(source);
    const std::filesystem::path file = scratch->path() / source_path(source);
    const Language* const language = language_of(file);
    Build build;
    if (language == nullptr) {
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
        build.plain = scratch->invocation({file});
    } else {
        const SourceCode code(source.text, language->syntax);
        const auto make = [&] { return language->build({source.file, code, *scratch, memory_mib_}, Style::program); };
        // Classes are all that such a language compiles, and it does not compile again while they are there.
        const std::filesystem::path classes = scratch->path() / "classes";
        const auto compile_classes = [&](const std::filesystem::path& path) {
            build = make();
            std::filesystem::create_directory(classes);
            std::filesystem::copy(classes, path, std::filesystem::copy_options::recursive);
        };
        const auto kept = cached(key_of("/proc/self/exe", source, {}), *scratch, compile_classes);
        std::filesystem::copy(kept, classes,
                              std::filesystem::copy_options::recursive | std::filesystem::copy_options::skip_existing);
        if (build.plain.command.empty()) build = make();
    }
    constexpr int cost_of_reloading = 6000;
    constexpr int cost_of_new_runtime = 50'000;
    Launch launch{.memory_mib = memory_mib_ + build.runtime_mib,
                  .start_cost = build.has_driver        ? cost_of_reloading
                                : build.runtime_mib > 0 ? cost_of_new_runtime
                                                        : 0};
    (build.has_driver ? launch.reloading : launch.plain) =
        batch_invocation(build.has_driver ? build.reloading : build.plain, memory_mib_);
    return std::make_unique<BatchProgram>(scratch, std::move(launch));
}

std::unique_ptr<BatchProgram> BatchBuilder::build(const ProgramSource& source) const {
    switch (dialect_of(source.file)) {
        case Dialect::python: return build_variants(source, {source.text});
        case Dialect::other: return build_other(source);
        default: return build_native(source, {"-O2"}, /*keeps_failure=*/false);
    }
}

std::unique_ptr<BatchProgram> BatchBuilder::build_variants(const ProgramSource& source,
                                                           const std::vector<std::string>& variants) const {
    // The check prints the interpreter's own path, which spares every run a version manager's slow wrapper.
    constexpr std::string_view check = R"(import sys, traceback
try:
    compile(open(sys.argv[1], encoding="utf-8").read(), sys.argv[2], "exec")
except SyntaxError as error:
    sys.exit(f"{error.filename}:{error.lineno}: {error.msg}")
print(sys.executable))";
    const std::string interpreter(trimmed(run_python_on(check, source)));
    const auto scratch = lay_out(source);
    scratch->write("server.py", embedded_file("solver/run/assets/server.py"));
    // An interpreter needs some of its own, and reserves much more than it uses.
    constexpr int spare_mib = 512;
    Words server{interpreter, "server.py", std::to_string(memory_mib_ + spare_mib), source.file};
    for (const std::string& variant : variants) {
        server.push_back(fmt::format("variant-{}.py", server.size()));
        scratch->write(server.back(), variant);
    }
    const auto start = [&](Words command) {
        return batch_invocation(scratch->invocation(std::move(command)), memory_mib_);
    };
    return std::make_unique<BatchProgram>(scratch, Launch{.server = start(server),
                                                          .plain = start({interpreter, source_path(source)}),
                                                          .memory_mib = memory_mib_,
                                                          .start_cost = 200,
                                                          .cost_per_thousand_steps = 16});
}

std::unique_ptr<BatchProgram> BatchBuilder::build_unit(const ProgramSource& source) const {
    return build_native(source, with_lax_rules({"-O1"}), /*keeps_failure=*/true);
}

std::string BatchBuilder::check_unit(const ProgramSource& source, const std::string& standard) const {
    const auto scratch = lay_out(source);
    const Words flags = with_lax_rules({"-fsyntax-only", "-std=" + standard});
    const auto check = [&](const std::filesystem::path& path) {
        std::string objections;
        try {
            compile(*scratch, native_command(source, flags));
        } catch (const CompilerOverrun& overrun) {
            throw SystemError("cannot check the mutants: {}; try again when the machine is less busy", overrun.what());
        } catch (const CompileError& error) {
            objections = error.what();
        }
        scratch->write(path.filename().string(), objections);
    };
    return read_whole_file(cached(key_of(compiler_for(source), source, flags), *scratch, check));
}

std::unique_ptr<BatchProgram> BatchBuilder::build_sanitized(const ProgramSource& source) const {
    const auto scratch = lay_out(source);
    const Words flags{
        "-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-lm"};
    try {
        const std::string program =
            cached(key_of(compiler_for(source), source, flags), *scratch, [&](const std::filesystem::path& path) {
                Words all = flags;
                all.insert(all.end(), {"-o", path});
                compile_native(*scratch, source, all);
            });
        Invocation plain = batch_invocation(scratch->invocation({program}), memory_mib_);
        // Contest programs free nothing. An abort is handled so that a failed assertion gets its stack trace.
        plain.settings.emplace_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1");
        constexpr int memory_overhead = 4;
        return std::make_unique<BatchProgram>(scratch,
                                              Launch{.plain = plain, .memory_mib = memory_overhead * memory_mib_});
    } catch (const CompileError&) {
        return nullptr;
    }
}

std::string BatchBuilder::run_python_on(std::string_view script, const ProgramSource& source) const {
    const auto scratch = lay_out(source);
    scratch->write("script.py", script);
    return compile(*scratch, {locate(python_tool, source.file), "script.py", source_path(source), source.file});
}

}  // namespace tilesmith::run

#include "solver/run/languages.hpp"

#include <algorithm>

#include "solver/base/assets.hpp"
#include "solver/base/text.hpp"

namespace tilesmith::run {
namespace {

namespace fs = std::filesystem;

void add_asset(const BuildInput& input, std::string_view name) {
    input.scratch.write(name, embedded_file(fmt::format("solver/run/assets/{}", name)));
}

/// Deep recursion fits, while endless recursion is still a crash rather than a case of too much memory.
int stack_mib_within(int memory_mib) {
    return std::clamp(memory_mib / 2, 8, 1024);
}

/// The virtual machines are slow to unwind more, and judges give them no more.
int machine_stack_mib(const BuildInput& input) {
    return std::min(stack_mib_within(input.memory_mib), 64);
}

Invocation to_run(const BuildInput& input, Words command, const Words& arguments = {}) {
    command.insert(command.end(), arguments.begin(), arguments.end());
    Invocation invocation = input.scratch.invocation(std::move(command));
    invocation.stack_mib = stack_mib_within(input.memory_mib);
    invocation.settings.emplace_back("ONLINE_JUDGE=true");
    return invocation;
}

/// For a driver that takes the style, and then "reload" if it is to.
Build driven_by(const Words& driver, const BuildInput& input, Style style, int runtime_mib) {
    const std::string mode(to_string(style));
    return {.style = style,
            .plain = to_run(input, driver, {mode}),
            .has_driver = true,
            .reloading = to_run(input, driver, {mode, "reload"}),
            .runtime_mib = runtime_mib};
}

/// What the adapters cannot work out for themselves.
Words adapter_macros(const SourceCode& source) {
    Words macros{fmt::format("-DTILESMITH_PARAMETERS={}", source.solution_parameters())};
    if (const auto size = source.board_row_size()) macros.push_back("-DTILESMITH_ROW_SIZE=" + *size);
    if (source.find_outermost("solution").empty()) macros.emplace_back("-DTILESMITH_METHOD");
    return macros;
}

Build build_native(const NativeLanguage& language, const BuildInput& input, Style style) {
    const std::string source = "solution" + language.extension;
    const std::string program = input.scratch.path() / to_string(style);
    input.scratch.write(source, input.source.text());
    Words command{locate(language.compiler, input.file),
                  "-O2",
                  "-w",
                  "-DONLINE_JUDGE",
                  "-pthread",
                  "-o",
                  program,
                  "-iquote",
                  fs::absolute(input.file).parent_path(),
                  "-x",
                  language.name};
    if (style == Style::function) {
        const std::string adapter = "adapter" + language.extension;
        add_asset(input, adapter);
        add_asset(input, "driver.c");
        std::ranges::copy(adapter_macros(input.source), std::back_inserter(command));
        command.insert(command.end(), {adapter, "driver.c", "-lm"});
    } else {
        command.insert(command.end(), {source, "-lm"});
    }
    compile_in_any_standard(input.scratch, language, std::move(command));
    return {.style = style, .plain = to_run(input, {program}), .has_driver = style == Style::function};
}

Build build_c(const BuildInput& input, Style style) {
    return build_native(c_language, input, style);
}

Build build_cpp(const BuildInput& input, Style style) {
    return build_native(cpp_language, input, style);
}

const Tool java_runtime{{"java"}, "default-jdk-headless"};

/// Has `make` build something for the command that starts Java's machine, and allows for that machine's memory.
Build on_java_machine(const BuildInput& input, const std::function<Build(Words)>& make) {
    const int stack_mib = machine_stack_mib(input);
    // Space for new objects comes on top, so that one array can take nearly the whole limit.
    constexpr int young_mib = 24;
    Build build = make({locate(java_runtime, input.file), fmt::format("-Xmx{}m", input.memory_mib + young_mib),
                        fmt::format("-Xmn{}m", young_mib), fmt::format("-Xss{}m", stack_mib),
                        // With reserved pages, an overflow makes the machine decode every compiled frame on the stack.
                        // That takes several times the stack's memory, and endless recursion would pass for MLE.
                        "-XX:StackReservedPages=0", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"});
    constexpr int machine_mib = 128;
    constexpr int idle_machine_mib = 32;
    build.runtime_mib = machine_mib + young_mib + stack_mib;
    build.full_heap_mib = std::max(input.memory_mib, 64) + young_mib + idle_machine_mib;
    return build;
}

Build build_java(const BuildInput& input, Style style) {
    const std::string javac = locate({{"javac"}, java_runtime.package}, input.file);
    if (!fs::exists(input.scratch.path() / "classes/tilesmith/Driver.class")) {
        input.scratch.write("Solution.java", standalone_java(input.source));
        add_asset(input, "Driver.java");
        compile(input.scratch, {javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                                "-XDstringConcat=inline", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp",
                                "classes", "-d", "classes", "Solution.java", "Driver.java"});
    }
    return on_java_machine(input, [&](Words java) {
        java.insert(java.end(), {"-cp", "classes", "tilesmith.Driver"});
        return driven_by(java, input, style, 0);
    });
}

Build build_python(const BuildInput& input, Style style) {
    constexpr int runtime_mib = 16;
    input.scratch.write("solution.py", input.source.text());
    add_asset(input, "driver.py");
    // The check prints the interpreter's own path, which spares every run a version manager's slow wrapper.
    const std::string interpreter = compile(input.scratch, {locate(python_tool, input.file), "driver.py", "check"});
    return driven_by({std::string(trimmed(interpreter)), "driver.py"}, input, style, runtime_mib);
}

Build build_javascript(const BuildInput& input, Style style) {
    constexpr int runtime_mib = 96;
    const std::string node = locate({{"node", "nodejs"}, "nodejs"}, input.file);
    // A little less than the real stack, so that running out is an exception.
    constexpr int stack_kib_per_mib = 900;
    Words command{node, fmt::format("--stack-size={}", stack_kib_per_mib * machine_stack_mib(input)),
                  fmt::format("--max-old-space-size={}", std::max(input.memory_mib, 16))};
    if (style == Style::function) {
        input.scratch.write("solution.js", input.source.text());
        add_asset(input, "driver.cjs");
        compile(input.scratch, {node, "driver.cjs", "check"});
        command.emplace_back("driver.cjs");
        return driven_by(command, input, style, runtime_mib);
    }
    const bool is_module = !input.source.find_outermost("import").empty();
    const std::string file = is_module ? "solution.mjs" : "solution.cjs";
    input.scratch.write(file, input.source.text());
    compile(input.scratch, {node, "--check", file});
    return {.plain = to_run(input, command, {file}), .runtime_mib = runtime_mib};
}

/// How to build a language that has only programs.
struct ProgramRecipe {
    Tool compiler;
    Words arguments;      ///< The last is the name that the source file gets.
    std::string product;  ///< The file that the compiler writes.
    /// What runs that file; none if it runs by itself.
    const Tool* runtime = nullptr;
    int runtime_mib = 0;

    Build operator()(const BuildInput& input, Style /*style*/) const {
        Words command = arguments;
        command.insert(command.begin(), locate(compiler, input.file));
        input.scratch.write(arguments.back(), input.source.text());
        compile(input.scratch, command);
        const std::string program = input.scratch.path() / product;
        if (runtime == &java_runtime)
            return on_java_machine(input, [&](const Words& java) {
                return Build{.plain = to_run(input, java, {"-jar", program})};
            });
        return {.plain = to_run(input, runtime ? Words{locate(*runtime, input.file)} : Words{}, {program}),
                .runtime_mib = runtime_mib};
    }
};

const Tool mono_runtime{{"mono"}, "mono-runtime"};
constexpr int mono_runtime_mib = 64;

}  // namespace

const std::vector<Language>& all_languages() {
    static const std::vector<Language> languages{
        {"C", {".c"}, CommentStyle::c, build_c, {}, true},
        {"C++",
         {".cpp", ".cc", ".cxx", ".c++"},
         CommentStyle::c,
         build_cpp,
         {"terminate called after throwing an instance of 'std::bad_alloc'",
          "libc++abi: terminating due to uncaught exception of type std::bad_alloc"},
         true},
        {"Java", {".java"}, CommentStyle::c, build_java, {"java.lang.OutOfMemoryError"}, true},
        {"Python", {".py"}, CommentStyle::python, build_python, {"MemoryError"}, true},
        {"JavaScript",
         {".js", ".cjs", ".mjs"},
         CommentStyle::c,
         build_javascript,
         {"<--- Last few GCs --->", "RangeError: Array buffer allocation failed"},
         true},
        {"Kotlin",
         {".kt"},
         CommentStyle::c,
         ProgramRecipe{{{"kotlinc"}, "kotlin"},
                       {"-J-XX:TieredStopAtLevel=1", "-nowarn", "-include-runtime", "-d", "program.jar", "Main.kt"},
                       "program.jar",
                       &java_runtime},
         {"Exception in thread \"main\" java.lang.OutOfMemoryError"}},
        {"Go",
         {".go"},
         CommentStyle::c,
         ProgramRecipe{{{"go"}, "golang-go"}, {"build", "-o", "program", "solution.go"}, "program"},
         {"fatal error: runtime: out of memory", "fatal error: out of memory"}},
        {"Rust",
         {".rs"},
         CommentStyle::c,
         ProgramRecipe{{{"rustc"}, "rustc"},
                       {"-O", "--edition=2021", "-Awarnings", "--cfg=online_judge", "-o", "program", "solution.rs"},
                       "program"},
         {"memory allocation of "}},
        {"C#",
         {".cs"},
         CommentStyle::c,
         ProgramRecipe{{{"mcs", "csc"}, "mono-mcs"},
                       {"-optimize+", "-warn:0", "-define:ONLINE_JUDGE", "-r:System.Numerics.dll", "-out:program.exe",
                        "solution.cs"},
                       "program.exe",
                       &mono_runtime,
                       mono_runtime_mib},
         {"System.OutOfMemoryException", "OutOfMemoryException"}}};
    return languages;
}

const Language* language_of(const fs::path& file) {
    const std::string extension = lower_case(file.extension().string());
    for (const Language& language : all_languages())
        if (std::ranges::count(language.extensions, extension) > 0) return &language;
    return nullptr;
}

bool says_out_of_memory(std::string_view errors) {
    for (const std::string_view line : split_lines(errors))
        for (const Language& language : all_languages())
            for (const std::string_view words : language.out_of_memory)
                if (line.starts_with(words)) return true;
    return false;
}

Build build_executable(const fs::path& file, const Scratch& scratch, int memory_mib) {
    // In the user's own folder, since a wrapper script may name its files from there.
    Invocation invocation = scratch.invocation({fs::absolute(file)});
    invocation.folder = fs::current_path();
    invocation.stack_mib = stack_mib_within(memory_mib);
    return {.plain = invocation};
}

}  // namespace tilesmith::run

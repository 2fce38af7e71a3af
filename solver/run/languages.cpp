#include "solver/run/languages.hpp"

#include <algorithm>
#include <array>

#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/run/glue.hpp"
#include "solver/run/native.hpp"

namespace tilesmith::run {
namespace {

namespace fs = std::filesystem;

/// The virtual machines are slow to unwind more, and judges give them no more.
int machine_stack_mib(const Workshop& shop) {
    return std::clamp(shop.options.memory_mib / 2, 8, 64);
}

/// For a driver that takes "function", or "reload" to load the function anew for each call.
std::map<Sharing, Start> function_starts(const Words& driver) {
    const Start once{joined(driver, {"function"}), Channel::driver};
    return {{Sharing::state, once},
            {Sharing::runtime, {joined(driver, {"reload"}), Channel::driver}},
            {Sharing::nothing, once}};
}

const Tool java_runtime{{"java"}, "default-jdk-headless", {"-version"}};

Words java_command(const Workshop& shop, Launch& launch) {
    const int memory_mib = shop.options.memory_mib;
    const int stack_mib = machine_stack_mib(shop);
    // Space for new objects comes on top, so that one array can take nearly the whole limit.
    constexpr int young_mib = 24;
    constexpr int machine_mib = 128;
    constexpr int idle_machine_mib = 32;
    launch.runtime_mib = machine_mib + young_mib + stack_mib;
    launch.full_heap_mib = std::max(memory_mib, 64) + young_mib + idle_machine_mib;
    return {shop.locate(java_runtime), fmt::format("-Xmx{}m", memory_mib + young_mib),
            fmt::format("-Xmn{}m", young_mib), fmt::format("-Xss{}m", stack_mib),
            // With reserved pages, an overflow makes the machine decode every compiled frame on the stack.
            // That takes several times the stack's memory, and endless recursion would pass for MLE.
            "-XX:StackReservedPages=0", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"};
}

/// The first file is the program.
void compile_java(Workshop& shop, const std::string& class_path, const Words& files) {
    static const Tool javac{{"javac"}, java_runtime.package, {"-J-XX:TieredStopAtLevel=1", "-version"}};
    shop.make({javac,
               {joined({"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                        "-XDstringConcat=inline", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp", class_path,
                        "-sourcepath", fs::path(files.front()).parent_path(), "-d", "out"},
                       files)}});
}

Launch build_instrumented_java(Workshop& shop, const Words& sources) {
    const std::array places{"/usr/share/java/asm.jar", "/usr/share/java/objectweb-asm/asm.jar"};
    const auto* const library = std::ranges::find_if(places, [](const char* place) { return fs::exists(place); });
    if (library == places.end()) throw CompileError("this needs the library ASM; install the package libasm-java");
    const std::string class_path = fmt::format("out:{}", *library);
    shop.add_assets("java");
    compile_java(
        shop, class_path,
        joined(sources, {"java/Descriptors.java", "java/Instrumenter.java", "java/Probe.java", "java/Tracer.java"}));
    Words rewriting{"-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", class_path, "tilesmith.Instrumenter", "out"};
    if (shop.options.flavour == Flavour::mutants) rewriting.emplace_back("mutants");
    shop.make({java_runtime, {rewriting}});
    Launch launch{.cost_per_thousand_steps = 12};
    const Words tracer =
        joined(java_command(shop, launch), {"-XX:TieredStopAtLevel=1", "-cp", shop.path("out"), "tilesmith.Tracer"});
    launch.starts[Sharing::runtime] = launch.starts[Sharing::nothing] = {tracer, Channel::driver};
    return launch;
}

Launch build_java(Workshop& shop) {
    const bool is_function = shop.source.call != nullptr;
    Words sources{
        shop.add_source(".java", is_function ? java_function(shop.source) : standalone_java(code_of(shop.source)))};
    if (is_function) shop.add(sources.emplace_back("TilesmithGlue.java"), java_glue(shop.source));
    if (shop.options.flavour >= Flavour::traced) return build_instrumented_java(shop, sources);
    shop.add_assets("Driver.java");
    compile_java(shop, "out", joined(sources, {"Driver.java"}));
    Launch launch;
    Words driver = java_command(shop, launch);
    driver.insert(driver.end(), {"-cp", shop.path("out"), "tilesmith.Driver"});
    launch.starts = {{Sharing::runtime, {joined(driver, {"reload"}), Channel::driver}},
                     {Sharing::nothing, {joined(driver, {"once"}), Channel::driver, /*hands_over=*/true}}};
    if (is_function) launch.starts[Sharing::state] = {joined(driver, {"again"}), Channel::driver};
    return launch;
}

const Tool python{
    {"python3"}, "python3", {"-c", "import sys; print(sys.executable); print(sys.version)"}, /*names_itself=*/true};

Launch build_python(Workshop& shop) {
    const std::string source = shop.add_source(".py", code_of(shop.source).text());
    shop.make({python,
               {{"-c", R"(import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    place = "%s:%s" % (sys.argv[1], getattr(error, "lineno", 1))
    sys.exit("%s: %s: %s" % (place, type(error).__name__, getattr(error, "msg", error))))",
                 source}}});
    shop.add_assets("python");
    if (shop.source.call) shop.add("python/tilesmith_glue.py", python_glue(shop.source));
    const Words driver{shop.locate(python), "-B", shop.path("python/driver.py"), shop.path(source)};
    Launch launch{.runtime_mib = 16};
    if (shop.options.flavour >= Flavour::traced) {
        for (const Sharing sharing : {Sharing::process, Sharing::runtime, Sharing::nothing})
            launch.starts[sharing] = {joined(driver, {shop.source.call ? "trace-function" : "trace"}), Channel::server};
        launch.cost_per_thousand_steps = 16;
    } else if (shop.source.call) {
        launch.starts = function_starts(driver);
    } else {
        launch.starts = {{Sharing::runtime, {joined(driver, {"serve"}), Channel::server}},
                         {Sharing::nothing, {{shop.locate(python), "-B", shop.path(source)}}}};
    }
    return launch;
}

/// Python decodes a file by itself if one of its first two lines names the encoding, unless we have decoded it already.
bool declares_encoding(std::string_view bytes) {
    for (int lines = 0; lines < 2; ++lines)
        if (const std::string_view line = trimmed(take_until(bytes, '\n')); line.starts_with('#'))
            if (line.find("coding:") != std::string::npos || line.find("coding=") != std::string::npos) return true;
    return false;
}

Launch build_javascript(Workshop& shop) {
    static const Tool node{{"node", "nodejs"}, "nodejs", {"--version"}};
    // A little less than the real stack, so that running out is an exception.
    constexpr int stack_kib_per_mib = 900;
    Words command{shop.locate(node), fmt::format("--stack-size={}", stack_kib_per_mib * machine_stack_mib(shop)),
                  fmt::format("--max-old-space-size={}", std::max(shop.options.memory_mib, 16))};
    const SourceCode code = code_of(shop.source);
    Launch launch{.runtime_mib = 96};
    if (shop.source.call) {
        const std::string source = shop.add_source(".js", code.text());
        shop.add_assets("driver.cjs");
        shop.add("glue/glue.cjs", javascript_glue(shop.source));
        shop.make({node, {{"driver.cjs", source, "check"}}});
        command.insert(command.end(), {shop.path("driver.cjs"), shop.path(source)});
        launch.starts = function_starts(command);
    } else {
        const std::string source =
            shop.add_source(code.find_outermost("import").empty() ? ".cjs" : ".mjs", code.text());
        shop.make({node, {{"--check", source}}});
        launch.starts[Sharing::nothing] = {joined(command, {shop.path(source)})};
    }
    return launch;
}

/// How to build a language that has only programs.
struct ProgramRecipe {
    Tool compiler;
    std::string extension;
    Words arguments;      ///< The source file follows them.
    std::string product;  ///< The file that the compiler writes.
    /// What runs that file; none if it runs by itself.
    const Tool* runtime = nullptr;
    int runtime_mib = 0;
    /// The argument that defines TILESMITH, if the language has macros.
    std::string reporting_argument;

    Launch operator()(Workshop& shop) const {
        const bool reports = shop.options.flavour == Flavour::reporting && !reporting_argument.empty();
        const Words words = reports ? joined(arguments, {std::string(reporting_argument)}) : arguments;
        shop.make({compiler, {joined(words, {shop.add_source(extension, code_of(shop.source).text())})}});
        Launch launch{.runtime_mib = runtime_mib};
        const Words command = runtime == &java_runtime ? joined(java_command(shop, launch), {"-jar"})
                              : runtime                ? Words{shop.locate(*runtime)}
                                                       : Words{};
        launch.starts[Sharing::nothing] = {joined(command, {shop.path(product)})};
        return launch;
    }
};

constexpr int cost_of_new_runtime = 50'000;

std::vector<Language> languages_with_functions() {
    const auto always = [](std::string_view /*bytes*/) { return true; };
    return {{.name = "C",
             .extensions = {".c"},
             .build = build_c,
             .last_flavour = Flavour::undefined_trapped,
             .has_functions = true,
             .siblings = included_headers,
             .takes_bytes = always},
            {.name = "C++",
             .extensions = {".cpp", ".cc", ".cxx", ".c++"},
             .build = build_cpp,
             .last_flavour = Flavour::undefined_trapped,
             .has_functions = true,
             .siblings = included_headers,
             .takes_bytes = always,
             .out_of_memory = {"terminate called after throwing an instance of 'std::bad_alloc'",
                               "libc++abi: terminating due to uncaught exception of type std::bad_alloc"}},
            {.name = "Java",
             .extensions = {".java"},
             .build = build_java,
             .last_flavour = Flavour::mutants,
             .has_functions = true,
             .siblings = java_classes,
             .start_costs = {.new_process = cost_of_new_runtime, .shared_runtime = 1200},
             .out_of_memory = {"Exception in thread \"main\" java.lang.OutOfMemoryError"},
             .uncaught = {"Exception in thread "}},
            {.name = "Python",
             .extensions = {".py"},
             .build = build_python,
             .syntax = CommentStyle::python,
             .last_flavour = Flavour::mutants,
             .has_functions = true,
             .siblings = python_modules,
             .takes_bytes = declares_encoding,
             .start_costs = {.new_process = 20'000, .shared_runtime = 3000, .shared_process = 200},
             .out_of_memory = {"MemoryError"},
             .uncaught = {"Traceback (most recent call last):"}},
            {.name = "JavaScript",
             .extensions = {".js", ".cjs", ".mjs"},
             .build = build_javascript,
             .has_functions = true,
             .siblings = required_scripts,
             .start_costs = {.new_process = cost_of_new_runtime},
             .out_of_memory = {"<--- Last few GCs --->", "RangeError: Array buffer allocation failed"},
             .uncaught = {"\nNode.js v"}}};
}

std::vector<Language> languages_of_programs() {
    static const Tool mono_runtime{{"mono"}, "mono-runtime"};
    constexpr int mono_runtime_mib = 64;
    return {
        {.name = "Kotlin",
         .extensions = {".kt"},
         .build = ProgramRecipe{{{"kotlinc"}, "kotlin", {"-J-XX:TieredStopAtLevel=1", "-version"}},
                                ".kt",
                                {"-J-XX:TieredStopAtLevel=1", "-nowarn", "-include-runtime", "-d", "out/program.jar"},
                                "out/program.jar",
                                &java_runtime},
         .start_costs = {.new_process = cost_of_new_runtime},
         .uncaught = {"Exception in thread "}},
        {.name = "Go",
         .extensions = {".go"},
         .build =
             ProgramRecipe{{{"go"}, "golang-go", {"version"}}, ".go", {"build", "-o", "out/program"}, "out/program"},
         .out_of_memory = {"fatal error: runtime: out of memory", "fatal error: out of memory"},
         .uncaught = {"\ngoroutine "}},
        {.name = "Rust",
         .extensions = {".rs"},
         .build = ProgramRecipe{{{"rustc"}, "rustc", {"-vV"}},
                                ".rs",
                                {"-O", "--edition=2021", "-Awarnings", "--cfg=online_judge", "-o", "out/program"},
                                "out/program"},
         .siblings = rust_modules,
         .out_of_memory = {"memory allocation of "},
         .uncaught = {" panicked at "}},
        {.name = "C#",
         .extensions = {".cs"},
         .build = ProgramRecipe{{{"mcs", "csc"}, "mono-mcs", {"-help"}},
                                ".cs",
                                {"-optimize+", "-warn:0", "-define:ONLINE_JUDGE", "-r:System.Numerics.dll",
                                 "-out:out/program.exe"},
                                "out/program.exe",
                                &mono_runtime,
                                mono_runtime_mib,
                                "-define:TILESMITH"},
         .start_costs = {.new_process = cost_of_new_runtime},
         .out_of_memory = {"System.OutOfMemoryException", "OutOfMemoryException"},
         .uncaught = {"Unhandled Exception:"}}};
}

}  // namespace

const std::vector<Language>& all_languages() {
    static const std::vector<Language> languages = [] {
        std::vector<Language> all = languages_with_functions();
        std::ranges::move(languages_of_programs(), std::back_inserter(all));
        return all;
    }();
    return languages;
}

const Language* language_of(const fs::path& file) {
    const std::string extension = lower_case(file.extension().string());
    for (const Language& language : all_languages())
        if (std::ranges::count(language.extensions, extension) > 0) return &language;
    return nullptr;
}

SourceCode code_of(const ProgramSource& source) {
    return {source.text, language_of(source.file)->syntax};
}

bool has_flavour(const fs::path& file, Flavour flavour) {
    const Language* const language = language_of(file);
    return flavour <= (language ? language->last_flavour : Flavour::reporting);
}

bool says_uncaught(const Language* language, std::string_view errors, int status) {
    const auto says = [&](std::string_view words) { return errors.find(words) != std::string_view::npos; };
    // In Java and Python, only an exception in the main thread changes the status.
    if (status == 0) return says("Exception in thread ");
    return std::ranges::any_of(all_languages(), [&](const Language& each) {
        return (language == nullptr || language == &each) && std::ranges::any_of(each.uncaught, says);
    });
}

bool says_out_of_memory(std::string_view errors) {
    for (const std::string_view line : split_lines(errors))
        for (const Language& language : all_languages())
            for (const std::string_view words : language.out_of_memory)
                if (line.starts_with(words)) return true;
    return false;
}

std::string run_python_on(std::string_view script, const ProgramSource& source, StopToken stop) {
    const BuildOptions options{.stop = stop};
    Workshop shop(source, options);
    shop.add("script.py", script);
    shop.make({python, {{"-W", "ignore", "script.py", shop.add_source(".py", source.text), "out/result"}}});
    return read_whole_file(shop.path("out/result"));
}

}  // namespace tilesmith::run

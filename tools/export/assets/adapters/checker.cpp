#include "../judge.hpp"
#include "second_run.hpp"

namespace tilesmith_judge {

const bool is_kattis_style{/*{{is_kattis_style}}*/};

// The setter's own arguments follow the files.
inline SecondRun run_checker(const char* self, std::vector<std::string> files) {
    const std::vector<std::string> arguments{/*{{arguments}}*/};
    files.insert(files.end(), arguments.begin(), arguments.end());
    return run_again(self, files);
}

// A new folder, or "" if none can be made.
inline std::string make_folder() {
#ifdef _WIN32
    const char* const path = _tempnam(".", "feedback");
    return path != nullptr && std::system(("mkdir \"" + std::string(path) + '"').c_str()) == 0 ? path : "";
#else
    for (std::string path : {"/tmp/feedbackXXXXXX", "feedbackXXXXXX"})
        if (mkdtemp(&*path.begin()) != nullptr) return path;
    return "";
#endif
}

inline bool remove_folder(const std::string& path) {
#ifdef _WIN32
    return std::system(("rmdir /s /q \"" + path + '"').c_str()) == 0;
#else
    return std::system(("rm -rf" + quoted_word(path)).c_str()) == 0;
#endif
}

inline SecondRun run_kattis_style(const char* self, const Call& call) {
    if (!call.output.empty() && std::freopen(call.output.c_str(), "r", stdin) == nullptr)
        return {-1, "cannot read " + call.output};
    const std::string folder = call.folder.empty() ? make_folder() : call.folder;
    if (folder.empty()) return {-1, "cannot make a folder for feedback"};
    SecondRun run = run_checker(self, {call.input, call.answer, folder + '/'});
    for (const char* const name : {"/judgeerror.txt", "/judgemessage.txt", "/teammessage.txt"}) {
        std::string message;
        if (read_file(folder + name, message)) run.text += message;
    }
    if (call.folder.empty()) remove_folder(folder);
    return run;
}

inline SecondRun run_testlib_style(const char* self, const Call& call) {
    if (!call.output.empty()) return run_checker(self, {call.input, call.output, call.answer});
    const std::string output = call.folder + "/output.tmp";
    if (!write_file(output, rest_of(stdin))) return {-1, "cannot write " + output};
    SecondRun run = run_checker(self, {call.input, output, call.answer});
    std::remove(output.c_str());
    return run;
}

inline Verdict verdict_of(int status) {
    if (is_kattis_style) return status == 42 ? Verdict::right : status == 43 ? Verdict::wrong : Verdict::judge_error;
    if (status < 0 || status == 3 || status == 7) return Verdict::judge_error;
    return status == 0 ? Verdict::right : Verdict::wrong;
}

inline std::string describe_failure(int status) {
    if (status < 0) return "the checker did not run to its end";
    if (status == 7 && !is_kattis_style) return "the checker gave partial points, which this problem does not have";
    return "the checker exited with status " + std::to_string(status);
}

void adapt(int argc, char** argv) {
    const Call call = read_call(argc, argv);
    if (call.answer.empty()) report(call, Verdict::judge_error, "this judge gives the checker no answer file");
    SecondRun run = is_kattis_style ? run_kattis_style(argv[0], call) : run_testlib_style(argv[0], call);
    run.text.erase(run.text.find_last_not_of(" \r\n") + 1);
    const Verdict verdict = verdict_of(run.status);
    report(call, verdict, verdict == Verdict::judge_error ? describe_failure(run.status) + ": " + run.text : run.text);
}

}  // namespace tilesmith_judge

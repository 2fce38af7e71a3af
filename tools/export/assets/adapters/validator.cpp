#include "second_run.hpp"

namespace tilesmith_judge {

// The arguments of each run to try, where the judge names this group. A case may keep to a group that its own depends
// on, because judges repeat such cases.
inline std::vector<Words> runs_for(const std::string& group) {
    struct Run {
        std::string group;
        Words arguments;
    };
    std::vector<Words> runs;
    for (const Run& run : std::vector<Run>{/*{{runs}}*/})
        if (run.group == group) runs.push_back(run.arguments);
    return runs;
}

void adapt(int argc, char** argv) {
    const int exit_valid{/*{{exit_valid}}*/};
    const int exit_invalid{/*{{exit_invalid}}*/};
    std::string group;
    for (int index = 1; index + 1 < argc; ++index)
        if (std::string(argv[index]) == "--group") group = argv[index + 1];
    std::string complaints;
    std::setvbuf(stdin, nullptr, _IONBF, 0);  // So that a seek reaches the file, which the second run shares.
    const std::vector<Words> runs = runs_for(group);
    for (const Words& arguments : runs) {
        const SecondRun run = run_again(argv[0], arguments);
        if (run.status == 0 || run.status == 42) std::_Exit(exit_valid);
        complaints += run.text;
        if (std::fseek(stdin, 0, SEEK_SET) != 0) break;
    }
    std::fputs((runs.empty() ? "there is no group " + group + '\n' : complaints).c_str(), stderr);
    std::fflush(stderr);
    std::_Exit(exit_invalid);
}

}  // namespace tilesmith_judge

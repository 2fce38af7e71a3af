#include "tests/release/recording.hpp"

#include <array>
#include <stdexcept>
#include <string_view>

namespace tilesmith::test {
namespace {

/// A deliberate change, after which a recorded command needs other words to do what it did. CHANGELOG.md has each.
struct Departure {
    std::string_view release;
    std::string_view topic;
    std::string_view recorded;
    std::string_view now;
};

constexpr std::array departures{
    // A manifest holds only the programs that its format has a place for.
    Departure{"1.2.0", "problems", "tilesmith export ", "tilesmith export --with-sources "}};

std::string command_for_today(const Replay& replay, const std::string& topic) {
    std::string command = replay.command;
    for (const Departure& departure : departures) {
        const std::size_t at = command.find(departure.recorded);
        if (departure.release == replay.release && departure.topic == topic && at != std::string::npos)
            command.replace(at, departure.recorded.size(), departure.now);
    }
    return command;
}

/// A transcript has each command after "$ ", followed by its output.
std::vector<Replay> read_transcript(const std::filesystem::path& release, const std::string& topic) {
    std::vector<Replay> replays;
    for (const std::string& line : lines_of(read_file(release / (topic + ".txt")))) {
        if (line.starts_with("$ "))
            replays.push_back({.release = release.filename(), .command = line.substr(2)});
        else
            replays.at(replays.size() - 1).released_output += line + '\n';
    }
    if (replays.empty()) throw std::runtime_error("the transcript '" + topic + "' is empty");
    return replays;
}

}  // namespace

std::vector<std::filesystem::path> recorded_releases() {
    const std::filesystem::directory_iterator folders(source_file("tests/release/fixtures"));
    std::vector<std::filesystem::path> releases(begin(folders), end(folders));
    if (releases.empty()) throw std::runtime_error("no release is recorded");
    return releases;
}

void copy_stored_files(const std::filesystem::path& release, const Sandbox& box) {
    std::filesystem::copy(release / "files", box.path(), std::filesystem::copy_options::recursive);
}

std::vector<Replay> replay_transcripts(const std::string& topic) {
    std::vector<Replay> replays;
    for (const auto& release : recorded_releases()) {
        if (!std::filesystem::exists(release / (topic + ".txt"))) continue;  // It had no such feature.
        for (Replay& replay : read_transcript(release, topic)) {
            Sandbox box;
            copy_stored_files(release, box);
            replay.output = box.output(command_for_today(replay, topic));
            replays.push_back(std::move(replay));
        }
    }
    if (replays.empty()) throw std::runtime_error("no release has the transcript '" + topic + "'");
    return replays;
}

}  // namespace tilesmith::test

#include "tools/views/replay.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/record_json.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith {
namespace {

/// The metric that is named after the game's step, if it has one. Otherwise, each step removes two tiles or more.
int most_steps(const Record& record) {
    const Problem& problem = *record.problem;
    const auto metric = problem.find_metric(fmt::format("{}s", problem.step_name));
    return metric ? static_cast<int>(record.outcome.metrics[*metric]) : record.board.area() / 2;
}

Json places_json(const std::vector<Cell>& cells) {
    Json places = Json::array();
    for (const Cell cell : cells) places.push_back({cell.row + 1, cell.col + 1});
    return places;
}

std::vector<Frame> reported_frames(const Record& record, const Play& play, int room) {
    const std::span<const Board> states = frames_after_start(record, play);
    std::vector<Frame> frames;
    if (room > 1 || states.empty()) frames.push_back({"start", record.board});
    for (std::size_t index = 0; index < states.size(); ++index)
        if (std::ssize(frames) + 1 < room || index + 1 == states.size())
            frames.push_back({fmt::format("frame {}", index + 1), states[index]});
    return frames;
}

}  // namespace

bool plays_by_frames(const Problem& problem) {
    return custom::has_problem_files(problem);
}

std::span<const Board> frames_after_start(const Record& record, const Play& play) {
    const std::span<const Board> frames = play.frames;
    return frames.subspan(!frames.empty() && frames.front() == record.board ? 1 : 0);
}

Board board_after(const Record& record, const Play& play) {
    Board end = record.board;
    for (const Step& step : play.steps) step.apply_to(end, record.problem->input.alphabet.vacancy());
    return end;
}

std::int64_t play_cost(const Record& record) {
    // The limits on a reference's run bound its frames.
    if (plays_by_frames(*record.problem)) return record.board.area();
    return std::int64_t{record.board.area()} * most_steps(record);
}

Play play_of(const Record& record) {
    if (!record.problem->solver.play) throw InputError("{} has no steps to show", record.problem->name);
    if (play_cost(record) > max_play_cost)
        throw InputError("{} on {}×{} are too many to show; cells times steps may come to {}",
                         counted(most_steps(record), record.problem->step_name), record.board.rows(),
                         record.board.cols(), max_play_cost);
    return record.problem->solver.play(record);
}

OptionalPlay optional_play_of(const Record& record) {
    if (!plays_by_frames(*record.problem)) return {play_of(record)};
    OptionalPlay result;
    try {
        result.play = play_of(record);
    } catch (const NeedsTrust&) {
        return {.why_none = record.problem->lacks_programs
                                ? "its frames are not stored, and its problem came without its programs"
                                : "its frames are not stored; --trust runs the reference for them",
                .needs_trust = true};
    }
    if (result.play.frames.empty())
        result.why_none = "the reference reports no frames";
    else if (frames_after_start(record, result.play).empty())
        result.why_none = "the only frame is the board itself";
    return result;
}

Json play_json(const Play& play) {
    std::int64_t all_moves = 0;
    for (const Step& step : play.steps) all_moves += std::ssize(step.moves);
    if (all_moves > max_json_moves)
        throw InputError("tiles move {} times in this play; JSON holds up to {} moves", all_moves, max_json_moves);

    Json steps = Json::array();
    for (const Step& step : play.steps) {
        Json paths = Json::array();
        for (const Path& path : step.paths) paths.push_back(places_json(path));
        Json moves = Json::array();
        for (const Move& move : step.moves) moves.push_back(places_json({move.from, move.to}));
        steps.push_back(
            {{"removed", places_json(step.removed)}, {"paths", std::move(paths)}, {"moves", std::move(moves)}});
    }
    Json json{{"steps", std::move(steps)}, {"stuck", places_json(play.stuck)}};
    for (const Board& frame : play.frames) {
        Json& rows = json["frames"].emplace_back(Json::array());
        for (int row = 0; row < frame.rows(); ++row) rows.push_back(row_text(frame, row));
    }
    return json;
}

Json played_record_json(const Record& record, bool with_steps) {
    const Play play = play_of(record);
    Json json = record_json(record);
    if (with_steps)
        json.update(play_json(play));
    else
        json["stuck"] = places_json(play.stuck);

    const Alphabet& alphabet = record.problem->input.alphabet;
    std::string tiles;
    for (const Symbol kind : play.stuck.empty() ? std::vector<Symbol>{} : alphabet.kinds_on(board_after(record, play)))
        tiles += (alphabet.has_numbers && !tiles.empty() ? "," : "") + alphabet.spell(kind);
    json["stuck_tiles"] = tiles;
    return json;
}

std::string describe_values(const Record& record) {
    std::string text;
    const InputFormat& format = record.problem->input;
    for (const int variable : format.values) {
        const schema::Variable& value = format.tree->variables[variable];
        if (!format.is_side(variable))
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", value.name,
                                spell(*format.tree, value.type, record.value(variable)));
    }
    return text;
}

std::vector<Frame> frames_of(const Record& record, const Play& play, int most_frames, int most_cells) {
    const int room = std::min(most_frames, most_cells / std::max(record.board.area(), 1));
    if (plays_by_frames(*record.problem)) return reported_frames(record, play, room);
    const int drawn_steps = room - 1;
    const std::string_view step_name = record.problem->step_name;
    std::vector<Frame> frames;
    Board board = record.board;
    for (const Step& step : play.steps) {
        if (std::ssize(frames) < drawn_steps)
            frames.push_back({fmt::format("{} {}", step_name, frames.size() + 1), board, step.removed, step.paths});
        step.apply_to(board, record.problem->input.alphabet.vacancy());
    }
    const bool stuck = !play.stuck.empty();
    std::string caption = stuck ? "stuck" : "end";
    if (frames.size() < play.steps.size()) caption += fmt::format(", after {} {}", step_name, play.steps.size());
    frames.push_back({std::move(caption), std::move(board), play.stuck, {}, stuck});
    return frames;
}

int margin_for(const std::vector<Frame>& frames) {
    for (const Frame& frame : frames)
        for (const Path& path : frame.paths)
            if (!std::ranges::all_of(path, [&](Cell corner) { return frame.board.contains(corner); })) return 1;
    return 0;
}

}  // namespace tilesmith

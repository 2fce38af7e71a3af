import { counted, grouped } from "./dom.mjs";
import { forEachMove } from "./replay.mjs";

/** @import { Replay } from "./replay.mjs" */

/**
 * @param {Replay} replay
 * @param {number[][]} frames
 */
function frameCaptionOf(replay, frames) {
    if (frames.length === 0) return ["No play", replay.play.whyNone ?? ""];
    if (replay.position === 0) return ["Start", `${counted(frames.length, "frame")} to go`];
    const changed = counted(frames[replay.position - 1].length / 2, "cell");
    const heading = `Frame ${grouped(replay.position)} of ${grouped(frames.length)}`;
    return [heading, `${changed} changed, ${counted(replay.tilesLeft(), "tile")} left`];
}

/**
 * A heading for the replay's position, and what happens there.
 * @param {Replay} replay
 * @param {string} stepName
 */
export function captionOf(replay, stepName) {
    const { step, stuck, play } = replay;
    if (play.frames) return frameCaptionOf(replay, play.frames);
    if (stuck.length > 0) return ["Stuck", `${replay.kindsAt(stuck)}, after ${counted(play.steps.length, stepName)}`];
    if (play.steps.length === 0) return ["No play", "nothing can be removed"];
    if (replay.position === 0) return ["Start", `${counted(play.steps.length, stepName)} to go`];
    if (!step) return ["End", `${counted(replay.tilesLeft(), "tile")} left`];

    const [removed, paths] = step;
    let moved = 0;
    forEachMove(step, () => ++moved);
    const routes = paths.map((path) => path.map(([row, col]) => `(${row + 1},${col + 1})`).join(" → "));
    const kinds = replay.kindsAt(removed);
    const what = paths.length > 0
        ? `${kinds} ${routes.join(", ")}`
        : `${counted(removed.length, "tile")} removed (${kinds})`;
    const name = stepName[0].toUpperCase() + stepName.slice(1);
    const heading = `${name} ${grouped(replay.position)} of ${grouped(play.steps.length)}`;
    return [heading, moved > 0 ? `${what}, ${grouped(moved)} moved` : what];
}

/**
 * The running total of the tiles that are removed. It includes those that the current step marks.
 * @param {Replay} replay
 */
export function totalOf(replay) {
    const { play, position, end } = replay;
    const heading = position === end ? "In all" : "So far";
    if (play.frames) {
        // A frame does not say which tiles vanished, and new ones may have come in.
        const fewer = replay.tilesAtStart - replay.tilesLeft();
        return [heading, `${counted(Math.abs(fewer), "tile")} ${fewer < 0 ? "more" : "fewer"} than at the start`];
    }
    /** @type {(steps: Step[]) => number} */
    const removedBy = (steps) => steps.reduce((sum, [removed]) => sum + removed.length, 0);
    const all = `${counted(removedBy(play.steps), "tile")} removed`;
    return [heading, position === end ? all : `${grouped(removedBy(play.steps.slice(0, position)))} of ${all}`];
}

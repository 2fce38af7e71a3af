// Applies the steps that the solver computed, or the frames that a reference reported. It knows no game's rules.

// What a cell holds. The kinds of tile follow these two, in the order of their labels.
export const EMPTY = 0;
export const OBSTACLE = 1;
export const FIRST_TILE = 2;

/** @param {number} cell */
export function isTile(cell) {
    return cell >= FIRST_TILE;
}

/**
 * @param {Step} step
 * @param {(from: number, to: number) => void} visit
 */
export function forEachMove([, , moves], visit) {
    for (const [first, shift, stride, count] of moves)
        for (let index = 0, from = first; index < count; ++index, from += stride) visit(from, from + shift);
}

/**
 * @param {Play} play
 * @returns {[codes: Uint32Array, labels: string[]]}
 */
function decode({ cells, labels = [] }) {
    if (typeof cells !== "string") return [Uint32Array.from(cells), labels];
    const tiles = [...new Set(cells)].filter((each) => each !== "." && each !== "*").sort();
    const codeOf = new Uint32Array(128);
    [".", "*", ...tiles].forEach((each, code) => (codeOf[each.charCodeAt(0)] = code));
    return [new Uint32Array(cells.length).map((_, index) => codeOf[cells.charCodeAt(index)]), tiles];
}

/**
 * A board at one position of its play: first the start, then each step about to happen, then the end. A play of frames
 * has the start and then each frame.
 */
export class Replay {
    /**
     * @param {Board} board
     * @param {Play} play
     */
    constructor({ rows, cols }, play) {
        this.rows = rows;
        this.cols = cols;
        this.play = play;
        const [start, labels] = decode(play);
        this.start = start;
        this.labels = labels;
        this.tilesAtStart = start.filter(isTile).length;
        this.cells = this.start.slice();
        this.applied = 0;
        this.position = 0;
        /** With no steps, the start is the end. */
        this.end = play.steps.length > 0 ? play.steps.length + 1 : (play.frames?.length ?? 0);
    }

    /** @returns {Step | undefined} */
    get step() {
        return this.play.steps[this.position - 1];
    }

    get stuck() {
        return this.position === this.end ? this.play.stuck : [];
    }

    /** @param {number} position */
    seek(position) {
        this.position = Math.max(0, Math.min(position, this.end));
        const { frames } = this.play;
        const wanted = frames ? this.position : Math.max(this.position - 1, 0);
        if (wanted < this.applied) {
            this.cells.set(this.start);
            this.applied = 0;
        }
        for (; this.applied < wanted; ++this.applied) {
            if (frames) this.applyFrame(frames[this.applied]);
            else this.applyStep(this.play.steps[this.applied]);
        }
    }

    /** @param {Step} step */
    applyStep(step) {
        for (const cell of step[0]) this.cells[cell] = EMPTY;
        forEachMove(step, (from, to) => {
            this.cells[to] = this.cells[from];
            this.cells[from] = EMPTY;
        });
    }

    /** @param {number[]} changes */
    applyFrame(changes) {
        for (let index = 0; index < changes.length; index += 2) this.cells[changes[index]] = changes[index + 1];
    }

    /** @param {number[]} cells */
    kindsAt(cells) {
        return [...new Set(cells.map((cell) => this.labels[this.cells[cell] - FIRST_TILE]))].sort().join(" ");
    }

    tilesLeft() {
        return this.cells.filter(isTile).length;
    }

    /** @param {Corner} corner */
    contains([row, col]) {
        return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    }

    /**
     * @param {number} cell
     * @returns {Corner}
     */
    cornerOf(cell) {
        return [Math.floor(cell / this.cols), cell % this.cols];
    }

    /** Where something happens at this position: marked, stuck or changed cells, and the corners of paths. */
    focus() {
        const changed = this.play.frames?.[this.position - 1]?.filter((_, index) => index % 2 === 0);
        const cells = this.step?.[0] ?? changed ?? this.stuck;
        return [...cells.map((cell) => this.cornerOf(cell)), ...(this.step?.[1].flat() ?? [])];
    }
}

/**
 * The case's input file; undefined if the page does not hold it.
 * @param {Case} item
 */
export function judgeTextOf({ rows, cols, text, play }) {
    const cells = play?.cells;
    if (typeof cells !== "string") return text;
    const lines = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
    return `${rows} ${cols}\n${lines.join("\n")}\n`;
}

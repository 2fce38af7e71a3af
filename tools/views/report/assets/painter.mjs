import { EMPTY, FIRST_TILE, OBSTACLE, forEachMove, isTile } from "./replay.mjs";
import { Sprites, contextOf, newSurface, themeColour } from "./sprites.mjs";

/** @import { Replay } from "./replay.mjs" */
/** @import { Look } from "./sprites.mjs" */

// In CSS pixels.
const LARGEST_CELL = 60;
const READABLE_CELL = 18;
const READABLE_CHARACTER = 9;
const BORDER = 12;

/** In device pixels; phones refuse a larger canvas. */
const LARGEST_CANVAS = { side: 16_000, area: 4000 * 4000 };
/** With this many cells to a tile, tiles are drawn large enough to read however small the cells are. */
const SPARSE = 25;
/** Darker than every tile, and lighter than the dark theme's background. */
const MARKED_PATCH = "#c4122f";
/** The part of a step's time in which tiles vanish; the others move in the rest. */
const VANISHING = 0.4;

/** Draws a replay on a canvas. What stands still is drawn once a step, so a frame costs only what moves. */
export class Painter {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Replay} replay
     * @param {string[]} palette
     * @param {{width: number, height: number, zoomed: boolean}} room
     */
    constructor(canvas, replay, palette, room) {
        const ratio = window.devicePixelRatio;
        const outside = replay.play.steps.some(([, paths]) => paths.flat().some((corner) => !replay.contains(corner)));
        const across = replay.cols + (outside ? 2 : 0);
        const down = replay.rows + (outside ? 2 : 0);
        const [width, height] = [room.width, room.height].map((length) => Math.max(length - 2 * BORDER, 1));
        const longestLabel = replay.labels.reduce((most, { length }) => Math.max(most, length), 0);
        const readable = Math.max(READABLE_CELL, READABLE_CHARACTER * longestLabel);
        const fitting = Math.min(width / across, height / down, Math.max(LARGEST_CELL, readable));
        this.canZoom = fitting < readable;
        const wanted = ratio * (room.zoomed ? Math.max(fitting, readable) : fitting);
        const exact = Math.min(
            wanted, LARGEST_CANVAS.side / Math.max(across, down), Math.sqrt(LARGEST_CANVAS.area / (across * down)));
        /** In device pixels. Whole ones keep tiles sharp; cells too small for that are plain patches of colour. */
        this.cell = exact < 6 ? exact : Math.floor(exact);
        this.patches = exact < 6;
        this.origin = Math.floor(BORDER * ratio) + (outside ? this.cell : 0);
        canvas.width = across * this.cell + 2 * Math.floor(BORDER * ratio);
        canvas.height = down * this.cell + 2 * Math.floor(BORDER * ratio);
        canvas.style.width = `${canvas.width / ratio}px`;
        canvas.style.height = `${canvas.height / ratio}px`;

        this.replay = replay;
        this.pen = contextOf(canvas);
        this.still = newSurface(canvas.width, canvas.height);
        this.stillFor = "";
        this.colours = new Map(replay.labels.map((_, rank) => [FIRST_TILE + rank, palette[rank % palette.length]]));
        this.colours.set(OBSTACLE, themeColour("--hatch"));
        const sparse = replay.tilesAtStart <= replay.cells.length / SPARSE;
        this.magnified = sparse && this.cell < (ratio * READABLE_CELL) / 2;
        this.cells = new Sprites(Math.ceil(this.cell), this.colours, replay.labels);
        this.tiles = this.magnified ? new Sprites(Math.round(14 * ratio), this.colours, replay.labels) : this.cells;
    }

    /**
     * @param {number} [progress] how far the step at the replay's position has gone, from 0 to 1
     */
    paint(progress = 0) {
        const { replay, pen } = this;
        const step = replay.step;
        const moving = step && progress > VANISHING ? step : undefined;
        this.paintStill(moving);
        pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
        pen.drawImage(this.still.canvas, 0, 0);
        for (const cell of replay.stuck) this.put(pen, replay.cells[cell], this.centre(cell), "stuck");
        if (moving) {
            const fallen = ((progress - VANISHING) / (1 - VANISHING)) ** 2;
            forEachMove(moving, (from, to) => {
                const [[x, y], [endX, endY]] = [this.centre(from), this.centre(to)];
                this.put(pen, replay.cells[from], [x + (endX - x) * fallen, y + (endY - y) * fallen], "plain");
            });
        } else if (step) {
            pen.globalAlpha = 1 - progress / VANISHING;
            for (const path of step[1]) this.paintPath(path);
            for (const cell of step[0]) this.put(pen, replay.cells[cell], this.centre(cell), "vanishing");
            pen.globalAlpha = 1;
        }
    }

    /**
     * Where the middle of a cell is on the canvas, in CSS pixels.
     * @param {Corner} corner
     */
    locate(corner) {
        return this.centreAt(corner).map((length) => length / window.devicePixelRatio);
    }

    /** @param {Step} [moving] the step whose moving tiles are left out */
    paintStill(moving) {
        const { replay, still } = this;
        const state = `${replay.position} ${Boolean(moving?.[2].length)}`;
        if (state === this.stillFor) return;
        this.stillFor = state;
        const cells = replay.cells.slice();
        for (const cell of replay.step?.[0] ?? replay.stuck) cells[cell] = EMPTY;
        if (moving) forEachMove(moving, (from) => (cells[from] = EMPTY));

        still.clearRect(0, 0, still.canvas.width, still.canvas.height);
        if (this.patches) this.paintPatches(cells);
        else cells.forEach((cell, index) => this.put(still, cell, this.centre(index), "plain", this.cells));
        if (!this.magnified) return;
        cells.forEach((cell, index) => {
            if (isTile(cell)) this.put(still, cell, this.centre(index), "plain");
        });
    }

    /**
     * One pixel a cell, stretched: the only way that is quick at a million cells.
     * @param {Uint32Array} cells
     */
    paintPatches(cells) {
        const { rows, cols } = this.replay;
        const pixelOf = new Uint32Array(FIRST_TILE + this.replay.labels.length);
        const channels = new DataView(pixelOf.buffer);
        for (const [cell, colour] of [...this.colours, /** @type {const} */ ([EMPTY, themeColour("--card")])]) {
            this.still.fillStyle = colour;
            channels.setUint32(4 * cell, parseInt(`${this.still.fillStyle.slice(1)}ff`, 16));
        }
        const image = new ImageData(cols, rows);
        const pixels = new Uint32Array(image.data.buffer);
        for (let index = 0; index < cells.length; ++index) pixels[index] = pixelOf[cells[index]];
        const small = newSurface(cols, rows);
        small.putImageData(image, 0, 0);
        this.still.imageSmoothingEnabled = this.cell < 1;
        this.still.drawImage(small.canvas, this.origin, this.origin, cols * this.cell, rows * this.cell);
    }

    /** @param {Corner[]} path */
    paintPath(path) {
        const { pen } = this;
        pen.beginPath();
        for (const corner of path) pen.lineTo(...this.centreAt(corner));
        pen.strokeStyle = themeColour("--ink");
        pen.lineWidth = Math.max(this.cell / 7, 2 * window.devicePixelRatio);
        pen.lineJoin = "round";
        pen.stroke();
    }

    /**
     * @param {CanvasRenderingContext2D} pen
     * @param {number} cell
     * @param {[number, number]} centre
     * @param {Look} look
     */
    put(pen, cell, [x, y], look, sprites = this.tiles) {
        if (this.patches && !this.magnified) {
            pen.fillStyle = look === "plain" ? (this.colours.get(cell) ?? "") : MARKED_PATCH;
            pen.fillRect(x - sprites.size / 2, y - sprites.size / 2, sprites.size, sprites.size);
        } else {
            pen.drawImage(sprites.get(cell, look), Math.round(x - sprites.size / 2), Math.round(y - sprites.size / 2));
        }
    }

    /** @param {number} index */
    centre(index) {
        return this.centreAt(this.replay.cornerOf(index));
    }

    /**
     * @param {Corner} corner
     * @returns {[number, number]}
     */
    centreAt([row, col]) {
        return [this.origin + (col + 0.5) * this.cell, this.origin + (row + 0.5) * this.cell];
    }
}

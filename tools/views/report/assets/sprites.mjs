import { make } from "./dom.mjs";
import { EMPTY, FIRST_TILE, OBSTACLE } from "./replay.mjs";

/** @typedef {"plain" | "vanishing" | "stuck"} Look */

const LETTER_INK = "#1c2130";

/** @param {string} name */
export function themeColour(name) {
    return getComputedStyle(document.documentElement).getPropertyValue(name);
}

/**
 * @param {number} width
 * @param {number} height
 */
export function newSurface(width, height) {
    return contextOf(make("canvas", { width: String(width), height: String(height) }));
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser cannot draw on a canvas");
    return context;
}

/** Pictures of single cells at one size, each drawn once. */
export class Sprites {
    /**
     * @param {number} size in device pixels
     * @param {Map<number, string>} colours of the tiles
     * @param {string[]} labels
     */
    constructor(size, colours, labels) {
        this.size = size;
        this.colours = colours;
        this.labels = labels;
        /** @type {Record<Look, HTMLCanvasElement[]>} */
        this.made = { plain: [], vanishing: [], stuck: [] };
    }

    /**
     * @param {number} cell
     * @param {Look} look
     */
    get(cell, look) {
        return (this.made[look][cell] ??= this.draw(cell, look));
    }

    /**
     * @param {number} cell
     * @param {Look} look
     */
    draw(cell, look) {
        const pen = newSurface(this.size, this.size);
        pen.scale(this.size / 100, this.size / 100);
        if (cell === EMPTY) {
            pen.fillStyle = themeColour("--dot");
            pen.arc(50, 50, 6, 0, 2 * Math.PI);
            pen.fill();
        } else if (cell === OBSTACLE) {
            pen.fillStyle = themeColour("--obstacle");
            pen.fillRect(4, 4, 92, 92);
            pen.strokeStyle = themeColour("--hatch");
            pen.lineWidth = 5;
            pen.stroke(new Path2D("M18 54L54 18M18 82L82 18M46 82L82 46"));
        } else {
            this.drawTile(pen, cell, look);
        }
        return pen.canvas;
    }

    /**
     * A vanishing tile turns dark and a stuck one gets a broken outline, so that neither mark rests on colour.
     * @param {CanvasRenderingContext2D} pen
     * @param {number} tile
     * @param {Look} look
     */
    drawTile(pen, tile, look) {
        const colour = this.colours.get(tile) ?? "";
        const inset = { plain: 4, vanishing: 7, stuck: 17 }[look];
        pen.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, look === "stuck" ? 8 : 17);
        pen.fillStyle = look === "vanishing" ? LETTER_INK : colour;
        pen.fill();
        pen.strokeStyle = themeColour(look === "stuck" ? "--stuck" : "--ink");
        pen.lineWidth = 10;
        if (look === "vanishing") pen.stroke();
        if (look === "stuck") {
            // The outline stands clear of the tile, since no one colour shows against every tile.
            pen.setLineDash([30, 14]);
            pen.lineDashOffset = 15;
            pen.strokeRect(6, 6, 88, 88);
        }
        if (this.size < 9) return;
        pen.fillStyle = look === "vanishing" ? colour : LETTER_INK;
        const label = this.labels[tile - FIRST_TILE];
        const height = Math.min(this.size < 24 ? 68 : 54, 125 / label.length) * (look === "stuck" ? 0.85 : 1);
        pen.font = `700 ${Math.floor(height)}px ${getComputedStyle(document.body).fontFamily}`;
        pen.textAlign = "center";
        pen.fillText(label, 50, 50 + pen.measureText("H").actualBoundingBoxAscent / 2);
    }
}

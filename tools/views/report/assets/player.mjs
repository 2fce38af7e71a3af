import { captionOf, totalOf } from "./captions.mjs";
import { control, make, part } from "./dom.mjs";
import { Painter } from "./painter.mjs";
import { Replay, judgeTextOf } from "./replay.mjs";

// At normal speed: how long a step's tiles stay marked, and how long they then take to go.
const HOLD_MS = 380;
const MOTION_MS = 320;

const SPEEDS = [1, 4, 16, 0.5];
/** In CSS pixels: the least that a zoomed view shows around what it follows. */
const FOLLOWING_MARGIN = 14;

/**
 * Where to scroll along one axis so that all of `places` are in view or, if they cannot be, the first and what fits.
 * @param {number} scroll where the view starts now
 * @param {number} room its length
 * @param {number[]} places
 */
function scrollToShow(scroll, room, places) {
    const lo = places.reduce((a, b) => Math.min(a, b)) - FOLLOWING_MARGIN;
    const hi = places.reduce((a, b) => Math.max(a, b)) + FOLLOWING_MARGIN;
    if (lo >= scroll && hi <= scroll + room) return scroll;
    if (hi - lo <= room) return (lo + hi - room) / 2;
    return Math.min(Math.max(places[0] - room / 2, lo), hi - room);
}

/** The board, and the controls that move through its play. */
export class Player {
    /** @type {Replay | undefined} */
    replay;
    /** @type {Painter | undefined} */
    painter;
    stepName = "";
    /** @type {string | undefined} */
    judgeText;
    speed = SPEEDS[0];
    playing = false;
    zoomed = false;
    /** The request for the next animation frame, or 0 when nothing moves. */
    frame = 0;
    canvas = control("board", HTMLCanvasElement);
    slider = control("position", HTMLInputElement);

    /** @param {string[]} palette */
    constructor(palette) {
        this.palette = palette;
        part("first").onclick = () => this.jump(0);
        part("back").onclick = () => this.back();
        part("play").onclick = () => this.toggle();
        part("next").onclick = () => this.forward();
        part("last").onclick = () => this.jump(Infinity);
        part("copy").onclick = () => this.copy();
        part("speed").onclick = () => {
            this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
            part("speed").textContent = `${this.speed}×`;
        };
        part("zoom").onclick = () => {
            this.zoomed = !this.zoomed;
            this.layOut();
        };
        this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
        new ResizeObserver(() => this.layOut()).observe(part("stage"), { box: "border-box" });
        matchMedia("(prefers-color-scheme: dark)").onchange = () => this.layOut();
    }

    /**
     * @param {Case} item
     * @param {Board} board one of its boards
     * @param {string} stepName
     */
    open(item, board, stepName) {
        this.stop();
        this.stepName = stepName;
        this.replay = board.play && new Replay(board, board.play);
        this.judgeText = judgeTextOf(item);
        for (const id of ["board", "transport", "hints", "zoom"]) part(id).hidden = !board.play;
        part("stage").hidden = Boolean(board.hasNoPlayer);
        part("copy").toggleAttribute("disabled", this.judgeText === undefined);
        part("total").hidden = board.play?.frames?.length === 0;
        part("no-player").hidden = Boolean(board.play);
        part("no-player").replaceChildren(
            "This play is too large for the page. See it with ", make("code", {}, `tilesmith show ${board.id}`));
        part("copy").textContent =
            this.judgeText === undefined ? 'Too long to copy: see "Whole files"' : "Copy judge text";
        this.slider.max = String(this.replay?.end ?? 0);
        this.layOut();
    }

    layOut() {
        // The printed page scales the canvas as it is.
        if (!this.replay || matchMedia("print").matches) return;
        const { offsetWidth: width, offsetHeight: height } = part("stage");
        this.painter = new Painter(this.canvas, this.replay, this.palette, { width, height, zoomed: this.zoomed });
        part("zoom").hidden = !this.painter.canZoom;
        part("enlarged").hidden = !this.painter.magnified;
        part("zoom").setAttribute("aria-pressed", String(this.zoomed));
        part("caption").style.minHeight = "";
        this.show(this.replay.position);
    }

    /** @param {number} position */
    show(position) {
        if (!this.replay) return;
        this.replay.seek(position);
        this.painter?.paint();
        if (this.zoomed) this.follow(this.replay.focus());
        this.slider.value = String(this.replay.position);
        const [heading, detail] = captionOf(this.replay, this.stepName);
        const tone = this.replay.stuck.length > 0 ? "bad" : "";
        part("caption").replaceChildren(make("b", { class: tone }, heading), ` · ${detail}`);
        // A caption that has wrapped keeps its room, so that the board does not jump up and down.
        part("caption").style.minHeight = `${part("caption").getBoundingClientRect().height}px`;
        const [extent, total] = totalOf(this.replay);
        part("total").replaceChildren(make("b", {}, extent), ` · ${total}`);
        this.canvas.setAttribute("aria-label", `${heading}: ${detail}`);
    }

    /**
     * Scrolls a zoomed board to places that are out of sight.
     * @param {Corner[]} corners
     */
    follow(corners) {
        const { painter } = this;
        if (!painter || corners.length === 0) return;
        const stage = part("stage");
        const points = corners.map((corner) => painter.locate(corner));
        stage.scrollLeft = scrollToShow(stage.scrollLeft, stage.clientWidth, points.map(([x]) => x));
        stage.scrollTop = scrollToShow(stage.scrollTop, stage.clientHeight, points.map(([, y]) => y));
    }

    stop() {
        cancelAnimationFrame(this.frame);
        this.frame = 0;
        this.setPlaying(false);
    }

    /** @param {boolean} playing */
    setPlaying(playing) {
        this.playing = playing;
        part("play").setAttribute("aria-pressed", String(playing));
    }

    /** @param {number} position */
    jump(position) {
        this.stop();
        this.show(position);
    }

    /** Where the player is or, during a single step, where it is about to be. */
    get destination() {
        return (this.replay?.position ?? 0) + (this.frame !== 0 && !this.playing ? 1 : 0);
    }

    back() {
        this.jump(this.destination - 1);
    }

    forward() {
        this.jump(this.destination);
        if (this.replay?.step) this.animate(HOLD_MS);
        else this.show(this.destination + 1);
    }

    toggle() {
        if (!this.replay) return;
        if (this.playing) return this.jump(this.destination);
        this.jump(this.destination < this.replay.end ? Math.max(this.destination, 1) : 1);
        this.setPlaying(true);
        this.animate(0);
    }

    /**
     * Carries out the current step and, while playing, those after it.
     * @param {number} elapsed how much of the step's time is already over
     */
    animate(elapsed) {
        const gliding = !matchMedia("(prefers-reduced-motion: reduce)").matches;
        let before = performance.now();
        const tick = () => {
            const { replay } = this;
            if (!replay) return;
            const now = performance.now();
            elapsed += Math.min(now - before, 100) * this.speed;
            before = now;
            const done = Math.floor(elapsed / (HOLD_MS + MOTION_MS));
            elapsed %= HOLD_MS + MOTION_MS;
            if (done > 0) this.show(replay.position + (this.playing ? done : 1));
            if (replay.position === replay.end || (done > 0 && !this.playing)) return this.stop();
            if (gliding && elapsed > HOLD_MS) this.painter?.paint((elapsed - HOLD_MS) / MOTION_MS);
            this.frame = requestAnimationFrame(tick);
        };
        this.frame = requestAnimationFrame(tick);
    }

    async copy() {
        const text = this.judgeText ?? "";
        try {
            await navigator.clipboard.writeText(text);
            part("copy").textContent = "✓ Copied";
        } catch {
            // A page served without TLS has no clipboard, but may still handle a copy command.
            document.addEventListener("copy", (event) => {
                event.clipboardData?.setData("text/plain", text);
                event.preventDefault();
            }, { once: true });
            part("copy").textContent = document.execCommand("copy") ? "✓ Copied" : "✗ Not allowed";
        }
    }
}

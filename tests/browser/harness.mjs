import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

/** @typedef {Record<string, (box: Harness) => Promise<void>>} Claims tests, by what they claim */

const OFFLINE_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

/** An empty folder in which to run the program, and a browser in which to open what it writes. */
export class Harness {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), "tilesmith-browser-"));
    /** @type {Map<string, string>} The pages that are written already, by their selections. */
    pages = new Map();

    /** @param {Browser} browser */
    constructor(browser) {
        this.browser = browser;
    }

    static async start() {
        return new Harness(await chromium.launch({ executablePath: process.env.CHROMIUM, args: OFFLINE_FLAGS }));
    }

    async close() {
        await this.browser.close();
        fs.rmSync(this.folder, { recursive: true });
    }

    /**
     * @param {string} name
     * @param {string} content
     */
    write(name, content) {
        const file = path.join(this.folder, name);
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.writeFileSync(file, content);
    }

    /** @param {string} name */
    read(name) {
        return fs.readFileSync(path.join(this.folder, name), "utf8");
    }

    /**
     * @param {string} command split at its spaces
     * @param {string[]} more words that are passed as they are
     */
    run(command, ...more) {
        const words = [...command.split(" "), ...more, "--quiet", "--db", "catalog.db"];
        const env = { ...process.env, XDG_CACHE_HOME: path.join(this.folder, "cache") };
        return execFileSync(process.env.TILESMITH ?? "tilesmith", words,
            { cwd: this.folder, env, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
    }

    /** @param {string} command */
    records(command) {
        return this.run(`${command} --format jsonl`).trim().split("\n").map((line) => JSON.parse(line));
    }

    /**
     * The address of a selection's page, which is written when it is first asked for.
     * @param {string} selection
     */
    addressOf(selection) {
        const name = this.pages.get(selection) ?? `page${this.pages.size}.html`;
        if (!this.pages.has(selection)) this.run(`report ${selection} --out ${name}`);
        this.pages.set(selection, name);
        return pathToFileURL(path.join(this.folder, name)).href;
    }

    /**
     * Opens a report. Afterwards, it must have logged nothing and asked for nothing but itself.
     * @param {string} selection
     * @param {(page: Page) => Promise<void>} use
     * @param {BrowserContextOptions} [device]
     */
    async withReport(selection, use, device = {}) {
        const address = this.addressOf(selection);
        const context = await this.browser.newContext(
            { viewport: { width: 1280, height: 900 }, permissions: ["clipboard-read", "clipboard-write"], ...device });
        context.setDefaultTimeout(120_000);
        const page = await context.newPage();
        /** @type {string[]} */
        const complaints = [];
        page.on("console", (message) => complaints.push(message.text()));
        page.on("pageerror", (error) => complaints.push(String(error)));
        page.on("request", (request) => request.url() === address || complaints.push(request.url()));
        try {
            await page.goto(address);
            assert.deepEqual(complaints, []);
            await use(page);
            assert.deepEqual(complaints, []);
        } finally {
            await context.close();
        }
    }
}

/**
 * The data of a report's first tab.
 * @param {Page} page
 * @returns {Promise<Section>}
 */
export async function sectionOf(page) {
    return JSON.parse((await page.textContent("#data")) ?? "").sections[0];
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function columnOf(page, name) {
    const place = (await page.locator("#case-table th").allTextContents()).indexOf(name) + 1;
    return page.locator(`#case-table td:nth-child(${place})`).allTextContents();
}

/**
 * Waits for the player's caption to read `text`.
 * @param {Page} page
 * @param {string} text
 */
export async function captionBecomes(page, text) {
    await page.locator("#caption").filter({ hasText: text }).waitFor();
}

/**
 * The board as the canvas shows it, by brightness: "#" for a dark cell (a mark or a path), "o" for a light one (a
 * tile) and "." for a clear one. For a small board in the light theme.
 * @param {Page} page
 * @param {number} rows
 * @param {number} cols
 */
export function readCanvas(page, rows, cols) {
    return page.evaluate(([down, across]) => {
        const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
        if (!copy) throw new Error("no canvas");
        copy.drawImage(canvas, 0, 0);
        const border = 12;
        const size = (canvas.width - 2 * border) / across;
        /** @type {(row: number, col: number) => string} */
        const look = (row, col) => {
            // Beside the letter, and on a path that leaves to the left.
            const [x, y] = [border + (col + 0.2) * size, border + (row + 0.5) * size];
            const [red, green, , alpha] = copy.getImageData(x, y, 1, 1).data;
            return alpha === 0 ? "." : red + green < 150 ? "#" : "o";
        };
        return Array.from({ length: down }, (_, row) =>
            Array.from({ length: across }, (__, col) => look(row, col)).join("")).join("/");
    }, [rows, cols]);
}

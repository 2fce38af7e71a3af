import assert from "node:assert/strict";

import { Replay } from "../../tools/views/report/assets/replay.mjs";
import { EXAMPLE } from "./catalog.mjs";
import { captionBecomes, readCanvas, sectionOf } from "./harness.mjs";

/** @import { Claims } from "./harness.mjs" */

/** @type {Claims} */
export const claims = {
    "arrow keys mark a round's tiles, remove them and let the others fall": (box) =>
        box.withReport("--set example", async (page) => {
            assert.equal(await readCanvas(page, 4, 5), "ooooo/ooooo/ooooo/ooooo");
            await page.keyboard.press("ArrowRight");
            await captionBecomes(page, "Round 1 of 2 · 6 tiles removed (A), 3 moved");
            assert.equal(await readCanvas(page, 4, 5), "ooooo/###oo/###oo/ooooo");
            await page.keyboard.press("ArrowRight");
            await captionBecomes(page, "Round 2 of 2 · 8 tiles removed (B C)");
            assert.equal(await readCanvas(page, 4, 5), "...oo/...oo/####o/####o");
            await page.keyboard.press("End");
            await captionBecomes(page, "End · 6 tiles left");
            assert.equal(await readCanvas(page, 4, 5), "....o/....o/...oo/...oo");
            await page.keyboard.press("ArrowLeft");
            assert.equal(await readCanvas(page, 4, 5), "...oo/...oo/####o/####o");
            await page.click("#first");
            await captionBecomes(page, "Start");
        }),

    "a pair's path is drawn, and an IMPOSSIBLE board ends with what is stuck": (box) =>
        box.withReport("--set stuck", async (page) => {
            await page.click("#next");
            await captionBecomes(page, "Pair 1 of 1 · C (1,1) → (1,4)");
            assert.equal(await readCanvas(page, 3, 4), "####/oo../oo..");
            await page.click("#next");
            await captionBecomes(page, "Stuck · A B, after 1 pair");
        }),

    "the button copies the judge text of the start, wherever the play is": (box) =>
        box.withReport("--set example", async (page) => {
            await page.click("#last");
            await page.click("#copy");
            await page.locator("#copy", { hasText: "Copied" }).waitFor();
            assert.equal(await page.evaluate(() => navigator.clipboard.readText()), EXAMPLE);
        }),

    "every replay passes through the boards that the solver's steps give": (box) =>
        box.withReport("--set block4", async (page) => {
            for (const item of (await sectionOf(page)).cases) {
                assert.ok(item.play);
                const replay = new Replay(item, item.play);
                const [{ board, steps }] = box.records(`show ${item.id} --steps`);
                const grid = board.map((/** @type {string} */ row) => [...row]);
                for (const [index, { removed, moves }] of steps.entries()) {
                    for (const [row, col] of removed) grid[row - 1][col - 1] = ".";
                    for (const [[row, col], [toRow, toCol]] of moves)
                        [grid[toRow - 1][toCol - 1], grid[row - 1][col - 1]] = [grid[row - 1][col - 1], "."];
                    replay.seek(index + 2);
                    const symbols = [".", "*", ...replay.labels];
                    assert.deepEqual([...replay.cells].map((cell) => symbols[cell]), grid.flat());
                }
            }
        }),

    "224 rounds, and a 100×100 board zoomed in, play to the end": async (box) => {
        await box.withReport("--set deep", async (page) => {
            await page.fill("#position", "200");
            await page.click("#speed", { clickCount: 2 });
            await page.click("#play");
            await captionBecomes(page, "End ·");
            assert.equal(await page.inputValue("#position"), "225");
        });
        await box.withReport("--set wide", async (page) => {
            await page.click("#zoom");
            assert.ok(await page.$eval("#stage", (stage) => stage.scrollWidth > 2 * stage.clientWidth));
            await page.click("#speed", { clickCount: 2 });
            await page.click("#play");
            await captionBecomes(page, "End · 0 tiles left");
        });
    },

    "a setter's frames are played in order, and its answer stays text": (box) =>
        box.withReport("./own --set own", async (page) => {
            assert.equal(await readCanvas(page, 1, 3), "ooo");
            await page.keyboard.press("ArrowRight");
            await captionBecomes(page, "Frame 1 of 2 · 1 cell changed, 2 tiles left");
            assert.equal(await readCanvas(page, 1, 3), ".oo");
            await page.keyboard.press("End");
            assert.equal(await readCanvas(page, 1, 3), "..o");
            await page.keyboard.press("ArrowLeft");
            assert.equal(await readCanvas(page, 1, 3), ".oo");
            assert.equal(await page.locator("#facts b.lines").innerText(), "<i>\n7");
        }),

    "the running total ends at the answer, and the score's terms are points": async (box) => {
        await box.withReport("--set example", async (page) => {
            const totals = [];
            for (const position of ["0", "1", "2", "3"]) {
                await page.fill("#position", position);
                totals.push(await page.innerText("#total"));
            }
            const soFar = [0, 6, 14].map((count) => `So far · ${count} of 14 tiles removed`);
            assert.deepEqual(totals, [...soFar, "In all · 14 tiles removed"]);
            assert.equal(await page.innerText("#short-answer"), "Answer 14");
            assert.match(await page.innerText("#facts"), /tiles removed \(removed \/ 4, at most 10\)\s+3 points/);
        });
        await box.withReport("--set deep", async (page) => {
            const [{ answer }] = box.records("query --set deep");
            await page.keyboard.press("End");
            assert.equal(await page.innerText("#total"), `In all · ${answer} tiles removed`);
        });
        await box.withReport("./own --set own", async (page) => {
            await page.keyboard.press("End");
            assert.equal(await page.innerText("#total"), "In all · 2 tiles fewer than at the start");
        });
    },

    "a zoomed board keeps the whole of a path in view": (box) => {
        // A lies in a corner. B's first tile is then in view already, but its second is not.
        const rows = Array.from({ length: 60 }, () => Array(60).fill("."));
        /** @type {[string, number, number][]} */
        const tiles = [["A", 0, 0], ["A", 0, 1], ["B", 12, 14], ["B", 28, 34], ["C", 40, 55], ["C", 55, 33]];
        for (const [letter, row, col] of tiles) rows[row][col] = letter;
        box.write("far.txt", `60 60\n${rows.map((row) => row.join("")).join("\n")}\n`);
        box.run("import sichuan far.txt --set far");
        return box.withReport("--set far", async (page) => {
            await page.click("#zoom");
            for (const [index, [letter, row, col]] of tiles.entries()) {
                await page.fill("#position", String(1 + Math.floor(index / 2)));
                const stage = await page.locator("#stage").boundingBox();
                const board = await page.locator("#board").boundingBox();
                assert.ok(stage && board);
                const cell = (board.width - 24) / 60;
                const [x, y] = [board.x + 12 + col * cell - stage.x, board.y + 12 + row * cell - stage.y];
                assert.ok(x >= 0 && x + cell <= stage.width && y >= 0 && y + cell <= stage.height, letter);
            }
        });
    },

    "in the dark, a stuck tile's outline is white and stands clear of the tile": (box) =>
        box.withReport("--set stuck", async (page) => {
            await page.keyboard.press("End");
            const [outline, gap] = await page.$eval("#board", (/** @type {HTMLCanvasElement} */ canvas) => {
                const copy = new OffscreenCanvas(canvas.width, canvas.height);
                const pen = copy.getContext("2d", { willReadFrequently: true });
                pen?.drawImage(canvas, 0, 0);
                // Inwards from the left edge of the second row's first tile.
                const cell = (canvas.width - 24) / 4;
                return [0.06, 0.14].map((x) =>
                    [...(pen?.getImageData(12 + x * cell, 12 + 1.5 * cell, 1, 1).data ?? [])]);
            });
            assert.deepEqual(outline, [255, 255, 255, 255]);
            assert.equal(gap[3], 0);
        }, { colorScheme: "dark" }),

    "after a click on a control the keys still work the player, and after Tab, Space presses the control": (box) =>
        box.withReport("--set deep", async (page) => {
            for (const control of ["#next", "#speed", "#copy", "#legend summary", "#case-table th button"]) {
                await page.click(control);
                await page.keyboard.press("Space");
                assert.equal(await page.getAttribute("#play", "aria-pressed"), "true", control);
                await page.keyboard.press("Home");
            }
            await page.focus("#position");
            await page.keyboard.press("Tab");
            await page.keyboard.press("ArrowRight");
            await captionBecomes(page, "Round 1 of");
            assert.equal(await page.innerText("#speed"), "4×");
            await page.keyboard.press("Space");
            assert.equal(await page.innerText("#speed"), "16×");
        }),

    "each board of a case can be reached, with its own values and play": (box) =>
        box.withReport("./rows --set rows", async (page) => {
            assert.equal(await page.innerText("#board-place"), "Board 1 of 3");
            await page.click("#next-board", { clickCount: 2 });
            await page.reload();
            assert.equal(await page.innerText("#board-place"), "Board 3 of 3");
            assert.equal(await page.innerText("#case-title"), "Case 01 · 1×4");
            assert.match(await page.innerText("#facts"), /Values\s+k 3\s+Line\s+2 +1 4 3\s+Line\s+4 +1\s/);
            assert.ok(await page.isDisabled("#next-board"));
            await page.keyboard.press("End");
            assert.equal(await readCanvas(page, 1, 4), "o.oo");
            await page.click("#previous-board");
            assert.equal(await page.innerText("#case-title"), "Case 01 · 2×2");
        }),
};

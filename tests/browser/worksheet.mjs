import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */
/** @import { Claims } from "./harness.mjs" */

const NO_SCRIPTS = { javaScriptEnabled: false };

/**
 * @param {Page} page
 * @param {string} format
 */
async function printedPages(page, format) {
    return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

/** @type {Claims} */
export const claims = {
    "a worksheet prints each board whole, and the answers on a page of their own": (box) => {
        // Four of these would fill three pages if they were split, and would leave room for the answers.
        box.run("generate block4 --rows 20 --cols 20 --count 4 --seed 1 --set halves");
        return box.withReport("--worksheet --set halves", async (page) => {
            assert.equal(await printedPages(page, "A4"), 5);
            const answers = box.records("query --set halves").map(({ answer }) => String(answer));
            assert.deepEqual(await page.locator("#answers samp").allInnerTexts(), answers);
        }, NO_SCRIPTS);
    },

    "the largest board that a worksheet takes fits on one page of A4 and of Letter": (box) => {
        box.run("generate block4 --max-side 60 --rows 58 --cols 47 --count 1 --seed 1 --set largest");
        return box.withReport("--worksheet --set largest", async (page) => {
            // The rules, the board and the answer.
            for (const format of ["A4", "Letter"]) assert.equal(await printedPages(page, format), 3, format);
        }, NO_SCRIPTS);
    },

    "a worksheet of several games has rules for each, and every cell draws a shape of its own board": (box) =>
        box.withReport("--worksheet --rows ..4 --cols ..5", async (page) => {
            const rules = await page.locator(".rules").allInnerTexts();
            for (const words of ["2 × 2 square", "turns at most once", "turns at most twice", "Count the tiles"])
                assert.equal(rules.filter((text) => text.includes(words)).length, 1, words);
            const strays = await page.$$eval("use", (/** @type {SVGUseElement[]} */ cells) => cells.filter((cell) =>
                document.getElementById(cell.href.baseVal.slice(1))?.closest("svg") !== cell.closest("svg")).length);
            assert.equal(strays, 0);
            assert.equal(await page.locator(".answer").count(), await page.locator(".puzzle svg").count());
        }),
};

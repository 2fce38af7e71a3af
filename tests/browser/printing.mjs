import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */
/** @import { Claims, Harness } from "./harness.mjs" */

/** In CSS pixels: A4 within a browser's usual margins. */
const PAPER = { width: 718, height: 1047 };

/**
 * The parts that lie over the one before them, and the elements that paper would cut off.
 * @param {Page} page
 */
function layoutFlaws(page) {
    return page.evaluate(() => {
        const cards = [...document.querySelectorAll("main > .card:not([hidden]), #case-table, #player")];
        const overlapping = cards.slice(1).filter((card, index) =>
            card.getBoundingClientRect().top < cards[index].getBoundingClientRect().bottom);
        const scrolling = [...document.querySelectorAll(".scroller, #stage")].filter((each) =>
            each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth + 2);
        const tooWide = [...document.querySelectorAll("td, th")].filter((each) =>
            each.getBoundingClientRect().right > innerWidth);
        return [...overlapping, ...scrolling, ...tooWide].map((each) => each.id || each.closest("[id]")?.id);
    });
}

/**
 * @param {Harness} box
 * @param {string} selection
 */
function checkPrinting(box, selection) {
    return box.withReport(selection, async (page) => {
        await page.emulateMedia({ media: "print" });
        await page.setViewportSize(PAPER);
        assert.deepEqual(await layoutFlaws(page), []);
        // Browsers leave backgrounds out of a print unless they are told not to.
        for (const mark of ["td.caught", ".columns i", ".meter i"]) {
            const adjustment =
                await page.$eval(mark, (each) => getComputedStyle(each).getPropertyValue("print-color-adjust"));
            assert.equal(adjustment, "exact", mark);
        }
        assert.ok(await page.isVisible("#case-title") && await page.isHidden("#filter"));
    });
}

/** @type {Claims} */
export const claims = {
    "on paper nothing overlaps or is cut off, and bars and dots stay": (box) => checkPrinting(box, "--set capped"),

    "on paper the widest table fits, and so does a matrix of many cases": async (box) => {
        await checkPrinting(box, "--set shisen");
        box.run("generate block4 --rows 6 --cols 6 --count 70 --seed 1 --set many");
        await checkPrinting(box, "--set many");
    },
};

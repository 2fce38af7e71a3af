import assert from "node:assert/strict";

import { sectionOf } from "./harness.mjs";

/** @import { Page } from "playwright-core" */
/** @import { Claims, Harness } from "./harness.mjs" */

const PROSE = "#caption, #total, #fault-summary, #facts dd, #column-help dd, .notes div, figcaption p, .about";

/**
 * The text of those elements that cut it off, or that reach past the side of the screen or of their table's view.
 * @param {Page} page
 * @param {string} selector
 */
function cutOff(page, selector) {
    return page.$$eval(selector, (elements) => {
        if (elements.length === 0) return ["there are no such elements"];
        return elements.filter((element) => {
            const { left, right } = element.getBoundingClientRect();
            const view = (element.closest(".scroller") ?? document.documentElement).getBoundingClientRect();
            const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
            const overflows = scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 2;
            return overflows || left < view.left - 1 || right > view.right + 1;
        }).map((element) => element.textContent);
    });
}

/**
 * @param {Page} page
 * @param {number} width
 */
async function checkAnswers(page, width) {
    const answers = (await sectionOf(page)).cases.map(({ answer }) => String(answer));
    const cells = "#case-table tbody td:nth-child(4) > span";
    assert.deepEqual(await page.locator(cells).allTextContents(), answers);
    // The table shows a word of up to 26 letters whole, and the start of a longer answer.
    const cutWords = (await cutOff(page, cells)).filter((text) => /^\S{0,26}$/.test(text ?? ""));
    assert.deepEqual(cutWords, [], `at ${width} px`);
    for (const room of await page.$$eval("td.answer", (all) => all.map((each) => each.clientWidth)))
        assert.ok(room >= 100, `an answer has ${room} px of ${width}`);
    assert.equal(await page.locator("#facts b.lines").last().textContent(), answers.at(-1));
}

/**
 * @param {Harness} box
 * @param {string} selection
 */
function checkReading(box, selection) {
    return box.withReport(selection, async (page) => {
        await page.click("#legend summary");
        const explained = await page.locator("#column-help dt:has(+ dd:not(:empty))").allTextContents();
        for (const heading of await page.locator("#case-table th").allTextContents())
            assert.ok(explained.includes(heading), heading);
        await page.locator("#matrix-table .link").first().click();
        await page.locator("#case-table tbody tr").last().click();
        await page.keyboard.press("ArrowRight");
        for (const width of [390, 1024, 1280]) {
            await page.setViewportSize({ width, height: 800 });
            await page.$eval("#matrix .scroller", (scroller) => (scroller.scrollLeft = scroller.scrollWidth));
            assert.deepEqual(await cutOff(page, PROSE), [], `at ${width} px`);
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
            await checkAnswers(page, width);
        }
    });
}

/** @type {Claims} */
export const claims = {
    "on a phone in the dark, the page is dark and no wider than the screen": (box) =>
        box.withReport("--set block4", async (page) => {
            await page.locator("#case-table tbody tr").last().tap();
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
            const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
            assert.ok(background.match(/\d+/g)?.every((channel) => Number(channel) < 50), background);
        }, { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true, deviceScaleFactor: 2 }),

    ...Object.fromEntries(["--set block4", "--set sichuan", "--set shisen", "./rows --set rows"].map((selection) => [
        `answers and descriptions can be read at 390, 1024 and 1280 px: ${selection}`,
        (/** @type {Harness} */ box) => checkReading(box, selection),
    ])),

    "a chart's counts can be read without a pointer": (box) =>
        box.withReport("--set block4", async (page) => {
            const chart = page.locator("figure").first();
            await chart.getByText("Counts").tap();
            const counts = await chart.locator("li b").allInnerTexts();
            assert.equal(counts.reduce((sum, count) => sum + Number(count), 0), 30);
        }, { viewport: { width: 390, height: 800 }, hasTouch: true }),
};

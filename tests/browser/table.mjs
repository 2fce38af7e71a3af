import assert from "node:assert/strict";

import { columnOf } from "./harness.mjs";

/** @import { Claims } from "./harness.mjs" */

/** @type {Claims} */
export const claims = {
    "the table sorts and filters as query does": (box) =>
        box.withReport("--set block4", async (page) => {
            /** @type {(flags: string) => string[]} */
            const rounds = (flags) => box.records(`query --set block4 ${flags}`).map((it) => `${it.metrics.rounds}`);
            const heading = page.locator("#case-table th").getByText("rounds");
            await heading.click();
            assert.deepEqual(await columnOf(page, "rounds"), rounds("--sort rounds"));
            await heading.click();
            assert.deepEqual(await columnOf(page, "rounds"), rounds("--sort rounds --desc"));
            await page.fill("#filter", "--rounds 2.. rows=..20");
            assert.deepEqual(await columnOf(page, "rounds"), rounds("--rounds 2.. --rows ..20 --sort rounds --desc"));
            await page.getByLabel(/^score 0\.\.4:/).click();
            assert.deepEqual(await columnOf(page, "rounds"), rounds("--score 0..4 --sort rounds --desc"));
        }),

    "each game of a mixed catalog has its tab": (box) =>
        box.withReport("--players 5", async (page) => {
            await page.locator("#games").getByText("sichuan").click();
            const pairs = box.records("query sichuan --limit 5").map(({ metrics }) => String(metrics.pairs));
            assert.deepEqual(await columnOf(page, "pairs"), pairs);
            await page.locator("#games").getByText("block4").click();
            const boards = box.records("query block4").length;
            assert.match(await page.innerText("#summary-cases"), new RegExp(`${boards}[^]*First 5 listed`));
        }),

    "titles, tags and purposes stay text": async (box) => {
        const text = "</script><img src=x onerror=console.log(1)><!-- /* script */ 한글 \"'&amp;";
        box.run("import block4 example.txt --set odd --tag", text);
        box.run("set edit odd --title", text);
        await box.withReport("--set odd", async (page) => {
            assert.equal(await page.textContent("h1"), text);
            assert.ok((await page.locator("#case-tags .chip").allTextContents()).includes(text));
            assert.equal(await page.locator("img").count(), 0);
        });
    },

    "the filter reads comparisons, sizes and spaced conditions": (box) =>
        box.withReport("--set block4", async (page) => {
            for (const [filter, flags] of [
                ["rounds>100", "--rounds 101.."],
                ["rounds = 100..", "--rounds 100.."],
                ["Rounds <= 2 rows ≥ 4", "--rounds ..2 --rows 4.."],
                ["rounds != 0", "--rounds 1.."],
                ["30×30", "--rows 30 --cols 30"],
                ["2 x 30", "--rows 2 --cols 30"],
                ["answer=14 difficulty=easy", "--answer 14 --difficulty easy"],
                ["hard..expert", "--difficulty hard..expert"],
                ["--difficulty easy,hard..", "--difficulty easy,hard.."],
            ]) {
                await page.fill("#filter", filter);
                const answers = box.records(`query --set block4 ${flags}`).map(({ answer }) => String(answer));
                assert.deepEqual(await columnOf(page, "answer"), answers, filter);
                assert.equal(await page.innerText("#filter-hint"), "", filter);
            }
        }),

    "a filter that cannot be read, or that nothing meets, gets a hint": (box) =>
        box.withReport("--set block4", async (page) => {
            /** @type {[string, RegExp, string][]} */
            const trials = [
                ["round>3", /no column round\. The columns are .*rounds/, "30 of 30"],
                ["rounds>many", /needs a whole number/, "30 of 30"],
                ["rounds=1...5", /a range such as/, "30 of 30"],
                ["difficulty>easy", /holds text/, "30 of 30"],
                ["catches=nothing", /name of a fault model/, "30 of 30"],
                ["zebra", /No case matches\. Try/, "0 of 30"],
            ];
            for (const [filter, hint, shown] of trials) {
                await page.fill("#filter", filter);
                assert.match(await page.innerText("#filter-hint"), hint);
                assert.equal(await page.innerText("#shown"), shown);
            }
        }),

    "a table of the first cases says how many boards there are": (box) =>
        box.withReport("--set block4 --players 5", async (page) => {
            assert.equal(await page.innerText("#shown"), "The first 5 of 30");
            await page.locator("#case-table th").getByText("rounds").dblclick();
            assert.match(await page.innerText("#sort-hint"), /only the first 5 of 30\. .* --sort rounds --desc/);
            await page.fill("#filter", "sample");
            assert.equal(await page.innerText("#shown"), "2 among the first 5 of 30");
            await page.fill("#filter", "30×30");
            assert.match(await page.innerText("#filter-hint"), /None of the first 5 cases/);
        }),

    "the address keeps the tab, the case, the fault model, the filter and the order": (box) =>
        box.withReport("--players 5", async (page) => {
            await page.locator("#games").getByText("sichuan").click();
            await page.locator("#matrix-table .link").last().click();
            await page.locator("#case-table tbody tr").nth(3).click();
            await page.locator("#case-table th").getByText("pairs").dblclick();
            await page.fill("#filter", "rows > 1 &");
            const state = () => Promise.all([
                ...["#games [aria-pressed=true]", "#case-title", "#fault-name"].map((each) => page.innerText(each)),
                page.inputValue("#filter"),
                page.innerText("#case-table [aria-sort=descending]"),
            ]);
            const before = await state();
            await page.reload();
            assert.deepEqual(await state(), before);
            assert.match(before[1], /^Case 04/);

            for (const [address, name] of [["case=2", "02"], ["tab=9&case=99&board=7&fault=%", "01"]]) {
                await page.evaluate((hash) => (location.hash = hash), address);
                await page.locator("#case-title", { hasText: `Case ${name}` }).waitFor();
                assert.equal(await page.innerText("#case-table [aria-current] button"), name);
            }
        }),
};

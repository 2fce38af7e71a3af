import assert from "node:assert/strict";

import { columnOf } from "./harness.mjs";

/** @import { Claims } from "./harness.mjs" */

/** @type {Claims} */
export const claims = {
    "a click on a row or in the matrix opens that case, and up and down go on from it": (box) =>
        box.withReport("--set block4 --solution constant.py", async (page) => {
            await page.locator("#case-table tbody tr").nth(2).click();
            assert.match(await page.innerText("#case-title"), /^Case 03/);
            const caught = page.locator("#matrix-table td.caught").last();
            const [name] = (await caught.getAttribute("title"))?.split(" ") ?? [];
            await caught.click();
            assert.match(await page.innerText("#case-title"), new RegExp(`^Case ${name}`));

            const verdicts = page.locator("#matrix-table tr", { hasText: "constant.py" }).locator("[data-case]");
            const expected = box.records("query --set block4").map(({ answer }) => (answer === 14 ? "✓" : "WA"));
            assert.deepEqual(await verdicts.allTextContents(), expected);
            await verdicts.nth(4).click();
            await page.keyboard.press("ArrowDown");
            assert.match(await page.innerText("#case-title"), /^Case 06/);
        }),

    "a model that was not run to the end is shown as not tried, and not as missed": (box) => {
        // Three rounds in the first two columns, on a board so large that the models give up after two.
        const rows = Array.from({ length: 1000 }, (_, row) => ("ABAABA"[row] ?? "").repeat(2).padEnd(1000, "CD"));
        box.write("huge.txt", `1000 1000\n${rows.join("\n")}\n`);
        box.run("import block4 huge.txt --max-side 1000 --set huge");
        return box.withReport("--set huge", async (page) => {
            const row = page.locator("#matrix-table tr", { hasText: "rounds-capped-at-30" });
            assert.deepEqual(await row.locator(".not-tried").allTextContents(), ["not tried on 1", "?"]);
            assert.match(await page.innerText("#matrix-note"), /question mark: not tried/);
            assert.match(await page.innerText("#summary-faults"), /Not tried: /);
            await row.locator(".link").click();
            assert.match(await page.innerText("#fault-finding"), /^Not tried on case 01/);
            assert.match((await columnOf(page, "catches"))[0], /^\d+\+$/);
        });
    },

    "a click on a fault model shows its wrong answer on its smallest case, and its cases can be listed": (box) =>
        box.withReport("--set block4", async (page) => {
            const caught = box.records("query --set block4").map((it, index) => ({ ...it, number: index + 1 }))
                .filter(({ metrics }) => metrics.rounds > 1);
            const [smallest] = [...caught].sort((a, b) => a.rows * a.cols - b.rows * b.cols);
            const [{ steps }] = box.records(`show ${smallest.id} --steps`);
            const row = page.locator("#matrix-table tr", { has: page.getByText("one-round", { exact: true }) });
            await row.locator(".link").click();
            assert.match(await page.innerText("#case-title"), new RegExp(`^Case 0?${smallest.number} `));
            assert.equal(await page.innerText("#fault-summary"), await row.locator(".about").innerText());
            assert.equal(await page.innerText("#fault-printed"), String(steps[0].removed.length));
            assert.equal(await page.innerText("#fault-expected"), String(smallest.answer));

            await page.click("#fault-cases");
            assert.equal(await page.inputValue("#filter"), "catches=one-round");
            assert.deepEqual((await columnOf(page, "case")).map(Number), caught.map(({ number }) => number));
            await page.locator("#case-table tbody tr").last().click();
            assert.match(await page.innerText("#fault-finding"), /catches it\.$/);
            assert.ok(await page.isHidden("#fault-answers"));
            await page.click("#fault-close");
            assert.ok(await page.isHidden("#fault"));
        }),

    "a folder's wrong solution is a fault model with a wrong answer too": (box) =>
        box.withReport("./rows --set rows", async (page) => {
            await page.locator("#matrix-table .link", { hasText: "Says no.py" }).click();
            assert.equal(await page.innerText("#fault-printed"), "<no>");
            await page.click("#fault-cases");
            assert.deepEqual(await columnOf(page, "case"), ["01"]);
            assert.equal(await page.innerText("#filter-hint"), "");
        }),

    "without --trust, a case whose catches are not stored is not tried": (box) =>
        box.withReport("--set rows", async (page) => {
            assert.match(await page.innerText("#facts"), /Not tried\s+every fault model; --trust/);
            assert.match(await page.innerText("#summary-faults"), /1 case not tried/);
            assert.deepEqual(await columnOf(page, "catches"), ["0+"]);
            assert.doesNotMatch(await page.innerText("main"), /✗ none|Missed|not caught|no fault model/);
        }),
};

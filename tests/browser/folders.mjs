import assert from "node:assert/strict";

import { columnOf } from "./harness.mjs";

/** @import { Claims, Harness } from "./harness.mjs" */

/**
 * Writes a problem folder whose reference is main.py, and stores some inputs as a set with the folder's name.
 * @param {Harness} box
 * @param {string} name
 * @param {object} input its description
 * @param {string} reference
 * @param {string[]} inputs
 * @param {string} [wrong] a solution to list with WA
 */
function storeFolder(box, name, input, reference, inputs, wrong) {
    const solutions = wrong ? [{ file: "wrong.py", expect: "WA" }] : [];
    box.write(`${name}/problem.json`, JSON.stringify({ solution: "main.py", input, solutions }));
    box.write(`${name}/main.py`, reference);
    if (wrong) box.write(`${name}/wrong.py`, wrong);
    inputs.forEach((text, index) => box.write(`${name}-cases/${index}.in`, text));
    box.run(`import ./${name} ${name}-cases --set ${name}`);
}

/**
 * Runs the command that the player gives for a case's whole files, and returns the input that it writes.
 * @param {Harness} box
 * @param {import("playwright-core").Page} page
 */
async function wholeInput(box, page) {
    const command = await page.innerText("#facts dt:text-is('Whole files') + dd");
    box.run(`${command.replace(/^tilesmith /, "")} --force`);
    return box.read("case/01.in");
}

/** @type {Claims} */
export const claims = {
    "a suite's page opens with its limits, answers, solutions and uncaught mutants, without --trust": (box) =>
        box.withReport("--set capped", async (page) => {
            assert.match(await page.innerText("#gaps"), /is a draft[^]*mutants passed every case/);
            assert.match(await page.innerText("#summary-limits"), /n\s+1\.\.6\s+both ends/);
            assert.match(await page.innerText("#summary-cases"), /Answers\s+(all different|\d+ in \d+ cases)/);
            const wrong = await page.locator("#solution-table tr", { hasText: "few.py" }).innerText();
            assert.match(wrong,
                /✓ 40 points\s+WA\s+\d+ ms on \d+\s+40\/40\s+\d+ ms on \d+\s+0\/60 WA\s+\d+ ms on \d+\s+40$/);
            assert.doesNotMatch(await page.innerText("main"), /not tried|not stored|`/i);

            const line = page.locator("#uncaught dt:text-is('main.py, line 3') + dd");
            const edit = line.locator("li", { has: page.locator("ins:text-is('>=')") });
            assert.equal(await edit.locator("del").innerText(), ">");
            const tops = await page.$$eval("#gaps, #summary, #solutions, #uncaught, #cases",
                (parts) => parts.map((each) => each.getBoundingClientRect().top));
            assert.ok(tops[3] < 900 && tops[3] < tops[4], String(tops));

            await page.locator("#matrix-table tr:has(td.caught) .link").first().click();
            assert.notEqual(await page.innerText("#fault-printed mark"), await page.innerText("#fault-expected mark"));
        }),

    "a mutant that another set catches is named as a gap, and so is a limit that is not reached": (box) => {
        box.write("one.in", "1\n0\n");
        box.run("import ./capped one.in --set weak");
        return box.withReport("./capped --set weak", async (page) => {
            assert.match(await page.innerText("#gaps.found"), /other stored cases catch[^]*limits allow/);
            assert.match(await page.locator("#uncaught li").first().innerText(), /A gap: the stored case \w{16} /);
        });
    },

    "a huge grid is a picture, and the page says how to get the file that it cannot copy": (box) => {
        const grid = `600 600\n${`${".#".repeat(300)}\n`.repeat(600)}`;
        storeFolder(box, "vast", { lines: ["n m", "g[n][m]"], values: { "n m": "1..600", g: { chars: ".#" } } },
            "print(open(0).read().count('#'))\n", [grid]);
        return box.withReport("--set vast", async (page) => {
            assert.ok(await page.$eval("#facts img", (/** @type {HTMLImageElement} */ it) => it.naturalWidth > 0));
            assert.deepEqual(await columnOf(page, "answer"), ["180000"]);
            assert.ok(await page.isHidden("#stage"));
            assert.match(await page.innerText("#copy:disabled"), /Too long to copy/);
            assert.equal(await wholeInput(box, page), grid);
        });
    },

    "with no grid there is no board, what is cut says so, and long answers show where they first differ": (box) => {
        const numbers = Array.from({ length: 2000 }, (_, index) => 1000 + index);
        const text = `2000\n${numbers.join("\n")}\n`;
        storeFolder(box, "echo", { lines: ["n", "n: x"], values: { n: "1..2000", x: "1..9999" } },
            "print(*open(0).read().split()[1:], sep='\\n')\n", [text],
            "print(*open(0).read().replace('2500', '<b>').split()[1:], sep='\\n')\n");
        return box.withReport("./echo --set echo", async (page) => {
            assert.ok(await page.isHidden("#stage"));
            const headings = await page.locator("#case-table th").allTextContents();
            assert.ok(headings.includes("n") && !headings.includes("rows"), String(headings));
            assert.match(await page.innerText("#facts"),
                /and 1,?980 more lines\s+This is only a part[^]*only the start of 9,999 bytes/);
            assert.equal(await wholeInput(box, page), text);
            await page.click("#copy");
            assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);

            await page.locator("#matrix-table .link", { hasText: "wrong.py" }).click();
            assert.match(await page.innerText("#fault-finding"), /first differ on line 1,501/);
            assert.equal(await page.innerText("#fault-printed mark"), "<b>");
            assert.equal(await page.innerText("#fault-expected mark"), "2500");
        });
    },

    "each board of a case shows its own id and its own answer": (box) =>
        box.withReport("./rows --set rows", async (page) => {
            /** @type {(name: string) => Promise<string>} */
            const fact = (name) => page.innerText(`#facts dt:text-is('${name}') + dd`);
            const ids = new Set();
            const answers = ["tiles left: 1", "tiles left: 2\ntiles left: 0", "tiles left: 3"];
            for (const [place, answer] of answers.entries()) {
                if (place > 0) await page.click("#next-board");
                assert.equal(await fact("Answer"), answer);
                ids.add(await fact("Id"));
            }
            assert.equal(ids.size, 3);
        }),

    "Zoom makes cells of four digits large enough to read": (box) => {
        storeFolder(box, "digits", { lines: ["n m", "g[n][m]"], values: { "n m": "1..20", g: "1..9999" } },
            "print(len(open(0).read()))\n", [`20 20\n${`${Array(20).fill(1234).join(" ")}\n`.repeat(20)}`]);
        return box.withReport("--set digits", async (page) => {
            await page.click("#zoom");
            const width = await page.$eval("#board", (canvas) => canvas.clientWidth);
            assert.ok(width / 20 >= 36, `${width} px for 20 cells`);
        });
    },
};

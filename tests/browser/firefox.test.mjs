import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import playwright from "playwright-core";

import { EXAMPLE } from "./catalog.mjs";
import { Harness } from "./harness.mjs";

/**
 * The public `firefox` needs Playwright's own build. This one drives any Firefox, but has no type yet.
 * @type {import("playwright-core").BrowserType}
 */
const firefox = Reflect.get(playwright, "_bidiFirefox");
const NO_PERMISSIONS = { permissions: undefined };
/** This driver hands inches to Firefox as centimetres. */
const A4 = { width: "21in", height: "29.7in" };

// Browsers differ most in their clipboards and in printing.
test("report in Firefox", async (context) => {
    const box = new Harness(await firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX }));
    try {
        await context.test("the button copies the judge text", () => {
            box.write("example.txt", EXAMPLE);
            box.run("import block4 example.txt --set example");
            return box.withReport("--set example", async (page) => {
                await page.click("#copy");
                await page.getByText("✓ Copied").waitFor();
                assert.equal(await page.evaluate(() => navigator.clipboard.readText()), EXAMPLE);
            }, NO_PERMISSIONS);
        });
        await context.test("the print holds every case, both in the table and in the matrix", () => {
            box.run("generate block4 --rows 6 --cols 6 --count 70 --seed 1 --set many");
            return box.withReport("--set many", async (page) => {
                const input = await page.pdf(A4);
                const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
                const [table, matrix] = text.split("What each case catches");
                assert.equal(table.match(/\b\d\d +6 +6 +\d+ +\d+ +(easy|medium|hard|expert)/g)?.length, 70);
                assert.match(matrix, /29 +30\b[^]*59 +60\b[^]*69 +70\b/);
            }, NO_PERMISSIONS);
        });
    } finally {
        await box.close();
    }
});

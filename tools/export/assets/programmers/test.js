// Runs your solution on cases.tsv: node test.js [solution.js]
"use strict";

const fs = require("fs");
const path = require("path");

const CHANGED = Number("{{changed}}"); // The argument that holds the result, if one does.
const source = fs.readFileSync(process.argv[2] || "solution.js", "utf8");
/** @type {(...values: unknown[]) => unknown} */
const solution = new Function("require", "module", `${source}\n;return ${"{{name}}"};`)(require, {});

const lines = fs.readFileSync(path.join(__dirname, "cases.tsv"), "utf8").trim().split("\n").slice(1);
let passed = 0;
lines.forEach((line, index) => {
    const values = line.split("\t").map((cell) => JSON.parse(cell));
    const expected = values.pop();
    const returned = solution(...values);
    const actual = CHANGED < 0 ? returned : values[CHANGED];
    if (JSON.stringify(actual) === JSON.stringify(expected)) {
        passed += 1;
    } else {
        console.log(`case ${index + 1}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
    }
});
console.log(`${passed} of ${lines.length} cases passed`);
process.exitCode = passed === lines.length ? 0 : 1;

/** @import { Harness } from "./harness.mjs" */

export const EXAMPLE = "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n";

/** A problem of one board, with numbers for tiles. */
const OWN = {
    "problem.json": JSON.stringify({
        solution: "own.py",
        input: { values: { rows: 1, cols: 3 }, header: [], tiles: "1..9", empty: "0", separator: " " },
    }),
    "own.py": String.raw`import sys
sys.stderr.write("@frame\n0 2 3\n@frame\n0 0 5\n")
print("<i>\n7")
`,
};

/** A problem with several boards per file, a value, queries, a statement and a wrong solution. */
const ROWS = {
    "problem.json": JSON.stringify({
        solution: "rows.py",
        statement: "statement.md",
        input: {
            values: { rows: "1..4", cols: "1..4", k: "1..9" },
            header: ["rows", "cols", "k"],
            tiles: "AB",
            empty: ".",
            queries: { count: "1..4", fields: ["row"] },
            boards: { count: "1..3" },
        },
        solutions: [{ file: "Says no.py", expect: "WA" }],
    }),
    "statement.md": "Every B vanishes. Count the tiles that are left in each row that a query names.\n",
    "rows.py": String.raw`import sys
for _ in range(int(input())):
    rows = [input().replace("B", ".") for _ in range(int(input().split()[0]))]
    print("@frame", *rows, sep="\n", file=sys.stderr)
    for _ in range(int(input())):
        print("tiles left:", rows[int(input()) - 1].count("A"))
`,
    "Says no.py": 'print("<no>")\n',
};

/** A problem with groups and no grid. No sum reaches the cap, so no case catches some mutants of that line. */
const CAPPED = {
    "problem.json": JSON.stringify({
        solution: "main.py",
        input: { lines: ["n", "a[n]"], values: { n: "1..6", a: "0..9" } },
        groups: [
            { name: "short", points: 40, cases: 3, constraints: { n: "..2" } },
            { name: "long", points: 60, cases: 4, depends: ["short"] },
        ],
        solutions: [{ file: "few.py", expect: 40 }],
    }),
    "main.py": `input()
total = sum(map(int, input().split()))
if total > 99:
    total = 99
print(total * 2)
`,
    "few.py": "input()\nprint(2 * sum(map(int, input().split()[:2])))\n",
};

/**
 * Stores the sets that several tests use.
 * @param {Harness} box
 */
export function fillCatalog(box) {
    for (const [folder, files] of Object.entries({ own: OWN, rows: ROWS, capped: CAPPED }))
        for (const [name, content] of Object.entries(files)) box.write(`${folder}/${name}`, content);
    box.write("example.txt", EXAMPLE);
    box.write("stuck.txt", "3 4\nC..C\nAB..\nBA..\n");
    box.write("constant.py", "print(14)\n");
    box.write("own.in", "1 2 3\n");
    box.write("rows.in", "3\n1 2 1\nAB\n1\n1\n2 2 2\nAA\nBB\n2\n1\n2\n1 4 3\nABAA\n1\n1\n");
    box.run("import block4 example.txt --set example");
    box.run("import sichuan stuck.txt --set stuck");
    box.run("import ./own own.in --set own");
    box.run("import ./rows rows.in --set rows");
    box.run("suite ./capped --seed 1 --effort 1 --set capped --out capped-set");
    for (const game of ["block4", "sichuan", "shisen"]) box.run(`suite ${game} --seed 1 --set ${game} --out ${game}`);
    box.run("generate block4 --rows 30 --cols 30 --rounds 224 --count 1 --seed 1 --set deep");
    box.run("generate sichuan --rows 100 --cols 100 --pairs 26 --count 1 --seed 1 --set wide");
}

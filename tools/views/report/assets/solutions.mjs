import { counted, grouped, make, part, tick } from "./dom.mjs";

/**
 * "12 ms on 07", for the slowest of the cases that count. Empty if no time is known.
 * @param {Solution} solution
 * @param {Case[]} cases
 * @param {(item: Case) => boolean} counts
 */
function slowest({ ms, verdicts }, cases, counts) {
    const run = [...cases.keys()].filter((index) => verdicts[index] && counts(cases[index]));
    if (run.length === 0 || !ms.some(Boolean)) return "";
    const index = run.reduce((a, b) => (ms[b] > ms[a] ? b : a));
    return `${grouped(ms[index])} ms on ${cases[index].name}`;
}

/** @param {Solution} solution */
export function expectationOf({ expected }) {
    return /^\d+$/.test(expected) ? counted(Number(expected), "point") : expected;
}

/**
 * @param {Solution} solution
 * @param {Case[]} cases
 */
function solutionRow(solution, cases) {
    const { name, expected, isUnmet, verdict, points, groups } = solution;
    const groupCells = groups.map((group) => make("td", {},
        make("b", {}, `${group.points}/${group.maxPoints} ${group.whyNot}`.trim()),
        make("small", {}, slowest(solution, cases, (item) => item.group === group.name))));
    return make("tr", {},
        make("th", { scope: "row" }, name),
        make("td", {}, expected && tick(!isUnmet), expectationOf(solution)),
        make("td", {}, make("b", {}, verdict)),
        make("td", {}, slowest(solution, cases, () => true)),
        ...groupCells,
        groups.length > 0 ? make("td", {}, make("b", {}, String(points))) : "");
}

/**
 * Fills the table of the solutions against the groups.
 * @param {Section} section
 */
export function showSolutions({ solutions, cases, total, timeLimit }) {
    part("solutions").hidden = solutions.length === 0;
    if (solutions.length === 0) return;
    const groups = solutions[0].groups.map(({ name }) => name);
    const headings =
        ["solution", "expected", "verdict", "slowest", ...(groups.length > 0 ? [...groups, "points"] : [])];
    part("solution-table").replaceChildren(
        make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)))),
        make("tbody", {}, ...solutions.map((solution) => solutionRow(solution, cases))));
    part("solutions-note").textContent = [
        `The set's time limit is ${grouped(timeLimit)} ms.`,
        cases.length < total ? `Only the first ${counted(cases.length, "case")} count here.` : "",
    ].filter(Boolean).join(" ");
}

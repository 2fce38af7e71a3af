import { bandLabel, counted, firstFew, grouped, make, part, tick } from "./dom.mjs";
import { standingsOf } from "./faults.mjs";

/**
 * @param {number} value
 * @param {string} rest
 */
function figure(value, rest) {
    return make("p", { class: "figure" }, grouped(value), make("small", {}, rest));
}

/** @param {Section} section */
function casesCard(section) {
    const samples = section.cases.filter((item) => item.sample).length;
    const groups = new Set(section.cases.map((item) => item.group).filter(Boolean)).size;
    const players = section.cases.filter((item) => item.play).length;
    const parts = [samples > 0 ? counted(samples, "sample") : "", groups > 0 ? counted(groups, "group") : ""];
    const listed = section.cases.length < section.total ? `First ${grouped(section.cases.length)} listed. ` : "";
    const played = players > 0 && players < section.total ? `${grouped(players)} with a player.` : "";
    const { largestCase, answers } = section.overview;
    return [
        make("h2", {}, "Cases"),
        figure(section.total, ""),
        make("p", {}, parts.filter(Boolean).join(", ")),
        make("p", { class: "quiet" }, listed + played),
        make("dl", { class: "pairs" },
            make("dt", {}, "Largest"), make("dd", {}, largestCase),
            make("dt", {}, "Answers"), make("dd", {}, answers)),
    ];
}

/**
 * @param {string[]} bands
 * @param {Section} section
 */
function bandsCard(bands, section) {
    const most = Math.max(...section.bandCounts);
    const rows = section.bandCounts.flatMap((count, index) => [
        bandLabel(bands, bands[index]),
        make("span", { class: "meter" }, make("i", { style: `width:${(100 * count) / most}%` })),
        make("b", {}, grouped(count)),
    ]);
    return [make("h2", {}, "Difficulty"), make("div", { class: "bands" }, ...rows)];
}

/** @param {Section["overview"]["extents"]} extents */
function extentTable(extents) {
    const headings = ["value", "allowed", "reached"].map((heading) => make("th", { scope: "col" }, heading));
    const rows = extents.map(({ name, allowed, reached, isCovered }) => make("tr", {},
        make("th", { scope: "row" }, name),
        make("td", {}, allowed),
        make("td", { class: isCovered ? "" : "short" }, reached)));
    return make("table", { class: "plain" },
        make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...rows));
}

/** @param {Section} section */
function limitsCard({ limits, overview, cases, total }) {
    // The limits cover every board, but the extents only the listed ones.
    const hasTable = overview.extents.length > 0 && cases.length === total;
    const named = limits.filter(({ reached }) => !hasTable || !reached);
    return [
        make("h2", {}, "Limits reached"),
        figure(limits.filter(({ reached }) => reached).length, ` of ${limits.length}`),
        make("ul", {}, ...named.map(({ limit, reached }) => make("li", {}, tick(reached), limit))),
        hasTable ? extentTable(overview.extents) : "",
    ];
}

/** @param {Section["models"]} models */
function firstNames(models) {
    return firstFew(models.map(({ name }) => name));
}

/** @param {Section} section */
function faultsCard(section) {
    const { models, cases, total } = section;
    const [caught, missed, undecided, doubtful, beyond] =
        ["caught", "missed", "not tried", "possibly equivalent", "beyond the limits"]
            .map((wanted) => standingsOf(section).filter(({ status }) => status === wanted));
    const untried = cases.filter((item) => item.untried).length;
    const fewest = Math.min(...caught.map((each) => each.caught));
    const notTried = undecided.some((each) => each.notTried < cases.length) ? "Not tried on some cases" : "Not tried";
    const isComplete = caught.length > 0 && missed.length + undecided.length === 0;
    return [
        make("h2", {}, "Fault models caught"),
        figure(caught.length, ` of ${models.length}`),
        isComplete ? make("p", {}, tick(true), `Each by ${counted(fewest, "case")} or more`) : "",
        missed.length > 0 ? make("p", {}, tick(false), `Missed: ${firstNames(missed)}`) : "",
        undecided.length > 0 ? make("p", {}, make("b", {}, "? "), `${notTried}: ${firstNames(undecided)}`) : "",
        doubtful.length > 0 ? make("p", {}, `${counted(doubtful.length, "mutant")} possibly equivalent`) : "",
        beyond.length > 0 ? make("p", { class: "quiet" }, `No room within the limits: ${firstNames(beyond)}`) : "",
        untried > 0 ? make("p", { class: "quiet" }, `${counted(untried, "case")} not tried, without --trust.`) : "",
        cases.length < total ? make("p", { class: "quiet" }, `Tried on the ${grouped(cases.length)} listed.`) : "",
    ];
}

/**
 * @param {string[]} bands
 * @param {Section} section
 */
export function showSummary(bands, section) {
    part("summary-cases").replaceChildren(...casesCard(section));
    part("summary-bands").replaceChildren(...bandsCard(bands, section));
    part("summary-limits").replaceChildren(...limitsCard(section));
    part("summary-faults").replaceChildren(...faultsCard(section));
}

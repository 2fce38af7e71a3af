import { bandLabel, counted, grouped, make, part } from "./dom.mjs";
import { standingOf } from "./faults.mjs";

/**
 * @param {number} value
 * @param {string} rest
 */
function figure(value, rest) {
    return make("p", { class: "figure" }, grouped(value), make("small", {}, rest));
}

/** @param {boolean} good */
function tick(good) {
    return make("b", { class: good ? "good" : "bad" }, good ? "✓ " : "✗ ");
}

/** @param {Section} section */
function casesCard(section) {
    const samples = section.cases.filter((item) => item.sample).length;
    const groups = new Set(section.cases.map((item) => item.group).filter(Boolean)).size;
    const players = section.cases.filter((item) => item.play).length;
    const parts = [samples > 0 ? counted(samples, "sample") : "", groups > 0 ? counted(groups, "group") : ""];
    const listed = section.cases.length < section.total ? `First ${grouped(section.cases.length)} listed. ` : "";
    const played = players === section.total ? "Each has a player." : `${counted(players, "player")}.`;
    return [
        make("h2", {}, "Cases"),
        figure(section.total, ""),
        make("p", {}, parts.filter(Boolean).join(", ")),
        make("p", { class: "quiet" }, listed + played),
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

/** @param {Section} section */
function limitsCard({ limits }) {
    const items = limits.map(({ limit, reached }) => make("li", {}, tick(reached), limit));
    return [
        make("h2", {}, "Limits reached"),
        figure(limits.filter(({ reached }) => reached).length, ` of ${limits.length}`),
        make("ul", {}, ...items),
    ];
}

/** @param {Section["models"]} models */
function firstNames(models) {
    const names = models.slice(0, 3).map(({ name }) => name);
    return names.join(", ") + (models.length > names.length ? ` and ${models.length - names.length} more` : "");
}

/** @param {Section} section */
function faultsCard(section) {
    const { models, cases, total } = section;
    const standings = models.map((_, model) => standingOf(section, model));
    const [caught, missed, undecided, doubtful] = ["caught", "missed", "not tried", "possibly equivalent"]
        .map((wanted) => standings.filter(({ status }) => status === wanted));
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

import { make, part } from "./dom.mjs";
import { standingsOf } from "./faults.mjs";
import { faultOf } from "./marks.mjs";

/** @import { Standing } from "./faults.mjs" */

/** So many cases fit across a printed page. */
const PRINTED_CASES = 30;

/**
 * @param {(Node | string)[]} heading
 * @param {HTMLElement} total
 * @param {HTMLElement[]} cells one for each case
 */
function matrixRow(heading, total, cells) {
    cells.forEach((cell, index) => cell.setAttribute("data-case", String(index)));
    return make("tr", {}, make("th", { scope: "row" }, ...heading), total, ...cells);
}

/** @param {Standing} standing */
function totalCell({ status, caught, notTried }) {
    if (status === "not tried") return make("td", { class: "total not-tried" }, `not tried on ${notTried}`);
    if (status === "missed") return make("td", { class: "total bad" }, "✗ none");
    return make("td", { class: "total" }, String(caught));
}

/**
 * The rows of the fault models, and apart from them those of the mutants that may be no faults at all.
 * @param {Section} section
 */
function modelRows(section) {
    const rows = standingsOf(section).map((standing) => {
        const { name, model, caught, status } = standing;
        const cells = standing.findings.map((finding, index) => {
            const item = section.cases[index];
            if (finding === "passed") return make("td");
            if (finding === "caught") return make("td", { class: "caught", title: `${item.name} catches ${name}` });
            return make("td", { class: "not-tried", title: `${name} was not tried to the end on ${item.name}` }, "?");
        });
        const about = make("span", { class: "about" }, ...faultOf(standing));
        const row = matrixRow([make("button", { class: "link" }, name), about], totalCell(standing), cells);
        row.setAttribute("data-model", String(model));
        return { caught, doubtful: status === "possibly equivalent", row };
    }).sort((a, b) => a.caught - b.caught);
    return [false, true].map((apart) => rows.filter(({ doubtful }) => doubtful === apart).map(({ row }) => row));
}

/** @param {Section} section */
function solutionRows({ solutions, cases }) {
    /** @type {(verdict: string) => string} */
    const tone = (verdict) => (verdict === "AC" ? "good" : "bad");
    return solutions.map(({ name, verdict, verdicts }) => {
        const cells = verdicts.slice(0, cases.length)
            .map((each) => make("td", { class: tone(each) }, each === "AC" ? "✓" : each));
        return matrixRow([name], make("td", { class: `total ${tone(verdict)}` }, verdict), cells);
    });
}

/** The setter's solutions and the fault models, by the cases. */
export class Matrix {
    /**
     * @param {Section} section
     * @param {(model: number, index: number | undefined) => void} onChoose the model is -1 outside the models' rows
     */
    constructor(section, onChoose) {
        this.columns = section.cases.map(() => make("col"));
        this.headings = section.cases.map(({ name, purpose }, index) =>
            make("th", { scope: "col", title: purpose, "data-case": String(index) }, make("button", {}, name)));
        const [faults, doubtful] = modelRows(section);
        this.rows = [...faults, ...doubtful];
        const hasParts = section.solutions.length + doubtful.length > 0;
        /** @type {(title: string, rows: HTMLElement[]) => HTMLElement[]} */
        const body = (title, rows) => {
            if (rows.length === 0) return [];
            const heading = make("tr", { class: "part" }, make("th", { scope: "rowgroup" }, title));
            return [make("tbody", {}, ...(hasParts ? [heading] : []), ...rows)];
        };
        const table = part("matrix-table");
        table.replaceChildren(
            make("colgroup", {}, make("col", { span: "2" }), ...this.columns),
            make("thead", {}, make("tr", {}, make("th"), make("th", { class: "total" }, "cases"), ...this.headings)),
            ...body("Solutions", solutionRows(section)),
            ...body("Fault models", faults),
            ...body("Possibly equivalent", doubtful));
        table.style.setProperty("--across", String(Math.min(section.cases.length, PRINTED_CASES)));
        table.style.setProperty("--down", String(Math.ceil(section.cases.length / PRINTED_CASES)));
        table.onclick = ({ target }) => {
            if (!(target instanceof Element)) return;
            const [model, index] = ["data-model", "data-case"].map((key) =>
                target.closest(`[${key}]`)?.getAttribute(key));
            if (model || index) onChoose(Number(model ?? -1), index ? Number(index) : undefined);
        };
        part("matrix").hidden = section.models.length + section.solutions.length === 0;
        const reason = section.canRun ? "the model was not run to the end" : "suite did not run the model there";
        part("matrix-note").textContent = [
            "A dot: that fault model fails on that case.",
            table.querySelector(".not-tried") ? `A question mark: not tried, as ${reason}.` : "",
            "The least caught come first. Click a model to see its wrong answer on its smallest case.",
        ].filter(Boolean).join(" ");
    }

    /**
     * @param {number} chosen the case
     * @param {number} model
     */
    highlight(chosen, model) {
        for (const elements of [this.columns, this.headings])
            elements.forEach((element, index) => element.classList.toggle("chosen", index === chosen));
        for (const row of this.rows) row.classList.toggle("chosen", row.dataset.model === String(model));
    }
}

import { columnsOf } from "./columns.mjs";
import { chipsOf, control, grouped, make, part } from "./dom.mjs";
import { FILTER_EXAMPLES, parseFilter } from "./filter.mjs";

/** @import { Column } from "./columns.mjs" */

/**
 * @param {number} shown
 * @param {Section} section
 */
function shownText(shown, { cases, total }) {
    if (cases.length === total) return `${grouped(shown)} of ${grouped(total)}`;
    const listed = `first ${grouped(cases.length)} of ${grouped(total)}`;
    return shown === cases.length ? `The ${listed}` : `${grouped(shown)} among the ${listed}`;
}

/** @param {Section} section */
function noMatchHint({ cases, total }) {
    if (cases.length === total) return `No case matches. ${FILTER_EXAMPLES}`;
    return `None of the first ${grouped(cases.length)} cases matches. The page lists no others, so give the ` +
        `condition to tilesmith report to search them all. ${FILTER_EXAMPLES}`;
}

/**
 * @param {Section} section
 * @param {Column} column
 * @param {boolean} descending
 */
function partialSortHint({ cases, total }, { name }, descending) {
    if (cases.length === total) return "";
    const flags = `--sort ${name}${descending ? " --desc" : ""}`;
    return `This sorts only the first ${grouped(cases.length)} of ${grouped(total)}.` +
        (name === "case" ? "" : ` To sort them all, give ${flags} to tilesmith report.`);
}

/** The cases, to sort, filter and choose from. */
export class CaseTable {
    /**
     * @param {string[]} bands
     * @param {Section} section
     * @param {(index: number) => void} onChoose
     * @param {() => void} onArranging
     */
    constructor(bands, section, onChoose, onArranging) {
        this.section = section;
        this.cases = section.cases;
        this.vocabulary = columnsOf(bands, section);
        this.columns = this.vocabulary.filter(({ hidden }) => !hidden);
        this.sortedBy = this.columns[0];
        this.descending = false;
        /** Indexes into `cases`, as the table shows them. */
        this.order = this.cases.map((_, index) => index);
        this.headings = this.columns.map((column) => {
            const button = make("button", {}, column.name);
            button.onclick = () => {
                this.sortBy(column);
                onArranging();
            };
            return make("th", { scope: "col", class: column.style ?? "" }, button);
        });
        this.rows = this.cases.map((item, index) => {
            const cells = this.columns.map(({ value, content, style }) =>
                make("td", { class: style ?? "" }, ...(content?.(item) ?? [String(value(item))])));
            const notes = make("td", { class: "notes" }, make("div", {}, ...chipsOf(item), item.purpose));
            const row = make("tr", {}, ...cells, notes);
            row.onclick = () => onChoose(index);
            return row;
        });
        this.body = make("tbody");
        this.head = make("thead", {}, make("tr", {}, ...this.headings));
        part("case-table").replaceChildren(this.head, this.body);
        part("case-table").style.setProperty("--columns", String(this.columns.length));
        part("column-help").replaceChildren(
            ...this.vocabulary.flatMap(({ name, help }) => [make("dt", {}, name), make("dd", {}, help)]));
        this.input = control("filter", HTMLInputElement);
        this.input.oninput = () => {
            this.arrange();
            onArranging();
        };
    }

    /** @param {string} text */
    filter(text) {
        this.input.value = text;
        this.arrange();
    }

    /** A column's name, after a minus sign if the order is descending. Empty for the cases' own order. */
    get sort() {
        if (this.descending) return `-${this.sortedBy.name}`;
        return this.sortedBy === this.columns[0] ? "" : this.sortedBy.name;
    }

    set sort(text) {
        const column = this.columns.find(({ name }) => name === text.replace(/^-/, ""));
        this.sortedBy = column ?? this.columns[0];
        this.descending = column !== undefined && text.startsWith("-");
    }

    /** @param {Column} column */
    sortBy(column) {
        this.descending = column === this.sortedBy && !this.descending;
        this.sortedBy = column;
        this.arrange();
    }

    arrange() {
        const terms = parseFilter(this.input.value, this.section, this.vocabulary);
        /** @type {(index: number) => number | string} */
        const key = (index) =>
            this.sortedBy.name === "difficulty" ? this.cases[index].score : this.sortedBy.value(this.cases[index]);
        this.order = [...this.cases.keys()]
            .filter((index) => terms.every(({ test }) => !test || test(this.cases[index])))
            .sort((a, b) => (Number(key(a) > key(b)) - Number(key(a) < key(b))) * (this.descending ? -1 : 1));
        this.body.replaceChildren(...this.order.map((index) => this.rows[index]));
        this.headings.forEach((heading, index) => {
            if (this.columns[index] !== this.sortedBy) heading.removeAttribute("aria-sort");
            else heading.setAttribute("aria-sort", this.descending ? "descending" : "ascending");
        });
        const hint = terms.find((term) => term.hint)?.hint ?? (this.order.length > 0 ? "" : noMatchHint(this.section));
        this.input.setAttribute("aria-invalid", String(hint !== ""));
        part("filter-hint").textContent = hint;
        part("sort-hint").textContent = this.sort ? partialSortHint(this.section, this.sortedBy, this.descending) : "";
        part("shown").textContent = shownText(this.order.length, this.section);
    }

    /**
     * The case shown `offset` rows from the case at `index`, if there is one.
     * @param {number} index
     * @param {number} offset
     * @returns {number | undefined}
     */
    neighbour(index, offset) {
        const at = this.order.indexOf(index);
        return this.order[at < 0 ? 0 : at + offset];
    }

    /**
     * Marks a row, and scrolls the table, but not the page, to show it.
     * @param {number} index
     */
    highlight(index) {
        this.rows.forEach((each) => each.removeAttribute("aria-current"));
        const row = this.rows[index];
        row.setAttribute("aria-current", "true");
        const scroller = row.closest(".scroller");
        if (!scroller) return;
        const highest = row.offsetTop - this.head.offsetHeight;
        const lowest = row.offsetTop + row.offsetHeight - scroller.clientHeight;
        scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), highest);
    }
}

import { readAddress, writeAddress } from "./address.mjs";
import { showCharts } from "./charts.mjs";
import { grouped, make, part } from "./dom.mjs";
import { boardsOf, showFacts } from "./facts.mjs";
import { showFault, witnessOf } from "./faults.mjs";
import { faultFilter } from "./filter.mjs";
import { showGaps } from "./gaps.mjs";
import { bindKeys } from "./keys.mjs";
import { Matrix } from "./matrix.mjs";
import { Player } from "./player.mjs";
import { showSolutions } from "./solutions.mjs";
import { showSummary } from "./summary.mjs";
import { CaseTable } from "./table.mjs";
import { showUncaught } from "./uncaught.mjs";

/** @import { Address } from "./address.mjs" */

/** @type {Report} */
const report = JSON.parse(part("data").textContent ?? "");
const player = new Player(report.palette);

/** One game's part of the report, which fills the page. */
class SectionView {
    chosen = 0;
    /** The place of the open board in its case. */
    place = 0;
    /** The fault model that the player tells of, or -1. */
    model = -1;

    /** @param {Address} address what it does not name, or names wrongly, is the first of its kind */
    constructor(address) {
        const section = report.sections[Number(address.tab) - 1] ?? report.sections[0];
        this.section = section;
        this.table = new CaseTable(report.bands, section, (index) => this.openRow(index), () => this.remember());
        this.matrix = new Matrix(section, (model, index) => this.openFault(model, index));
        showGaps(section);
        showSummary(report.bands, section);
        showSolutions(section);
        showUncaught(section, (model) => this.openFault(model));
        showCharts(section, (filter) => this.list(filter));
        [...part("games").children].forEach((tab, index) =>
            tab.setAttribute("aria-pressed", String(report.sections[index] === section)));
        part("previous-board").onclick = () => this.choose(this.chosen, this.place - 1);
        part("next-board").onclick = () => this.choose(this.chosen, this.place + 1);
        part("fault-smallest").onclick = () => this.openFault(this.model);
        part("fault-cases").onclick = () => this.list(faultFilter(section.models[this.model].name));
        part("fault-close").onclick = () => this.openFault(-1);

        this.model = section.models.findIndex(({ name }) => name === address.fault);
        this.chosen = Math.max(section.cases.findIndex(({ name }) => Number(name) === Number(address.case)), 0);
        const place = Number(address.board) - 1;
        this.place = place in boardsOf(section.cases[this.chosen]) ? place : 0;
        this.table.sort = address.sort ?? "";
        this.table.filter(address.filter ?? "");
        this.show();
    }

    /** @param {number | undefined} index */
    choose(index, place = 0) {
        if (index === undefined) return;
        this.chosen = index;
        this.place = place;
        this.show();
        this.remember();
    }

    /** @param {number} index */
    openRow(index) {
        this.choose(index);
        revealPlayer();
    }

    /**
     * @param {number} model -1 for none
     * @param {number} [index] the case to open, if not the model's smallest
     */
    openFault(model, index) {
        this.model = model;
        this.choose(index ?? witnessOf(this.section, model)?.case ?? this.chosen);
        part("player").scrollIntoView();
    }

    /** @param {string} filter */
    list(filter) {
        this.table.filter(filter);
        this.remember();
        part("filter").scrollIntoView({ block: "nearest" });
    }

    show() {
        const { section, chosen, place, model } = this;
        const item = section.cases[chosen];
        showFacts(report.bands, section, item, place, (other) => this.openFault(other, chosen));
        showFault(section, model, item);
        player.open(item, boardsOf(item)[place], section.stepName);
        this.table.highlight(chosen);
        this.matrix.highlight(chosen, model);
    }

    remember() {
        const { section } = this;
        writeAddress({
            tab: report.sections.length > 1 ? String(report.sections.indexOf(section) + 1) : "",
            case: section.cases[this.chosen].name,
            board: this.place > 0 ? String(this.place + 1) : "",
            fault: section.models[this.model]?.name,
            filter: this.table.input.value,
            sort: this.table.sort,
        });
    }
}

/** Only where the player lies below the table; beside it, a jump would move the row from under the pointer. */
function revealPlayer() {
    if (part("player").offsetTop > part("cases").offsetTop) part("player").scrollIntoView();
}

function openAddress() {
    const address = readAddress();
    const opened = new SectionView(address);
    if (address.case) part("player").scrollIntoView({ block: "nearest" });
    return opened;
}

document.title = `${report.title} · tilesmith`;
part("title").textContent = report.title;
part("scope").textContent = report.scope;
part("footer").textContent = `Made by tilesmith ${report.version}`;
part("games").hidden = report.sections.length === 1;
for (const [index, section] of report.sections.entries()) {
    const tab = make("button", {}, `${section.game} (${grouped(section.total)})`);
    tab.onclick = () => {
        view = new SectionView({ tab: String(index + 1) });
        view.remember();
    };
    part("games").append(tab);
}
let view = openAddress();
window.addEventListener("hashchange", () => (view = openAddress()));
bindKeys({
    ArrowLeft: () => player.back(),
    ArrowRight: () => player.forward(),
    ArrowUp: () => view.choose(view.table.neighbour(view.chosen, -1)),
    ArrowDown: () => view.choose(view.table.neighbour(view.chosen, 1)),
    Home: () => player.jump(0),
    End: () => player.jump(Infinity),
    " ": () => player.toggle(),
});

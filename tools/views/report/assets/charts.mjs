import { counted, grouped, make, part } from "./dom.mjs";

// How much text fits side by side over the bars, and under them.
const LABEL_CHARACTERS = 40;
const TICK_CHARACTERS = 18;

const shortNumber = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {Histogram["bins"][number]} bin */
function rangeOf({ lo, hi }) {
    return lo === hi ? `${lo}` : `${lo}..${hi}`;
}

/**
 * The bars as text, since not every bar has room for its count.
 * @param {Histogram["bins"]} bins
 */
function countList(bins) {
    const items = bins.filter(({ count }) => count > 0)
        .map((bin) => make("li", {}, `${rangeOf(bin)}: `, make("b", {}, grouped(bin.count))));
    return make("details", {}, make("summary", {}, "Counts"), make("ul", {}, ...items));
}

/**
 * @param {Histogram} histogram
 * @param {(filter: string) => void} onFilter
 */
function histogramFigure({ name, help, bins }, onFilter) {
    const most = Math.max(...bins.map(({ count }) => count));
    const peak = bins.findIndex(({ count }) => count === most);
    const labels = bins.map(({ count }) => shortNumber.format(count));
    const crowded = bins.length * Math.max(...labels.map(({ length }) => length)) > LABEL_CHARACTERS;
    const columns = bins.map(({ count }, index) => {
        const range = rangeOf(bins[index]);
        const title = `${name} ${range}: ${counted(count, "board")}`;
        const label = make("span", { class: index === peak ? "peak" : "" }, labels[index]);
        label.hidden = crowded && index !== peak;
        const bar = make("i", { style: `height:max(2px,${(100 * count) / most}%)` }, label);
        const column = make("button", { title, "aria-label": title }, count > 0 ? bar : "");
        column.disabled = count === 0;
        column.onclick = () => onFilter(`${name}=${range}`);
        return column;
    });
    const longest = String(bins[bins.length - 1].lo).length;
    const every = Math.ceil((bins.length * longest) / TICK_CHARACTERS);
    // A tick too near the end would stick out of the chart.
    const ticks = bins.map(({ lo }, index) =>
        make("span", {}, index % every === 0 && index + 0.75 * every <= bins.length ? String(lo) : ""));
    return make("figure", {},
        make("figcaption", {}, make("h3", {}, name), make("p", { class: "quiet" }, help)),
        make("div", { class: "columns" }, ...columns),
        make("div", { class: bins[0].lo === bins[0].hi ? "axis" : "axis edges" }, ...ticks),
        countList(bins));
}

/**
 * @param {Section} section
 * @param {(filter: string) => void} onFilter
 */
export function showCharts(section, onFilter) {
    part("charts-note").textContent = `Over all ${counted(section.total, "board")}. Click a bar to filter the cases.`;
    part("histograms").replaceChildren(...section.histograms.map((each) => histogramFigure(each, onFilter)));
}

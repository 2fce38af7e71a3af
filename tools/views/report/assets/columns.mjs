import { bandLabel, make } from "./dom.mjs";

/**
 * @typedef {object} Column
 * @property {string} name
 * @property {string} help
 * @property {(item: Case) => number | string} value
 * @property {(item: Case) => (Node | string)[]} [content] in place of the value
 * @property {"number" | "answer"} [style]
 * @property {string[]} [levels] its values from the lowest up, if they are words that have an order
 * @property {boolean} [hidden] only for filters
 */

/**
 * The columns of the table of cases, which are also what a filter may name.
 * @param {string[]} bands
 * @param {Section} section
 * @returns {Column[]}
 */
export function columnsOf(bands, { cases, metrics, histograms }) {
    /** @type {(name: string, value: (item: Case) => number) => Column} */
    const charted = (name, value) => {
        const help = histograms.find((each) => each.name === name)?.help ?? "";
        return { name, help, value, style: "number" };
    };
    const hasNumbers = cases.every(({ answer }) => typeof answer === "number");
    const hasGrid = cases.some(({ rows }) => rows > 0);
    return [
        {
            name: "case",
            help: "the case's place in the selection",
            value: (item) => Number(item.name),
            content: (item) => [make("button", {}, item.name)],
        },
        { ...charted("rows", (item) => item.rows), hidden: !hasGrid },
        { ...charted("cols", (item) => item.cols), hidden: !hasGrid },
        {
            name: "answer",
            help: hasNumbers ? "the right answer" : "the right answer; the player shows more of a long one",
            value: (item) => item.answer,
            content: (item) => [make("span", {}, String(item.answer))],
            style: hasNumbers ? "number" : "answer",
        },
        charted("score", (item) => item.score),
        {
            name: "difficulty",
            help: `the band of the score: ${bands.join(", ")}`,
            value: (item) => item.difficulty,
            levels: bands,
            content: (item) => [bandLabel(bands, item.difficulty)],
        },
        ...metrics.map(({ name, isAnswer }) => ({ ...charted(name, (item) => item.metrics[name]), hidden: isAnswer })),
        {
            name: "catches",
            help: "the number of fault models that fail on the case; a + means that some others were not tried",
            value: (item) => item.catches.length,
            content: (item) => [`${item.catches.length}${item.untried || item.modelsNotTried ? "+" : ""}`],
            style: "number",
        },
    ];
}

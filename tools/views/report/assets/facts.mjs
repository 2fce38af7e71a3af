import { bandLabel, chipsOf, counted, grouped, make, part } from "./dom.mjs";

/** @typedef {[name: string, ...value: (Node | string)[]]} Fact */

/** One that fits beside the total, above the board. */
const SHORT_ANSWER = /^.{1,10}$/;

/**
 * Points stand apart from the terms' names, so that they cannot be read as counts.
 * @param {Section} section
 * @param {Board} board
 */
function scoreOf({ scoreTerms }, { score, points }) {
    const rows = scoreTerms.flatMap(({ name, formula, cap }, index) => [
        make("span", {}, `${name} `, make("span", { class: "quiet" }, `(${formula}, at most ${cap})`)),
        make("span", {}, counted(points[index], "point")),
    ]);
    return [make("b", {}, counted(score, "point")), make("div", { class: "terms" }, ...rows)];
}

/**
 * @param {Section} section
 * @param {Case} item
 * @param {(model: number) => void} onFault
 * @returns {Fact[]}
 */
function faultFacts({ models }, { catches, modelsNotTried, untried }, onFault) {
    if (untried) return [["Not tried", "every fault model; --trust runs them"]];
    /** @param {number} model */
    const link = (model) => {
        const button = make("button", { class: "link" }, models[model].name);
        button.onclick = () => onFault(model);
        return button;
    };
    /** @type {(indexes: number[]) => Node} */
    const list = (indexes) =>
        make("details", {}, make("summary", {}, counted(indexes.length, "fault model")), ...indexes.map(link));
    const none = modelsNotTried ? "none of the fault models that were tried" : "no fault model";
    /** @type {Fact} */
    const caught = ["Catches", catches.length > 0 ? list(catches) : none];
    return modelsNotTried ? [caught, ["Not tried", list(modelsNotTried)]] : [caught];
}

/**
 * The boards of a case that the page holds.
 * @param {Case} item
 * @returns {Board[]}
 */
export function boardsOf(item) {
    return [item, ...(item.laterBoards ?? [])];
}

/**
 * @param {Case} item
 * @param {number} place
 */
function showBoardChoice(item, place) {
    const count = item.boardCount ?? 1;
    const held = boardsOf(item).length;
    part("boards").hidden = count === 1;
    part("board-place").textContent = `Board ${place + 1} of ${grouped(count)}`;
    part("boards-note").textContent = held < count ? `The page has room for only the first ${held}.` : "";
    part("previous-board").toggleAttribute("disabled", place === 0);
    part("next-board").toggleAttribute("disabled", place + 1 === held);
}

/**
 * Fills in all that the player says of a case, and of its board at `place`.
 * @param {string[]} bands
 * @param {Section} section
 * @param {Case} item
 * @param {number} place
 * @param {(model: number) => void} onFault
 */
export function showFacts(bands, section, item, place, onFault) {
    const board = boardsOf(item)[place];
    /** @type {Fact[]} */
    const inputFacts = (board.inputFacts ?? []).map(([name, text, image]) => [
        name,
        image ? make("img", { class: "grid", src: image, alt: text }) : make("span", { class: "lines" }, text),
    ]);
    /** @type {Fact[]} */
    const facts = [
        ...inputFacts,
        [item.boardCount ? "Answer to all boards" : "Answer", make("b", { class: "lines" }, String(item.answer))],
        ["Score", ...scoreOf(section, board)],
        ...faultFacts(section, item, onFault),
        ["Id", make("code", {}, item.id)],
        ["Origin", make("code", {}, item.origin)],
    ];
    part("facts").replaceChildren(
        ...facts.flatMap(([name, ...value]) => [make("dt", {}, name), make("dd", {}, ...value)]));
    part("case-title").textContent = `Case ${item.name} · ${board.size}`;
    part("case-tags").replaceChildren(bandLabel(bands, board.difficulty), ...chipsOf(item));
    part("case-purpose").textContent = item.purpose;
    const isShort = !item.boardCount && SHORT_ANSWER.test(String(item.answer));
    part("short-answer").replaceChildren(...(isShort ? ["Answer ", make("b", {}, String(item.answer))] : []));
    showBoardChoice(item, place);
}

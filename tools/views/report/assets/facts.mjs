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
 * The command that writes a case's input and answer to files.
 * @param {Section} section
 * @param {Case} item
 */
function filesCommand({ setWord }, { id }) {
    return `tilesmith export ${setWord ? `--set ${setWord} ` : ""}--id ${id} --out case`;
}

/**
 * Part of an input. The number of each line stands apart from the numbers in it, and an ellipsis marks a cut.
 * @param {string} text
 */
function linesOf(text) {
    const pieces = text.split(/^( *\d+ ) /m).map((piece, index) => (index % 2 === 0 ? piece : make("i", {}, piece)));
    const cut = text.includes("…") ? make("span", { class: "cut" }, 'This is only a part; see "Whole files".') : "";
    return [make("span", { class: "lines" }, ...pieces), cut];
}

/** @param {Answered} answered */
function answerOf({ answer, answerBytes }) {
    const cut = answerBytes ? `This is only the start of ${counted(answerBytes, "byte")}; see "Whole files".` : "";
    return [make("b", { class: "lines" }, String(answer)), cut && make("span", { class: "cut" }, cut)];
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
        ...(image ? [make("img", { class: "grid", src: image, alt: text })] : linesOf(text)),
    ]);
    const answered = place === 0 ? (item.firstBoard ?? item) : board;
    /** @type {Fact[]} */
    const wholeAnswer = item.boardCount
        ? [["All boards", make("details", {}, make("summary", {}, "The answer to the whole case"), ...answerOf(item))]]
        : [];
    /** @type {Fact[]} */
    const facts = [
        ...inputFacts,
        ["Answer", ...answerOf(answered)],
        ...wholeAnswer,
        ["Whole files", make("code", {}, filesCommand(section, item))],
        ["Score", ...scoreOf(section, board)],
        ...faultFacts(section, item, onFault),
        ["Id", make("code", {}, board.id)],
        ["Origin", make("code", {}, item.origin)],
    ];
    part("facts").replaceChildren(
        ...facts.flatMap(([name, ...value]) => [make("dt", {}, name), make("dd", {}, ...value)]));
    part("case-title").textContent = `Case ${item.name} · ${board.size}`;
    part("case-tags").replaceChildren(bandLabel(bands, board.difficulty), ...chipsOf(item));
    part("case-purpose").textContent = item.purpose;
    const isShort = SHORT_ANSWER.test(String(answered.answer));
    part("short-answer").replaceChildren(...(isShort ? ["Answer ", make("b", {}, String(answered.answer))] : []));
    showBoardChoice(item, place);
}

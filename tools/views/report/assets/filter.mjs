import { labelsOf } from "./dom.mjs";

/** @import { Column } from "./columns.mjs" */

/**
 * One part of a filter. A part that cannot be read has no test, and so hides nothing.
 * @typedef {object} FilterTerm
 * @property {(item: Case) => boolean} [test]
 * @property {string} [hint] why it cannot be read
 */

export const FILTER_EXAMPLES = "Try a word, score>50, rows=10..20, 30×30, or catches= and a fault model's name.";

/** @type {Record<string, (value: number, bound: number) => boolean>} */
const COMPARISONS = {
    "<": (value, bound) => value < bound,
    "<=": (value, bound) => value <= bound,
    ">": (value, bound) => value > bound,
    ">=": (value, bound) => value >= bound,
};

/**
 * Joins each condition into one word, however it is spaced and spelled. Quotes keep spaces within a word.
 * @param {string} text
 */
function filterWords(text) {
    /** @type {(plain: string) => string} */
    const tightened = (plain) => plain
        .replaceAll("≤", "<=").replaceAll("≥", ">=").replaceAll("≠", "!=").replaceAll("==", "=")
        .replace(/\s*([<>!]?=|[<>])\s*/g, "$1")
        .replace(/(^|\s)--([\w-]+)(\s+|(?=[<>!=]))/g, (_, before, name, gap) => before + name + (gap ? "=" : ""))
        .replace(/(\d)\s*\.\.\s*(-?\d+)(?!\S)/g, "$1..$2")
        .replace(/(^|\s)(\d+)\s*[×x*]\s*(\d+)(?!\S)/g, "$1rows=$2 cols=$3");
    const pieces = text.toLowerCase().split('"').map((piece, index) => (index % 2 === 0 ? tightened(piece) : piece));
    return (pieces.join('"').match(/(?:"[^"]*"?|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ""));
}

/**
 * The ends of "7", "7..", "..9" or "7..9".
 * @param {string} text
 */
function readRange(text) {
    const ends = text.replace(/,(?=\d{3})/g, "").split("..");
    if (ends.length > 2 || !ends.some(Boolean) || !ends.every((end) => /^(-?\d+)?$/.test(end))) return undefined;
    const [lo, hi = lo] = ends;
    return { lo: lo ? Number(lo) : -Infinity, hi: hi ? Number(hi) : Infinity };
}

/**
 * The levels that "hard", "medium..", "easy..hard" or "easy,expert" names.
 * @param {string} text
 * @param {string[]} levels
 */
function readLevels(text, levels) {
    const named = text.split(",").map((item) => {
        const [from, to = from, ...more] = item.split("..");
        const [first, last] = [from ? levels.indexOf(from) : 0, to ? levels.indexOf(to) : levels.length - 1];
        return first < 0 || more.length > 0 || !(from || to) ? [] : levels.slice(first, last + 1);
    });
    return named.every(({ length }) => length > 0) ? named.flat() : undefined;
}

/**
 * @param {Section} section
 * @param {string} name in lower case
 */
function modelNamed({ models }, name) {
    return models.findIndex((model) => model.name.toLowerCase() === name);
}

/**
 * @param {Section} section
 * @param {string} word
 * @returns {(item: Case) => boolean}
 */
function wordTest(section, word) {
    const model = modelNamed(section, word);
    return (item) => item.catches.includes(model) ||
        [item.name, item.id, item.answer, item.difficulty, item.purpose, ...labelsOf(item)]
            .some((field) => String(field).toLowerCase().includes(word));
}

/**
 * @param {Section} section
 * @param {Column} column
 * @param {string} operator
 * @param {string} wanted
 * @returns {FilterTerm}
 */
function conditionOn(section, { name, value, style, levels }, operator, wanted) {
    const range = readRange(wanted);
    const compare = COMPARISONS[operator];
    if (compare) {
        const hasNumbers = section.cases.some((item) => typeof value(item) === "number");
        if (!hasNumbers) return { hint: `${name} holds text, so it takes only = and !=.` };
        if (!range || range.lo !== range.hi) return { hint: `${name}${operator} needs a whole number.` };
        return { test: (item) => typeof value(item) === "number" && compare(Number(value(item)), range.lo) };
    }
    /** @type {(test: (item: Case) => boolean) => FilterTerm} */
    const term = (test) => ({ test: (item) => test(item) === (operator === "=") });
    if (levels) {
        const named = readLevels(wanted, levels);
        if (!named) return { hint: `${name}${operator} takes ${levels.join(", ")}, or a range or a list of them.` };
        return term((item) => named.includes(String(value(item))));
    }
    if (name === "catches" && !range) {
        const model = modelNamed(section, wanted);
        if (model < 0) return { hint: "catches= needs a number, a range, or the whole name of a fault model." };
        return term((item) => item.catches.includes(model));
    }
    if (!range && (style === "number" || name === "case"))
        return { hint: `${name}${operator} needs a whole number, or a range such as 10..20, 10.. or ..20.` };
    return term((item) => {
        const found = value(item);
        if (typeof found === "string") return found.toLowerCase() === wanted;
        return range !== undefined && found >= range.lo && found <= range.hi;
    });
}

/**
 * Reads words, sizes and conditions, all of which a case must meet.
 * @param {string} text
 * @param {Section} section
 * @param {Column[]} columns
 * @returns {FilterTerm[]}
 */
export function parseFilter(text, section, columns) {
    return filterWords(text).map((word) => {
        const [, name = word, operator, wanted] = /^([\w-]+?)([<>!]?=|[<>])(.*)$/.exec(word) ?? [];
        const column = columns.find((each) => each.name.toLowerCase() === name);
        if (column && operator) return conditionOn(section, column, operator, wanted);
        const ordered = columns.find(({ levels }) => levels && /\.\.|,/.test(word) && readLevels(word, levels));
        if (ordered) return conditionOn(section, ordered, "=", word);
        const test = wordTest(section, word);
        if (section.cases.some(test)) return { test };
        if (column) return { hint: `${name} needs a condition, such as ${name}=10 or ${name}>10.` };
        if (!operator) return { test };
        return { hint: `There is no column ${name}. The columns are ${columns.map((each) => each.name).join(", ")}.` };
    });
}

/**
 * The filter that lists the cases which catch a model.
 * @param {string} name
 */
export function faultFilter(name) {
    return /^[\w.:/-]+$/.test(name) ? `catches=${name}` : `catches="${name}"`;
}

import { make } from "./dom.mjs";

/** Names, numbers and operators stay whole, so that a mark never splits one. */
const CODE_TOKEN = /\w+|[<>=!&|+\-*/%^]+|./gsu;

/**
 * A line of code in which what a mutant takes out is struck through, and what it puts in is underlined.
 * @param {LineEdit} edit
 */
export function markedEdit({ before, after, note }) {
    const [old, fresh] = [before, after].map((line) => line.match(CODE_TOKEN) ?? []);
    const shorter = Math.min(old.length, fresh.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === fresh[head]) ++head;
    while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) ++tail;
    const [removed, added] = [old, fresh].map((tokens) => tokens.slice(head, tokens.length - tail).join(""));
    return make("code", { class: "edit" },
        old.slice(0, head).join(""),
        removed && make("del", {}, removed),
        added && make("ins", {}, added),
        old.slice(old.length - tail).join(""),
        note && make("ins", { class: "note" }, note));
}

/**
 * What a fault model does wrong.
 * @param {Model} model
 */
export function faultOf({ edit, summary }) {
    return edit ? [`line ${edit.line}: `, markedEdit(edit)] : [summary];
}

/**
 * Part of an answer, with a mark on the word at which it differs from another.
 * @param {Excerpt} excerpt
 */
export function markedAnswer([before, word, after]) {
    const ending = before ? " (ends here)" : "(nothing)";
    const mark = word ? make("mark", {}, word) : after ? "" : make("mark", { class: "note" }, ending);
    return make("b", { class: "lines" }, before, mark, after);
}

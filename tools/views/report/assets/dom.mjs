// Everything on the page is built here, from nodes and text and never from markup, so users' text stays text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function control(id, kind) {
    const element = document.getElementById(id);
    if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
    return element;
}

/** @param {string} id */
export function part(id) {
    return control(id, HTMLElement);
}

/** @param {number} value */
export function grouped(value) {
    return value.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
    return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} names */
export function firstFew(names) {
    const first = names.slice(0, 3);
    return first.join(", ") + (names.length > first.length ? ` and ${names.length - first.length} more` : "");
}

/** @param {boolean} good */
export function tick(good) {
    return make("b", { class: good ? "good" : "bad" }, good ? "✓ " : "✗ ");
}

/**
 * @param {string[]} bands
 * @param {string} name
 */
export function bandLabel(bands, name) {
    const level = bands.indexOf(name);
    const bars = bands.map((_, at) => make("i", { class: at <= level ? "on" : "", style: `height:${4 + 2.5 * at}px` }));
    return make("span", { class: "band" }, ...bars, name);
}

/** @param {Case} item */
export function labelsOf(item) {
    return [item.sample ? "sample" : "", item.group, ...item.tags].filter(Boolean);
}

/** @param {Case} item */
export function chipsOf(item) {
    return labelsOf(item).map((label) => make("span", { class: "chip" }, label));
}

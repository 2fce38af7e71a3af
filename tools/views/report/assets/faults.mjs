import { counted, grouped, part } from "./dom.mjs";
import { faultOf, markedAnswer } from "./marks.mjs";

/**
 * A model passes a case only if it was run to the end on it.
 * @param {Case} item
 * @param {number} model
 * @returns {"caught" | "not tried" | "passed"}
 */
function findingOn(item, model) {
    if (item.catches.includes(model)) return "caught";
    return item.untried || item.modelsNotTried?.includes(model) ? "not tried" : "passed";
}

/**
 * @param {Model} model one that no listed case catches
 * @param {number} notTried
 * @returns {"missed" | "not tried" | "possibly equivalent" | "beyond the limits"}
 */
function whyUncaught({ otherCatcher, isBeyondLimits, mayBeEquivalent }, notTried) {
    if (otherCatcher) return "missed";
    if (isBeyondLimits) return "beyond the limits";
    if (notTried > 0) return "not tried";
    return mayBeEquivalent ? "possibly equivalent" : "missed";
}

/**
 * How a model does over the listed cases.
 * @param {Section} section
 * @param {number} model
 */
function standingOf({ models, cases }, model) {
    const findings = cases.map((item) => findingOn(item, model));
    const caught = findings.filter((each) => each === "caught").length;
    const notTried = findings.filter((each) => each === "not tried").length;
    const status = caught > 0 ? /** @type {const} */ ("caught") : whyUncaught(models[model], notTried);
    return { ...models[model], model, findings, caught, notTried, status };
}

/** @typedef {ReturnType<typeof standingOf>} Standing */

/** @type {Map<Section, Standing[]>} */
const knownStandings = new Map();

/**
 * For each of the section's models.
 * @param {Section} section
 */
export function standingsOf(section) {
    const standings = knownStandings.get(section) ?? section.models.map((_, model) => standingOf(section, model));
    knownStandings.set(section, standings);
    return standings;
}

/**
 * The smallest case that catches a model, if the page holds it.
 * @param {Section} section
 * @param {number} model
 */
export function witnessOf({ witnesses, cases }, model) {
    return witnesses.find((each) => each.model === model && each.case < cases.length);
}

/**
 * @param {Section} section
 * @param {number} model
 * @param {Case} item
 */
function findingText(section, model, item) {
    const { caught, notTried } = standingOf(section, model);
    const finding = findingOn(item, model);
    const witness = witnessOf(section, model);
    if (witness && section.cases[witness.case] === item) return `Case ${item.name} is the smallest that catches it.`;
    if (finding === "caught") return `Case ${item.name} catches it.`;
    if (finding === "not tried") return `Not tried on case ${item.name}, so it may fail there or not.`;
    if (caught > 0) return `It gives a right answer on case ${item.name}.`;
    return notTried > 0
        ? `It gives a right answer on case ${item.name}, and was not tried on ${counted(notTried, "case")}.`
        : "It gives a right answer on every listed case.";
}

/**
 * Fills the panel that tells of one fault model on the open case.
 * @param {Section} section
 * @param {number} model -1 for none
 * @param {Case} item
 */
export function showFault(section, model, item) {
    part("fault").hidden = model < 0;
    if (model < 0) return;
    const { name, caught } = standingOf(section, model);
    const witness = witnessOf(section, model);
    const isSmallest = witness !== undefined && section.cases[witness.case] === item;
    const difference = isSmallest ? witness.difference : undefined;
    const whyUnknown =
        section.canRun ? "varies from run to run, or takes too long" : "is not stored; --trust works it out";
    const place =
        difference && difference.line > 1 ? ` The answers first differ on line ${grouped(difference.line)}.` : "";
    part("fault-name").textContent = name;
    part("fault-summary").replaceChildren(...faultOf(section.models[model]));
    part("fault-finding").textContent =
        findingText(section, model, item) + (isSmallest && !difference ? ` Its answer ${whyUnknown}.` : place);
    part("fault-answers").hidden = !difference;
    part("fault-printed").replaceChildren(difference ? markedAnswer(difference.given) : "");
    part("fault-expected").replaceChildren(difference ? markedAnswer(difference.expected) : "");
    part("fault-smallest").hidden = !witness || isSmallest;
    part("fault-cases").hidden = caught === 0;
    part("fault-cases").textContent = `List its ${counted(caught, "case")}`;
}

import { counted, make, part } from "./dom.mjs";

/**
 * A model passes a case only if it was run to the end on it.
 * @param {Case} item
 * @param {number} model
 * @returns {"caught" | "not tried" | "passed"}
 */
export function findingOn(item, model) {
    if (item.catches.includes(model)) return "caught";
    return item.untried || item.modelsNotTried?.includes(model) ? "not tried" : "passed";
}

/**
 * How a model does over the listed cases.
 * @param {Section} section
 * @param {number} model
 */
export function standingOf({ models, cases }, model) {
    const findings = cases.map((item) => findingOn(item, model));
    const caught = findings.filter((each) => each === "caught").length;
    const notTried = findings.filter((each) => each === "not tried").length;
    const uncaught = notTried > 0 ? "not tried" : models[model].mayBeEquivalent ? "possibly equivalent" : "missed";
    /** @type {"caught" | typeof uncaught} */
    const status = caught > 0 ? "caught" : uncaught;
    return { ...models[model], findings, caught, notTried, status };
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
    const { name, summary, caught } = standingOf(section, model);
    const witness = witnessOf(section, model);
    const isSmallest = witness !== undefined && section.cases[witness.case] === item;
    const whyUnknown = section.canRun ? "varies from run to run" : "not stored; --trust works it out";
    part("fault-name").textContent = name;
    part("fault-summary").textContent = summary;
    part("fault-finding").textContent = findingText(section, model, item);
    part("fault-answers").hidden = !isSmallest;
    part("fault-printed").replaceChildren(
        witness?.printed === undefined
            ? whyUnknown
            : make("b", { class: "lines bad" }, witness.printed || "(prints nothing)"));
    part("fault-expected").replaceChildren(make("b", { class: "lines" }, String(item.answer)));
    part("fault-smallest").hidden = !witness || isSmallest;
    part("fault-cases").hidden = caught === 0;
    part("fault-cases").textContent = `List its ${counted(caught, "case")}`;
}

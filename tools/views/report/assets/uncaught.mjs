import { counted, make, part } from "./dom.mjs";
import { standingsOf } from "./faults.mjs";
import { markedEdit } from "./marks.mjs";

/** @import { Standing } from "./faults.mjs" */

/**
 * @param {Standing} standing
 * @param {Section} section
 */
function remarkOn({ otherCatcher, notTried }, { cases, canRun }) {
    if (otherCatcher)
        return make("span", { class: "bad" },
            "✗ A gap: the stored case ", make("code", {}, otherCatcher), " catches it");
    if (notTried === 0) return "";
    const advice = canRun ? "" : "; --trust tries more";
    return make("span", { class: "quiet" }, `? Not tried on ${notTried} of ${counted(cases.length, "case")}${advice}`);
}

/**
 * Lists the mutants that no case catches, by their lines. Lines with a known gap come first.
 * @param {Section} section
 * @param {(model: number) => void} onChoose
 */
export function showUncaught(section, onChoose) {
    /** @type {Map<string, { hasGap: boolean, rows: HTMLElement[] }>} */
    const lines = new Map();
    const uncaught = standingsOf(section).filter(({ caught, mayBeEquivalent }) => caught === 0 && mayBeEquivalent);
    for (const standing of uncaught) {
        const { edit, summary, name, model, status } = standing;
        const place = edit ? `${edit.file}, line ${edit.line}` : "";
        const line = lines.get(place) ?? { hasGap: false, rows: [] };
        lines.set(place, line);
        const link = make("button", { class: "link" }, name);
        link.onclick = () => onChoose(model);
        line.hasGap ||= status === "missed";
        line.rows.push(make("li", {}, edit ? markedEdit(edit) : summary, remarkOn(standing, section), link));
    }
    part("uncaught").hidden = uncaught.length === 0;
    part("uncaught-title").textContent = `${counted(uncaught.length, "mutant")} that no case catches`;
    part("uncaught-lines").replaceChildren(...[...lines]
        .sort(([, a], [, b]) => Number(b.hasGap) - Number(a.hasGap))
        .flatMap(([place, { rows }]) => [make("dt", {}, place), make("dd", {}, make("ul", {}, ...rows))]));
}

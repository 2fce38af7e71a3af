import { counted, firstFew, make, part, tick } from "./dom.mjs";
import { standingsOf } from "./faults.mjs";
import { expectationOf } from "./solutions.mjs";

/**
 * A sentence for each thing that is known to be wrong with the set.
 * @param {Section} section
 */
function gapsOf(section) {
    const missed = standingsOf(section).filter(({ status }) => status === "missed");
    const named = missed.filter(({ mayBeEquivalent }) => !mayBeEquivalent).map(({ name }) => name);
    const mutants = missed.length - named.length;
    return [
        section.isDraft ? "The set is a draft: it was made with a low --effort." : "",
        ...section.solutions.filter(({ isUnmet }) => isUnmet).map((solution) =>
            `${solution.name} is listed with ${expectationOf(solution)}, but does not get that.`),
        named.length > 0 ? `No case catches ${firstFew(named)}.` : "",
        mutants > 0 ? `The set misses ${counted(mutants, "mutant")} that other stored cases catch.` : "",
        ...section.holes.map((hole) => `${hole[0].toUpperCase()}${hole.slice(1)}.`),
    ].filter(Boolean);
}

/**
 * A sentence for each thing that may hide a gap.
 * @param {Section} section
 */
function doubtsOf(section) {
    /** @type {(wanted: string) => number} */
    const count = (wanted) => standingsOf(section).filter(({ status }) => status === wanted).length;
    const [passing, undecided] = [count("possibly equivalent"), count("not tried")];
    return [
        section.models.length === 0 ? "No mutant or wrong solution has been tried on these cases." : "",
        passing > 0 ? `${counted(passing, "mutant")} passed every case. Each is either right, or shows a gap.` : "",
        undecided > 0 ? `${counted(undecided, "uncaught fault model")} did not run on every case.` : "",
        section.unmeasured > 0
            ? `suite has not judged the solutions on ${counted(section.unmeasured, "case")} under the present limits.`
            : "",
    ].filter(Boolean);
}

/**
 * Says first of all whether a set has a gap. Boards that are no set, or only its beginning, are not judged.
 * @param {Section} section
 */
export function showGaps(section) {
    const gaps = gapsOf(section);
    part("gaps").hidden = !section.setWord || section.cases.length < section.total;
    part("gaps").classList.toggle("found", gaps.length > 0);
    part("gaps").replaceChildren(
        make("h2", {}, tick(gaps.length === 0), gaps.length > 0 ? "These cases have gaps" : "No gap is known"),
        make("ul", {},
            ...gaps.map((gap) => make("li", {}, gap)),
            ...doubtsOf(section).map((doubt) => make("li", { class: "quiet" }, doubt))));
}

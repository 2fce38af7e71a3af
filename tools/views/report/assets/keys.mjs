import { part } from "./dom.mjs";

/**
 * Makes the keys work wherever the focus is, except in the filter and for Space on a control that Tab has reached.
 * @param {Record<string, (() => void) | undefined>} actions by key
 */
export function bindKeys(actions) {
    document.addEventListener("keydown", (event) => {
        const { target, key } = event;
        if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
        if (target.matches("#filter") || (key === " " && target.matches("summary, button:not(tbody *)"))) return;
        // Once the board is out of sight, the keys that scroll a page do that as usual.
        const { top, bottom } = part(part("stage").hidden ? "player" : "stage").getBoundingClientRect();
        if ((bottom < 0 || top > window.innerHeight) && !/Left|Right/.test(key)) return;
        const action = actions[key];
        if (!action) return;
        event.preventDefault();
        action();
    });
    // A clicked control would keep the focus, and so take the next Space. A click that a key makes has no detail.
    document.addEventListener("click", ({ target, detail }) => {
        const clicked = target instanceof Element && target.closest("button, summary");
        if (detail > 0 && clicked instanceof HTMLElement) clicked.blur();
    });
}

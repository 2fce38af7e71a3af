// The page's address holds what the reader has chosen, so that a reload keeps it and a link passes it on.

/**
 * As in #tab=2&case=07&board=3&fault=one-round&filter=rounds>9&sort=-score. Whatever is empty is left out.
 * @typedef {Partial<Record<"tab" | "case" | "board" | "fault" | "filter" | "sort", string>>} Address
 */

/** @returns {Address} */
export function readAddress() {
    return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Address} address */
export function writeAddress(address) {
    const fields = new URLSearchParams(Object.entries(address).filter(([, value]) => value));
    try {
        history.replaceState(null, "", `#${fields}`);
    } catch {
        // Safari refuses when a key is held down, and so does a sandboxed frame. The page works without its address.
    }
}

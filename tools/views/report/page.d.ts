// The data that page.cpp writes into the page. A cell is its index in reading order.

interface Report {
    title: string;
    scope: string;
    version: string;
    palette: string[];
    bands: string[];
    sections: Section[];
}

/** The boards of one game under one set of rules. */
interface Section {
    game: string;
    stepName: string;
    /** All of them; `cases` may hold only the first. */
    total: number;
    bandCounts: number[];
    limits: { limit: string; reached: boolean }[];
    histograms: Histogram[];
    metrics: { name: string; isAnswer: boolean }[];
    scoreTerms: { name: string; formula: string; cap: number }[];
    models: { name: string; summary: string; mayBeEquivalent?: boolean }[];
    /** If not, all that is known of the models is their stored catches. */
    canRun: boolean;
    /** For each model that is caught, its smallest case, which may lie past `cases`, and what it prints there. */
    witnesses: { model: number; case: number; printed?: string }[];
    solutions: { name: string; verdict: string; verdicts: string[] }[];
    cases: Case[];
}

interface Histogram {
    name: string;
    help: string;
    bins: { lo: number; hi: number; count: number }[];
}

interface Board {
    rows: number;
    cols: number;
    score: number;
    difficulty: string;
    /** For each of the section's score terms. */
    points: number[];
    size: string;
    /** What the player does not show: values, further lines and further grids. */
    inputFacts?: [name: string, text: string, image?: string][];
    /** Set if there is no grid, or one that is shown only as a picture. */
    hasNoPlayer?: boolean;
    /** Missing if the page has no room for it. */
    play?: Play;
}

/** A case, and its first board. */
interface Case extends Board {
    name: string;
    id: string;
    answer: number | string;
    metrics: Record<string, number>;
    sample: boolean;
    purpose: string;
    group: string;
    tags: string[];
    origin: string;
    /** Indexes into the section's models. */
    catches: number[];
    /** Likewise, the models that were not run to the end on this case. */
    modelsNotTried?: number[];
    /** Its catches are not stored, and the problem was not trusted to run. */
    untried?: boolean;
    /** Only for a case of several boards. */
    boardCount?: number;
    /** Those after the first, as far as the page has room. */
    laterBoards?: Board[];
}

interface Play {
    /** Characters, with "." for empty and "*" for an obstacle; or codes: 0 and 1 for those, and from 2 the labels. */
    cells: string | number[];
    steps: Step[];
    stuck: number[];

    // The rest is for a setter's problem, whose cells are codes and which has no steps.
    labels?: string[];
    /** For each frame, a cell and its new code, and so on for every cell that changes. */
    frames?: number[][];
    /** Why there are no frames. */
    whyNone?: string;
    /** With a case's first board: the case's input file, unless it is too long. */
    text?: string;
}

type Step = [removed: number[], paths: Corner[][], moves: MoveRun[]];
/** Counted from 0; it may lie one cell outside the board. */
type Corner = [row: number, col: number];
/** `count` moves, in order: the cells `from`, `from + stride`, … each go `shift` cells further. */
type MoveRun = [from: number, shift: number, stride: number, count: number];

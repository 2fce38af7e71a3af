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
interface Section extends Findings {
    game: string;
    /** The set's name as a word of a shell command. Empty if the boards are no set's. */
    setWord: string;
    stepName: string;
    /** All of them; `cases` may hold only the first. */
    total: number;
    bandCounts: number[];
    limits: { limit: string; reached: boolean }[];
    histograms: Histogram[];
    metrics: { name: string; isAnswer: boolean }[];
    scoreTerms: { name: string; formula: string; cap: number }[];
    cases: Case[];
}

/** What tells whether the listed cases have a gap. */
interface Findings {
    overview: {
        extents: { name: string; allowed: string; reached: string; isCovered: boolean }[];
        largestCase: string;
        answers: string;
    };
    /** The warnings of `suite`. */
    holes: string[];
    isDraft: boolean;
    models: Model[];
    /** If not, all that is known of the models is what `suite` stored. */
    canRun: boolean;
    /** For each model that is caught: its smallest case, which may lie past `cases`. */
    witnesses: { model: number; case: number; difference?: Difference }[];
    solutions: Solution[];
    /** In milliseconds. */
    timeLimit: number;
    /** How many cases `suite` has not judged the listed solutions on, under the present limits. */
    unmeasured: number;
}

interface Model {
    name: string;
    summary: string;
    mayBeEquivalent?: boolean;
    isBeyondLimits?: boolean;
    edit?: LineEdit;
    /** If no listed case catches it: the id of a stored one that does. */
    otherCatcher?: string;
}

interface LineEdit {
    file: string;
    line: number;
    before: string;
    after: string;
    note: string;
}

/** Where a wrong answer first departs from the right one. */
interface Difference {
    line: number;
    expected: Excerpt;
    given: Excerpt;
}

type Excerpt = [before: string, word: string, after: string];

interface Solution {
    name: string;
    /** A verdict or a number of points. Empty if the problem does not list the solution. */
    expected: string;
    isUnmet: boolean;
    verdict: string;
    points: number;
    groups: { name: string; points: number; maxPoints: number; whyNot: string }[];
    /** For each case; empty where it was not run. */
    verdicts: string[];
    ms: number[];
}

interface Answered {
    answer: number | string;
    /** Only if `answer` is cut short. */
    answerBytes?: number;
}

interface Histogram {
    name: string;
    help: string;
    bins: { lo: number; hi: number; count: number }[];
}

interface Board extends Answered {
    id: string;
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

/** A case, and its first board. The answer is that of the whole case. */
interface Case extends Board {
    name: string;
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
    firstBoard?: Answered;
    /** Those after the first, as far as the page has room. */
    laterBoards?: Board[];
    /** The input file of a setter's problem, unless it is too long. */
    text?: string;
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
}

type Step = [removed: number[], paths: Corner[][], moves: MoveRun[]];
/** Counted from 0; it may lie one cell outside the board. */
type Corner = [row: number, col: number];
/** `count` moves, in order: the cells `from`, `from + stride`, … each go `shift` cells further. */
type MoveRun = [from: number, shift: number, stride: number, count: number];

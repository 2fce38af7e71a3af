// Written by tilesmith: reads the input, calls the solution's function, and prints only what that returns.
/* eslint-disable no-unused-vars -- An input needs only some of the functions that read. */
'use strict';

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const vm = require('vm');

/** @type {string[]} */
const SOURCE = Object("{{source}}");
const NAME = String("{{name}}");
const WANTED = String("{{wanted}}");
const ARGUMENTS = Number("{{arguments}}");
const [REST, NUMBERS, STRINGS, MIXED, JOINED] = [-1, 0, 1, 2, 3];

/** @typedef {(...parameters: unknown[]) => unknown} Solution */

/** @type {{lines: string[], line: string, slots: string[][], lists: unknown[][][], solution: Solution, answer: string[]}} */
let now;

function advance() {
    now.line = now.lines.pop() ?? '';
}

/** @param {string} closing */
function continues(closing) {
    if (closing === 'eof' || now.lines[now.lines.length - 1] !== closing) return now.lines.length > 0;
    if (closing) advance();
    return false;
}

/** @type {(slot: number, count: number, between: string) => void} */
const take = (slot, count, between) => {
    const items = now.line ? now.line.split(between) : [];
    now.slots[slot] = count === REST ? items : items.slice(0, count);
    if (count > 0) now.line = items.slice(between ? count : count + 1).join(between);
};

const number = (/** @type {number} */ slot) => Number(now.slots[slot][0]);
const length = (/** @type {number} */ slot) => now.slots[slot].length;
const store = (/** @type {number} */ slot, /** @type {number} */ value) => (now.slots[slot] = [String(value)]);
const begin = (/** @type {number} */ argument) => now.lists[argument].push([]);

/** @param {number} argument */
function end(argument) {
    const lists = now.lists[argument];
    lists[lists.length - 2].push(lists.pop());
}

/** @type {(sign: string, a: number, b: number) => number} */
const calculate = (sign, a, b) => {
    if ('<>'.includes(sign)) return sign === '<' ? Math.min(a, b) : Math.max(a, b);
    return sign === '^' ? Math.trunc(a ** b) : b && (sign === '/' ? Math.trunc(a / b) : a % b);
};

/** @type {(argument: number, slot: number, passing: number) => void} */
const put = (argument, slot, passing) => {
    const lists = now.lists[argument];
    for (const item of passing === JOINED ? [now.slots[slot].join('')] : now.slots[slot]) {
        lists[lists.length - 1].push(passing === NUMBERS || (passing === MIXED && /^-?\d+$/.test(item)) ? +item : item);
    }
};

/** @param {unknown} item */
function textOf(item) {
    return String(typeof item === 'number' && !Number.isInteger(item) ? Number(item.toPrecision(15)) : item);
}

/** @type {(value: unknown) => value is unknown[]} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * A list within a list is one line, with spaces between its items unless they are all characters.
 * @type {(value: unknown, isNested: boolean) => void}
 */
const write = (value, isNested) => {
    if (!isList(value)) now.answer.push(textOf(value));
    else if (!isNested || value.some(isList)) for (const item of value) write(item, true);
    else {
        const arePacked = value.every((item) => typeof item === 'string' && item.length === 1);
        now.answer.push(Array.from(value, textOf).join(arePacked ? '' : ' '));
    }
};

function call() {
    const parameters = now.lists.map((lists) => lists[0].pop());
    const returned = now.solution(...parameters);
    const result = returned === undefined && !WANTED ? parameters.find(isList) : returned;
    write(result, false);
    if (WANTED && (typeof result).replace('bigint', 'number') !== WANTED) now.answer.push(`(not a ${WANTED})`);
}

function readCalls() {
    "{{reading}}"
}

/**
 * The file as the body of a function, where its top-level names are its own and undeclared variables are allowed.
 * Calls of the solution go through a hook, so that test calls can be skipped while the file loads.
 * @type {(text: string, file: string) => Function}
 */
const compile = (text, file) => {
    const calls = new RegExp(`(?<![\\w$.]|function\\s*)${NAME}(?=\\s*\\()(?!\\s*\\([^()]*\\)\\s*\\{)`, 'g');
    const source = text
        .replace(/^#!.*/, '')
        .replace(/^export\s+(default\s+)?(?=function|const|let|var|class)|^export\s+(default\s+\w+|\{[^}]*\})/gm, '')
        .replace(calls, `$$hook.callable(${NAME})`);
    const method = `(...all) => new Solution().${NAME}(...all)`;
    const find = `typeof ${NAME} === 'undefined' && typeof Solution !== 'undefined' ? ${method} : ${NAME}`;
    const parameters = ['require', 'module', 'exports', '__dirname', '__filename', '$hook'];
    return vm.compileFunction(`$hook.find = () => ${find}; ${source}`, parameters, { filename: file });
};

/**
 * Runs as much of the top level as works.
 * @type {(body: Function, file: string) => Solution}
 */
const load = (body, file) => {
    let loading = true;
    const hook = {
        /** @type {() => Solution} */
        find: () => () => undefined,
        /** @type {(solution: Solution) => Solution} */
        callable: (solution) => (loading ? () => '' : solution),
    };
    /** @type {unknown} */
    let loadError;
    try {
        const own = { exports: {} };
        body(createRequire(file), own, own.exports, path.dirname(file), file, hook);
    } catch (error) {
        loadError = error;
    }
    loading = false;
    return (...parameters) => {
        try {
            return hook.find()(...parameters);
        } catch (error) {
            throw error instanceof ReferenceError && loadError ? loadError : error;
        }
    };
};

/** Makes debug prints cost next to nothing, and exit() an exception. Reports are wanted where TILESMITH is set. */
function silence() {
    const kept = process.env.TILESMITH ? 'error' : '';
    for (const name of Object.keys(console)) if (name !== kept) Object.assign(console, { [name]: () => undefined });
    for (const stream of kept ? [process.stdout] : [process.stdout, process.stderr]) stream.write = () => true;
    process.exit = () => {
        throw new Error('process.exit() was called');
    };
}

/** @type {(solution: Solution, text: string) => string} */
const answer = (solution, text) => {
    const lists = Array.from({ length: ARGUMENTS }, () => [[]]);
    now = { lines: text.replace(/\r?\n$/, '').split(/\r?\n/).reverse(), line: '', slots: [], lists, solution, answer: [] };
    readCalls();
    return `${now.answer.join('\n')}\n`;
};

if (require.main === module) {
    const input = fs.readFileSync(0, 'latin1');
    const print = process.stdout.write.bind(process.stdout);
    silence();
    print(answer(load(compile(SOURCE.join('\n'), __filename), __filename), input));
}

module.exports = { compile, load, silence, answer };

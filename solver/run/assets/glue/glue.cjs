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
const WANTED_DEPTH = Number("{{wanted_depth}}");
const REMARK = String("{{remark}}");
const KEEPS_BLANKS = Number("{{keeps_blanks}}");
const ARGUMENTS = Number("{{arguments}}");
const CHANGED = Number("{{changed}}");
const [REST, NUMBERS, STRINGS, MIXED, JOINED] = [-1, 0, 1, 2, 3];

/** @typedef {(...parameters: unknown[]) => unknown} Solution */

/**
 * The next line is last, and each argument has a stack of open lists.
 * @type {Record<'lines' | 'answer', string[]> & {line: string, slots: string[][], lists: unknown[][][], run: Solution}}
 */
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

/**
 * Under a declared type, a string is put in quotes wherever a comparison of words would lose some of it.
 * @type {(item: unknown, sharesLine: boolean) => string}
 */
const textOf = (item, sharesLine) => {
    if (typeof item === 'number' && !Number.isInteger(item)) return item.toFixed(12).replace(/\.?0+$/, '');
    if (typeof item !== 'string' || !KEEPS_BLANKS) return String(item);
    const isPlain = !/^$|^[" ]| $| {2}|\n|^\[\]$/.test(item) && !(sharesLine && item.includes(' '));
    return isPlain ? item : `"${item.replace(/[\\"]/g, '\\$&').replace(/ /g, '\\s').replace(/\n/g, '\\n')}"`;
};

/** @type {(item: unknown, depth: number) => boolean} */
const isWanted = (item, depth) => {
    if (WANTED === 'char') return typeof item === 'string' && (depth === WANTED_DEPTH || depth === 1);
    return (typeof item).replace('bigint', 'number').replace('boolean', 'bool') === WANTED && depth === WANTED_DEPTH;
};

/** @type {(value: unknown) => value is unknown[]} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * A list within a list is one line, with spaces between its items unless they are all characters. Returns whether the
 * value is of the wanted type.
 * @type {(value: unknown, depth: number) => boolean}
 */
const write = (value, depth) => {
    if (!isList(value)) {
        now.answer.push(textOf(value, false));
        return isWanted(value, depth);
    }
    const items = Array.from(value);
    if (depth === 0 || isList(items[0])) {
        return !items.map((item) => write(item, depth + 1)).includes(false) && depth < WANTED_DEPTH;
    }
    const areCharacters = items.every((item) => typeof item === 'string' && item.length === 1 && item < '\x80');
    if (['', 'char'].includes(WANTED) && areCharacters) now.answer.push(textOf(items.join(''), false));
    else now.answer.push(items.map((item) => textOf(item, true)).join(' ') || '[]');
    return items.every((item) => isWanted(item, depth + 1)) && depth < WANTED_DEPTH;
};

function call() {
    const parameters = now.lists.map((lists) => lists[0].pop());
    const returned = now.run(...parameters);
    if (!write(CHANGED < 0 ? returned : parameters[CHANGED], 0) && WANTED) now.answer.push(REMARK);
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
    const exported = `module.exports.${NAME} ?? (typeof module.exports === 'function' ? module.exports : ${NAME})`;
    const find = `typeof ${NAME} !== 'undefined' ? ${NAME} : typeof Solution !== 'undefined' ? ${method} : ${exported}`;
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
    const lines = text.replace(/\r?\n$/, '').split(/\r?\n/).reverse();
    const lists = Array.from({ length: ARGUMENTS }, () => [[]]);
    now = { lines, line: '', slots: [], lists, run: solution, answer: [] };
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

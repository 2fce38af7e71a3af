// Runs a function for tilesmith: driver.cjs FILE check | function | reload
// solver/run/protocol.hpp describes what it reads and writes.
'use strict';

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const vm = require('vm');

const [FILE, MODE] = process.argv.slice(2);
const REQUESTS = 3;
const REPLIES = 4;
const exit = process.exit.bind(process);

/** @typedef {(...parameters: unknown[]) => unknown} Solution */

/**
 * The file as the body of a function, where its top-level names are its own and undeclared variables are allowed.
 * Calls of `solution` go through a hook, so that test calls can be skipped while the file loads.
 * @returns {Function}
 */
function compile() {
    const source = fs.readFileSync(FILE, 'utf8')
        .replace(/^#!.*/, '')
        .replace(/^export\s+(default\s+)?(?=function|const|let|var|class)|^export\s+(default\s+\w+|\{[^}]*\})/gm, '')
        .replace(/(?<![\w$.]|function\s*)solution(?=\s*\()(?!\s*\([^()]*\)\s*\{)/g, '$$hook.callable(solution)');
    const parameters = ['require', 'module', 'exports', '__dirname', '__filename', '$hook'];
    return vm.compileFunction(`$hook.find = () => solution; ${source}`, parameters, { filename: FILE });
}

/**
 * Runs as much of the top level as works.
 * @param {Function} body
 * @returns {Solution}
 */
function load(body) {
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
        body(createRequire(FILE), own, own.exports, path.dirname(FILE), FILE, hook);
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
}

/** Makes debug prints cost next to nothing, and exit() an exception like any other. */
function silence() {
    for (const name of Object.keys(console)) Object.assign(console, { [name]: () => undefined });
    process.stdout.write = process.stderr.write = () => true;
    process.exit = () => {
        throw new Error('process.exit() was called');
    };
}

/** @returns {Generator<string>} */
function* requests() {
    const buffer = Buffer.alloc(1 << 16);
    let unread = '';
    for (let size; (size = fs.readSync(REQUESTS, buffer)) > 0; ) {
        unread += buffer.toString('latin1', 0, size);
        const start = unread.indexOf('\n') + 1;
        if (start === 0 || unread.length < start + parseInt(unread, 10)) continue;
        yield unread.slice(start);
        unread = '';
    }
}

/**
 * @param {string} kind
 * @param {string} text
 */
function reply(kind, text) {
    fs.writeFileSync(REPLIES, `${Buffer.byteLength(text)} ${kind}\n${text}`);
}

/** @param {unknown} answer */
function replyWith(answer) {
    if (typeof answer === 'string') reply('string', answer);
    else if (typeof answer === 'number' || typeof answer === 'bigint') reply('number', String(answer));
    else reply('other', String(JSON.stringify(answer)));
}

/** @param {boolean} reload */
function serve(reload) {
    const body = compile();
    const globals = new Set(Object.keys(globalThis));
    silence();
    let solution = load(body);
    reply('ready', '');
    for (const request of requests()) {
        const [m, n, cells] = request.split(' ');
        const [rows, cols] = [Number(m), Number(n)];
        const board = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
        replyWith(solution(rows, cols, board));
        if (!reload) continue;
        for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
        solution = load(body);
    }
}

try {
    if (MODE === 'check') compile();
    else serve(MODE === 'reload');
    exit(0);
} catch (error) {
    const lines = String(error instanceof Error ? error.stack : error).split('\n');
    const own = lines.filter((line) => !line.startsWith('    at ') || line.includes(FILE));
    fs.writeSync(2, `${own.slice(0, 6).join('\n')}\n`);
    exit(1);
}

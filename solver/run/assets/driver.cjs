// Answers each request with a function and its glue: driver.cjs FILE check | function | reload
// solver/run/protocol.hpp describes what it reads and writes.
'use strict';

const fs = require('fs');
const glue = require('./glue/glue.cjs');

const [FILE, MODE] = process.argv.slice(2);
const REQUESTS = 3;
const REPLIES = 4;
const exit = process.exit.bind(process);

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

/** @type {(body: Function, reload: boolean) => void} */
const serve = (body, reload) => {
    const globals = new Set(Object.keys(globalThis));
    glue.silence();
    let solution = glue.load(body, FILE);
    reply('ready', '');
    for (const request of requests()) {
        reply('exited', glue.answer(solution, request));
        if (!reload) continue;
        for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
        solution = glue.load(body, FILE);
    }
};

try {
    const body = glue.compile(fs.readFileSync(FILE, 'utf8'), FILE);
    if (MODE !== 'check') serve(body, MODE === 'reload');
    exit(0);
} catch (error) {
    const lines = String(error instanceof Error ? error.stack : error).split('\n');
    const own = lines.filter((line) => !line.startsWith('    at ') || line.includes(FILE));
    fs.writeSync(2, `${own.slice(0, 6).join('\n')}\n`);
    exit(1);
}

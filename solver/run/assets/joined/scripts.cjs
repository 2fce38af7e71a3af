// A program, under the empty name, and the scripts that lay beside it.
'use strict';

/** @type {Record<string, string>} */
const files = Object("{{files}}");
const { posix } = require('path');
/** @type {Map<string, {exports: unknown}>} */
const loaded = new Map();

/** @param {string} file */
function load(file) {
    const known = loaded.get(file);
    if (known) return known.exports;
    const own = { exports: {} };
    loaded.set(file, own);
    /** @param {string} name */
    const find = (name) => {
        const path = posix.join(posix.dirname(file), name);
        const found = name.startsWith('.') && [path, `${path}.js`].find((each) => each in files);
        return found ? load(found) : require(name);
    };
    find.main = loaded.get('');
    const text = file.endsWith('.json') ? `module.exports = ${files[file]}` : files[file].replace(/^#!.*/, '');
    new Function('require', 'module', 'exports', text)(find, own, own.exports);
    return own.exports;
}

load('');

// The player's mazes, as versions in localStorage: see storage.js. Mazes cannot be merged, so when
// tabs have saved one at once, the newest version has the file's name and each other is a new file.

import { offer, textOf } from "./memory.js";
import { addVersion, askToPersist, attempt, keysFrom, PREFIX } from "./storage.js";

const FOLDER = `${PREFIX}my-mazes/`;

/** @type {string[]} */
let listed = [];

/** The key of each file's item, by the file's name. */
function files() {
    /** @type {Map<string, string>} */
    const found = new Map();
    for (const key of keysFrom(FOLDER).reverse()) {
        const [file = "", version = ""] = key.slice(FOLDER.length).split("@");
        found.set(found.has(file) ? `${version}-${file}` : file, key);
    }
    return found;
}

/** Finds the files for nextListed(), and returns how many there are. */
export function list() {
    listed = [...files().keys()];
    return listed.length;
}

export function nextListed() {
    return offer(listed.pop());
}

/** @param {number} file */
export function read(file) {
    const key = files().get(textOf(file));
    return offer(key && attempt(() => localStorage.getItem(key)));
}

/**
 * Returns false if the browser refuses.
 * @param {number} file
 * @param {number} text
 */
export function write(file, text) {
    const key = files().get(textOf(file));
    try {
        addVersion(`${FOLDER}${textOf(file)}@`, textOf(text), key ? [key] : []);
    } catch {
        return false;
    }
    askToPersist();
    return true;
}

/** @param {number} file */
export function remove(file) {
    const key = files().get(textOf(file));
    attempt(() => {
        if (key) localStorage.removeItem(key);
    });
}

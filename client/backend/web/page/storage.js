// Small files in localStorage, and the seat's token in sessionStorage. A browser may refuse either.
//
// localStorage has no lock, and a tab sees another's writes late. So each save is a new item: the
// text that it started from, its base, and the new text. It removes only the versions that it read.
// Tabs that save at once leave two, which the C++ merges when it next reads the file.

import { offer, textOf } from "./memory.js";

/** Games under different paths of one host keep their data apart. */
export const PREFIX = `pacman:${new URL(".", location.href).pathname}`;
const TOKEN = `${PREFIX}token`;
const SEPARATOR = "\0";

/**
 * The files that could not be stored.
 * @type {Map<string, string>}
 */
const unsaved = new Map();
/** @type {string[]} */
let opened = [];
/** @type {string[]} */
let parts = [];
/** @type {string | undefined} */
let problem;
let hasWarned = false;
let hasAskedToPersist = false;

/** Tells the player, once. */
export function warnOfRefusal() {
    if (!hasWarned) problem = "this browser's storage is full or off, so nothing new is saved";
    hasWarned = true;
}

export function takeProblem() {
    const offered = offer(problem);
    problem = undefined;
    return offered;
}

/**
 * Returns undefined if the browser refuses.
 * @template T
 * @param {() => T} use
 */
export function attempt(use) {
    try {
        return use();
    } catch {
        return undefined;
    }
}

/**
 * Asks the browser never to evict this site's data, which only a secure page can. Firefox asks the
 * player in turn, so this is for when they have made something, and never on their way into a game.
 */
export function askToPersist() {
    if (hasAskedToPersist) return;
    hasAskedToPersist = true;
    attempt(() => navigator.storage.persist().catch(() => undefined));
}

/**
 * The keys in localStorage that begin so. One file's versions come oldest first.
 * @param {string} start
 */
export function keysFrom(start) {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(start)).sort();
}

/**
 * Stores an item under a new key, and then removes those that it replaces. Throws if it is refused.
 * @param {string} start The new key's, which ends in "@".
 * @param {string} item
 * @param {string[]} replaced
 */
export function addVersion(start, item, replaced) {
    const unique = Math.floor(Math.random() * 2 ** 32).toString(16);
    localStorage.setItem(`${start}${String(Date.now())}-${unique}`, item);
    for (const key of replaced) localStorage.removeItem(key);
}

/**
 * Finds a file's versions for nextPart(), and returns how many there are.
 * @param {number} name
 */
export function openFile(name) {
    const start = `${PREFIX}${textOf(name)}@`;
    opened = keysFrom(start);
    const versions = opened.map((key) => attempt(() => localStorage.getItem(key)));
    parts = [...versions, unsaved.get(start)].flatMap((version) => {
        const end = version?.indexOf(SEPARATOR) ?? -1;
        return version && end >= 0 ? [version.slice(0, end), version.slice(end + 1)] : [];
    });
    return parts.length / 2;
}

/** Each version's base and then its text, the oldest version first. */
export function nextPart() {
    return offer(parts.shift());
}

/**
 * Replaces the versions that openFile() has just found.
 * @param {number} name
 * @param {number} base
 * @param {number} text
 */
export function writeFile(name, base, text) {
    const start = `${PREFIX}${textOf(name)}@`;
    const version = textOf(base) + SEPARATOR + textOf(text);
    try {
        addVersion(start, version, opened);
        unsaved.delete(start);
    } catch {
        // Keeps the first base, so that this version holds every change since.
        const first = unsaved.get(start)?.split(SEPARATOR)[0] ?? textOf(base);
        unsaved.set(start, first + SEPARATOR + textOf(text));
        warnOfRefusal();
    }
}

/** @param {number} token */
export function keepToken(token) {
    attempt(() => {
        sessionStorage.setItem(TOKEN, textOf(token));
    });
}

export function forgetToken() {
    attempt(() => {
        sessionStorage.removeItem(TOKEN);
    });
}

export function takeToken() {
    const token = attempt(() => sessionStorage.getItem(TOKEN));
    forgetToken();
    return offer(token);
}

// Replays, held in memory and copied to IndexedDB. A record there is one part of a replay, under
// the key [name, index], so that recording never rewrites what it has stored.

import { bytesOf, offer, textOf } from "./memory.js";
import { askToPersist, PREFIX, warnOfRefusal } from "./storage.js";

/** Beyond either limit, the oldest are deleted. As many again may be kept, which never are. */
const MAX_REPLAYS = 50;
const MAX_BYTES = 32e6;
const STORE = "parts";
/** The index of an empty part that marks its replay as kept. */
const KEPT = -1;

/** @typedef {{name: string, index: number, bytes: Uint8Array}} Part */

/** @type {Map<string, Uint8Array[]>} */
const replays = new Map();
/** @type {Set<string>} */
let kept = new Set();
/** @type {Promise<IDBDatabase> | undefined} */
let database;
let isListed = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => {
            resolve(request.result);
        };
        request.onerror = reject;
    });
}

/** @param {(store: IDBObjectStore) => Promise<unknown>} use */
async function withStore(use) {
    try {
        if (!database) {
            const request = indexedDB.open(`${PREFIX}replays`);
            request.onupgradeneeded = () => {
                request.result.createObjectStore(STORE, { keyPath: ["name", "index"] });
            };
            database = resultOf(request);
        }
        const transaction = (await database).transaction(STORE, "readwrite");
        transaction.onabort = warnOfRefusal;
        await use(transaction.objectStore(STORE));
    } catch {
        database = undefined; // iOS closes it in the background.
        warnOfRefusal();
    }
}

/** @param {Uint8Array[]} parts */
function sizeOf(parts) {
    return parts.reduce((sum, { length }) => sum + length, 0);
}

function newestFirst() {
    return [...replays.keys()].sort().reverse();
}

/** @param {string} name */
function partsNamed(name) {
    return IDBKeyRange.bound([name], [name, Infinity]);
}

function deleteOldest() {
    let bytes = 0;
    const prunable = newestFirst().filter((name) => !kept.has(name));
    prunable.forEach((name, rank) => {
        bytes += sizeOf(replays.get(name) ?? []);
        if (rank < MAX_REPLAYS && bytes <= MAX_BYTES) return;
        replays.delete(name);
        void withStore(async (store) => {
            // Another tab may have kept it since this one looked.
            if ((await resultOf(store.count([name, KEPT]))) > 0) return;
            await resultOf(store.delete(partsNamed(name)));
        });
    });
}

/** Adds what earlier visits and other tabs have stored. */
async function load() {
    await withStore(async (store) => {
        const stored = await resultOf(/** @type {IDBRequest<Part[]>} */ (store.getAll()));
        kept = new Set(stored.filter(({ index }) => index === KEPT).map(({ name }) => name));
        for (const { name, index, bytes } of stored) {
            const parts = replays.get(name) ?? [];
            if (index !== parts.length) continue;
            parts.push(bytes);
            replays.set(name, parts);
        }
    });
    deleteOldest();
}

/**
 * Such as 2026-03-01_19-30-05Z_5f3a9c1e.pacreplay.
 * @param {number} began In seconds since 1970.
 */
export function newName(began) {
    const date = new Date(began * 1000).toISOString().slice(0, 19);
    const unique = Math.floor(Math.random() * 2 ** 32).toString(16);
    return offer(`${date.replace("T", "_").replaceAll(":", "-")}Z_${unique}.pacreplay`);
}

/**
 * In seconds.
 * @param {number} seconds Since 1970.
 */
export function utcOffset(seconds) {
    return -60 * new Date(seconds * 1000).getTimezoneOffset();
}

/**
 * @param {number} nameSlice
 * @param {number} slice
 * @param {number} isNew
 */
export function append(nameSlice, slice, isNew) {
    const name = textOf(nameSlice);
    if (isNew) replays.set(name, []);
    const parts = replays.get(name);
    if (!parts) return;
    const part = { name, index: parts.length, bytes: bytesOf(slice).slice() };
    parts.push(part.bytes);
    void withStore((store) => resultOf(store.put(part)));
    if (isNew) void load();
    else deleteOldest();
}

/** @param {number} name */
export function read(name) {
    const parts = replays.get(textOf(name));
    if (!parts) return offer(undefined);
    const whole = new Uint8Array(sizeOf(parts));
    let at = 0;
    for (const part of parts) {
        whole.set(part, at);
        at += part.length;
    }
    return offer(whole);
}

/** @param {number} name */
export function isKept(name) {
    return kept.has(textOf(name));
}

/**
 * Returns false if there is no room to keep it.
 * @param {number} nameSlice
 * @param {number} keeps
 */
export function setKept(nameSlice, keeps) {
    const name = textOf(nameSlice);
    if (!keeps) {
        kept.delete(name);
        void withStore((store) => resultOf(store.delete([name, KEPT])));
        return true;
    }
    const parts = replays.get(name);
    const size = sizeOf([...kept, name].flatMap((each) => replays.get(each) ?? []));
    if (!parts || kept.size >= MAX_REPLAYS || size > MAX_BYTES) return false;
    kept.add(name);
    askToPersist();
    void withStore((store) => {
        // Another tab may have pruned the parts.
        for (const [index, bytes] of parts.entries()) store.put({ name, index, bytes });
        return resultOf(store.put({ name, index: KEPT, bytes: new Uint8Array() }));
    });
    return true;
}

/** @param {number} nameSlice */
export function remove(nameSlice) {
    const name = textOf(nameSlice);
    replays.delete(name);
    kept.delete(name);
    void withStore((store) => resultOf(store.delete(partsNamed(name))));
}

export function startListing() {
    isListed = false;
    void load().then(() => (isListed = true));
}

/** One name a line. */
export function takeListing() {
    const offered = offer(isListed ? newestFirst().join("\n") : undefined);
    isListed = false;
    return offered;
}

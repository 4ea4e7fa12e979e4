// Runs the game: a frame at a time while the tab is visible, and only its connection while not.

import * as gamepads from "./gamepads.js";
import { game, offer, textOf } from "./memory.js";
import { say } from "./screen.js";
import { forgetToken } from "./storage.js";

const HIDDEN_POLL_MS = 1000;

export const parameters = new URLSearchParams(location.search);
let unloading = false;
let hasStopped = false;

/** @param {string} reason */
function stop(reason) {
    hasStopped = true;
    say(`The game has stopped (${reason}). Reload the page to go on.`);
}

/** @param {number} reason */
export function fail(reason) {
    stop(textOf(reason));
}

/** @param {() => void} call */
function run(call) {
    if (hasStopped) return;
    try {
        call();
    } catch (error) {
        stop(String(error));
        throw error;
    }
}

export function frame() {
    run(() => {
        gamepads.poll();
        game._update();
        game._draw();
    });
}

export function poll() {
    run(() => {
        game._poll_links();
    });
}

function animate() {
    frame();
    requestAnimationFrame(animate);
}

/** A hidden tab may never run again, so this is the last chance to save. */
function hide() {
    run(() => {
        game._on_focus_lost();
        game._update();
    });
}

export function listen() {
    addEventListener("blur", () => {
        game._on_focus_lost();
    });
    document.addEventListener("visibilitychange", () => {
        if (document.hidden && !unloading) hide();
    });
    addEventListener("pagehide", ({ persisted }) => {
        hide();
        unloading = true;
        poll();
        if (persisted) return;
        run(game._on_page_closed);
        hasStopped = true;
    });
    addEventListener("pageshow", () => {
        if (!unloading) return;
        unloading = false;
        forgetToken();
        poll();
    });
    gamepads.listen();
    addEventListener("online", poll);
    setInterval(poll, HIDDEN_POLL_MS);
    requestAnimationFrame(animate);
}

/** @param {BeforeUnloadEvent} event */
function holdUpClosing(event) {
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 heeds only this.
}

/** @param {number} asks */
export function askBeforeClosing(asks) {
    if (asks) addEventListener("beforeunload", holdUpClosing);
    else removeEventListener("beforeunload", holdUpClosing);
}

export function isUnloading() {
    return unloading;
}

/** In milliseconds, from any start. performance.now() stops while a phone sleeps. */
export function timeAsleep() {
    return Date.now() - performance.now();
}

/** @param {number} name */
export function parameter(name) {
    return offer(parameters.get(textOf(name)));
}

// Loads the game and starts it. The game is C++; these modules are only its way to the browser.

import { progress, wasmLink } from "./elements.js";
import * as fields from "./fields.js";
import * as font from "./font.js";
import * as graphics from "./graphics.js";
import * as keys from "./keys.js";
import * as lifecycle from "./lifecycle.js";
import * as mazes from "./mazes.js";
import * as memory from "./memory.js";
import createGame from "./pacman.js";
import * as pointers from "./pointers.js";
import * as replays from "./replays.js";
import * as screen from "./screen.js";
import * as sharing from "./sharing.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as transfer from "./transfer.js";

const host = {
    fields,
    font,
    graphics,
    lifecycle,
    mazes,
    memory,
    replays,
    screen,
    sharing,
    socket,
    sound,
    storage,
    transfer,
};

/** @param {ReadableStream<Uint8Array>} body */
async function showProgress(body) {
    const reader = body.getReader();
    progress.max = Number(wasmLink.dataset.bytes);
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
        progress.value += part.value.length;
    }
}

async function compile() {
    const { ok, status, body } = await fetch(wasmLink.href);
    if (!ok || !body) throw new Error(`HTTP status ${String(status)}`);
    const [counted, compiled] = body.tee();
    // Not every static host knows this type, which compileStreaming() insists on.
    const response = new Response(compiled, { headers: { "Content-Type": "application/wasm" } });
    const [module] = await Promise.all([
        WebAssembly.compileStreaming(response),
        showProgress(counted),
    ]);
    return module;
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<import("./pacman.js").Game>}
 */
function instantiate(module) {
    return new Promise((resolve, reject) => {
        createGame({
            host,
            instantiateWasm(imports, done) {
                WebAssembly.instantiate(module, imports).then((instance) => {
                    done(instance, module);
                }, reject);
            },
        }).then(resolve, reject);
    });
}

/** A static host sends the server.json that was built with the page, which says no. */
async function isGameServer() {
    const /** @type {unknown} */ answer = await (await fetch("server.json")).json();
    return answer instanceof Object && "game" in answer && answer.game === true;
}

async function start() {
    const [game, hasServer] = await Promise.all([compile().then(instantiate), isGameServer()]);
    memory.attach(game);
    screen.uncover();
    const server = location.hostname.replace(/^\[|\]$/g, "");
    const port = Number(location.port) || (location.protocol === "https:" ? 443 : 80);
    game._start(memory.offer(hasServer ? server : undefined), port);
    for (const part of [keys, pointers, screen, sharing, transfer, lifecycle]) part.listen();
    if (!lifecycle.parameters.has("mute")) sound.listen();
}

if (typeof WebAssembly === "undefined") {
    screen.say("This game needs WebAssembly, which this browser lacks or has turned off.");
} else if (!graphics.open()) {
    screen.say("This game needs WebGL, which this browser lacks or has turned off.");
} else {
    start().catch((/** @type {unknown} */ error) => {
        console.error(error);
        screen.say(
            error instanceof WebAssembly.CompileError
                ? "This browser's WebAssembly is too old for the game. Update the browser."
                : "The game did not load. Check your connection, then reload the page.",
        );
    });
}

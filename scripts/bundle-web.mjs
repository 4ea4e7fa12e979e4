// Makes the folder that servers hand out, from the page's sources and Emscripten's output.
// All that index.html loads is named by its content, so it can be cached for ever.
//
// Usage: node bundle-web.mjs ESBUILD PAGE_DIR COMPILED_DIR PROTOCOL_HEADER OUTPUT_DIR

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

// WebAssembly's reference types set Chrome's, its exceptions Firefox's, and <dialog> Safari's.
const OLDEST_BROWSERS = "chrome96,firefox100,safari15.4";

const [esbuild, pageDir, compiledDir, protocolHeader, outputDir] = process.argv.slice(2);

// The page's modules import ./pacman.js, so both kinds of source are copied to one folder.
const sourceDir = path.join(compiledDir, "page");
fs.rmSync(sourceDir, { recursive: true, force: true });
fs.cpSync(pageDir, sourceDir, { recursive: true });
for (const name of ["pacman.js", "pacman.wasm", "licenses.txt"]) {
    fs.copyFileSync(path.join(compiledDir, name), path.join(sourceDir, name));
}
const sourceNames = fs.readdirSync(sourceDir);

/** @type {Map<string, Buffer>} The output's files, by name. */
const files = new Map();

/**
 * Returns a source as it is served: minified, or with the files that it names published.
 * @param {string} name
 * @returns {Buffer}
 */
function contentOf(name) {
    const file = path.join(sourceDir, name);
    if (/\.(js|css)$/.test(name)) {
        // libsodium's script has a branch for Node, which asks for the crypto module.
        const flags = ["--bundle", "--minify", "--format=esm", "--external:crypto"];
        const target = `--target=${OLDEST_BROWSERS}`;
        return execFileSync(esbuild, [file, ...flags, target, "--log-level=warning"]);
    }
    if (!/\.(html|json)$/.test(name)) return fs.readFileSync(file);
    const text = fs
        .readFileSync(file, "utf8")
        .replace("WASM_BYTES", `${fs.statSync(path.join(sourceDir, "pacman.wasm")).size}`)
        .replace(/"([\w.-]+)"/g, (quoted, other) =>
            other !== "index.html" && sourceNames.includes(other) ? `"${publish(other)}"` : quoted,
        );
    return Buffer.from(text);
}

/**
 * Adds a source to the output, and returns its name there.
 * @param {string} source
 * @returns {string}
 */
function publish(source) {
    const content = contentOf(source);
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
    const { name, ext } = path.parse(source);
    files.set(`${name}.${hash}${ext}`, content);
    return `${name}.${hash}${ext}`;
}

const version = fs.readFileSync(protocolHeader, "utf8").match(/\bprotocol_version = (\d+);/);
if (!version) throw new Error(`${protocolHeader} does not define protocol_version`);
files.set("protocol.txt", Buffer.from(`${version[1]}\n`));
// For a static host. A game's server answers for itself.
files.set("server.json", Buffer.from('{"game": false}\n'));
publish("licenses.txt");
files.set("index.html", contentOf("index.html"));

// Browsers accept Brotli only over HTTPS, so gzip's total is the one that counts.
let gzipBytes = 0;
for (const [name, content] of [...files]) {
    // libdeflate's output is 4% smaller than zlib's.
    const gzip = execFileSync("libdeflate-gzip", ["-12"], { input: content, maxBuffer: 64 << 20 });
    gzipBytes += Math.min(gzip.length, content.length);
    if (gzip.length > 0.9 * content.length) continue;
    const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: 10 };
    files.set(`${name}.gz`, gzip);
    files.set(`${name}.br`, zlib.brotliCompressSync(content, { params }));
}

// A build that is stopped leaves the old folder or none, never a part of one.
const newDir = `${outputDir}.new`;
fs.rmSync(newDir, { recursive: true, force: true });
fs.mkdirSync(newDir, { recursive: true });
for (const [name, content] of files) fs.writeFileSync(path.join(newDir, name), content);
fs.rmSync(outputDir, { recursive: true, force: true });
fs.renameSync(newDir, outputDir);
console.log(`The browser client is in ${outputDir}: ${Math.round(gzipBytes / 1000)} kB with gzip`);

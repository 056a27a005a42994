// The engine, on a thread of its own, so that the page never waits while the computer thinks.
// The first message is the module. Each later one is a list of requests, as JSON.

"use strict";

let engine;

async function load(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, n) => text.charCodeAt(n));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await new Response(stream).arrayBuffer();
  return (await WebAssembly.instantiate(module)).instance.exports;
}

function answer({ memory, reserve, call }, request) {
  const sent = new TextEncoder().encode(request);
  const address = reserve(sent.length);
  new Uint8Array(memory.buffer, address, sent.length).set(sent);
  const found = call();
  const [start, length] = [Number(found >> 32n), Number(found & 0xffffffffn)];
  return new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));
}

onmessage = async ({ data }) => {
  if (!engine) return (engine = load(data));
  try {
    const exports = await engine;
    postMessage(data.map((request) => answer(exports, request)));
  } catch (error) {
    postMessage({ fault: String(error) });
  }
};

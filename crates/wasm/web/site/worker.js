// Runs the coach off the page's thread. It is handed its code and data, and fetches nothing.

import instantiate, { Shell } from "./hotter_wasm.js";

/** @import { Order, Receipt } from "./types.d.ts" */

/** @type {Shell} */
let shell;

/** @type {(order: Order) => Promise<Receipt>} */
async function obey(order) {
  if ("endpoint" in order) return { json: shell.answer(order.endpoint, order.request, order.installed) };
  if ("code" in order) {
    await instantiate({ module_or_path: order.code });
    shell = Shell.empty();
    return {};
  }
  const [first, second, third] = await Promise.all(order.files.map(async (file) => new Uint8Array(await file.arrayBuffer())));
  if (order.isModel) shell.open_model(order.name, first);
  else if (order.name === "connections") shell.open_connections(first, second, third);
  else shell.open_pack(first, second, third);
  return {};
}

onmessage = async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  try {
    postMessage(await obey(order));
  } catch (error) {
    console.error(error);
    // A panic, or no memory left, ends in a trap.
    postMessage({ fault: "files" in order && !(error instanceof WebAssembly.RuntimeError) ? "data" : "crash" });
  }
};

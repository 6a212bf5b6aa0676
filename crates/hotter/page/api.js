// Talking to the server, and showing what goes wrong.

/** @type {(message: string) => void} */
export function complain(message) {
  document.querySelector("#problem")?.replaceChildren(message);
}

/**
 * The reply, or null once the problem has been shown.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(`api/${path}`, body ? post : {});
    const reply = await response.json();
    if (response.ok) return reply;
    complain(reply.error);
  } catch {
    complain("hotter is not answering. Start it again with “hotter serve”. Your game is kept.");
  }
  return null;
}

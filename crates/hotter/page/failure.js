/** Why a request got no reply. Where `text` is empty, the page has its own words for that kind. */
export class Failure extends Error {
  /**
   * @param {string} kind One of the coach's kinds, "unreachable", "download", "outdated" or "crashed".
   * @param {string} [text]
   */
  constructor(kind, text = "") {
    super(text);
    this.kind = kind;
  }
}

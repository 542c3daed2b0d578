// A link to a finished match: `match=`, the game, a dot, and the record, compressed.
// Links are kept in chats and bookmarks, so this format never changes.
import { text } from "../language/language.js";
import { Objection } from "../page/activity.js";

const MOST_LINK_CHARACTERS = 64_000;
const MOST_RECORD_CHARACTERS = 2 ** 20; // The referee takes no more.

/** @param {string} game @param {object} match */
export async function matchLink(game, match) {
  requireCompression();
  const packed = new Blob([JSON.stringify(match)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const link = `match=${game}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (link.length > MOST_LINK_CHARACTERS) throw new Objection(text.tooLongToShare);
  return link;
}

/** What a link holds, unchecked: the referee says whether it is a match.
 * @param {string} link @returns {Promise<{game: string, match: any}>} */
export async function readMatchLink(link) {
  requireCompression();
  if (link.length > MOST_LINK_CHARACTERS) throw new Objection(text.hugeLink);
  const [, game = "", base64 = ""] = link.match(/^match=([\w-]+)\.([\w-]+)/) ?? [];
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    json += part.value;
    if (json.length > MOST_RECORD_CHARACTERS) throw new Objection(text.hugeLink);
  }
  return { game, match: JSON.parse(json) };
}

function requireCompression() {
  if (!("CompressionStream" in window)) throw new Objection(text.noCompression);
}

// The page's language: the player's choice, else the browser's, else English.
import { recall, remember } from "../storage/storage.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

const wishes = [String(recall("language")), ...navigator.languages].map((tag) => tag.slice(0, 2));

export let language = wishes.find((wish) => wish === "fr" || wish === "en") ?? "en";
export let text = language === "fr" ? fr : en;

export function switchLanguage() {
  [language, text] = language === "fr" ? ["en", en] : ["fr", fr];
  remember("language", language);
}

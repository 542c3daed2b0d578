// Names as people read them. The referee compares them exactly, and so tells apart what they cannot.

// Control characters, broken pairs, and marks that would turn the rest of a sentence around.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const UNSEEN = /[\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/gu;
// Cyrillic and Greek letters, and zero, each followed by the Latin letter that it passes for.
const TWINS = "аaвbеeкkмmнhоoрpсcтtуyхxіiјjѕsαaβbεeζzηhιiκkμmνnοoρpτtυyχx0o";

/** @param {string} typed */
export function tidy(typed) {
  return typed.replace(UNPRINTABLE, "").replace(/\s+/g, " ").trim().normalize();
}

/** The same for names that look alike, and empty for one that looks blank. @param {string} name */
export function looks(name) {
  const twins = new Map(TWINS.match(/../g)?.map(([from, to]) => [from, to]));
  const letters = name.normalize("NFKD").toLowerCase().replace(UNSEEN, "");
  return [...letters].map((letter) => twins.get(letter) ?? letter).join("");
}

// Everything that the page says in French. Its type makes it match en.js key for key.

/** @import { en } from "./en.js" */

/** @param {number} count @param {string} one */
const counted = (count, one) => `${count} ${one}${count > 1 ? "s" : ""}`;
const points = (/** @type {number} */ count) => counted(count, "point");
const decimal = (/** @type {string} */ number) => number.replace(".", ",");

const GROUPS = {
  pair: "paire",
  three_of_a_kind: "brelan",
  four_of_a_kind: "carré",
  five_of_a_kind: "quinte",
  six_of_a_kind: "sixte",
};

/** @type {typeof en} */
export const fr = {
  otherLanguage: "English",
  games: "Jeux",
  reference: "Référence de l’API",
  developers: "Pour les développeurs : les derniers appels",
  copyCurl: "Copier la commande curl",
  copied: "Copié",
  unreachable: "L’arbitre est injoignable. Votre partie est conservée.",
  retry: "Réessayer",
  howToPlay: "Comment jouer",
  scores: "Scores",
  newGame: "Nouvelle partie",
  players: "Joueurs",
  you: "Vous",
  addPlayer: "Ajouter un joueur",
  removePlayer: "En retirer un",
  sameName: "Deux joueurs portent le même nom.",
  rounds: "Manches",
  start: "Commencer",
  cancel: "Annuler",
  player: (seat) => `Joueur ${seat}`,
  number: (value) => decimal(value.toFixed(2)),
  round: (number, limit) => `Manche ${number}${limit ? ` sur ${limit}` : ""}`,
  winners: (names) =>
    String(names) === fr.you ? "Vous gagnez !" : `Victoire : ${names.join(", ")} !`,

  board: "Les disques, les pions et les dés",
  roundsIfSeveral: "Nombre de manches, à plusieurs",
  doubling: "Doublement",
  doublings: {
    none: "Rien n’est doublé",
    yellow: "Jaunes doublés s’ils sont réunis",
    total: "Total doublé si les jaunes sont réunis",
  },
  jumping: "Les pions orange peuvent sauter les jaunes",
  dealOfTheDay: "Donne du jour",
  share: "Partager la donne",
  copyLink: "Copier le lien",
  badLink: "Ce lien ne contient pas de donne valable.",
  abandon: "Quitter la partie en cours ?",
  auction: "Étudiez la donne, puis annoncez le total que vous pensez faire.",
  bid: "Enchérir",
  nobodyBids: "Personne n’enchérit",
  passed: "Sans enchère, cette donne ne compte pas.",
  pickBoth: "Choisissez un pion et un dé.",
  pickPawn: "Choisissez maintenant un pion.",
  pickDie: "Choisissez maintenant un dé.",
  pickLanding: "Choisissez le disque d’arrivée.",
  hint: "Indice",
  deadEnd: "Ce plan ne peut plus aboutir. Annulez un coup.",
  undo: "Annuler le coup",
  concede: "Abandonner la manche",
  nextRound: "Manche suivante",
  replay: "Voir le meilleur plan",
  plan: "Le plan",
  bestPlan: "Le meilleur plan",
  bonus: "Doublement",
  septJoursVariant: ({ doubling = "none", jumping }, solo) =>
    [solo && "Solo, objectif 50 points", fr.doublings[doubling], jumping && "Sauts"]
      .filter(Boolean)
      .join(" · "),
  pawn: (name) => `${name.startsWith("orange") ? "Orange" : "Jaune"} ${name.slice(-1)}`,
  pawnOn: (pawn, disc, moved) => `${pawn}, sur le disque ${disc}${moved ? ", a déjà bougé" : ""}`,
  disc: (index, value) => `Disque ${index}, ${value ? `de valeur ${value}` : "neutre"}`,
  die: (value, unused) => `Dé de valeur ${value}${unused ? "" : ", joué"}`,
  landOn: (disc, value) => `Aller sur le disque ${disc} pour ${points(value)}`,
  way: ({ direction, jumps }) =>
    `${direction === "clockwise" ? "↻ sens horaire" : "↺ sens anti-horaire"}${jumps ? `, ${counted(jumps, "saut")}` : ""}`,
  move: (move) => `${fr.pawn(move.pawn)} : ${counted(move.die, "disque")} ${fr.way(move)}`,
  hinted: (move, best) => `${fr.move(move)}. Vous pouvez encore faire ${best}.`,
  topBid: (player, bid) => `Meilleure enchère : ${bid}, par ${player}. Qui dit mieux ?`,
  closeAuction: "Clore les enchères et jouer",
  unannounced: (player) => `${player} : annoncez votre enchère, ou effacez-la.`,
  tooLow: (bid, top) => `${bid} ne dépasse pas ${top}.`,
  concedeBid: "Abandonner, et manquer l’enchère ?",
  soloGoal: "Faites le meilleur total.",
  mustMake: (player, bid) => `À jouer : ${player}, pour une enchère de ${bid}.`,
  made({ player, bid, plan }, solo) {
    const stuck = plan.status === "stuck" ? "Plus aucun coup n’est possible. " : "";
    if (solo) return `${stuck}Vous faites ${plan.points}.`;
    return `${stuck}${player} : enchère de ${bid}, total de ${plan.points}.${plan.bid_met ? "" : " L’enchère est manquée."}`;
  },
  bestWas: (best) => `Le meilleur plan fait ${best}.`,
  soloWon: (rounds) => `Gagné en ${counted(rounds, "manche")} !`,
  septJoursRules: [
    "Donnez chaque dé à un pion différent, et déplacez-le d’autant de disques, dans un sens ou dans l’autre. Un pion marque le chiffre de son disque d’arrivée. Orange et jaune ne partagent jamais un disque : l’ordre des coups compte.",
    "En solo, atteignez 50 points en un minimum de manches. À plusieurs, chacun annonce un total et le plus offrant joue. S’il réussit, il marque son total ; sinon, chaque adversaire marque l’enchère.",
    "Variantes : si les deux jaunes finissent sur le même disque, leurs points ou le total peuvent compter double. Avec les sauts, un pion orange peut franchir un jaune sans compter son disque.",
  ],
  septJoursCredit: "7 jours est un jeu © PGC.",

  advisor: "Conseiller",
  againstAdvisor: "Le conseiller joue aussi, pour la meilleure moyenne",
  version: "Version",
  versions: {
    first: "Version 1 : bleu et rouge",
    until_clear: "Version 2 : jusqu’au dernier conflit",
    once_per_pair: "Version 2 : un dé par paire",
  },
  kept: "Écartés",
  inPlay: "En jeu",
  eliminated: "Éliminés par ce lancer",
  inClash: (face) => `contre le ${face}`,
  toKeep: "✓ écarter",
  choose: "Les dés dont la somme fait 7 s’opposent : choisissez ceux à éliminer.",
  mustKeep: "Arrêtez, ou choisissez au moins un dé à écarter et relancez.",
  mayKeep: "Arrêtez, ou choisissez les dés à écarter et relancez.",
  lose: "Éliminer",
  keep: "Écarter",
  stop: "Arrêter",
  rollAgain: "Relancer",
  advice: "Conseil",
  meanPoints: "Les meilleures décisions et leur score moyen. Choisissez-en une pour la jouer.",
  chart: "Chances (%) de chaque score final, après la meilleure relance.",
  lastTurns: "Derniers tours",
  coloredFace: (color, number) => `${number} ${color === "blue" ? "bleu" : "rouge"}`,
  clashedWith: (face, wasKept) => `${wasKept ? "écarté, " : ""}chassé par un ${face}`,
  combination: (name, face) => `${GROUPS[name]} de ${face}`,
  scored: (player, total, groups) =>
    `${player} : ${points(total)}${groups.length ? ` (${groups.join(", ")})` : ""}.`,
  turnOf: (player) => (player === fr.you ? "À vous de jouer." : `À jouer : ${player}.`),
  advisorThinks: "Il réfléchit…",
  advisorRolls: (kept, count) =>
    `Il ${kept.length ? `écarte ${kept.join(", ")}` : "n’écarte rien"} et relance ${counted(count, "dé")}.`,
  roll: (count) => `Lancer ${counted(count, "dé")}`,
  stopWith: (total) => `Arrêter à ${points(total)}`,
  leaving: (total) => `→ ${points(total)}`,
  chanceOf: (total, chance) => `${points(total)} : ${decimal((chance * 100).toFixed(1))} %`,
  attrepRules: [
    "Lancez six dés : ceux qui s’opposent sont éliminés. Arrêtez alors pour marquer, ou écartez des dés et relancez les autres. Si rien n’a été éliminé, il faut en écarter au moins un. Dans un conflit, un dé écarté part le premier.",
    "Version 1 : un bleu et un rouge de même chiffre s’opposent, et partent tous les deux. De deux à six faces égales valent 1, 2, 4, 8, 16.",
    "Version 2 : deux dés dont la somme fait 7 s’opposent, et l’un des deux part. De deux à six faces égales valent 4, 9, 16, 25, 36. On continue jusqu’au dernier conflit, ou bien l’on ne perd qu’un dé par paire.",
  ],
  attrepCredit:
    "Attrep (2009) : la version 1 est celle de son auteur, et la version 2 a été faite avec Paul.",
};

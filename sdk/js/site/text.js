// What only the static site says.
import { language } from "../../../service/arbitre/playground/language/language.js";

const en = {
  loading: "Setting up the table…",
  firstVisit: "The first visit downloads the referee.",
  cannotLoad: "The referee could not be loaded. Check your connection, or update your browser.",
  stalled: "This is taking a long time.",
  storing: "Storing the games on this device…",
  notStored:
    "The games could not be stored, so they still need a connection. Check your connection and your free space.",
  kept: "The games are on this device, and work without a connection.",
  keptForNow:
    "The games work without a connection for now. Your browser may delete them, with your saved games, if space runs short or you stay away for a week.",
  newVersion: "A new version is ready.",
  update: "Open it",
};

/** @type {typeof en} */
const fr = {
  loading: "Mise en place de la table…",
  firstVisit: "La première visite télécharge l’arbitre.",
  cannotLoad:
    "L’arbitre n’a pas pu être chargé. Vérifiez votre connexion, ou mettez votre navigateur à jour.",
  stalled: "Le chargement prend du temps.",
  storing: "Enregistrement des jeux sur cet appareil…",
  notStored:
    "Les jeux n’ont pas pu être enregistrés, et ont encore besoin d’une connexion. Vérifiez votre connexion et l’espace libre.",
  kept: "Les jeux sont sur cet appareil et fonctionnent sans connexion.",
  keptForNow:
    "Pour l’instant, les jeux fonctionnent sans connexion. Le navigateur peut les effacer, avec vos parties, s’il manque de place ou après une semaine sans visite.",
  newVersion: "Une nouvelle version est prête.",
  update: "L’ouvrir",
};

export const words = () => (language === "fr" ? fr : en);

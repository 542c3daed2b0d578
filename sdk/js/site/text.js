// What only the static site says.
import { language } from "../../../service/arbitre/playground/language/language.js";

const en = {
  loading: "Setting up the table…",
  firstVisit: "The first visit downloads the referee. After that, the games need no connection.",
  cannotLoad: "The referee could not be loaded. Check your connection, or update your browser.",
  kept: "The games are on this device, and work without a connection.",
  newVersion: "A new version is ready.",
  update: "Open it",
};

/** @type {typeof en} */
const fr = {
  loading: "Mise en place de la table…",
  firstVisit: "La première visite télécharge l’arbitre. Ensuite, les jeux se passent de connexion.",
  cannotLoad:
    "L’arbitre n’a pas pu être chargé. Vérifiez votre connexion, ou mettez votre navigateur à jour.",
  kept: "Les jeux sont sur cet appareil et fonctionnent sans connexion.",
  newVersion: "Une nouvelle version est prête.",
  update: "L’ouvrir",
};

export const words = () => (language === "fr" ? fr : en);

// Builds the playground as a static site, around the packed client that `make site` installs here.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PLAYGROUND = here("../../../service/arbitre/playground/");
const ICONS = [192, 512].map((size) => ({ size, src: `icon-${size}.png` }));
const [FELT, PAPER] = ["#14504a", "#f6f0e3"];
// The service sends its policy in a header, which a static host would not.
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'";
const OLDEST_BROWSERS = "Safari 16.4, Chrome 112 $1 Firefox 115";

const homeScreenIcons = {
  name: "home-screen-icons",
  generateBundle() {
    const icon = readFileSync(`${PLAYGROUND}icon.svg`);
    for (const { size, src } of ICONS) {
      const options = { fitTo: { mode: "width", value: size }, background: FELT };
      const source = new Resvg(icon, options).render().asPng();
      this.emitFile({ type: "asset", fileName: src, source });
    }
  },
};

// Bundled with the rest, this check would not run in a browser that cannot parse the bundle.
const browserCheck = {
  name: "browser-check",
  generateBundle() {
    const source = readFileSync(here("browser.js"));
    this.emitFile({ type: "asset", fileName: "browser.js", source });
  },
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html
        .replace(/type="module" src="[^"]*browser\.js"/, 'defer src="browser.js" vite-ignore')
        .replace(/Safari [\d.]+, Chrome \d+ (\w+) Firefox \d+/g, OLDEST_BROWSERS),
  },
};

const page = {
  name: "page",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => ({
      // The service serves index.html one folder above the files that lie beside it here.
      html: html.replaceAll('="playground/', '="./'),
      tags: [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
        { tag: "meta", attrs: { name: "theme-color", content: FELT } },
        {
          tag: "link",
          attrs: { rel: "apple-touch-icon", href: ICONS[0].src, "vite-ignore": true },
        },
      ],
    }),
  },
};

export default defineConfig({
  root: PLAYGROUND,
  base: "./",
  resolve: {
    alias: [
      { find: /^\.+\/connection\.js$/, replacement: here("connection.js") },
      {
        find: /^\.+\/arbitre-sdk\.js$/,
        replacement: here("node_modules/arbitre-sdk/dist/index.js"),
      },
    ],
  },
  build: {
    outDir: here("../../../dist/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // Many hosts do not know that .mjs is JavaScript, and browsers then refuse to run it.
        assetFileNames: ({ names: [name] }) =>
          `assets/[name]-[hash]${name.endsWith(".mjs") ? ".js" : "[extname]"}`,
      },
    },
  },
  plugins: [
    browserCheck,
    page,
    homeScreenIcons,
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*"],
        globIgnores: ["manifest.webmanifest"], // The plugin lists it itself.
        maximumFileSizeToCacheInBytes: 20e6,
        ignoreURLParametersMatching: [/./], // Chats add their own to shared links.
        navigateFallback: null, // Other pages may live under the same path.
        skipWaiting: false, // An open page may still need the old version's numpy.
        clientsClaim: true,
      },
      manifest: {
        name: "Arbitre: 7 jours, Attrep",
        short_name: "Arbitre",
        description: "Two French dice games, with computers, advice and reviews.",
        theme_color: FELT,
        background_color: PAPER,
        icons: ICONS.map(({ size, src }) => ({ src, sizes: `${size}x${size}`, type: "image/png" })),
      },
    }),
  ],
});

// The static site's stand-in for the playground's browser.js. Pyodide needs a newer browser.
// CompressionStream came with Safari 16.4. toSorted came with Firefox 115, just after module workers.

if (!("WebAssembly" in window && "CompressionStream" in window && "toSorted" in Array.prototype)) {
  document.body.classList.add("too-old");
}

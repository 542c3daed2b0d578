// Says so if the browser is too old. It loads on its own, as such a browser may not parse the rest.

if (!("at" in Array.prototype && "HTMLDialogElement" in window)) {
  document.body.classList.add("too-old");
}

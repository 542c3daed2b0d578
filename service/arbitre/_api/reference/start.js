SwaggerUIBundle({
  url: new URL("openapi.json", location.href).href,
  dom_id: "#reference",
  tryItOutEnabled: true,
  // The default sends the document's address to a validator on the internet.
  validatorUrl: null,
});

SwaggerUIBundle({
  url: new URL("openapi.json", location.href).href,
  dom_id: "#reference",
  tryItOutEnabled: true,
  // There is one server, this one, so there is nothing to select.
  plugins: [() => ({ components: { ServersContainer: () => null } })],
  // The default sends the document's address to a validator on the internet.
  validatorUrl: null,
});

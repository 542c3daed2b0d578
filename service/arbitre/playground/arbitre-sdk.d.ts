// The types of arbitre-sdk.js, which is a minified copy of the JavaScript client.
export * from "../../../sdk/js/src/index.js";

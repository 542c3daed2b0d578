// Bundlers find and copy a file only if its address is written in exactly this form.
export const ARCHIVES = {
  msgspec: new URL("./msgspec.whl", import.meta.url).href,
  rules: new URL("./rules.zip", import.meta.url).href,
  numpy: new URL("./numpy.whl", import.meta.url).href,
};

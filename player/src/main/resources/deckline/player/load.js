/** Unpacks and starts the engine, and makes what it exports global. The page and each worker do so for themselves. */
async function loadEngine(base64) {
  const packed = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const { exports } = await TeaVM.wasmGC.load(await new Response(stream).arrayBuffer());
  for (const name of Object.getOwnPropertyNames(exports)) self[name] = exports[name];
}

// Starts Python from files held in memory, then passes each message to page.py and answers it.
// It must be a module worker made from a data: URL: nothing else runs Pyodide from file://.

function unpacked(base64) {
  // Not through a Blob, which WebKit will not read in a worker like this one.
  return new Response(decoded(base64)).body.pipeThrough(new DecompressionStream("gzip"));
}

function decoded(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

// Writes out a zip from runtime.py, which has no compression and no extra fields.
function extract(FS, zip, folder) {
  const view = new DataView(zip);
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const size = view.getUint32(at + 22, true);
    const start = at + 30 + view.getUint16(at + 26, true);
    const path = `${folder}/${new TextDecoder().decode(zip.slice(at + 30, start))}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(zip, start, size), { canOwn: true });
    at = start + size;
  }
}

// Two small modules of Pyodide's use wasm-gc, which crashes the whole page on an iPad with
// iOS 18. If they are refused, it does the same jobs in JavaScript.
function refuseWasmGc() {
  const check = (bytes) => {
    if (/trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes))) {
      throw new WebAssembly.CompileError("wasm-gc is not used in WebKit.");
    }
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}

async function started({ files, lesson, host = "from gamescore.hosts.page import Page; Page" }) {
  // Every browser on an iPad is WebKit, and may call itself a Mac.
  if (/AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)) refuseWasmGc();
  const read = (name, type = "") => new Response(unpacked(files[name]), { headers: { "Content-Type": type } });
  const module = async (name) => import(`data:text/javascript,${encodeURIComponent(await read(name).text())}`);
  const [library, course] = ["python_stdlib.zip", "gamescore.zip"].map((name) => read(name).arrayBuffer());
  self.fetch = async (address) => {
    const name = String(address).split("/").pop();
    // Python compiles a module in a zip twice, so it gets an empty zip and its library as files.
    if (name === "python_stdlib.zip") return new Response("PK\x05\x06".padEnd(22, "\0"));
    if (!files[name]) throw new Error("This page uses no network.");
    return read(name, name.endsWith(".wasm") ? "application/wasm" : "");
  };
  // Pyodide only warns when it cannot start its WebAssembly, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => {
    postMessage({ failed: String(error) });
    throw error;
  });
  const [loader, core] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(module));
  const python = await loader.loadPyodide({
    indexURL: "https://memory.invalid/",
    createPyodideModule: core.default,
    lockFileContents: await read("pyodide-lock.json").text(),
    env: { PYTHONPATH: "/course:/library", PYTHONDONTWRITEBYTECODE: "1" },
    async fsInit(FS) {
      extract(FS, await library, "/library");
      extract(FS, await course, "/course");
    },
    stdout() {},
    stderr() {},
  });
  return python.runPython(host)(lesson);
}

let page;
self.onmessage = async ({ data }) => {
  try {
    if (data.files) await (page = started(data));
    else postMessage({ answer: (await page)[data.call](data.given) });
  } catch (error) {
    postMessage({ failed: String(error) });
  }
};

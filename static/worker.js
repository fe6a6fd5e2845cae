// A second interpreter. The first message says where Python is, and which module has the function
// `answer`. Each later one is a job. Text sent back is an answer; all else is for the supervisor.
let answer;

const report = (state) => postMessage({ state });
const fail = (error) => postMessage({ failed: String(error) });

// Pyodide only logs a failure here, and then waits for ever.
const { instantiate, instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    const file = await response;
    return await (file.headers.get("Content-Type") === "application/wasm"
      ? instantiateStreaming(file, imports)
      : instantiate(await file.arrayBuffer(), imports));
  } catch (error) {
    fail(error);
    throw error;
  }
};

// No event tells a page that its worker was killed, but the worker's lock falls free.
function holdForLife(lock) {
  const hold = () => new Promise(() => postMessage({ holding: lock }));
  navigator.locks?.request(lock, hold).catch(() => {});
}

async function boot({ pyodide, archive, module }) {
  report("starting");
  holdForLife(`casino:worker:${Math.random()}`);
  const { loadPyodide } = await import(pyodide);
  const [python, response] = await Promise.all([loadPyodide(), fetch(archive)]);
  python.FS.writeFile("casino.zip", new Uint8Array(await response.arrayBuffer()));
  return python.runPython(`
    import gc, sys
    sys.path.insert(0, "casino.zip")
    from casino.browser.extras import answering
    answer = answering("${module}", "${pyodide}")
    gc.freeze()
    gc.enable()
    answer
  `);
}

async function receive({ data }) {
  if (answer) {
    const work = await answer;
    report("working");
    postMessage((await work(data)) ?? { offline: true });
  } else {
    answer = boot(data);
    await answer;
  }
  report("idle");
}

addEventListener("message", (event) => receive(event).catch(fail));

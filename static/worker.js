// The coach's interpreter. The first message says where Python is; each later one is a job.
let answer;

async function boot({ pyodide, archive }) {
  const { loadPyodide } = await import(pyodide);
  const [python, response] = await Promise.all([loadPyodide(), fetch(archive)]);
  python.FS.writeFile("casino.zip", new Uint8Array(await response.arrayBuffer()));
  return python.runPython(`
    import gc, sys
    sys.path.insert(0, "casino.zip")
    from casino.app.jobs import answer
    gc.freeze()
    gc.enable()
    answer
  `);
}

addEventListener("message", async ({ data }) => {
  try {
    if (answer) return postMessage((await answer)(data));
    answer = boot(data);
    await answer;
  } catch (error) {
    postMessage({ failed: String(error) });
  }
});

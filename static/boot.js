// What must happen before Python can: fetch it, show progress, and explain if it will not start.
// A classic script, because a module would not even load from file://. It runs before the lobby
// is parsed, so that the downloads start early and the first paint is already right.
(() => {
  const panel = document.getElementById("loading");
  const words = document.getElementById("loading-words");
  const bar = document.getElementById("loading-bar");
  const PATIENCE_MS = 60000;
  let state = "loading";
  let tapped = "";

  function explain(sentence) {
    if (state !== "loading") return;
    state = "failed";
    panel.className = "failed";
    panel.setAttribute("role", "alert");
    words.textContent = sentence;
    if (keptOffline()) replaceRelease().catch(() => {}); // Offline, there is nothing better.
  }

  // Python offers updates, so a kept release that cannot start would otherwise stay for ever.
  async function replaceRelease() {
    const workers = navigator.serviceWorker;
    workers.controller.postMessage("cannot start");
    workers.addEventListener("controllerchange", () => location.reload());
    const registration = await workers.ready;
    const takeOver = () => registration.waiting?.postMessage("take over");
    takeOver();
    await registration.update();
    registration.installing?.addEventListener("statechange", takeOver);
    takeOver();
  }

  function fail(cause) {
    explain(`Python could not start (${cause}). Reload the page, or try an up-to-date browser.`);
  }

  function lost(path) {
    const name = path.split("/").pop();
    explain(`The download of ${name} failed. Check your connection and reload the page.`);
  }

  function report(doing) {
    const tile = document.getElementById(`tile-${location.hash.slice(2)}`);
    const name = tile?.querySelector("b").textContent ?? (tapped === "carry_on" && "Your table");
    const next = name ? ` ${name} opens next.` : "";
    if (state === "loading") words.textContent = doing + next;
  }

  // A tap on a link changes the address, which Python reads. A tap on a button is kept for it.
  function remember(event) {
    tapped = event.target.closest("[data-do]")?.dataset.do ?? "";
  }

  // PyScript opens IndexedDB for a package cache that we do not use, and dies where it is
  // blocked. This empty stand-in answers the few calls that it makes.
  function standInForIndexedDB() {
    const answer = (result) => {
      const request = {};
      queueMicrotask(() => request.onsuccess?.({ target: { result } }));
      return request;
    };
    const store = { getAllKeys: () => answer([]), clear: () => answer() };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
  }

  // The lobby in the HTML shows a new player's $100, which would mislead anyone else. And on the
  // way back to another screen, with nothing to download, it would only flash past.
  function hideWhatWillChange() {
    document.body.classList.toggle("resuming", keptOffline() && location.hash.length > 2);
    try {
      document.body.classList.toggle("returning", "casino:save" in localStorage);
    } catch {
      // Storage is blocked, so this is a new player.
    }
  }

  function keptOffline() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false; // Service workers are missing or blocked.
    }
  }

  // Left alone, PyScript and Pyodide fetch these one after another. Start them all now, count
  // their bytes, and hand each response over when it is asked for.
  function fetchAhead(sizes) {
    const plainFetch = window.fetch.bind(window);
    const ahead = new Map();
    bar.max = Object.values(sizes).reduce((sum, size) => sum + size);
    window.fetch = (resource, options) => {
      const url = new URL(resource.url ?? resource, location.href).href;
      const response = ahead.get(url);
      ahead.delete(url);
      return response ?? plainFetch(resource, options);
    };
    const count = async (response) => {
      if (!response.ok) throw new Error(response.statusText);
      if (keptOffline()) return;
      const reader = response.clone().body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        bar.value += part.value.length;
      }
    };
    return Object.keys(sizes).map((path) => {
      const response = plainFetch(path);
      ahead.set(new URL(path, location.href).href, response);
      const counted = response.then(count).catch(() => lost(path));
      if (path.endsWith(".wasm")) compileAhead(response);
      return counted;
    });
  }

  // Compiling need not wait for PyScript either. Pyodide only logs a failure here, so report it.
  function compileAhead(response) {
    const module = response.then((file) =>
      file.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(file)
        : file.arrayBuffer().then(WebAssembly.compile),
    );
    const instantiateStreaming = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = await WebAssembly.instantiate(await module, imports).catch(fail);
      return { module: await module, instance };
    };
    module.catch((error) => setTimeout(fail, 0, error)); // After `lost` has had its say.
  }

  async function start() {
    const { files, modules } = JSON.parse(document.getElementById("downloads").textContent);
    const find = (paths, name) =>
      new URL(
        paths.find((path) => path.endsWith(name)),
        location,
      ).href;
    const archive = find(Object.keys(files), "casino.zip");
    casinoBoot.workerURL = new URL("worker.js", archive).href;
    casinoBoot.runtime = { archive, pyodide: find(modules, "pyodide.mjs") };
    hideWhatWillChange();
    const downloads = fetchAhead(files);
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
    let doing = "Fetching Python…";
    report(doing);
    addEventListener("hashchange", () => report(doing));
    addEventListener("click", remember);
    addEventListener("click", () => report(doing));
    addEventListener("unhandledrejection", (event) => fail(event.reason));
    standInForIndexedDB();
    const load = (path) =>
      import(new URL(path, location.href)).then(
        (module) => module.Idiomorph && Object.assign(window, { Idiomorph: module.Idiomorph }),
        () => lost(path),
      );
    await Promise.all([...downloads, ...modules.map(load)]);
    bar.value = bar.max;
    doing = "Starting Python…";
    report(doing);
    setTimeout(() => fail("it stopped answering"), PATIENCE_MS);
  }

  window.casinoBoot = {
    fail,
    // Lets the patcher skip what has not changed. It is called too often to be Python.
    differs: (old, fresh) => !old.isEqualNode(fresh),
    started() {
      state = "running";
      panel.remove();
      document.body.classList.remove("returning", "resuming");
      removeEventListener("click", remember);
      return tapped;
    },
  };

  if (location.protocol === "file:") {
    explain(
      "A browser will not run Python from a file:// address. " +
        "Run “make run” or “casino”, or put the built site on any web server.",
    );
  } else if (typeof WebAssembly !== "object") {
    explain(
      "Python needs WebAssembly, which this browser lacks or has switched off. " +
        "Allow it for this site, or use a current Chrome, Firefox or Safari.",
    );
  } else {
    start().catch(() => explain("This copy has not been built. Run “make run”."));
  }
})();

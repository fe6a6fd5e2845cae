// A picture of the table as the player left it, to show while Python starts. It is only markup,
// and lapses with the release that drew it and the save that it shows.
window.casinoStill = (() => {
  const KEY = "casino:still";
  const release = document.currentScript.src;

  function stamp() {
    const save = localStorage.getItem("casino:save") ?? "";
    let hash = save.length;
    for (let n = 0; n < save.length; n++) hash = (Math.imul(hash, 31) + save.charCodeAt(n)) | 0;
    return `${release} ${hash}`;
  }

  // `games` are those that the save cannot be opened without. Undefined means any of them.
  function read() {
    try {
      if (!Object.keys(localStorage).some((key) => key.startsWith("casino:"))) return { games: [] };
      const still = JSON.parse(localStorage.getItem(KEY));
      return { returning: true, ...(still?.stamp === stamp() && still) };
    } catch (error) {
      return { games: error instanceof SyntaxError ? undefined : [] }; // Or storage is blocked.
    }
  }

  function keep(json) {
    try {
      localStorage.removeItem(KEY);
      if (json) localStorage.setItem(KEY, JSON.stringify({ ...JSON.parse(json), stamp: stamp() }));
    } catch {
      // It is not worth a warning.
    }
  }

  function show({ title, regions, flags }) {
    document.title = title;
    Object.assign(document.documentElement.dataset, flags, { speed: "instant" });
    for (const [id, markup] of Object.entries(regions)) {
      Object.assign(document.getElementById(id), { innerHTML: markup, inert: true });
    }
    document.body.className = "still";
  }

  return { read, keep, show };
})();

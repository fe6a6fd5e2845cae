// Runs a Python script on the pinned Pyodide, because bytecode must come from the very Python
// that will load it. Arguments: the script, a folder to mount at /build, and `cut` to start on the
// library that the build has left there.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, cut] = process.argv.slice(2);
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" }; // Smaller, and the same each time.
const onCutLibrary = {
  stdLibURL: `${folder}/bootstrap.zip`,
  fsInit(files) {
    files.mkdirTree("/lib");
    files.writeFile("/lib/library", readFileSync(`${folder}/archives/library`));
  },
};
try {
  const pyodide = await loadPyodide({ env, ...(cut && onCutLibrary) });
  pyodide.mountNodeFS("/build", folder);
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// Runs a Python script on the pinned Pyodide, because bytecode must come from the very Python
// that will load it. Arguments: the script, a folder to mount at /build, and a standard library.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL] = process.argv.slice(2);
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" }; // Smaller, and the same each time.
const pyodide = await loadPyodide({ env, ...(stdLibURL && { stdLibURL }) });
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

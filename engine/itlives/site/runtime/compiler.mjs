// Runs compiler.py in Pyodide. packing.py copies both into a folder with all that they need.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

try {
  const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
  const pyodide = await loadPyodide({
    indexURL: process.cwd(),
    args: ["-", ...process.argv.slice(2)],
    env: {
      PYTHONHASHSEED: "0", // Two builds must give the same bytes.
      PYTHONNODEBUGRANGES: "1", // Tracebacks need no columns, which take a fifth of the space.
      PYTHONDONTWRITEBYTECODE: "1",
    },
  });
  pyodide.mountNodeFS("/build", process.cwd());
  pyodide.runPython("import os; os.chdir('/build')");
  pyodide.runPython(readFileSync("compiler.py", "utf8"));
} catch (error) {
  // Node itself would first print the line that failed, and all of Pyodide is on one line.
  console.error(`Error: ${String(error).trim().split("\n").at(-1)}`);
  process.exitCode = 1;
}

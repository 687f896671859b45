// Runs replaying.py in the site's own runtime. in_pyodide.py unpacks that into the current folder.

import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const pyodide = await loadPyodide({
  indexURL: process.cwd(),
  lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
});
pyodide.mountNodeFS("/given", process.cwd());
try {
  pyodide.runPython(`
    import io, json, os, sys, types, zipfile
    from compression import zstd
    from pathlib import Path

    os.chdir("/given")
    for path in Path("packages").iterdir():
        content = path.read_bytes()
        content = content if content.startswith(b"PK") else zstd.decompress(content)
        zipfile.ZipFile(io.BytesIO(content)).extractall("/packages")
    sys.path += ["/packages", "/given"]
    sys.modules["pydantic.plugin._loader"] = types.SimpleNamespace(get_plugins=tuple)

    import replaying
    from itlives.browser.web_cipher import WebCipher
    from itlives.ledger.crypto import sealing

    cipher = WebCipher()
    for question, answer in json.loads(Path("answers.json").read_bytes()):
        cipher.learn(question, answer, None)
    with sealing.using(cipher):
        replaying.main()
  `);
} catch (error) {
  // Node itself would first print the line that failed, and all of Pyodide is on one line.
  console.error(String(error));
  process.exitCode = 1;
}

// node compile.mjs SOURCES.zip COMPILED.zip OPTIMIZE
// The page's Python differs from the host's, so Pyodide itself must write the .pyc files.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, compiled, optimize] = process.argv.slice(2);
// Without the columns for a traceback's carets, the bytecode is a tenth smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
pyodide.runPython(`
import importlib.util, marshal, zipfile

# Flags of 1 mean that the source is never looked for; its hash is left blank.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=${optimize})
        compiled.writestr(name + "c", header + marshal.dumps(code))
`);
writeFileSync(compiled, pyodide.FS.readFile("/compiled.zip"));

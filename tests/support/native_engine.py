"""Stand-ins for Pyodide, with which a page's worker starts at once.

Each replaces `scripts/engine/python.js`. The native one sends each call to the tests' own server.
"""

import json
import threading
import traceback
from itertools import count

from itlives.browser.api import Engine

REPLACED_SCRIPT = "/assets/scripts/engine/python.js"
ADDRESS = "/native-engine"
STAND_INS = {
    "native": f"""
        async function post(request) {{
          const options = {{ method: "POST", body: JSON.stringify(request) }};
          const {{ result, error }} = await (await fetch("{ADDRESS}", options)).json();
          if (error) throw new Error(error);
          return result;
        }}
        export async function startPython({{ state, root }}, download) {{
          const engine = await post({{ state: await (await download(state)).text(), root }});
          return (name, args) => post({{ engine, name, args }});
        }}
    """,
    "none": """
        import { Failure } from "./failure.js";
        export async function startPython() {
          throw new Failure("This site was built without the engine.");
        }
    """,
    "starting": "export const startPython = () => new Promise(() => {});",
}
_KEPT_ENGINES = 20


class NativeEngines:
    """One engine for each worker that has started lately."""

    def __init__(self):
        self._engines, self._numbers = {}, count()
        self._lock = threading.Lock()  # The engine is not written for threads.

    def answer(self, body):
        with self._lock:
            try:
                return json.dumps({"result": self._run(**json.loads(body))})
            except Exception:
                traceback.print_exc()
                return json.dumps({"error": traceback.format_exc()})

    def _run(self, state=None, root=None, engine=None, name=None, args=None):
        if state is None:
            return self._engines[engine].call(name, args)
        number = next(self._numbers)
        self._engines[number] = Engine(state, root)
        self._engines.pop(number - _KEPT_ENGINES, None)
        return number

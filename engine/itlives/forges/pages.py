"""Deploying a site to GitHub Pages.

The usual action, `actions/deploy-pages`, can't be used. It always names the commit that started the
run, but the run may push a roll or an Nday and build that later commit. Pages keeps only the first
site that it is given for a commit, so it would ignore the new one.
"""

import re
import time
from contextlib import suppress
from typing import Any

from itlives.forges.api import Api, ForgeError
from itlives.forges.forge import Forge

HOW_TO_TURN_ON = 'In Settings, Pages, set the Source to "GitHub Actions".'

_MAX_POLLS = 120
_SECONDS_BETWEEN_POLLS = 5
_BLOCKED_BY = re.compile(r"Please cancel ([0-9a-f]{40,64}) first")
_FAILED_STATUSES = (
    "deployment_failed",
    "deployment_content_failed",
    "deployment_cancelled",
    "deployment_lost",
)


def deploy(github: Forge, artifact: int, commit: str, openid_token: str) -> str:
    """Deploy the artifact that was built from `commit`. Return the site's URL once it is live."""
    api, path = github.api, f"{github.path}/pages/deployments"
    request = {"artifact_id": artifact, "pages_build_version": commit, "oidc_token": openid_token}
    deployment = _start(api, path, request)
    own_path, status = f"{path}/{deployment.get('id') or commit}", None
    try:
        for _ in range(_MAX_POLLS):
            status = (api.find(own_path) or {}).get("status")
            if status == "succeed":
                return str(deployment["page_url"])
            if status in _FAILED_STATUSES:
                break
            time.sleep(_SECONDS_BETWEEN_POLLS)
    finally:
        # Pages refuses every later deployment while one is left in progress.
        if status not in ("succeed", *_FAILED_STATUSES):
            with suppress(ForgeError):
                api.write("POST", f"{own_path}/cancel")
    raise ForgeError(
        f'Pages did not deploy the site, and last said "{status}". The next run tries again.'
    )


def _start(api: Api, path: str, request: dict[str, object]) -> Any:
    """Start a deployment. If a killed run has left one in progress, cancel that first."""
    try:
        return api.write("POST", path, request)
    except ForgeError as error:
        if error.status == 404:
            raise ForgeError(f"Pages is not turned on. {HOW_TO_TURN_ON}") from None
        if not (blocker := _BLOCKED_BY.search(str(error))):
            raise
    api.write("POST", f"{path}/{blocker[1]}/cancel")
    return api.write("POST", path, request)

"""Deploying a site to GitHub Pages.

The usual action, `actions/deploy-pages`, can't be used. It always names the commit that started the
run, but the run may push a roll or an Nday and build that later commit. Pages keeps only the first
site that it is given for a commit, so it would ignore the new one.
"""

import time

from itlives.forges.api import ForgeError
from itlives.forges.github import GitHub

HOW_TO_TURN_ON = 'In Settings, Pages, set the Source to "GitHub Actions".'

_MAX_POLLS = 120
_SECONDS_BETWEEN_POLLS = 5
_FAILED_STATUSES = (
    "deployment_failed",
    "deployment_content_failed",
    "deployment_cancelled",
    "deployment_lost",
)


def deploy(github: GitHub, artifact: int, commit: str, openid_token: str) -> str:
    """Deploy the artifact that was built from `commit`. Return the site's URL once it is live."""
    api, path = github.api, f"{github.path}/pages/deployments"
    request: dict[str, str | int] = {
        "artifact_id": artifact,
        "pages_build_version": commit,
        "oidc_token": openid_token,
    }
    try:
        deployment = api.write("POST", path, request)
    except ForgeError as error:
        if error.status == 404:
            raise ForgeError(f"Pages is not turned on. {HOW_TO_TURN_ON}") from None
        raise
    for _ in range(_MAX_POLLS):
        status = (api.find(f"{path}/{deployment.get('id') or commit}") or {}).get("status")
        if status == "succeed":
            return str(deployment["page_url"])
        if status in _FAILED_STATUSES:
            break
        time.sleep(_SECONDS_BETWEEN_POLLS)
    raise ForgeError(
        f'Pages did not deploy the site, and last said "{status}". The next run tries again.'
    )

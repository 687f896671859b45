"""SSH keys and signatures. They come from `ssh-keygen`, and not from the code under test."""

import subprocess

from support.repo import run


class Key:
    """A new SSH key pair in the files `path` and `path.pub`."""

    def __init__(self, path, *options, passphrase=""):
        kind = options or ("-t", "ed25519")
        run("ssh-keygen", "-q", "-N", passphrase, "-C", "a comment", "-f", path, *kind)
        self.path = path
        self.line = path.with_suffix(".pub").read_text().strip()
        self.public = " ".join(self.line.split()[:2])
        self.fingerprint = run("ssh-keygen", "-lf", f"{path}.pub").stdout.split()[1]

    def signed(self, path, text, *options, ledger="test"):
        """Return a Move file and its signature, by path."""
        arguments = ["-Y", "sign", "-f", self.path, "-n", f"itlives:{ledger}:{path}", *options]
        result = subprocess.run(
            ["ssh-keygen", *arguments], input=text.encode(), capture_output=True, check=True
        )
        return {path: text, f"{path}.sig": result.stdout}


def registering(player, key, **others):
    """Return a `register-key` Move. `others` gives a `Key` or "none" for `recovery` or `clerk`."""
    lines = [f"{role}: {getattr(other, 'line', other)}\n" for role, other in others.items()]
    return f"player: {player}\nmove: register-key\nkey: {key.line}\n{''.join(lines)}"

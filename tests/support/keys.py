"""SSH keys and signatures, made by `ssh-keygen` alone."""

import subprocess

from support.repo import run


class Key:
    def __init__(self, path, *options, passphrase=""):
        kind = options or ("-t", "ed25519")
        run("ssh-keygen", "-q", "-N", passphrase, "-C", "a comment", "-f", path, *kind)
        self.path = path
        self.line = path.with_suffix(".pub").read_text().strip()
        self.public = " ".join(self.line.split()[:2])
        self.fingerprint = run("ssh-keygen", "-lf", f"{path}.pub").stdout.split()[1]

    def signed(self, path, text, *options, ledger="test"):
        """The two files of a signed Move."""
        words = ["-Y", "sign", "-f", self.path, "-n", f"itlives:{ledger}:{path}", *options]
        done = subprocess.run(
            ["ssh-keygen", *words], input=text.encode(), capture_output=True, check=True
        )
        return {path: text, f"{path}.sig": done.stdout}


def registering(player, key, **others):
    lines = [f"{role}: {getattr(each, 'line', each)}\n" for role, each in others.items()]
    return f"player: {player}\nmove: register-key\nkey: {key.line}\n{''.join(lines)}"

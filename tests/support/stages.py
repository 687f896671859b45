"""Matches, played up to each stage that a page must show."""

from support.site import HOSTILE, LONG

CROWD = [f"{'herr-professor-doktor-von-frankenstein'[:36]}-{n:02}" for n in range(20)]


def adopt(bout, login, *names):
    for name in names:
        bout.play(login, "adopt-power", power=name)


def creation(bout):
    bout.open("alice", "bob", "mary", lots=1)
    bout.play("carol", "enter-match", fee=150)
    adopt(bout, "alice", "Chain Lightning", "Galvanic Coat")
    adopt(bout, "bob", "Ether Rag")
    bout.create("carol", "Evil Eye")
    bout.create("carol", "I Win")
    bout.play("mary", "veto-power", power="I Win", reason="It is no fun.")
    return bout


def auction(bout):
    creation(bout).begin()
    bout.order("alice", {"bid s1": 10, "bid s2": 5})
    return bout


def tie(bout):
    auction(bout).close(bob={"bid s2": 5, "bid s3": 7}, carol={"bid s1": 3, "bid s4": 0})
    return bout


def gameplay(bout):
    """Alice has 90 Energy, bob 81, carol 50 and mary 100, before the one Round."""
    tie(bout).close(alice={"bid s2": 8}, bob={"bid s2": 12})
    bout.game.new_day()
    bout.close(
        [{"power": "Evil Eye", "target": "alice", "energy": -4, "reason": "She blinked."}],
        alice={"attack bob": 20, "use s1": 2, "defense": 40},
        bob={"attack carol": 12, "use s3 at alice": 1, "defense": 5},
        carol={"attack alice": 20, "use s4 at alice": 6, "defense": 20},
        mary={"attack alice": 30, "defense": 70},
    )
    return bout


def frozen(bout):
    gameplay(bout).order("alice", {"defense": 999}, checked=False)
    bout.order("bob", {"attack carol": 70})
    for _ in range(3):
        bout.game.new_day()
    bout.game.play(bout.freezing({"use veto": 1}))
    return bout


def won(bout):
    frozen(bout).game.play(bout.revealing())
    bout.play("dave", "enter-match", fee=120)
    bout.close(alice={"attack dave": 30}, bob={"attack alice": 30}, mary={"attack bob": 60})
    bout.game.new_day()
    bout.close(mary={"attack alice": 50, "attack bob": 50})
    return bout


def restarted(bout):
    gameplay(bout).play("mary", "restart-phase", reason="The key is lost.", scribe="erin")
    return bout


def fell_together(bout):
    bout.open("alice", "bob").arm().close(alice={"attack bob": 100}, bob={"attack alice": 100})
    return bout


def stalemate(bout):
    bout.open("alice", "bob", "carol", "dave")
    bout.play("erin", "enter-match", fee=30)
    bout.arm().close(alice={"attack erin": 10})
    for _ in range(3):
        bout.close()
    return bout


def abandoned(bout):
    auction(bout).play("mary", "abandon-match", reason="The roof fell in.")
    return bout


def hostile_crowd(bout):
    """Twenty long logins, and hostile text wherever a player can write."""
    prose = f"{HOSTILE}</p><script>pwn()</script> {LONG * 3}"
    first, second, third = CROWD[:3]
    bout.open(*CROWD)
    form = {"counters": {"w" * 30: 1}, "clauses": {"on": "round", "effects": {"tell": HOSTILE}}}
    bout.play(first, "create-power", name=HOSTILE, text=prose, form=form)
    bout.play(first, "create-power", name=LONG, text=prose)
    bout.play(first, "create-power", name=f"{HOSTILE}!", text=prose)
    bout.play("mary", "veto-power", power="s3", reason=prose)
    bout.begin()
    bout.close(**{each: {"bid s1": 20 - n, "bid s2": n % 3} for n, each in enumerate(CROWD)})
    bout.close(**{third: {"bid s2": 9}})
    bout.play("mary", "restart-phase", reason=prose)
    bout.begin()
    bout.order(second, {HOSTILE: 1}, checked=False)
    blows = {each: {f"attack {CROWD[n // 4]}": 3 * n} for n, each in enumerate(CROWD) if n > 1}
    bout.close([{"power": "s2", "target": second, "damage": 1, "reason": prose}], **blows)
    return bout


def saga(bout):
    """A Match that was won, one of twenty that was abandoned, and one in its Auction."""
    for login in won(bout).state["contestants"]:
        bout.game.decree(login, "set: {shillings: 300}")
    hostile_crowd(bout).play("mary", "abandon-match", reason=f"{HOSTILE} {LONG}")
    return tie(bout)

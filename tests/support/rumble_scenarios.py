"""Scripted Matches. Each function plays a `RumbleDriver` up to one situation, and returns it."""

from support.site import HOSTILE, LONG

CROWD = [f"{'herr-professor-doktor-von-frankenstein'[:36]}-{n:02}" for n in range(20)]


def adopt(driver, login, *names):
    for name in names:
        driver.play(login, "adopt-power", power=name)


def creation(driver):
    driver.open("alice", "bob", "mary", lots=1)
    driver.play("carol", "enter-match", fee=150)
    adopt(driver, "alice", "Chain Lightning", "Galvanic Coat")
    adopt(driver, "bob", "Ether Rag")
    driver.create("carol", "Evil Eye")
    driver.create("carol", "I Win")
    driver.play("mary", "veto-power", power="I Win", reason="It is no fun.")
    return driver


def auction(driver):
    creation(driver).begin()
    driver.order("alice", {"bid s1": 10, "bid s2": 5})
    return driver


def tie(driver):
    auction(driver).close(bob={"bid s2": 5, "bid s3": 7}, carol={"bid s1": 3, "bid s4": 0})
    return driver


def gameplay(driver):
    """Play Round 1. Before it, alice has 90 Energy, bob 81, carol 50 and mary 100."""
    tie(driver).close(alice={"bid s2": 8}, bob={"bid s2": 12})
    driver.game.new_day()
    driver.close(
        [{"power": "Evil Eye", "target": "alice", "energy": -4, "reason": "She blinked."}],
        alice={"attack bob": 20, "use s1": 2, "defense": 40},
        bob={"attack carol": 12, "use s3 at alice": 1, "defense": 5},
        carol={"attack alice": 20, "use s4 at alice": 6, "defense": 20},
        mary={"attack alice": 30, "defense": 70},
    )
    return driver


def frozen(driver):
    gameplay(driver).order("alice", {"defense": 999}, checked=False)
    driver.order("bob", {"attack carol": 70})
    for _ in range(3):
        driver.game.new_day()
    driver.game.play(driver.freeze_move({"use veto": 1}))
    return driver


def won(driver):
    frozen(driver).game.play(driver.reveal_move())
    driver.play("dave", "enter-match", fee=120)
    driver.close(alice={"attack dave": 30}, bob={"attack alice": 30}, mary={"attack bob": 60})
    driver.game.new_day()
    driver.close(mary={"attack alice": 50, "attack bob": 50})
    return driver


def restarted(driver):
    gameplay(driver).play("mary", "restart-phase", reason="The key is lost.", scribe="erin")
    return driver


def fell_together(driver):
    driver.open("alice", "bob").start_gameplay().close(
        alice={"attack bob": 100}, bob={"attack alice": 100}
    )
    return driver


def stalemate(driver):
    driver.open("alice", "bob", "carol", "dave")
    driver.play("erin", "enter-match", fee=30)
    driver.start_gameplay().close(alice={"attack erin": 10})
    for _ in range(3):
        driver.close()
    return driver


def abandoned(driver):
    auction(driver).play("mary", "abandon-match", reason="The roof fell in.")
    return driver


def hostile_crowd(driver):
    """Play with twenty long logins, and hostile text wherever a player can write."""
    prose = f"{HOSTILE}</p><script>pwn()</script> {LONG * 3}"
    first, second, third = CROWD[:3]
    driver.open(*CROWD)
    form = {"counters": {"w" * 30: 1}, "clauses": {"on": "round", "effects": {"tell": HOSTILE}}}
    driver.play(first, "create-power", name=HOSTILE, text=prose, form=form)
    driver.play(first, "create-power", name=LONG, text=prose)
    driver.play(first, "create-power", name=f"{HOSTILE}!", text=prose)
    driver.play("mary", "veto-power", power="s3", reason=prose)
    driver.begin()
    driver.close(**{login: {"bid s1": 20 - n, "bid s2": n % 3} for n, login in enumerate(CROWD)})
    driver.close(**{third: {"bid s2": 9}})
    driver.play("mary", "restart-phase", reason=prose)
    driver.begin()
    driver.order(second, {HOSTILE: 1}, checked=False)
    attacks = {login: {f"attack {CROWD[n // 4]}": 3 * n} for n, login in enumerate(CROWD) if n > 1}
    driver.close([{"power": "s2", "target": second, "damage": 1, "reason": prose}], **attacks)
    return driver


def three_matches(driver):
    """Play a Match that is won, a crowded one that is abandoned, and one up to a tied bid."""
    for login in won(driver).state["contestants"]:
        driver.game.decree(login, "set: {shillings: 300}")
    hostile_crowd(driver).play("mary", "abandon-match", reason=f"{HOSTILE} {LONG}")
    return tie(driver)

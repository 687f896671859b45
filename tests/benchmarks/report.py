"""Print the benchmark's Markdown tables, and keep a list of the bars that are missed."""

missed = []


def table(*headings):
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def against_bar(name, figure, unit, most=None, least=None):
    """Return the cells for a figure and for its bar."""
    shown = f"{figure:.2f}{unit}" if figure < 20 else f"{figure:,.0f}{unit}"
    if most is None and least is None:
        return shown, ""
    is_met = figure <= most if least is None else figure >= least
    if not is_met:
        missed.append(name)
    bar = f"at most {most}{unit}" if least is None else f"at least {least}{unit}"
    return shown, bar + ("" if is_met else ": **missed**")


def comparison_table():
    table("work", "Moves", "s", "MB", "baseline", "s", "ratio", "bar")


def compare(name, game, ours, baseline, theirs, most=None, least=None, faster=False):
    """Print a row of a `comparison_table`, for our run and the baseline's."""
    ratio = theirs.seconds / ours.seconds if faster else ours.seconds / theirs.seconds
    title = f"{name} against {baseline} at {game.moves:,}"
    shown, bar = against_bar(title, ratio, "x", most, least)
    times = (f"{ours.seconds:.2f}", f"{ours.megabytes:.0f}", baseline, f"{theirs.seconds:.2f}")
    row(name, f"{game.moves:,}", *times, shown + " as fast" * faster, bar)

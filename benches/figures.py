"""Makes the book's figures: `python3 benches/figures.py [FILTER]`, from the root.

Ratios differ more between processes than within one. So this runs `cargo bench` five
times, and prints each median with its range. Without a filter it redraws the charts.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Any

RUNS = 5
HOME = Path("target/figures").absolute()
RESULTS = HOME / "dispatch/results.json"
BOOK = Path("docs/book")
CHARTED = {
    "seat/category/65536": "A tiny method: category",
    "seat/free_seats/shuffled": "A method with a loop inside: free_seats",
}
BARS = {
    "dyn": ("Box&lt;dyn Plane&gt;", "#d55e00"),
    "enum": ("an enum", "#0072b2"),
    "grouped": ("grouped by type", "#009e73"),
}

Group = dict[str, Any]


def bench(filters: list[str]) -> list[Group]:
    command = ["cargo", "bench", "--no-default-features", "--bench", "dispatch", "--"]
    variables = os.environ | {"CRITERION_HOME": str(HOME)}
    subprocess.run(command + filters, env=variables, stdout=sys.stderr, check=True)
    groups: list[Group] = json.loads(RESULTS.read_text())
    return groups


def spread(values: list[float]) -> dict[str, float]:
    return {"low": min(values), "value": median(values), "high": max(values)}


def merged(runs: tuple[Group, ...]) -> Group:
    """As in one run, a group's later times follow from its first time and its ratios."""
    times: dict[str, float] = {}
    for rows in zip(*(run["rows"] for run in runs), strict=True):
        row = rows[0]
        row["time"] = spread([each["time"]["value"] for each in rows])
        if ratio := row["ratio"]:
            speed_up = spread([each["ratio"]["speed_up"]["value"] for each in rows])
            ratio["speed_up"] = speed_up
            row["time"]["value"] = times[ratio["against"]] / speed_up["value"]
        times[row["case"]] = row["time"]["value"]
    return runs[0]


def show(group: Group) -> None:
    form = "{value:.3g} ({low:.3g} to {high:.3g})"
    for row in group["rows"]:
        line = f"{group['name']}/{row['case']}: {form.format(**row['time'])} ns"
        if ratio := row["ratio"]:
            line += f", {form.format(**ratio['speed_up'])} times {ratio['against']}"
        print(line)


def bar_chart(groups: list[Group]) -> str:
    parts, y = [], 28
    for group in (group for group in groups if group["name"] in CHARTED):
        title = CHARTED[group["name"]]
        parts.append(f'<text x="12" y="{y}" font-weight="bold">{title}</text>')
        times = {row["case"]: row["time"]["value"] for row in group["rows"]}
        for case, (label, colour) in BARS.items():
            y += 26
            width = 220 * times[case] / max(times.values())
            parts += [
                f'<text x="140" y="{y}" text-anchor="end">{label}</text>',
                f'<path d="M150 {y - 5}h{width:.1f}" stroke="{colour}" stroke-width="18"/>',
                f'<text x="{158 + width:.1f}" y="{y}">{times[case]:.2g} ns</text>',
            ]
        y += 40
    note = "Time for one plane. Each method has its own scale."
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="440" height="{y + 8}" '
        f'viewBox="0 0 440 {y + 8}" font-family="sans-serif" font-size="15" fill="#222">\n'
        '<rect width="100%" height="100%" rx="6" fill="#fff"/>\n'
        + "\n".join(parts)
        + f'\n<text x="12" y="{y - 8}" font-size="13">{note}</text>\n</svg>\n'
    )


def main() -> None:
    shutil.rmtree(HOME, ignore_errors=True)
    filters = sys.argv[1:]
    runs = [bench(filters) for _ in range(RUNS)]
    groups = [merged(same) for same in zip(*runs, strict=True)]
    for group in groups:
        show(group)
    if not filters:
        (BOOK / "dispatch-picks.svg").write_text(bar_chart(groups))
        # A run of the controls alone redraws the report's charts from the saved figures.
        RESULTS.write_text(json.dumps(groups))
        bench(["control"])
        shutil.copy(HOME / "dispatch/types.svg", BOOK / "dispatch-types.svg")


if __name__ == "__main__":
    main()

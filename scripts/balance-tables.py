"""Prints docs/balance.md's tables from files of simulate's lines, each named after its options. The first is the default run, and the second the novice's."""
import json
import sys


def read(name):
    with open(name, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def share(runs, test):
    return "%.1f%%" % (100 * sum(map(test, runs)) / len(runs))


def at(values, part=0.5):
    ordered = sorted(values)
    return ordered[int(part * len(ordered))]


def table(heads, rows):
    print("| " + " | ".join(heads) + " |")
    print("|---" * len(heads) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |")
    print()


def outcomes(name):
    runs = read(name)
    minutes = [run["seconds"] / 60 for run in runs]
    return [
        "`%s`" % name,
        "%d" % len(runs),
        share(runs, lambda run: run["outcome"] == "escaped"),
        share(runs, lambda run: run["outcome"] == "lost"),
        share(runs, lambda run: run["outcome"] == "playing"),
        share(runs, lambda run: run["caught"] > 0),
        "%.1f, %.1f" % (at(minutes), at(minutes, 0.95)),
        "%d" % at(run["hunts"] for run in runs),
    ]


def sights(runs):
    def median(field):
        return at(run[field] for run in runs)

    def a_minute(field):
        return at(60 * run[field] / run["seconds"] for run in runs)

    firsts = ["firstWaySeconds", "firstAfterimageSeconds", "firstSightSeconds"]
    return [
        ["Time with words on the screen", "%.0f%%" % (a_minute("secondsWithWords") / 0.6)],
        ["New words a minute", "%.0f" % a_minute("newWords")],
        ["Most lines at once, in any run", "%d" % max(run["mostLines"] for run in runs)],
        ["Afterimages a minute", "%.1f" % a_minute("afterimages")],
        ["Runs with a way made, an afterimage and the creature seen in the first 75 s",
         share(runs, lambda run: all((run[first] or 99) <= 75 for first in firsts))],
        ["Ways made by shut eyes", "%d" % median("waysMade")],
        ["Memories given by choice, and kept to the end", "%d, %d" % (median("memoriesPaid"), median("memoriesKept"))],
        ["Runs that end with all seven", share(runs, lambda run: run["memoriesKept"] == 7)],
        ["Runs in which the nest is raided, and the creature forgotten",
         share(runs, lambda run: run["nestRaids"] > 0) + ", " + share(runs, lambda run: run["creatureForgotten"] > 0)],
        ["Endings: lost, stranger, frayed, whole",
         ", ".join(share(runs, lambda run: run["ending"] == ending) for ending in ("lost", "stranger", "frayed", "whole"))],
        ["Useful false doorways passed", "%d" % median("falseDoorsPassed")],
        ["Runs with no minute without a lead", share(runs, lambda run: run["longestWithoutLead"] < 60)],
        ["Seconds with the creature on the screen, and of those outside hunts",
         "%.0f, %.0f" % (median("creatureSeenSeconds"), median("seenOutsideHuntsSeconds"))],
        ["Hunts before which it or its white was seen, of all",
         "%.0f%%" % (100 * sum(run["huntsForewarned"] for run in runs) / sum(run["hunts"] for run in runs))],
        ["Seconds in the median hunt", "%.1f" % at(seconds for run in runs for seconds in run["huntSeconds"])],
        ["Great rooms entered", "%d" % at(len(run["greatRooms"]) for run in runs)],
        ["Runs with a print pinned in a hunt", share(runs, lambda run: run["printsPinned"] > 0)],
        ["Seconds from the third key to the escape: p5, median, p95",
         ", ".join("%.0f" % at((run["wayHomeSeconds"] for run in runs if run["wayHomeSeconds"]), part) for part in (0.05, 0.5, 0.95))],
        ["Seconds at the door: p5, median, p95",
         ", ".join("%.0f" % at((run["finaleSeconds"] for run in runs if run["finaleSeconds"]), part) for part in (0.05, 0.5, 0.95))],
        ["Seconds in the median knot", "%.0f" % at(knot["seconds"] for run in runs for knot in run["knots"] if knot["seconds"])],
        ["Runs with a drowning", share(runs, lambda run: run["drowned"] > 0)],
    ]


def knots(explorer, novice):
    def seconds(runs, kind):
        return [knot["seconds"] for run in runs for knot in run["knots"] if knot["kind"] == kind and knot["seconds"] is not None]

    kinds = sorted({knot["kind"] for run in explorer for knot in run["knots"]})
    return [["`%s`" % kind, "%.0f" % at(seconds(explorer, kind)), "%.0f" % at(seconds(novice, kind))] for kind in kinds]


table(["Options", "Runs", "Escaped", "Lost", "Cut off", "Caught", "Minutes: median, p95", "Hunts"], map(outcomes, sys.argv[1:]))
table(["In the explorer's median run on `normal`", ""], sights(read(sys.argv[1])))
table(["Knot", "The explorer's median seconds", "The novice's"], knots(read(sys.argv[1]), read(sys.argv[2])))

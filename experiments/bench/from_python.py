"""python experiments/bench/from_python.py  times the installed package on SciPy matrices.

A call is timed from the matrix to a dict by vertex. It takes turns with dist/bin/potentia on the
same arcs, of whose time only the solve and the check count. Both use one thread.
"""

import io
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import networkx
import numpy
import scipy.io
import scipy.sparse

import potentia

PROGRAM = Path(__file__).parents[2] / "dist/bin/potentia"
ROUNDS = 5


def generate(family: str, vertices: int, density: int) -> Any:
    """Parallel arcs are added up, since a matrix has none."""
    flags = [f"--vertices={vertices}", f"--density={density}"]
    plain = subprocess.check_output([str(PROGRAM), "generate", family, *flags])
    tails, heads, values = numpy.loadtxt(io.BytesIO(plain), dtype=int, skiprows=1).T
    return scipy.sparse.csr_array((values, (tails - 1, heads - 1)), shape=(vertices, vertices))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def program_seconds(problem: str, file: str) -> float:
    command = [str(PROGRAM), problem, file, "--threads=1", "--stats"]
    stats = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    return sum(map(float, re.findall(r"(?:solve|check)_s: (\S+)", stats)))


def against_cpp(problem: str, answer: str, family: str, rounds: int = ROUNDS) -> None:
    matrix = generate(family, 251_000, 4)
    solve = getattr(potentia, problem)
    with tempfile.NamedTemporaryFile(suffix=".mtx") as file:
        scipy.io.mmwrite(file.name, matrix, symmetry="general")
        cpp, python = [], []
        for _ in range(rounds):
            cpp.append(program_seconds(problem, file.name))
            python.append(seconds(lambda: getattr(solve(matrix, threads=1), answer)))
    ratios = sorted(ours / theirs for ours, theirs in zip(python, cpp))
    print(
        f"{problem} {family}, {matrix.nnz} arcs: C++ {statistics.median(cpp):.3f} s, "
        f"Python {statistics.median(python):.3f} s, "
        f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    )


def against_networkx(vertices: int) -> None:
    """NetworkX solves the dual, a flow whose least cost is minus the objective."""
    graph = networkx.from_scipy_sparse_array(
        generate("sparse", vertices, 4), create_using=networkx.DiGraph
    )
    dual = networkx.DiGraph()
    for vertex in graph:
        demand = graph.in_degree(vertex, "weight") - graph.out_degree(vertex, "weight")
        dual.add_node(vertex, demand=demand)
    # No flow can reach this capacity. Without one, NetworkX takes a large flow for an endless one.
    dual.add_edges_from(graph.edges, weight=-1, capacity=int(graph.size("weight")) + 1)
    costs = []
    theirs = seconds(lambda: costs.append(-networkx.network_simplex(dual)[0]))
    ours = statistics.median(
        seconds(lambda: potentia.rank(graph, threads=1).ranks) for _ in range(ROUNDS)
    )
    if costs != [potentia.rank(graph).objective]:
        raise SystemExit("The two solvers disagree.")
    print(
        f"rank sparse, {len(graph.edges)} arcs in a DiGraph: network_simplex {theirs:.2f} s, "
        f"potentia {ours:.3f} s, ratio {theirs / ours:.0f}"
    )


if __name__ == "__main__":
    against_cpp("rank", "ranks", "sparse")
    against_cpp("rank", "ranks", "layered")
    # So short a call is noisy.
    against_cpp("periods", "periods", "cyclic", 75)
    against_networkx(2_500)
    against_networkx(10_000)

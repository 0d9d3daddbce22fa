import random

import networkx as nx
import pytest

import potentia


def random_dag(rng):
    order = rng.sample(range(100), rng.randint(2, 30))
    graph = nx.MultiDiGraph()
    graph.add_nodes_from(sorted(order))
    for _ in range(rng.randint(1, 4 * len(order))):
        tail, head = sorted(rng.sample(range(len(order)), 2))
        graph.add_edge(order[tail], order[head], weight=rng.randint(0, 9), minlen=rng.randint(0, 3))
    return graph


@pytest.mark.parametrize("seed", range(100))
def test_rank_costs_what_network_simplex_finds_for_the_dual(seed):
    graph = random_dag(random.Random(seed))
    dual = nx.MultiDiGraph()
    for vertex in graph:
        demand = graph.in_degree(vertex, "weight") - graph.out_degree(vertex, "weight")
        dual.add_node(vertex, demand=demand)
    # No flow can reach this capacity. Without one, NetworkX takes a large flow for an endless one.
    plenty = int(graph.size("weight")) + 1
    for tail, head, minlen in graph.edges(data="minlen"):
        dual.add_edge(tail, head, weight=-minlen, capacity=plenty)

    result = potentia.rank(graph)

    lengths = [(result.ranks[u] - result.ranks[v], arc) for u, v, arc in graph.edges(data=True)]
    assert list(result.ranks) == list(graph)
    assert all(length >= arc["minlen"] for length, arc in lengths)
    assert sum(length * arc["weight"] for length, arc in lengths) == result.objective
    assert result.objective == -nx.network_simplex(dual)[0]


def test_a_period_is_one_where_networkx_finds_the_component_aperiodic():
    seen = set()
    for seed in range(300):
        rng = random.Random(seed)
        count = rng.randint(2, 20)
        graph = nx.gnm_random_graph(count, rng.randint(count, 2 * count), seed, directed=True)
        periods = potentia.periods(graph).periods
        for component in nx.strongly_connected_components(graph):
            [period] = {periods[vertex] for vertex in component}
            seen.add(period)
            if len(component) == 1:
                assert period == -1
            else:
                assert period > 0 and (period == 1) == nx.is_aperiodic(graph.subgraph(component))
    assert seen >= {-1, 1, 2, 3}

"""The part of a large graph that is worth drawing: a path and what lies next to it."""

from dataclasses import replace

from bot.pictures.graph import Marks
from engine.pathfinding import Edge, Graph

WHOLE_NODES, WHOLE_EDGES = 22, 34
PART_NODES, PART_EDGES = 13, 16
HEAD, TAIL = 3, 4  # edges kept at each end of a long path


def excerpt(graph: Graph, marks: Marks) -> tuple[Graph, Marks]:
    """A graph that is small enough comes back as it is."""
    if len(graph.nodes) <= WHOLE_NODES and len(graph.edges) <= WHOLE_EDGES:
        return graph, marks
    path = list(marks.path)
    if middle := path[HEAD:-TAIL] if len(path) > HEAD + TAIL + 2 else []:
        cost = sum(edge.cost for edge in middle)
        gap = Edge(middle[0].source, middle[-1].target, cost, one_way=True)
        path[HEAD:-TAIL] = [gap]
        marks = replace(marks, path=path, gap=(gap, f"{len(middle):,} edges"))
    nodes = [edge.target for edge in reversed(path)] + [graph.initial]
    edges = list(path)
    for node in nodes:  # the list grows as neighbours join it
        for edge in graph.actions(node):
            has_room = edge.target in nodes or len(nodes) < PART_NODES
            if has_room and len(edges) < PART_EDGES and not {edge, edge.reversed()} & {*edges}:
                edges.append(edge)
                nodes.extend({edge.target} - {*nodes})
    goals = [node for node in nodes if graph.is_goal(node)]
    h = {node: graph.h(node) for node in nodes if graph.estimates}
    return Graph(edges, graph.initial, goals, h), marks

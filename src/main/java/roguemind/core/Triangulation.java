package roguemind.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;
import roguemind.core.geometry.Cell;

/** The graph that decides which points are neighbours. */
public final class Triangulation {
    private static final Comparator<Cell> READING_ORDER =
            Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x);
    private static final Comparator<Edge> SHORTEST_FIRST = Comparator.comparingDouble(
                    (Edge edge) -> edge.from().distanceTo(edge.to()))
            .thenComparing(Edge::from, READING_ORDER)
            .thenComparing(Edge::to, READING_ORDER);

    public record Edge(Cell from, Cell to) {}

    private Triangulation() {}

    /** The Delaunay edges, shortest first. JTS copes with points that coincide, or lie on one line or one circle. */
    public static List<Edge> of(List<Cell> points) {
        DelaunayTriangulationBuilder builder = new DelaunayTriangulationBuilder();
        builder.setSites(
                points.stream().map(cell -> new Coordinate(cell.x(), cell.y())).toList());
        Geometry lines = builder.getEdges(new GeometryFactory());
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < lines.getNumGeometries(); i++) {
            List<Cell> ends = Stream.of(lines.getGeometryN(i).getCoordinates())
                    .map(end -> new Cell((int) end.x, (int) end.y))
                    .sorted(READING_ORDER)
                    .toList();
            edges.add(new Edge(ends.get(0), ends.get(1)));
        }
        edges.sort(SHORTEST_FIRST);
        return edges;
    }

    /** Kruskal's minimum spanning tree, from edges that are already shortest first. */
    public static List<Edge> spanningTree(List<Cell> points, List<Edge> edges) {
        UnionFind joined = new UnionFind(points.size());
        return edges.stream()
                .filter(edge -> joined.join(points.indexOf(edge.from()), points.indexOf(edge.to())))
                .toList();
    }
}

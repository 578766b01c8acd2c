package ricochet.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/**
 * Circles inside a layer. A public package and its machinery name each other's types, so they are
 * checked class by class, and the internal packages as wholes.
 */
class ImportCirclesTest {
  /**
   * The exception: a collider and its proxy refer to each other, and {@code collision.internal}
   * both assembles the folders below it and is their way to the public types.
   */
  private static final String COLLISION = "ricochet.collision";

  @Test
  void internalPackagesFormNoCircle() {
    Graph<String> uses =
        uses(
            type ->
                Library.isInternal(type) && !type.getPackageName().equals(COLLISION + ".internal"),
            JavaClass::getPackageName);
    assertThat(uses.edges())
        .isNotEmpty()
        .filteredOn(use -> Graphs.reachableNodes(uses, use.target()).contains(use.source()))
        .isEmpty();
  }

  @Test
  void noTwoClassesOfDifferentPackagesUseEachOther() {
    Graph<String> uses = uses(Library::isOurs, type -> type.getName().replaceFirst("\\$.*", ""));
    List<String> circles =
        uses.edges().stream()
            .filter(use -> !packageOf(use.source()).equals(packageOf(use.target())))
            .filter(use -> !use.source().startsWith(COLLISION))
            .filter(use -> uses.hasEdgeConnecting(use.target(), use.source()))
            .map(Object::toString)
            .toList();
    assertThat(uses.edges()).isNotEmpty();
    assertThat(circles).isEmpty();
  }

  private static String packageOf(String className) {
    return className.substring(0, className.lastIndexOf('.'));
  }

  private static Graph<String> uses(Predicate<JavaClass> counts, Function<JavaClass, String> node) {
    MutableGraph<String> graph = GraphBuilder.directed().build();
    for (JavaClass from : Library.CLASSES) {
      for (Dependency dependency : from.getDirectDependenciesFromSelf()) {
        JavaClass to = dependency.getTargetClass().getBaseComponentType();
        if (counts.test(from) && counts.test(to) && !node.apply(from).equals(node.apply(to))) {
          graph.putEdge(node.apply(from), node.apply(to));
        }
      }
    }
    return graph;
  }
}

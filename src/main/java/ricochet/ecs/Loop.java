package ricochet.ecs;

import java.util.function.Consumer;
import ricochet.ecs.QueryMembers.Column;

/** The loops over a query's pinned rows. {@link Loops} makes the many classes that implement it. */
interface Loop {
  void forEach(QueryMembers set, Consumer<? super Entity> body);

  void update(QueryMembers set, World.EntityUpdate body, float dt);

  <A> void each(QueryMembers set, Column a, Entities.Each<A> body);

  <A, B> void each(QueryMembers set, Column a, Column b, Entities.Each2<A, B> body);
}

package ricochet.ecs;

import java.util.function.Consumer;
import ricochet.ecs.QueryMembers.Column;

/**
 * Visits the rows that there were at the start. A body may make the arrays grow, so each is read
 * again for every row. {@link Loops} copies this class: give it no state, lambda or nested class.
 */
@SuppressWarnings({"unchecked", "NullAway"}) // A filled row holds a part of its column's class.
final class RowLoop implements Loop {
  @Override
  public void forEach(QueryMembers set, Consumer<? super Entity> body) {
    for (int row = 0, end = set.end; row < end; row++) {
      int slot = set.slots[row];
      if (slot != QueryMembers.HOLE) {
        body.accept(set.table.at(slot));
      }
    }
  }

  @Override
  public void update(QueryMembers set, World.EntityUpdate body, float dt) {
    for (int row = 0, end = set.end; row < end; row++) {
      int slot = set.slots[row];
      if (slot != QueryMembers.HOLE) {
        body.update(set.table.at(slot), dt);
      }
    }
  }

  @Override
  public <A> void each(QueryMembers set, Column a, Entities.Each<A> body) {
    for (int row = 0, end = set.end; row < end; row++) {
      A part = (A) a.parts[row];
      if (part != null) {
        body.visit(holder(set, row, part), part);
      }
    }
  }

  @Override
  public <A, B> void each(QueryMembers set, Column a, Column b, Entities.Each2<A, B> body) {
    for (int row = 0, end = set.end; row < end; row++) {
      A part = (A) a.parts[row];
      if (part != null) {
        body.visit(holder(set, row, part), part, (B) b.parts[row]);
      }
    }
  }

  /** A component knows its entity, which the JIT then loads only for a body that uses it. */
  private static Entity holder(QueryMembers set, int row, Object part) {
    return part instanceof Component component ? component.entity : set.table.at(set.slots[row]);
  }
}

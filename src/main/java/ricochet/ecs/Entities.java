package ricochet.ecs;

import com.google.common.collect.ImmutableList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.event.internal.Guard;

/**
 * The entities that match a query, always up to date, in the order in which they came to match.
 *
 * <p>Anything may change inside a loop over them: the loop skips what left and does not visit what
 * joined. The {@code each} methods hand over the components too, and are the fastest way.
 */
public final class Entities implements Iterable<Entity> {
  /** The body of a loop over entities and one of their components. */
  @FunctionalInterface
  public interface Each<FirstType> {
    /** Visits one entity. */
    void visit(Entity entity, FirstType a);
  }

  /** The body of a loop over entities and two of their components. */
  @FunctionalInterface
  public interface Each2<FirstType, SecondType> {
    /** Visits one entity. */
    void visit(Entity entity, FirstType a, SecondType b);
  }

  final QueryMembers members;
  private final Guard guard;

  Entities(QueryMembers members, Guard guard) {
    this.guard = guard;
    this.members = members;
  }

  /** Returns how many match now. */
  public int size() {
    return members.size;
  }

  /** Says whether none matches now. */
  public boolean isEmpty() {
    return members.size == 0;
  }

  /** Returns the one that has matched longest, or null. */
  public @Nullable Entity first() {
    guard.checkThread();
    return members.first();
  }

  /** Returns a snapshot. */
  public List<Entity> toList() {
    return ImmutableList.copyOf(this);
  }

  /** Visits each entity with its component or actor of a class that the query requires. */
  public <FirstType> void each(Class<FirstType> type, Each<? super FirstType> body) {
    guard.checkThread();
    QueryMembers set = members;
    QueryMembers.Column column = set.column(type);
    set.pins++;
    try {
      Loops.of(set, body).each(set, column, body);
    } finally {
      set.unpin();
    }
  }

  /** Visits each entity with its components of two classes that the query requires. */
  public <FirstType, SecondType> void each(
      Class<FirstType> typeA,
      Class<SecondType> typeB,
      Each2<? super FirstType, ? super SecondType> body) {
    guard.checkThread();
    QueryMembers set = members;
    QueryMembers.Column a = set.column(typeA);
    QueryMembers.Column b = set.column(typeB);
    set.pins++;
    try {
      Loops.of(set, body).each(set, a, b, body);
    } finally {
      set.unpin();
    }
  }

  @Override
  public void forEach(Consumer<? super Entity> body) {
    guard.checkThread();
    QueryMembers set = members;
    set.pins++;
    try {
      Loops.of(set, body).forEach(set, body);
    } finally {
      set.unpin();
    }
  }

  @Override
  public Iterator<Entity> iterator() {
    guard.checkThread();
    return new Cursor(members);
  }

  /** Runs a lambda system. Wrapping it for {@link #forEach} would hide its class from the JIT. */
  void update(World.EntityUpdate body, float dt) {
    members.pins++;
    try {
      Loops.of(members, body).update(members, body, dt);
    } finally {
      members.unpin();
    }
  }

  private static final class Cursor implements Iterator<Entity> {
    private final QueryMembers set;
    private final long limit;
    private long ticket; // the lowest that is still to visit
    private int row;

    Cursor(QueryMembers set) {
      this.set = set;
      limit = set.nextTicket;
    }

    @Override
    public boolean hasNext() {
      // Closing holes only moves rows down, so the row before ours tells if it has happened.
      if (row > set.end || (row > 0 && set.tickets[row - 1] >= ticket)) {
        row = set.seek(ticket);
      }
      while (row < set.end && set.slots[row] == QueryMembers.HOLE && set.tickets[row] < limit) {
        ticket = set.tickets[row++] + 1;
      }
      return row < set.end && set.tickets[row] < limit;
    }

    @Override
    public Entity next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      ticket = set.tickets[row] + 1;
      return set.table.at(set.slots[row++]);
    }
  }
}

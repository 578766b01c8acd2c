package ricochet.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Names;

/**
 * The entities that match one query, in the order in which they joined.
 *
 * <p>One that leaves makes a hole. Holes are closed when they are half of the rows, unless a loop
 * has pinned the rows. An iterator cannot unpin, since a {@code break} does not tell it; it finds
 * its place again by the rising ticket that each row got on joining.
 */
final class Members {
  /** The parts of one class, row by row, so that a loop need not visit the entities. */
  static final class Column {
    final Class<?> type;
    @Nullable Object[] parts;

    Column(Class<?> type, int capacity) {
      this.type = type;
      parts = new Object[capacity];
    }
  }

  final Query query;

  @Nullable Entity[] rows = new Entity[8];
  long[] tickets = new long[8];
  long nextTicket;
  int end;
  int size;
  int pins;
  private int head; // no member has a lower row
  private Column[] columns = {};
  private int[] slots = new int[8]; // each row's entity slot
  private int[] rowAfterSlot = new int[8]; // row + 1 by entity slot; 0 for no member

  Members(Query query) {
    this.query = query;
  }

  boolean contains(Entity entity) {
    return entity.slot < rowAfterSlot.length && rowAfterSlot[entity.slot] != 0;
  }

  /** Brings one entity's membership up to date. It runs none of the game's code. */
  void refresh(Entity entity) {
    boolean was = contains(entity);
    if (query.matches(entity)) {
      fill(was ? rowAfterSlot[entity.slot] - 1 : join(entity), entity);
    } else if (was) {
      leave(entity);
    }
  }

  @Nullable Entity first() {
    while (head < end && rows[head] == null) {
      head++;
    }
    return head < end ? rows[head] : null;
  }

  Column column(Class<?> type) {
    for (Column column : columns) {
      if (column.type == type) {
        return column;
      }
    }
    if (!query.requires(type)) {
      throw new IllegalArgumentException(
          "The query does not require %1$s, so not every entity has one. Add %1$s.class to Query.of."
              .formatted(Names.of(type)));
    }
    Column column = new Column(type, rows.length);
    for (int row = 0; row < end; row++) {
      Entity entity = rows[row];
      column.parts[row] = entity == null ? null : Parts.attached(entity, type);
    }
    columns = Arrays.copyOf(columns, columns.length + 1);
    columns[columns.length - 1] = column;
    return column;
  }

  /** Returns the first row whose ticket is at least this one. */
  int seek(long ticket) {
    int row = Arrays.binarySearch(tickets, 0, end, ticket);
    return row >= 0 ? row : -row - 1;
  }

  void unpin() {
    pins--;
    closeHoles();
  }

  private int join(Entity entity) {
    if (end == rows.length) {
      resize(end + end / 2);
    }
    if (entity.slot >= rowAfterSlot.length) {
      rowAfterSlot = Arrays.copyOf(rowAfterSlot, entity.slot + entity.slot / 2);
    }
    rows[end] = entity;
    slots[end] = entity.slot;
    tickets[end] = nextTicket++;
    rowAfterSlot[entity.slot] = ++end;
    size++;
    return end - 1;
  }

  private void fill(int row, Entity entity) {
    for (Column column : columns) {
      column.parts[row] = Parts.attached(entity, column.type);
    }
  }

  private void leave(Entity entity) {
    int row = rowAfterSlot[entity.slot] - 1;
    rowAfterSlot[entity.slot] = 0;
    rows[row] = null;
    for (Column column : columns) {
      column.parts[row] = null;
    }
    size--;
    closeHoles();
  }

  private void closeHoles() {
    if (pins > 0 || size * 2 + 8 > end) {
      return;
    }
    int kept = 0;
    for (int row = 0; row < end; row++) {
      int first = row;
      while (row < end && rows[row] != null) {
        row++;
      }
      if (row > first && first > kept) {
        moveRows(first, kept, row - first);
      }
      kept += row - first;
    }
    Arrays.fill(rows, kept, end, null);
    for (Column column : columns) {
      Arrays.fill(column.parts, kept, end, null);
    }
    end = kept;
    head = 0;
    if (end * 8 < rows.length && rows.length > 64) {
      resize(rows.length / 2);
    }
  }

  /** Copies in bulk and reads no entity: both are far cheaper than a row at a time. */
  private void moveRows(int from, int to, int count) {
    System.arraycopy(rows, from, rows, to, count);
    System.arraycopy(tickets, from, tickets, to, count);
    System.arraycopy(slots, from, slots, to, count);
    for (Column column : columns) {
      System.arraycopy(column.parts, from, column.parts, to, count);
    }
    for (int row = to; row < to + count; row++) {
      rowAfterSlot[slots[row]] = row + 1;
    }
  }

  private void resize(int capacity) {
    rows = Arrays.copyOf(rows, capacity);
    slots = Arrays.copyOf(slots, capacity);
    tickets = Arrays.copyOf(tickets, capacity);
    for (Column column : columns) {
      column.parts = Arrays.copyOf(column.parts, capacity);
    }
  }
}

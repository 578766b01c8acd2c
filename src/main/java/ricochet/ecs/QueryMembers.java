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
final class QueryMembers {
  /** The slot in a row whose entity has left. */
  static final int HOLE = -1;

  /**
   * The parts of one class, row by row, so that a loop need not visit the entities. New rows are
   * filled when a loop asks, so one that joins and leaves between two loops costs nothing here.
   */
  static final class Column {
    final Class<?> type;
    @Nullable Object[] parts = {};
    private int filled; // the rows below are up to date, and the rest are null

    Column(Class<?> type) {
      this.type = type;
    }
  }

  final Query query;
  final EntityTable table;

  int[] slots = new int[8]; // each row's entity slot
  long[] tickets = new long[8];
  long nextTicket;
  int end;
  int size;
  int pins;
  private int head; // no member has a lower row
  private Column[] columns = {};
  private int[] rowAfterSlot = new int[8]; // row + 1 by entity slot; 0 for no member

  QueryMembers(Query query, EntityTable table) {
    this.query = query;
    this.table = table;
  }

  boolean contains(Entity entity) {
    return entity.slot < rowAfterSlot.length && rowAfterSlot[entity.slot] != 0;
  }

  /** Brings one entity's membership up to date. It runs none of the game's code. */
  void refresh(Entity entity) {
    if (!query.matches(entity)) {
      drop(entity);
    } else if (contains(entity)) {
      refill(rowAfterSlot[entity.slot] - 1, entity);
    } else {
      join(entity.slot);
    }
  }

  /** Does {@link #refresh} for an entity whose classes have just come to fit. */
  void offer(Entity entity) {
    if (query.accepts(entity) && !contains(entity)) {
      join(entity.slot);
    }
  }

  /** Does {@link #refresh} for an entity that is known not to match. */
  void drop(Entity entity) {
    if (!contains(entity)) {
      return;
    }
    int row = rowAfterSlot[entity.slot] - 1;
    rowAfterSlot[entity.slot] = 0;
    slots[row] = HOLE;
    for (Column column : columns) {
      if (row < column.filled) {
        column.parts[row] = null;
      }
    }
    size--;
    tidy();
  }

  @Nullable Entity first() {
    while (head < end && slots[head] == HOLE) {
      head++;
    }
    return head < end ? table.at(slots[head]) : null;
  }

  /** Returns the column of a class, with every row up to date. */
  Column column(Class<?> type) {
    Column column = findOrAddColumn(type);
    if (column.parts.length < end) {
      column.parts = Arrays.copyOf(column.parts, slots.length);
    }
    for (int row = column.filled; row < end; row++) {
      if (slots[row] != HOLE) {
        column.parts[row] = Parts.attached(table.at(slots[row]), type);
      }
    }
    column.filled = end;
    return column;
  }

  /** Returns the first row whose ticket is at least this one. */
  int seek(long ticket) {
    int row = Arrays.binarySearch(tickets, 0, end, ticket);
    return row >= 0 ? row : -row - 1;
  }

  void unpin() {
    pins--;
    tidy();
  }

  private Column findOrAddColumn(Class<?> type) {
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
    columns = Arrays.copyOf(columns, columns.length + 1);
    columns[columns.length - 1] = new Column(type);
    return columns[columns.length - 1];
  }

  private void join(int slot) {
    if (end == slots.length) {
      resize(end + end / 2);
    }
    if (slot >= rowAfterSlot.length) {
      rowAfterSlot = Arrays.copyOf(rowAfterSlot, slot + slot / 2);
    }
    slots[end] = slot;
    tickets[end] = nextTicket++;
    rowAfterSlot[slot] = ++end;
    size++;
  }

  private void refill(int row, Entity entity) {
    for (Column column : columns) {
      if (row < column.filled) {
        column.parts[row] = Parts.attached(entity, column.type);
      }
    }
  }

  private void tidy() {
    if (pins == 0 && size * 2 + 8 <= end) {
      closeHoles();
    }
  }

  private void closeHoles() {
    for (Column column : columns) {
      closeHoles(column);
    }
    int kept = 0;
    for (int row = 0; row < end; row++) {
      int slot = slots[row];
      if (slot != HOLE) {
        slots[kept] = slot;
        tickets[kept] = tickets[row];
        rowAfterSlot[slot] = ++kept;
      }
    }
    end = kept;
    head = 0;
    if (end * 8 < slots.length && slots.length > 64) {
      resize(slots.length / 2);
    }
  }

  /** Copies whole runs, since the garbage collector charges for each store of a reference. */
  private void closeHoles(Column column) {
    int kept = 0;
    for (int row = 0; row < column.filled; row++) {
      int first = row;
      while (row < column.filled && slots[row] != HOLE) {
        row++;
      }
      if (row > first && first > kept) {
        System.arraycopy(column.parts, first, column.parts, kept, row - first);
      }
      kept += row - first;
    }
    Arrays.fill(column.parts, kept, column.filled, null);
    column.filled = kept;
  }

  private void resize(int capacity) {
    slots = Arrays.copyOf(slots, capacity);
    tickets = Arrays.copyOf(tickets, capacity);
    for (Column column : columns) {
      if (column.parts.length > capacity) {
        column.parts = Arrays.copyOf(column.parts, capacity);
      }
    }
  }
}

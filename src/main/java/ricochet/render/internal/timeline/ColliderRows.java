package ricochet.render.internal.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.internal.ColliderSettings;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Names;
import ricochet.render.internal.debug.Overlay;
import ricochet.render.internal.history.ColliderRecord;
import ricochet.render.internal.history.FieldValues;
import ricochet.render.internal.history.Move;
import ricochet.render.internal.history.PartRecord;
import ricochet.render.internal.history.StepRecord;

/** Writes the inspector's sections about one collider in one step. */
final class ColliderRows {
  private static final int MOST_MOVES = 20;

  private final List<Row> rows;
  private final StepRecord step;
  private final @Nullable StepRecord before;
  private final boolean present;

  ColliderRows(List<Row> rows, StepRecord step, @Nullable StepRecord before, boolean present) {
    this.rows = rows;
    this.step = step;
    this.before = before;
    this.present = present;
  }

  void summary(ColliderRecord collider) {
    ColliderSettings settings = collider.settings();
    Placed box = collider.placed();
    rows.add(Row.field("channel", settings.channel()));
    rows.add(Row.field("position", Theme.point(collider.x(), collider.y())));
    String size = Theme.number(box.maxX() - box.minX());
    rows.add(Row.field("size", size + " by " + Theme.number(box.maxY() - box.minY())));
    List<String> traits = new ArrayList<>();
    traits.add(settings.continuous() ? "continuous" : "not continuous");
    if (settings.oneWay()) {
      traits.add("one-way");
    }
    if (settings.resting()) {
      traits.add("at rest");
    }
    rows.add(Row.field("collider", String.join(", ", traits)));
    if (step.gone.contains(collider)) {
      rows.add(Row.text("Destroyed or removed in this step.", Theme.WARNING));
    } else if (!settings.live()) {
      rows.add(Row.text("Disabled or inactive: it meets nothing.", Theme.WARNING));
    }
  }

  void moves(ColliderRecord collider) {
    rows.add(Row.heading("Moved in this step by"));
    List<Move> moves = step.movesOf(collider.entity());
    for (Move move : moves.subList(0, Math.min(moves.size(), MOST_MOVES))) {
      Move lost = move.overwritten();
      rows.add(Row.text(move.who(), lost == null ? Theme.TEXT : Theme.WARNING));
      String how = move.isTurn() ? "turned" : Theme.point(move.dx(), move.dy());
      rows.add(
          Row.text("    " + how + (move.site() == null ? "" : "  " + move.site()), Theme.LABEL));
      if (lost != null) {
        rows.add(Row.text("    This and " + lost.who() + " overwrite each other.", Theme.WARNING));
      }
    }
    if (moves.size() > MOST_MOVES) {
      rows.add(Row.text("and " + (moves.size() - MOST_MOVES) + " more", Theme.LABEL));
    } else if (moves.isEmpty()) {
      rows.add(Row.text(step.partial ? "None that was kept." : "Nothing.", Theme.LABEL));
    }
  }

  /** Lists how it meets each channel that is in the step or in its own table. */
  void table(ColliderRecord collider) {
    ColliderSettings own = collider.settings();
    Map<String, Set<Response>> met = new TreeMap<>();
    own.table().keySet().forEach(channel -> met.put(channel, new TreeSet<>()));
    for (ColliderRecord other : step.colliders) {
      if (!other.entity().equals(collider.entity())) {
        met.computeIfAbsent(other.channel(), unused -> new TreeSet<>())
            .add(own.responseWith(other.settings()));
      }
    }
    rows.add(Row.heading("Table"));
    met.forEach(
        (channel, responses) -> rows.add(answer(channel, responses, own.table().get(channel))));
    if (!own.ignored().isEmpty()) {
      String names = own.ignored().stream().map(Entity::toString).collect(Collectors.joining(", "));
      rows.add(Row.field("ignores", names));
    }
  }

  private static Row answer(String channel, Set<Response> met, @Nullable Response asked) {
    if (met.isEmpty() && asked != null) {
      return Row.field(channel, word(asked) + ", but none is here", Theme.FAINT);
    }
    String text = met.stream().map(ColliderRows::word).collect(Collectors.joining(" or "));
    if (asked != null && !met.equals(Set.of(asked))) {
      text += "; it asks for " + word(asked);
    }
    return Row.field(
        channel, text, met.size() == 1 ? Overlay.color(met.iterator().next()) : Theme.TEXT);
  }

  static String word(Response response) {
    return response.name().toLowerCase(Locale.ROOT);
  }

  /** Lists the actor and components with their fields, and marks what this step changed. */
  void parts(ColliderRecord collider) {
    List<PartRecord> parts = partsOf(collider);
    if (parts == null) {
      rows.add(Row.heading("Fields"));
      rows.add(Row.text("Not kept: too many things changed in this step.", Theme.LABEL));
      return;
    }
    ColliderRecord earlier = before == null ? null : before.find(collider);
    List<String> bare = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      PartRecord part = parts.get(i);
      if (part.names().isEmpty() && Component.class.isAssignableFrom(part.type())) {
        bare.add(Names.of(part.type()));
      } else {
        rows.add(Row.heading(Names.of(part.type())));
        fields(part, same(parts, i, earlier == null ? null : earlier.parts()), true);
        if (part.names().isEmpty()) {
          rows.add(Row.text("No fields of its own.", Theme.LABEL));
        }
      }
    }
    bare.removeIf(Names.of(ColliderComponent.class)::equals);
    if (!bare.isEmpty()) {
      rows.add(Row.heading("Also has"));
      rows.add(Row.text(String.join(", ", bare), Theme.TEXT));
    }
  }

  /** Lists what differs between a side of a contact and the same collider at the step's end. */
  void changesSince(ColliderRecord side) {
    ColliderRecord end = step.find(side.entity(), side.collider());
    int start = rows.size();
    List<PartRecord> parts = end == null ? null : partsOf(end);
    if (step.gone.stream().anyMatch(gone -> gone.collider().equals(side.collider()))) {
      rows.add(Row.text("Destroyed or removed.", Theme.CHANGED));
    }
    for (int i = 0; parts != null && i < parts.size(); i++) {
      fields(parts.get(i), same(parts, i, side.parts()), false);
    }
    if (rows.size() > start) {
      rows.add(start, Row.heading(side.name() + " by the step's end"));
    }
  }

  private @Nullable List<PartRecord> partsOf(ColliderRecord collider) {
    return collider.parts() == null && present && collider.entity().isAlive()
        ? FieldValues.of(collider.entity())
        : collider.parts();
  }

  private void fields(PartRecord part, @Nullable PartRecord old, boolean all) {
    for (int i = 0; i < part.names().size(); i++) {
      String name = part.names().get(i);
      String value = Theme.value(part.values().get(i));
      String was = old == null ? value : Theme.value(old.values().get(i));
      if (!was.equals(value)) {
        String label = all ? name : Names.of(part.type()) + "." + name;
        rows.add(Row.field(label, value + ", was " + was, Theme.CHANGED));
      } else if (all) {
        rows.add(Row.field(name, value));
      }
    }
  }

  /** Returns the part of another moment that is the first, second or so of the same class. */
  private static @Nullable PartRecord same(
      List<PartRecord> parts, int index, @Nullable List<PartRecord> others) {
    Class<?> type = parts.get(index).type();
    long rank = parts.subList(0, index).stream().filter(part -> part.type() == type).count();
    return others == null
        ? null
        : others.stream().filter(part -> part.type() == type).skip(rank).findFirst().orElse(null);
  }
}

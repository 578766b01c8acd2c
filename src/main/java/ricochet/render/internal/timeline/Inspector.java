package ricochet.render.internal.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import ricochet.collision.Collisions;
import ricochet.collision.Hit;
import ricochet.collision.ManifoldEvent;
import ricochet.collision.OverlapEnd;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Manifold;
import ricochet.internal.util.Names;
import ricochet.render.internal.debug.Overlay;
import ricochet.render.internal.history.ColliderRecord;
import ricochet.render.internal.history.ContactRecord;
import ricochet.render.internal.history.PartRecord;
import ricochet.render.internal.history.StepRecord;

/** Says what there is to know of the selection: a contact, colliders, or else the step. */
final class Inspector {
  private static final int MOST_LISTED = 40;

  private final Selection selection;
  private final StepRecord step;
  private final World world;
  private final boolean present;
  private final List<Row> rows = new ArrayList<>();
  private final ColliderRows details;

  /** With {@code present}, the world is as the step left it. */
  Inspector(Selection selection, StepRecord step, World world, boolean present) {
    this.selection = selection;
    this.step = step;
    this.world = world;
    this.present = present;
    details = new ColliderRows(rows, step, selection.history.get(step.number - 1), present);
  }

  List<Row> rows() {
    if (selection.contact != null) {
      contact(selection.contact);
    } else if (selection.colliders.isEmpty()) {
      overview();
    } else {
      if (selection.colliders.size() == 2) {
        pair(selection.colliders.get(0), selection.colliders.get(1));
      }
      collider(selection.colliders.get(selection.colliders.size() - 1));
    }
    return rows;
  }

  private void overview() {
    rows.add(Row.title("Step " + step.number, Theme.TEXT));
    rows.add(Row.text("Click a collider, two colliders or a contact.", Theme.LABEL));
    if (step.partial) {
      rows.add(Row.text("This step was too crowded to keep whole.", Theme.WARNING));
    }
    if (!step.overwritten.isEmpty()) {
      rows.add(Row.heading("Moves that were overwritten"));
      step.colliders.stream()
          .filter(each -> step.overwritten.contains(each.entity()))
          .limit(MOST_LISTED)
          .forEach(each -> rows.add(Row.link("", each.name(), () -> selection.selectOnly(each))));
    }
    contacts(step.contacts.stream().filter(selection::shows).toList());
    if (!step.events.isEmpty()) {
      rows.add(Row.heading("Events"));
    }
    for (PartRecord event : step.events) {
      StringJoiner fields = new StringJoiner(", ");
      for (int i = 0; i < event.names().size(); i++) {
        fields.add(event.names().get(i) + " " + Theme.value(event.values().get(i)));
      }
      rows.add(Row.field(Names.of(event.type()), fields.toString()));
    }
    List<String> warnings = new ArrayList<>(WorldContext.of(world).engine().warnings.shown());
    for (String channel : CollisionWorld.of(world).unusedChannels()) {
      warnings.add("No collider has been on channel \"" + channel + "\".");
    }
    if (!warnings.isEmpty()) {
      rows.add(Row.heading("Warnings"));
      warnings.stream().limit(MOST_LISTED).forEach(text -> rows.add(Row.text(text, Theme.WARNING)));
    }
    rows.add(Row.heading("On the timeline"));
    rows.add(Row.text("A hit; low if it repeats", Overlay.BLOCK));
    rows.add(Row.text("An overlap begins", Overlay.OVERLAP));
    rows.add(Row.text("An overlap ends", Overlay.IGNORE));
    rows.add(Row.text("Two moves overwrite each other", Theme.WARNING));
    rows.add(Row.text("Click a channel to hide it.", Theme.LABEL));
  }

  private void contacts(List<ContactRecord> contacts) {
    if (!contacts.isEmpty()) {
      rows.add(Row.heading("Contacts"));
    }
    for (ContactRecord met : contacts.subList(0, Math.min(contacts.size(), MOST_LISTED))) {
      rows.add(
          Row.link(kind(met), met.a.name() + ", " + met.b.name(), () -> selection.select(met)));
    }
    if (contacts.size() > MOST_LISTED) {
      rows.add(Row.text("and " + (contacts.size() - MOST_LISTED) + " more", Theme.LABEL));
    }
  }

  private void contact(ContactRecord met) {
    rows.add(Row.title(kind(met), Theme.color(met)));
    rows.add(Row.link("a", sideName(met.a), () -> selection.selectOnly(met.a)));
    rows.add(Row.link("b", sideName(met.b), () -> selection.selectOnly(met.b)));
    if (met.event instanceof ManifoldEvent event) {
      Manifold manifold = event.manifold();
      rows.add(Row.heading("Manifold"));
      rows.add(Row.field("normal, a to b", Theme.value(manifold.normal())));
      rows.add(Row.field("depth", Theme.value(manifold.depth()) + " px"));
      rows.add(Row.field("point", Theme.value(manifold.point())));
      if (event.time() < 1) {
        rows.add(Row.field("swept", "met at " + Theme.value(event.time()) + " of the step"));
      }
      if (event.tile() != null) {
        rows.add(Row.field("tile", event.tile().toString()));
      }
    }
    if (met.event instanceof Hit hit) {
      rows.add(Row.field("impact speed", Theme.value(hit.impactSpeed()) + " px/s"));
      if (hit.isVetoed()) {
        rows.add(Row.text("A handler vetoed it.", Theme.WARNING));
      }
    } else if (met.event instanceof OverlapEnd end) {
      rows.add(Row.field("reason", String.valueOf(end.reason()).toLowerCase(Locale.ROOT)));
    }
    rows.add(Row.heading("Handlers that ran"));
    met.handlers.forEach(name -> rows.add(Row.text(name, Theme.TEXT)));
    if (met.handlers.isEmpty()) {
      rows.add(Row.text("None.", Theme.LABEL));
    }
    details.changesSince(met.a);
    details.changesSince(met.b);
  }

  private void pair(ColliderRecord first, ColliderRecord second) {
    rows.add(Row.title(first.name() + " and " + second.name(), Theme.TEXT));
    ColliderRecord a = step.find(first);
    ColliderRecord b = step.find(second);
    if (a == null || b == null) {
      rows.add(
          Row.text((a == null ? first : second).name() + " is not in this step.", Theme.LABEL));
    } else if (present) {
      rows.add(Row.text(Collisions.of(world).explain(a.entity(), b.entity()), Theme.CHANGED));
    } else {
      rows.add(Row.text(PastExplainer.explain(a, b), Theme.CHANGED));
    }
    rows.add(Row.text("", Theme.TEXT));
  }

  private void collider(ColliderRecord selected) {
    ColliderRecord now = step.find(selected);
    rows.add(Row.title(selected.name(), Theme.color((now == null ? selected : now).settings())));
    if (now == null) {
      rows.add(Row.text("It is not in this step.", Theme.LABEL));
      return;
    }
    details.summary(now);
    details.moves(now);
    contacts(step.contacts.stream().filter(selection::concerns).toList());
    details.table(now);
    details.parts(now);
  }

  private static String sideName(ColliderRecord side) {
    return side.name() + ", \"" + side.channel() + "\"";
  }

  static String kind(ContactRecord met) {
    return Names.of(met.event.getClass());
  }
}

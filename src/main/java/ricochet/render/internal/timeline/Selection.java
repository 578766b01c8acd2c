package ricochet.render.internal.timeline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.collision.OverlapEnd;
import ricochet.render.internal.history.ColliderRecord;
import ricochet.render.internal.history.ContactRecord;
import ricochet.render.internal.history.History;
import ricochet.render.internal.history.StepRecord;

/** What the author is looking at: a step, and in it a contact or up to two colliders. */
final class Selection {
  final History history;
  final Set<String> hiddenChannels = new HashSet<>();

  /** The latest is last. They stay selected from step to step. */
  final List<ColliderRecord> colliders = new ArrayList<>();

  long step;
  @Nullable ContactRecord contact;

  Selection(History history) {
    this.history = history;
  }

  /** Goes as near to a step as the history allows. A contact is left behind with its step. */
  void goTo(long number) {
    List<StepRecord> steps = history.steps();
    if (!steps.isEmpty()) {
      step = Math.max(steps.get(0).number, Math.min(number, steps.get(steps.size() - 1).number));
    }
    if (contact != null && contact.step != step) {
      contact = null;
    }
  }

  void select(ContactRecord chosen) {
    contact = chosen;
    goTo(chosen.step);
  }

  /** Selects a collider beside the last one, or lets go of it if it was selected. */
  void toggle(ColliderRecord collider) {
    if (contact != null) {
      clear();
    }
    if (!colliders.removeIf(each -> each.collider().equals(collider.collider()))) {
      colliders.add(collider);
    }
    if (colliders.size() > 2) {
      colliders.remove(0);
    }
  }

  void selectOnly(ColliderRecord... chosen) {
    clear();
    colliders.addAll(List.of(chosen));
  }

  void clear() {
    contact = null;
    colliders.clear();
  }

  void toggleChannel(String channel) {
    if (!hiddenChannels.remove(channel)) {
      hiddenChannels.add(channel);
    }
  }

  boolean shows(ColliderRecord collider) {
    return !hiddenChannels.contains(collider.channel());
  }

  boolean shows(ContactRecord met) {
    return shows(met.a) && shows(met.b);
  }

  /** Says whether a collider is selected, or is a side of the selected contact. */
  boolean has(ColliderRecord collider) {
    return (contact != null ? List.of(contact.a, contact.b) : colliders)
        .stream().anyMatch(each -> each.collider().equals(collider.collider()));
  }

  /** Says whether a contact is shown and involves every selected collider. */
  boolean concerns(ContactRecord met) {
    for (ColliderRecord each : colliders) {
      if (!each.collider().equals(met.a.collider()) && !each.collider().equals(met.b.collider())) {
        return false;
      }
    }
    return shows(met);
  }

  /** Leaves out a hit that repeats, and an overlap's end that nobody heard. */
  private static boolean isNews(ContactRecord met) {
    return !met.repeats && !(met.event instanceof OverlapEnd && met.handlers.isEmpty());
  }

  /** Selects the next (1) or previous (-1) contact that concerns it. */
  void seekContact(int direction) {
    boolean passed = contact == null;
    // With none selected, both ways begin in the step that is shown.
    for (StepRecord at = history.get(step); at != null; at = history.get(at.number + direction)) {
      int count = at.contacts.size();
      for (int i = 0; i < count; i++) {
        ContactRecord met = at.contacts.get(direction > 0 ? i : count - 1 - i);
        if (passed && isNews(met) && concerns(met)) {
          select(met);
          return;
        }
        passed |= met.equals(contact);
      }
      passed = true;
    }
  }
}

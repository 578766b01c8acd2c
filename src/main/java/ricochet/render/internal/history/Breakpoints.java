package ricochet.render.internal.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.collision.OverlapEnd;
import ricochet.event.internal.Observer;
import ricochet.internal.util.Names;

/** The contacts and conditions at which a game freezes. Each serves once. */
public final class Breakpoints implements Observer {
  /** Why to freeze, and the contact to select, if it was one. */
  public record Stop(String reason, long step, @Nullable ContactRecord contact) {}

  private record OnContact(String sides, Predicate<ContactRecord> test) {}

  private final Recorder recorder;
  private final List<OnContact> contacts = new ArrayList<>();
  private final List<BooleanSupplier> conditions = new ArrayList<>();
  private @Nullable Stop stop;

  public Breakpoints(Recorder recorder) {
    this.recorder = recorder;
    recorder.observers.add(this);
  }

  public void add(Class<?> a, Class<?> b) {
    add(
        Names.of(a) + " and " + Names.of(b),
        contact -> contact.event.match(a, b, (first, second, how) -> {}));
  }

  public void add(String a, String b) {
    add(
        "\"%s\" and \"%s\"".formatted(a, b),
        contact ->
            (contact.a.channel().equals(a) && contact.b.channel().equals(b))
                || (contact.a.channel().equals(b) && contact.b.channel().equals(a)));
  }

  public void add(BooleanSupplier condition) {
    conditions.add(condition);
  }

  private void add(String sides, Predicate<ContactRecord> test) {
    contacts.removeIf(waiting -> waiting.sides.equals(sides));
    contacts.add(new OnContact(sides, test));
  }

  public boolean isWaiting() {
    return stop != null || !contacts.isEmpty() || !conditions.isEmpty();
  }

  public void clear() {
    contacts.clear();
    conditions.clear();
    stop = null;
  }

  /** Asks the conditions, and returns why the step that has just ended is the last, or null. */
  public @Nullable Stop afterStep(long step) {
    Stop reached = stop;
    stop = null;
    for (BooleanSupplier condition : List.copyOf(conditions)) {
      if (condition.getAsBoolean()) {
        conditions.remove(condition);
        reached = reached != null ? reached : new Stop("Frozen: the condition holds", step, null);
      }
    }
    return reached;
  }

  @Override
  public void enter(Kind kind, Object subject) {
    ContactRecord contact = recorder.contact();
    if (kind != Kind.EVENT || contact == null || contact.event instanceof OverlapEnd) {
      return;
    }
    for (int i = contacts.size() - 1; i >= 0; i--) {
      if (contacts.get(i).test.test(contact)) {
        String sides = contacts.remove(i).sides;
        if (stop == null) {
          recorder.keepContact();
          stop = new Stop("Frozen at the first contact between " + sides, contact.step, contact);
        }
      }
    }
  }

  @Override
  public void leave() {}
}
